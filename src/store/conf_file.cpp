#include "store/conf_file.h"

#include <QRegularExpression>
#include <QStringDecoder>

namespace wai {
namespace {

struct Line {
    QString key;
    QString value;
    QString comment;
};

std::optional<Line> parse(const QString &text)
{
    static const QRegularExpression nothing(uR"(^(?:$|[#;]|//|\[))"_s);
    static const QRegularExpression setting(
        uR"(^["']?([\w -]+?)["']?\s*[=:]\s*(?:"((?:[^"\\]|\\.)*)\"|'([^']*)'|“([^”]*)”|(.*?))((?:\s+|(?<=\s))[#;].*)?$)"_s,
        QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression escape(uR"(\\(["\\]))"_s);
    if (nothing.match(text.trimmed()).hasMatch())
        return std::nullopt;
    const QRegularExpressionMatch match = setting.match(text.trimmed());
    return Line{.key = match.captured(1),
                .value = match.captured(2).replace(escape, u"\\1"_s) + match.captured(3) + match.captured(4) +
                         match.captured(5),
                .comment = match.captured(6)};
}

QString written(QString value)
{
    static const QRegularExpression special(uR"([#;"'“\\])"_s);
    if (!value.contains(special))
        return value;
    return u'"' + value.replace(u"\\"_s, u"\\\\"_s).replace(u"\""_s, u"\\\""_s) + u'"';
}

QString decode(const QByteArray &bytes)
{
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    const QString text = decoder(bytes);
    // Saving replacement characters would lose what an older editor wrote.
    return decoder.hasError() ? QString::fromLatin1(bytes) : text;
}

} // namespace

ConfFile::ConfFile(const QByteArray &bytes)
{
    static const QRegularExpression lineEnd(u"\r\n?|\n"_s);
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
            entries.append({i + 1, line->key, line->value});
    }
    return entries;
}

void ConfFile::set(const Option &option, const QString &value)
{
    const QString setting = option.name() + u'=' + written(value);
    bool found = false;
    for (QString &text : m_lines) {
        if (const std::optional<Line> line = parse(text); line && option::named(line->key) == &option) {
            text = line->comment.isEmpty() ? setting : setting + u' ' + line->comment.trimmed();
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
