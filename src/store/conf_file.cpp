#include "store/conf_file.h"

#include "text/pattern.h"

#include <QStringDecoder>

namespace wai {
namespace {

struct Line {
    QString key;
    QString value;
    QString comment;
    QString shorter;
};

std::optional<Line> parse(const QString &text)
{
    static const Pattern nothing(uR"(^(?:$|[#;]|//|\[[^\]]*\]\s*(?:[#;].*)?$))"_s);
    static const Pattern setting(
        uR"(^(?:export +)?["']?([\w .-]+?)["']?\s*[=:]\s*(?:"((?:[^"\\]|\\.)*)\"|'([^']*)'|“([^”]*)”|(.*?))((?:\s+|(?<=\s))[#;].*)?$)"_s,
        Pattern::UseUnicodePropertiesOption);
    static const Pattern escape(uR"(\\(["\\]))"_s);
    if (nothing.match(text.trimmed()).hasMatch())
        return std::nullopt;
    const QRegularExpressionMatch match = setting.match(text.trimmed());
    // In free text "#2" is a number. In a list of folders "#B" may be part of a name, and a semicolon can separate.
    static const Pattern number(uR"(^\s*#\d)"_s);
    static const Pattern moreFolders(uR"(^\s*(?:#[^\s#]|; *["'“]?[/~$]))"_s);
    const Option *option = match.captured(5).isEmpty() ? nullptr : option::named(match.captured(1));
    const bool isNumber = number.match(match.captured(6)).hasMatch();
    if (option && (option->type == Option::Type::Folders ? moreFolders.match(match.captured(6)).hasMatch()
                                                         : option->type == Option::Type::Text && isNumber))
        return Line{.key = match.captured(1),
                    .value = (match.captured(5) + match.captured(6)).section(u" # "_s, 0, 0).trimmed(),
                    .shorter = isNumber ? QString() : match.captured(5)};
    return Line{.key = match.captured(1),
                .value = match.captured(2).replace(escape, u"\\1"_s) + match.captured(3) + match.captured(4) +
                         match.captured(5),
                .comment = match.captured(6)};
}

QString written(QString value, bool hasComment = false)
{
    static const Pattern special(uR"([#;"'“\\])"_s);
    if (!hasComment && !value.contains(special))
        return value;
    return u'"' + value.replace(u"\\"_s, u"\\\\"_s).replace(u"\""_s, u"\\\""_s) + u'"';
}

QString decode(const QByteArray &bytes)
{
    if (const auto marked = QStringConverter::encodingForData(bytes); marked && marked != QStringConverter::Utf8)
        return QStringDecoder(*marked)(bytes);
    // A released file can hold lines that an older editor wrote, and replacement characters would lose them.
    QStringList lines;
    for (const QByteArray &line : bytes.split('\n'))
        lines.append(line.isValidUtf8() ? QString(QStringDecoder(QStringConverter::Utf8)(line))
                                        : QString::fromLatin1(line));
    return lines.join(u'\n');
}

} // namespace

ConfFile::ConfFile(const QByteArray &bytes)
{
    static const Pattern lineEnd(u"\r\n?|\n"_s);
    const QString text = decode(bytes);
    m_newline = text.contains(u"\r\n") ? u"\r\n"_s : u"\n"_s;
    m_lines = text.split(lineEnd);
    if (m_lines.last().isEmpty())
        m_lines.removeLast();
}

QList<ConfFile::Entry> ConfFile::entries() const
{
    QList<Entry> entries;
    for (int i = 0; i < m_lines.size(); ++i) {
        if (const std::optional<Line> line = parse(m_lines[i]))
            entries.append({i + 1, line->key, line->value, line->shorter});
    }
    return entries;
}

void ConfFile::set(const Option &option, const QString &value)
{
    const QString setting = option.name() + u'=' + written(value);
    bool found = false;
    for (QString &text : m_lines) {
        if (const std::optional<Line> line = parse(text); line && option::named(line->key) == &option) {
            text = line->comment.isEmpty()
                       ? setting
                       : option.name() + u'=' + written(value, true) + u' ' + line->comment.trimmed();
            found = true;
        }
    }
    if (!found)
        m_lines.append(setting);
}

QByteArray ConfFile::bytes() const
{
    return (m_lines.join(m_newline) + m_newline).toUtf8();
}

} // namespace wai
