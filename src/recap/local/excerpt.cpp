#include "recap/local/excerpt.h"

#include "text/clip.h"
#include "text/literals.h"

namespace wai::local {
namespace {

/// Or the list would push what it is about out of the reply's end.
QList<Sentence> withListsCutShort(const QList<Sentence> &reply)
{
    constexpr qsizetype firstOfList = 4;
    constexpr qsizetype lastOfList = 2;
    QList<Sentence> kept;
    qsizetype listed = 0;
    for (const Sentence &one : reply) {
        kept.append(one);
        listed = isListed(one) && !one.isQuestion ? listed + 1 : 0;
        if (listed > firstOfList + lastOfList)
            kept.removeAt(kept.size() - lastOfList - 1);
    }
    return kept;
}

} // namespace

Excerpt excerptOf(const QList<Sentence> &whole, const QString &prompt)
{
    constexpr qsizetype firstSentences = 4;
    constexpr qsizetype lastSentences = 20;
    const QList<Sentence> reply = withListsCutShort(whole);
    const Glossary &glossary = Glossary::of(tail(textOf(reply), 600));
    QList<Excerpt::Line> lines;
    for (qsizetype at = 0; at < reply.size(); ++at) {
        if (at < firstSentences || at >= reply.size() - lastSentences)
            lines.append({reply[at], englishWordsOf(reply[at].text, glossary)});
    }
    return {glossary, englishWordsOf(prompt, glossary), lines};
}

QStringList englishWordsOf(const QString &text, const Glossary &glossary)
{
    constexpr qsizetype atEachEnd = 200;
    const bool isLong = text.size() > 2 * atEachEnd;
    QStringList words = glossary.englishFor(isLong ? head(text, atEachEnd) + u' ' + tail(text, atEachEnd) : text);
    words.removeIf([](const QString &word) { return word == u"the" || word == u"a" || word == u"an"; });
    return QStringList{u"^"_s} + words;
}

} // namespace wai::local
