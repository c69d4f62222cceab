#include "text/command.h"

#include "text/clip.h"
#include "text/pattern.h"

namespace wai {
namespace {

constexpr qsizetype longestCommand = 64'000;
constexpr int longestArgument = 24;
constexpr int shortestPart = 10;
constexpr int mostFolders = 3;
constexpr QStringView ellipsis = u"…";

/// One program's call, and the operator before it.
struct Part {
    QString joint;
    QStringList words;
    /// The here document that it reads.
    QString document;

    QString text() const { return words.join(u' '); }
    bool isLeftOut() const { return text() == ellipsis; }
};

/// Takes the lines up to the one that ends a here document.
QString takeDocument(const QString &command, qsizetype &at, const QString &end)
{
    const qsizetype start = at;
    while (at < command.size()) {
        const qsizetype lineStart = at;
        const qsizetype newline = command.indexOf(u'\n', at);
        at = newline < 0 ? command.size() : newline + 1;
        if (QStringView(command).sliced(lineStart, at - lineStart).trimmed() == end)
            return command.sliced(start, lineStart - start);
    }
    return command.sliced(start);
}

QList<Part> partsOf(QString command)
{
    static const Pattern document(uR"(^[^'"]*(?<!<)<<-?\s*+['"]?(\w++)['"]?$)"_s);
    static const Pattern token(
        uR"((#[^\n]*+)|(&&|\|\||&(?!>)|[|;\n])|(?:<<-? ++|"(?:[^"\\]++|\\.)*+"|'[^']*+'|\$\([^()]*+\)|\\.|[<>]&|&>|[^\s|;&])++)"_s,
        Pattern::DotMatchesEverythingOption);
    command.replace(u"\\\n"_s, u" "_s);
    QList<Part> parts{{}};
    QList<std::pair<qsizetype, QString>> documentEnds;
    QRegularExpressionMatch match = token.match(command);
    while (match.hasMatch()) {
        qsizetype at = match.capturedEnd();
        const QString joint = match.captured(2);
        if (joint.isEmpty() && !match.hasCaptured(1)) {
            parts.last().words.append(match.captured().simplified());
            if (const QString end = document.match(match.captured()).captured(1); !end.isEmpty()) {
                documentEnds.append({parts.size() - 1, end});
                parts.last().words.append(ellipsis.toString());
            }
        } else if (!joint.isEmpty() && !parts.last().words.isEmpty()) {
            parts.append({joint == u"\n" ? u";"_s : joint});
        }
        while (joint == u"\n" && !documentEnds.isEmpty()) {
            const auto [index, end] = documentEnds.takeFirst();
            parts[index].document = takeDocument(command, at, end);
        }
        match = token.match(command, at, Pattern::NormalMatch, Pattern::DontCheckSubjectStringMatchOption);
    }
    parts.removeIf([](const Part &part) { return part.words.isEmpty(); });
    return parts;
}

QString joined(const QList<Part> &parts)
{
    QString line;
    for (const Part &part : parts) {
        const bool followsGap = line == ellipsis || line.endsWith(u" …");
        if (part.isLeftOut() || part.words.first() == ellipsis)
            line += followsGap ? part.text().sliced(1) : (line.isEmpty() ? u""_s : u" "_s) + part.text();
        else if (line.isEmpty() || line == ellipsis)
            line += (line.isEmpty() ? u""_s : u" "_s) + part.text();
        else
            line += (part.joint == u";" ? u"; "_s : u" %1 "_s.arg(part.joint)) + part.text();
    }
    return line;
}

bool runsSomething(const QString &text)
{
    return text.contains(u"$(") || text.contains(u'`');
}

void dropSetUp(Part &part)
{
    static const Pattern setUp(uR"(^(?:cd|export|set|unset|pushd)(?: |$))"_s);
    static const Pattern variable(uR"(^(?:[A-Za-z_]\w*+=|env$))"_s);
    const auto program = std::find_if(part.words.begin(), part.words.end(), [](const QString &word) {
        return !variable.match(word).hasMatch() || runsSomething(word);
    });
    if (setUp.match(part.text()).hasMatch() && !runsSomething(part.text()))
        part.words = {ellipsis.toString()};
    else if (program != part.words.begin())
        part.words = QStringList{ellipsis.toString()} + QStringList(program, part.words.end());
}

void dropOutputHandling(Part &part)
{
    static const Pattern filter(
        uR"(^(?:head|tail|e?grep|sort|uniq|wc|cat|less|jq|cut|column)\b(?!.* (?:-\w*o|--output)\b)[^>]*$)"_s);
    static const Pattern silence(uR"(^[12&]?>(?:&[12]|/dev/null)$)"_s);
    if (part.joint == u"|" && filter.match(part.text()).hasMatch() && !runsSomething(part.text()))
        part.words = {ellipsis.toString()};
    else if (part.words.size() > 1 && silence.match(part.words.last()).hasMatch())
        part.words.last() = ellipsis.toString();
}

void dropLooking(Part &part)
{
    static const Pattern looks(uR"(^(?:echo|ls|pwd|sleep|git (?:status|log|diff|fetch))(?: [^>]*)?$)"_s);
    if (looks.match(part.text()).hasMatch() && !runsSomething(part.text()))
        part.words = {ellipsis.toString()};
}

/// Leaves that many parts of each long path.
template <int kept>
void shortenArguments(Part &part)
{
    static const Pattern host(uR"(^(["']?\w++://[^/]++/).+)"_s);
    static const Pattern folders(uR"(^[^\s=]+/(?=(?:[^\s/]+/){%1}[^\s/]+/?$))"_s.arg(kept - 1));
    for (QString &word : part.words) {
        if (word.size() > longestArgument && word.contains(u"://"))
            word.replace(host, u"\\1…"_s);
        else if (word.size() > longestArgument)
            word.replace(folders, u"…/"_s);
    }
}

/// The words of a call that say that it destroys something.
QString dangerIn(const QString &text)
{
    static const Pattern danger(
        uR"((?<![\w/.-])(?:rm|rmdir|shred|dd|mkfs\S*|reset --hard|clean -\w*f\w*|--force\S*|--?delete|--hard|destroy)"
        uR"(|(?i:drop|truncate|delete from) \w+)(?![\w/.-]))"_s);
    return danger.match(text).captured();
}

QString cutKeepingDanger(const QString &text, int room)
{
    const QString danger = dangerIn(text);
    QString plain = cut(text, room);
    if (plain.contains(danger) || room - danger.size() <= shortestPart / 2)
        return plain;
    return cut(text, room - int(danger.size()) - 1) + u' ' + danger;
}

/// Cuts the longest parts until all have room, so that a late one is not lost to an early one.
QString shared(QList<Part> parts, int length)
{
    for (int room = length; room >= shortestPart && parts.size() < length; room -= 1 + room / 20) {
        QList<Part> shorter = parts;
        for (Part &part : shorter)
            part.words = cutKeepingDanger(part.text(), room).split(u' ');
        if (joined(shorter).size() <= length)
            return joined(shorter);
    }
    // With too many, those that destroy stay, else the last, which is what the others lead up to.
    parts.removeIf(std::mem_fn(&Part::isLeftOut));
    const auto isSafe = [](const Part &part) { return dangerIn(part.text()).isEmpty(); };
    if (const auto first = std::ranges::find_if_not(parts, isSafe); first != parts.end()) {
        for (Part &part : parts)
            part.words = isSafe(part) ? QStringList{ellipsis.toString()} : part.words;
        return cutKeepingDanger(joined(parts), length);
    }
    const QString last = parts.size() > 1 ? u" … "_s + cut(parts.takeLast().text(), length / 2) : QString();
    QString first = cut(joined(parts), length - int(last.size()));
    if (first.endsWith(ellipsis) && !last.isEmpty())
        first.chop(1);
    return first + last;
}

/// Spends the room that is left on a here document that a program runs.
QString withDocument(QList<Part> parts, int length)
{
    const int room = length - int(joined(parts).size());
    for (Part &part : parts) {
        if (room > shortestPart && !part.document.trimmed().isEmpty() && part.words.last() == ellipsis &&
            !part.text().contains(u'>')) {
            part.words.last() = cutKeepingDanger(part.document.simplified(), room);
            break;
        }
    }
    return joined(parts);
}

} // namespace

QString fitCommand(const QString &command, int length)
{
    // A new line starts another command, which a space would hide.
    QString whole = command.trimmed().replace(u"\\\n"_s, u" "_s).replace(u'\n', u" ↵ "_s).simplified();
    if (whole.size() <= length)
        return whole;
    QList<Part> parts = partsOf(head(command, longestCommand));
    for (const auto shorten : {dropSetUp, dropOutputHandling, shortenArguments<mostFolders>, shortenArguments<2>,
                               dropLooking, shortenArguments<1>}) {
        QList<Part> shorter = parts;
        std::for_each(shorter.begin(), shorter.end(), shorten);
        if (!std::ranges::all_of(shorter, &Part::isLeftOut))
            parts = shorter;
        if (parts.isEmpty())
            return cut(whole, length);
        if (joined(parts).size() <= length)
            return cut(withDocument(parts, length), length);
    }
    return shared(parts, length);
}

} // namespace wai
