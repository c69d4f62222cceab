#include "text/clip.h"

#include "text/pattern.h"
#include "text/prose.h"
#include "text/redact.h"

#include <QTextBoundaryFinder>

namespace wai {
namespace {

/// Far more than any field shows; bounds the work on a pasted file or an endless grapheme cluster.
constexpr qsizetype longestInput = 4000;

QStringList plainSentences(const QString &text)
{
    return sentences(withoutMarkdown(withoutControls(head(text, longestInput))));
}

QString finish(QString sentence, int length)
{
    if (!sentence.isEmpty() && !sentence.endsWith(u"..") && QStringView(u".。:：").contains(sentence.back()))
        sentence.chop(1);
    return cut(sentence, length);
}

} // namespace

QString cut(const QString &text, int length)
{
    const QString line = head(text, longestInput).simplified();
    if (line.size() <= length)
        return line;
    QTextBoundaryFinder clusters(QTextBoundaryFinder::Grapheme, line);
    qsizetype end = 0;
    qsizetype wordEnd = 0;
    for (int count = 1; count <= length; ++count) {
        const qsizetype next = clusters.toNextBoundary();
        if (next < 0 || next == line.size())
            return line;
        if (count == length)
            break;
        end = next;
        if (line[next] == u' ' && count * 4 >= length * 3)
            wordEnd = next;
    }
    QString kept = line.first(wordEnd > 0 ? wordEnd : end);
    while (kept.endsWith(u' ') || kept.endsWith(u','))
        kept.chop(1);
    return kept + u'…';
}

QString clip(const QString &text, int length)
{
    return finish(plainSentences(text).value(0), length);
}

QString clipQuestion(const QString &prose, int length)
{
    static const Pattern aside(uR"( \([^()]*\))"_s);
    static const Pattern alternative(uR"(, (?:or|ou|o|oder) |，还是)"_s);
    const QStringList all = plainSentences(prose);
    const auto question = std::find_if(all.rbegin(), all.rend(), isQuestion);
    QString text = question == all.rend() ? all.value(0) : *question;
    if (cut(text, length) != text)
        text.remove(aside);
    const qsizetype second = text.lastIndexOf(alternative);
    if (cut(text, length) == text || second < 0)
        return finish(text, length);
    const QString end = cut(text.sliced(second + 1), length / 2);
    return cut(cut(text.first(second), std::max(2, length - 1 - int(end.size()))) + u' ' + end, length);
}

QString dotted(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(u" · ");
}

QString head(const QString &text, qsizetype count)
{
    if (text.size() <= count)
        return text;
    return text.first(text[count].isLowSurrogate() && count > 0 ? count - 1 : count);
}

QString tail(const QString &text, qsizetype count)
{
    if (text.size() <= count)
        return text;
    const QString kept = text.last(count);
    return !kept.isEmpty() && kept.front().isLowSurrogate() ? kept.sliced(1) : kept;
}

} // namespace wai
