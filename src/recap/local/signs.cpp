#include "recap/local/signs.h"

#include "text/literals.h"

#include <bit>
#include <cmath>

namespace wai::local {
namespace {

constexpr double strengthOfFinding = 0.3;
constexpr qsizetype closingSentences = 10;
constexpr qsizetype wordsOfSentence = 32;
constexpr qsizetype wordsOfPassage = 55;
constexpr qsizetype wordsOfBody = 250;

template <typename T>
QList<T> lastOf(const QList<T> &all, qsizetype count)
{
    return all.last(std::min(all.size(), count));
}

/// Together they have that strength, however many they are.
Signs sharing(Signs signs, double strength)
{
    std::fill(signs.begin(), signs.end(), strength / std::sqrt(signs.size()));
    return signs;
}

/// The runs of up to `longest` words in one part.
Signs runsIn(const QString &part, const QStringList &words, qsizetype longest, double strength)
{
    Signs signs;
    for (qsizetype first = 0; first < words.size(); ++first) {
        QString run = part;
        for (qsizetype at = first; at < std::min(words.size(), first + longest); ++at)
            signs.insert(run += u' ' + words[at], 0);
    }
    return sharing(std::move(signs), strength);
}

/// The words of a reply's later part.
struct Ending {
    QStringList all;
    QStringList prose;
    QStringList questions;
    QStringList last;
    /// How sentences begin and end, which is where most languages mark an order or a question.
    Signs edges;

    explicit Ending(const QList<Excerpt::Line> &lines)
    {
        for (qsizetype back = 0; back < lines.size(); ++back) {
            const auto &[one, words] = lines[lines.size() - 1 - back];
            all = words + all;
            if (!isListed(one))
                prose = words + prose;
            if (back == 0)
                last = words;
            if (back < closingSentences)
                addClosing(one, words);
        }
    }

    void addClosing(const Sentence &sentence, const QStringList &words)
    {
        if (sentence.isQuestion)
            questions = words + questions;
        for (qsizetype count = 1; count <= 3; ++count) {
            edges.insert((isListed(sentence) ? u"item "_s : u"start "_s) + words.mid(1, count).join(u' '), 0);
            edges.insert(u"finish "_s + lastOf(words, count + 1).join(u' '), 0);
        }
    }
};

QStringList openingOf(const QList<Excerpt::Line> &lines)
{
    QStringList words;
    for (auto line = lines.begin(); line != lines.end() && words.size() < wordsOfPassage; ++line)
        words += line->words;
    return words.mid(0, wordsOfPassage);
}

int magnitude(qsizetype count)
{
    return int(std::bit_width(std::size_t(count)));
}

/// The shape of the turn, whatever its words.
Signs shapeOf(const QList<Sentence> &reply, qsizetype questions, const Closing &closing, const Work &work)
{
    Signs signs;
    const auto note = [&](const char *finding, auto... values) {
        signs.insert((u"found "_s + QLatin1String(finding) + ... + (u' ' + QString::number(int(values)))),
                     strengthOfFinding);
    };
    const auto isQuestion = std::mem_fn(&Sentence::isQuestion);
    const qsizetype length = textOf(reply).toUtf8().size();
    const bool asks = questions > 0;
    note("edits", work.hasEdits);
    note("menu, question", !closing.menu.isEmpty(), asks);
    note("questions", std::min<qsizetype>(questions, 3));
    note("questions in all", magnitude(std::ranges::count_if(reply, isQuestion)));
    note("after the question",
         asks ? magnitude(std::find_if(reply.rbegin(), reply.rend(), isQuestion) - reply.rbegin()) : -1);
    note("last block", reply.last().kind);
    note("last paragraph", magnitude(reply.size() - lastParagraphs(reply, 1)));
    note("lead-in at the end, edits", introduces(reply.last().text), work.hasEdits);
    note("length, question", magnitude(length), asks);
    note("command, question", work.request.startsWith(u'/'), asks);
    note("prompt asks, question, edits", work.request.contains(u'?') || work.request.contains(u'？'), asks,
         work.hasEdits);
    note("prompt's length, question", magnitude(work.request.toUtf8().size()), asks);
    return signs;
}

} // namespace

Signs signsOf(const QList<Sentence> &reply, const Excerpt &excerpt, const Closing &closing, const Work &work)
{
    if (reply.isEmpty())
        return {};
    QList<Excerpt::Line> questions = lastOf(excerpt.lines, closingSentences);
    questions.removeIf([](const Excerpt::Line &line) { return !line.sentence.isQuestion; });
    QString asked = closing.request.isEmpty() ? closing.offer : closing.request;
    if (asked.isEmpty() && !questions.isEmpty())
        asked = questions.last().sentence.text;
    const QStringList opening = openingOf(excerpt.lines);
    const QStringList prompt = excerpt.prompt.mid(0, wordsOfSentence);

    Signs signs = shapeOf(reply, questions.size(), closing, work);
    signs.insert(u"always"_s, 1);
    // The same offer is mostly an extra after changes, and the work itself before them.
    signs.insert(runsIn(work.hasEdits ? u"after edits"_s : u"before edits"_s,
                        englishWordsOf(asked, excerpt.glossary).mid(0, wordsOfSentence), 2, 1.2));
    signs.insert(signsOfEnding(excerpt.lines));
    signs.insert(runsIn(u"opening"_s, opening, 2, 1.2));
    signs.insert(runsIn(u"first"_s, opening.mid(0, 5), 3, 0.7));
    signs.insert(runsIn(u"prompt"_s, prompt, 2, 1.2));
    signs.insert(runsIn(u"prompt's first"_s, prompt.mid(0, 4), 3, 0.7));
    return signs;
}

Signs signsOfEnding(const QList<Excerpt::Line> &lines)
{
    const Ending ending(lines);
    const QStringList end = lastOf(ending.all, wordsOfPassage);
    Signs signs = sharing(ending.edges, 1.5);
    signs.insert(ending.questions.isEmpty() ? runsIn(u"statement"_s, end, 3, 2)
                                            : runsIn(u"question"_s, lastOf(ending.questions, wordsOfPassage), 3, 2));
    signs.insert(runsIn(u"last"_s, lastOf(ending.last, wordsOfSentence), 3, 1.2));
    signs.insert(runsIn(u"end"_s, end, 3, 2));
    signs.insert(runsIn(u"prose"_s, lastOf(ending.prose, wordsOfPassage), 3, 2));
    signs.insert(runsIn(u"body"_s, lastOf(ending.all, wordsOfBody), 2, 2.5));
    return signs;
}

} // namespace wai::local
