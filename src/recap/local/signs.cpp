#include "recap/local/signs.h"

#include "text/clip.h"
#include "text/pattern.h"

#include <bit>
#include <cmath>

namespace wai::local {
namespace {

constexpr double strengthOfFinding = 0.3;
constexpr qsizetype closingSentences = 8;

/// They follow a mark for the text's start.
QStringList wordsIn(const QString &text)
{
    // In scripts that have no spaces, or join their endings to a word, each character counts as one.
    static const Pattern word(
        uR"([\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}?？:]|[^\W\d\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}]++)"_s,
        Pattern::UseUnicodePropertiesOption);
    QStringList words{u"^"_s};
    for (const QRegularExpressionMatch &match : word.globalMatch(text.toLower()))
        words.append(match.captured());
    return words;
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

/// How the last sentences begin and end, which is where most languages mark an order or a question.
Signs edgesOf(const QList<Sentence> &reply)
{
    Signs signs;
    for (const Sentence &one : reply.last(std::min(reply.size(), closingSentences))) {
        const QStringList first = wordsIn(head(one.text, 60)).sliced(1);
        const QStringList last = wordsIn(tail(one.text, 60));
        for (qsizetype count = 1; count <= 3; ++count) {
            signs.insert((isListed(one) ? u"item "_s : u"start "_s) + first.mid(0, count).join(u' '), 0);
            signs.insert(u"finish "_s + last.last(std::min(last.size(), count + 1)).join(u' '), 0);
        }
    }
    return sharing(std::move(signs), 1.5);
}

int magnitude(qsizetype count)
{
    return int(std::bit_width(std::size_t(count)));
}

/// What the rules have found, and the shape of the turn.
Signs findingsOf(const QList<Sentence> &reply, qsizetype length, qsizetype questions, const Closing &closing,
                 const Work &work)
{
    Signs signs;
    const auto note = [&](const char *finding, auto... values) {
        signs.insert((u"found "_s + QLatin1String(finding) + ... + (u' ' + QString::number(int(values)))),
                     strengthOfFinding);
    };
    const auto isQuestion = std::mem_fn(&Sentence::isQuestion);
    const bool waits = !closing.request.isEmpty();
    const bool asks = questions > 0;
    note("request", waits);
    note("request, edits", waits, work.hasEdits);
    note("edits", work.hasEdits);
    note("ask", closing.ask);
    note("ask, edits", closing.ask, work.hasEdits);
    note("ask, ground", closing.ask, closing.ground);
    note("ask, length", closing.ask, magnitude(length));
    note("ground", closing.ground);
    note("plain", closing.isPlain);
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

Signs signsOf(const QList<Sentence> &reply, const Closing &closing, const Work &work)
{
    if (reply.isEmpty())
        return {};
    const QString text = textOf(reply);
    QList<Sentence> questions = reply.mid(lastParagraphs(reply, paragraphsOfClosing));
    questions.removeIf([](const Sentence &one) { return !one.isQuestion; });
    const QString asked = closing.request.isEmpty() ? closing.offer : closing.request;
    const QStringList end = wordsIn(tail(text, 300));
    const QStringList opening = wordsIn(head(text, 300));
    const QStringList prompt = wordsIn(head(work.request, 200));

    Signs signs = findingsOf(reply, text.toUtf8().size(), questions.size(), closing, work);
    signs.insert(u"always"_s, 1);
    signs.insert(signsOfRequest(asked));
    // The same offer is mostly an extra after changes, and the work itself before them.
    signs.insert(runsIn(work.hasEdits ? u"after edits"_s : u"before edits"_s,
                        wordsIn(head(asked.isEmpty() ? questions.value(questions.size() - 1).text : asked, 200)), 2,
                        1.2));
    signs.insert(questions.isEmpty() ? runsIn(u"statement"_s, end, 3, 2)
                                     : runsIn(u"question"_s, wordsIn(tail(textOf(questions), 400)), 3, 2));
    signs.insert(runsIn(u"last"_s, wordsIn(tail(reply.last().text, 200)), 3, 1.2));
    signs.insert(runsIn(u"end"_s, end, 3, 2));
    signs.insert(edgesOf(reply));
    signs.insert(runsIn(u"body"_s, wordsIn(tail(text, 1500)), 2, 2.5));
    signs.insert(runsIn(u"opening"_s, opening, 2, 1.2));
    signs.insert(runsIn(u"first"_s, opening.mid(0, 5), 3, 0.7));
    signs.insert(runsIn(u"prompt"_s, prompt, 2, 1.2));
    signs.insert(runsIn(u"prompt's first"_s, prompt.mid(0, 4), 3, 0.7));
    return signs;
}

Signs signsOfRequest(const QString &sentence)
{
    return runsIn(u"request"_s, wordsIn(head(sentence, 400)), 3, 1.4);
}

} // namespace wai::local
