#include "recap/local/typed.h"

#include "text/clip.h"
#include "text/foreign_json.h"
#include "text/pattern.h"

namespace wai::local {
namespace {

constexpr qsizetype promptEnd = 16'000;
constexpr int pasteLength = 200;

/// Tools wrap what they add in a tag of several words, which no HTML element has. One in mid-sentence is the user's.
QString withoutWrappers(QString text, QStringList &pasted)
{
    static const Pattern opening(uR"(<([a-z]++(?:[-_][a-z]++)++|attachments?|context)(?: [^<>\n]*+)?>)"_s);
    for (QRegularExpressionMatch match = opening.match(text); match.hasMatch();) {
        const qsizetype start = match.capturedStart();
        const bool isPaste = match.captured(1).startsWith(u"pasted");
        const qsizetype closing = text.indexOf(u"</"_s + match.captured(1), match.capturedEnd());
        const qsizetype end = closing < 0 ? -1 : text.indexOf(u'>', closing) + 1;
        const bool standsAlone =
            start == 0 || text[start - 1] == u'\n' || (end == text.size() && text[start - 1] != u' ');
        if (end <= 0 || (!isPaste && !standsAlone)) {
            match = opening.match(text, match.capturedEnd());
            continue;
        }
        if (isPaste)
            pasted += text.sliced(match.capturedEnd(), closing - match.capturedEnd()).split(u'\n');
        text.replace(start, end - start, u'\n');
        match = opening.match(text, start);
    }
    return text;
}

/// A line of code, data, a log or a terminal.
bool isMachineText(const QString &line)
{
    static const Pattern shape(
        uR"(^(?:\s++at \S|\s*+File ".*", line \d|Traceback \(|[\w.]*(?:Error|Exception|ERROR|error|[Ww]arning)(?:\[\w+\]| \w+\d)?:)"
        uR"(|\s*+\[?\d{2,4}[-:/]\d\d[-:/]\d\d(?! \p{Ll}++ \p{Ll})|\s*+"[\w-]+":|\s*+\$ |\s*+// |\d\d:\d\d \+\d|\(node:\d|(?:INFO|DEBUG|WARN)[: ]|\s*+[➜❯│┃├└┌╭╰⎿|{}]|\S[^\s@]*+@\S+[:~ ].*[$%] |\S+:\d+:\d+|\s*+\[[\w-]{2,}\] |\S+\.\w+:\d+ |\s*+(?:GET|POST|PUT|DELETE) \S*/|\s*+\d+ +\|)|[{;]$)"_s);
    static const Pattern symbol(uR"([^\p{L}\p{M}\s.,'’"!?()，。！？、-])"_s, Pattern::UseUnicodePropertiesOption);
    static const Pattern link(uR"((?<!\S)\S*?://\S++|`[^`]*+`|\*\*|^#++ )"_s);
    const bool isList = line.trimmed().startsWith(u'[') && ForeignJson::parse(line.toUtf8()).isValid();
    const QString plain = QString(line).remove(link);
    return shape.match(line).hasMatch() || isList || plain.count(symbol) * 3 > plain.size() + 6;
}

QString mostTelling(const QStringList &pasted)
{
    static const Pattern failure(uR"((?:error|exception|fail(?:ed|ure)?|fatal|panic)\b\W++\w)"_s,
                                 Pattern::CaseInsensitiveOption);
    static const Pattern words(uR"(\p{L}{2})"_s);
    return cut(pasted.filter(failure).value(0, pasted.filter(words).value(0)), pasteLength);
}

} // namespace

Typed typedIn(const QString &prompt)
{
    static const Pattern placeholder(uR"(\[(?:Image|Pasted text)(?: #\d++|:)[^\]\n]*+\])"_s);
    const QString text =
        prompt.size() > 2 * promptEnd ? head(prompt, promptEnd) + u'\n' + tail(prompt, promptEnd) : prompt;
    // Some editors put their notes first, under headings.
    static const Pattern notes(uR"((?s)\A# .*?\n## My request(?: for \w++)?:\n)"_s);
    QStringList pasted;
    QStringList typed;
    bool inCode = false;
    bool inPaste = false;
    for (const QString &line : withoutWrappers(text.trimmed(), pasted).remove(notes).remove(placeholder).split(u'\n')) {
        const bool fence = line.trimmed().startsWith(u"```") && line.count(u"```") == 1;
        inCode = inCode != fence;
        // What is indented under a pasted line belongs to it.
        inPaste = isMachineText(line) || (inPaste && line.startsWith(u"  "));
        if (!fence)
            (inCode || inPaste ? pasted : typed).append(head(line, 2000));
    }
    static const Pattern gap(uR"(\n\s*\n)"_s);
    return {typed.join(u'\n').replace(gap, u"\n\n"_s).trimmed(), mostTelling(pasted)};
}

} // namespace wai::local
