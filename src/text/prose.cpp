#include "text/prose.h"

#include "text/pattern.h"

namespace wai {
namespace {

constexpr QStringView closers = u"\"')]”’»」』）";
constexpr QStringView questionMarks = u"?？؟\u037e";
constexpr QStringView unspacedEnds = u"。！？";
constexpr QStringView spacedEnds = u".!?؟۔।\u037e";

bool fullStopEndsSentence(QStringView upToStop)
{
    static const Pattern continues(
        uR"((?:(?:^|[\s(])(?:e\.g|i\.e|vs|etc|cf|approx|incl|mrs?|ms|dr|sra?|p|ex|ej)|^\d{1,2}|[\s.])\.$)"_s,
        Pattern::CaseInsensitiveOption);
    return !continues.match(upToStop.right(10).toString()).hasMatch();
}

QString withoutEmphasis(QString text)
{
    static const Pattern link(uR"(\[([^\[\]]{1,200}+)\]\([^()\s]{1,500}+\))"_s);
    static const Pattern bold(uR"((?<![\w/*])\*\*(?=[^\s/*])([^*]{1,300}+)\*\*(?![/*]))"_s);
    static const Pattern italic(uR"((?<![\w/*])\*(?=\p{L})([^*]{1,300}+)(?<=\S)\*(?![\w/*]))"_s);
    static const Pattern dash(uR"( ?—+ ?| – )"_s);
    return text.replace(link, u"\\1"_s).replace(bold, u"\\1"_s).replace(italic, u"\\1"_s).replace(dash, u", "_s);
}

QString rowText(const QString &line)
{
    // A tick says no more than the row does without it, and a first number only counts the rows.
    static const Pattern idle(uR"(^[\s✅✔✓\x{fe0f}—–-]*+$)"_s);
    static const Pattern counter(uR"(^\| *+#?\d++\.? *+(?=\|))"_s);
    static const Pattern border(uR"( *+(?<!\\)\| *+)"_s);
    QStringList cells = QString(line).remove(counter).split(border).replaceInStrings(u"\\|", u"|");
    cells.removeIf([](const QString &cell) { return cell.contains(idle); });
    return cells.value(0) + (cells.size() > 1 ? u": "_s + cells.mid(1).join(u", "_s) : QString());
}

} // namespace

QString withoutMarkdown(const QString &text)
{
    static const Pattern lead(uR"(^(?:#{1,6} |[-*+•>] |\d{1,2}[.)] )+)"_s);
    static const Pattern code(uR"(`++([^`]++)`++)"_s);
    // Emphasis can span a code span, so the code's own stars and dashes hide behind noncharacters meanwhile.
    constexpr QChar hiddenStar(0xfdd0);
    constexpr QChar hiddenDash(0xfdd1);
    const QString line = text.simplified().remove(lead);
    QString masked;
    qsizetype from = 0;
    for (const QRegularExpressionMatch &match : code.globalMatch(line)) {
        masked += QStringView(line).sliced(from, match.capturedStart() - from);
        masked += match.captured(1).replace(u'*', hiddenStar).replace(u'—', hiddenDash);
        from = match.capturedEnd();
    }
    return withoutEmphasis(masked + line.sliced(from)).replace(hiddenStar, u'*').replace(hiddenDash, u'—').trimmed();
}

QList<Block> blocks(const QString &markdown)
{
    static const Pattern item(uR"(^(?:[-*+•]|\d{1,2}[.)]|[A-Ha-h]\)) )"_s);
    static const Pattern heading(uR"(^(?:#{1,6} |\*\*[^*]*[^*.!?]\*\*:?$))"_s);
    static const Pattern noProse(uR"(^(?:\||>|[-*_=]{3,}$|$))"_s);
    static const Pattern tableRule(uR"(^[|: ]++-[-|: ]*+$)"_s);
    // Its words would read as done.
    static const Pattern crossedOut(uR"(\| *+[❌✗✘⏳⬜])"_s);
    QList<Block> result;
    bool inCode = false;
    bool inBox = false;
    bool isBelowHead = false;
    bool open = false;
    bool leadsOn = false;
    qsizetype indentOfList = 0;
    for (const QString &raw : markdown.split(u'\n')) {
        const QString line = raw.trimmed();
        const bool fence = line.startsWith(u"```") || line.startsWith(u"~~~");
        const bool rule = line.contains(u"─────");
        inCode = inCode != fence;
        inBox = rule ? line.contains(u'★') : inBox;
        const bool isInTable = line.startsWith(u'|') && !inCode;
        if (isInTable && isBelowHead && !line.contains(crossedOut))
            result.append({Block::Kind::Row, rowText(line)});
        isBelowHead = isInTable && (isBelowHead || line.contains(tableRule));
        if (leadsOn && inCode && !fence && !line.isEmpty())
            result.last().code.append(line);
        leadsOn = leadsOn && (inCode || line.isEmpty());
        if (fence || inCode || rule || inBox || noProse.match(line).hasMatch()) {
            open = false;
            continue;
        }
        const Block::Kind kind = item.match(line).hasMatch()      ? Block::Kind::Item
                                 : heading.match(line).hasMatch() ? Block::Kind::Heading
                                                                  : Block::Kind::Paragraph;
        const qsizetype indent = QString(raw).replace(u'\t', u"    "_s).indexOf(line.front());
        if (result.isEmpty() || result.last().kind != Block::Kind::Item)
            indentOfList = indent;
        // A line that starts in lower case continues a wrapped sentence.
        if (open && line.front().isLower() && kind == Block::Kind::Paragraph)
            result.last().text += u' ' + line;
        else
            result.append({kind, line, {}, kind == Block::Kind::Item && indent > indentOfList + 1});
        open = kind != Block::Kind::Heading;
        leadsOn = true;
    }
    return result;
}

QString titleOf(const QString &markdown)
{
    static const Pattern heading(uR"(\A\s*+#{1,3} ([^\n]++)|^# ([^\n]++))"_s, Pattern::MultilineOption);
    static const Pattern label(uR"(^(?:(?:\w+ )?plano?(?:$| ?[:：,-] ?)|(?:context|overview|summary)$))"_s,
                               Pattern::CaseInsensitiveOption);
    const QRegularExpressionMatch match = heading.match(markdown.section(u"```"_s, 0, 0));
    return withoutMarkdown(match.captured(1) + match.captured(2)).remove(label);
}

QStringList sentences(const QString &line)
{
    QStringList result;
    qsizetype start = 0;
    for (qsizetype i = 0; i < line.size(); ++i) {
        const bool unspaced = unspacedEnds.contains(line[i]);
        if (!unspaced && !spacedEnds.contains(line[i]))
            continue;
        qsizetype end = i + 1;
        while (end < line.size() && closers.contains(line[end]))
            ++end;
        if (!unspaced && end < line.size() && !line[end].isSpace())
            continue;
        // A mark inside brackets or quotes can stand in mid-sentence.
        if (end > i + 1 && end + 1 < line.size() && line[end + 1].isLower())
            continue;
        if (line[i] == u'.' && !fullStopEndsSentence(QStringView(line).sliced(start, i + 1 - start)))
            continue;
        result.append(line.sliced(start, end - start).trimmed());
        start = end;
        i = end - 1;
    }
    if (const QString rest = line.sliced(start).trimmed(); !rest.isEmpty())
        result.append(rest);
    return result;
}

bool isQuestion(const QString &sentence)
{
    QStringView text = sentence;
    if (text.endsWith(u')') || text.endsWith(u'）'))
        text.chop(1);
    return std::ranges::any_of(text, [](QChar c) { return c.isLetterOrNumber(); }) &&
           questionMarks.contains(text.back());
}

} // namespace wai
