#include "recap/local/sentence.h"

#include "recap/local/words.h"
#include "text/clip.h"

namespace wai::local {
namespace {

constexpr qsizetype keptAtEachEnd = 6000;
constexpr qsizetype blocksAtEachEnd = 100;
constexpr qsizetype sentencesOfOpening = 4;

bool endsInQuoteOrBrackets(const QString &text)
{
    if (text.count(u'(') > text.count(u')'))
        return true;
    return text.count(u'"') % 2 == 1 ? text.contains(u" \"") : text.count(u'“') > text.count(u'”');
}

/// Marks in code end no sentence and ask nothing, so noncharacters stand in for them meanwhile.
constexpr QChar hiddenQuestionMark(0xfdd2);
constexpr QChar hiddenExclamationMark(0xfdd3);

QString withMarksHidden(const QString &markdown)
{
    static const Pattern code(uR"(`++[^`]++`++)"_s);
    QString text = markdown;
    for (const QRegularExpressionMatch &match : code.globalMatch(markdown)) {
        text.replace(match.capturedStart(), match.capturedLength(),
                     match.captured().replace(u'?', hiddenQuestionMark).replace(u'!', hiddenExclamationMark));
    }
    return text;
}

QString withMarksShown(QString text)
{
    return text.replace(hiddenQuestionMark, u'?').replace(hiddenExclamationMark, u'!');
}

const Pattern &number()
{
    static const Pattern pattern(uR"(^[#* ]*+(?:\p{Lu}\p{Ll}++ )?(?:\d{1,2}|[A-H])(?:[.):]| [—–-]) )"_s);
    return pattern;
}

QString nameOf(const Block &item)
{
    static const Pattern name(uR"(^\S++ (?:\*\*([^*]++)\*\*|(.+?)(?: [—–-] |[:：,(?]|$)))"_s);
    const QRegularExpressionMatch match = name.match(item.text);
    return clip(match.captured(1) + match.captured(2), fullFieldLength);
}

bool isStressed(const QString &sentence, const Block &block)
{
    static const Pattern bold(uR"(\*\*([^*]{1,300}+)\*\*)"_s);
    for (const QRegularExpressionMatch &match : bold.globalMatch(block.text)) {
        const QString stressed = withoutMarkdown(match.captured(1));
        if (stressed.contains(sentence) || (4 * stressed.size() > 3 * sentence.size() && sentence.contains(stressed)))
            return true;
    }
    return false;
}

} // namespace

QList<Sentence> sentencesOf(const QString &markdown)
{
    // A question mark that ends a URL or a remark in brackets asks nothing.
    static const Pattern endsInCode(uR"((?:://\S{1,2000}+(?<=\?)|\w \([^()]{1,300}\?\))$)"_s);
    static const Pattern decoration(uR"(^[\s\p{So}\x{fe0f}]++|[\s\p{So}\x{fe0f}]++(*SKIP)$)"_s);
    // Greek has a question mark of its own, but is typed with the semicolon that looks the same.
    static const Pattern greekQuestion(uR"((?<=\p{Greek}{2});(?=[\s*]|$))"_s);
    static const Phrases commit("commit");
    QList<Block> all = blocks(markdown);
    if (all.size() > 2 * blocksAtEachEnd)
        all.remove(blocksAtEachEnd, all.size() - 2 * blocksAtEachEnd);
    QList<Sentence> result;
    for (qsizetype index = 0; index < all.size(); ++index) {
        Block &block = all[index];
        if (block.text.size() > 2 * keptAtEachEnd)
            block.text = head(block.text, keptAtEachEnd) + u"… "_s + tail(block.text, keptAtEachEnd);
        block.text.replace(greekQuestion, u"\u037e"_s);
        const qsizetype first = result.size();
        for (QString text : sentences(withoutMarkdown(withMarksHidden(block.text)))) {
            const bool asks = isQuestion(text.remove(decoration)) && !endsInQuoteOrBrackets(text);
            if (!text.isEmpty())
                result.append({withMarksShown(text), index, block.kind, result.size() == first, asks});
        }
        if (result.size() > first && endsInCode.match(block.text).hasMatch())
            result.last().isQuestion = false;
        if (result.size() > first && block.kind == Block::Kind::Item)
            result[first].name = nameOf(block);
        if (result.size() > first) {
            result[first].isNumbered = block.text.contains(number());
            result[first].isNested = block.isNested;
            // Only of a commit does the first line speak for the rest.
            result.last().code =
                block.code.size() == 1 || commit.areIn(result.last().text) ? block.code.value(0) : QString();
        }
        for (qsizetype at = first; at < std::min(result.size(), sentencesOfOpening); ++at)
            result[at].isStressed = isStressed(result[at].text, block);
    }
    return result;
}

QString nameAfterNumber(const Sentence &sentence)
{
    return nameOf({Block::Kind::Item, u"- "_s + QString(sentence.text).remove(number())});
}

bool introduces(const QString &text)
{
    return text.endsWith(u':') || text.endsWith(u'：');
}

bool isListed(const Sentence &sentence)
{
    return sentence.kind == Block::Kind::Item || sentence.kind == Block::Kind::Row;
}

bool isOption(const QList<Sentence> &reply, qsizetype at)
{
    while (at > 0 && !reply[at].opensBlock)
        --at;
    return reply[at].kind == Block::Kind::Item || reply[at].isNumbered;
}

QString withWhatItIntroduces(const QList<Sentence> &reply, qsizetype at)
{
    const Sentence &lead = reply[at];
    const Sentence first = reply.value(at + 1);
    if (!introduces(lead.text) || (first.kind != Block::Kind::Item && first.kind != Block::Kind::Heading))
        return lead.text;
    const auto isAnother = [&](const Sentence &one) { return one.kind == first.kind && one.block != first.block; };
    const bool hasMore = std::any_of(reply.begin() + at + 1, reply.end(), isAnother);
    return lead.text + u' ' + first.text + (hasMore ? u" / …"_s : QString());
}

QString textOf(const QList<Sentence> &sentences)
{
    QStringList texts;
    for (const Sentence &one : sentences)
        texts.append(one.text);
    return texts.join(u' ');
}

QList<Sentence> withoutTables(QList<Sentence> sentences)
{
    sentences.removeIf([](const Sentence &one) { return one.kind == Block::Kind::Row; });
    return sentences;
}

QString withoutFolders(QString text)
{
    static const Pattern folders(
        uR"((?<![^\s(\p{Han}])(?:[~.]?/?(?:[\w.@\[\]-]++/){2,}+(?=[\w.-]+\.\w)|(?:~?/|[A-Za-z]:\\)(?:[\w.@-]++[/\\](?=[\w.@-]++[/\\][\w.])){2,}+))"_s);
    return text.remove(folders);
}

QString withoutOpener(const QString &sentence)
{
    static const Phrases opener("opener");
    return opener.skipIfSetApart(sentence);
}

} // namespace wai::local
