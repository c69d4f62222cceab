#include "recap/local/signs.h"

#include "text/clip.h"

#include <QRegularExpression>

#include <bit>
#include <cmath>

namespace wai::local {
namespace {

constexpr qsizetype shortestReply = 200;
constexpr double strengthOfFinding = 0.3;

/// The runs of up to `longest` words in one part. Together they have that strength, however many they are.
Signs runsIn(const QString &part, const QString &text, qsizetype longest, double strength)
{
    // In scripts that have no spaces, or join their endings to a word, each character counts as one.
    static const QRegularExpression word(
        uR"([\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}?？:]|[^\W\d\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}]++)"_s,
        QRegularExpression::UseUnicodePropertiesOption);
    QStringList words{u"^"_s};
    for (const QRegularExpressionMatch &match : word.globalMatch(text.toLower()))
        words.append(match.captured());
    Signs signs;
    for (qsizetype first = 0; first < words.size(); ++first) {
        QString run = part;
        for (qsizetype at = first; at < std::min(words.size(), first + longest); ++at)
            signs.insert(run += u' ' + words[at], 0);
    }
    std::fill(signs.begin(), signs.end(), strength / std::sqrt(signs.size()));
    return signs;
}

QString textOf(const QList<Sentence> &sentences)
{
    QStringList texts;
    for (const Sentence &one : sentences)
        texts.append(one.text);
    return texts.join(u' ');
}

} // namespace

Signs signsOf(const QList<Sentence> &reply, const Closing &closing, const Work &work)
{
    const QString text = textOf(reply);
    if (text.size() < shortestReply)
        return {};
    QList<Sentence> questions = reply.mid(lastParagraphs(reply, paragraphsOfClosing));
    questions.removeIf([](const Sentence &one) { return !one.isQuestion; });

    Signs signs = signsOfRequest(closing.request.isEmpty() ? closing.offer : closing.request);
    signs.insert(runsIn(u"question"_s, tail(textOf(questions), 400), 3, 2));
    signs.insert(runsIn(u"end"_s, tail(text, 300), 3, 2));
    signs.insert(runsIn(u"body"_s, tail(text, 1500), 2, 2.5));
    signs.insert(runsIn(u"opening"_s, head(text, 300), 2, 1.2));
    signs.insert(runsIn(u"prompt"_s, head(work.request, 200), 2, 1.2));

    signs.insert(u"always"_s, 1);
    const auto note = [&](const char *finding, auto... values) {
        signs.insert((u"found "_s + QLatin1String(finding) + ... + (u' ' + QString::number(int(values)))),
                     strengthOfFinding);
    };
    const bool waits = !closing.request.isEmpty();
    note("request", waits);
    note("request, edits", waits, work.hasEdits);
    note("edits", work.hasEdits);
    note("ask", closing.ask);
    note("ground", closing.ground);
    note("ask, ground", closing.ask, closing.ground);
    note("questions", std::min<qsizetype>(questions.size(), 3));
    note("question at the end", reply.last().isQuestion);
    note("last block", reply.last().kind);
    note("length", std::bit_width(std::size_t(text.size())));
    note("question in the prompt", work.request.contains(u'?'));
    note("length of the prompt", std::bit_width(std::size_t(work.request.size())));
    return signs;
}

Signs signsOfRequest(const QString &sentence)
{
    return runsIn(u"request"_s, head(sentence, 400), 3, 1.4);
}

} // namespace wai::local
