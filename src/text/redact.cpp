#include "text/redact.h"

#include "text/pattern.h"

namespace wai {
namespace {

bool isInvisibleControl(QChar c)
{
    const char16_t code = c.unicode();
    return c.category() == QChar::Other_Control || (code >= 0x202a && code <= 0x202e) ||
           (code >= 0x2066 && code <= 0x2069) || code == 0x200b || code == 0x200e || code == 0x200f || code == 0x061c ||
           code == 0xfeff;
}

} // namespace

QString withoutControls(const QString &text)
{
    static const Pattern escape(
        uR"((?:\x1b\[|\x{9b})[0-?]*+[ -/]*+[@-~]?|\x1b[\]P^_][^\x07\x1b\n]*+(?:\x07|\x1b\\)?|\x1b[ -/]*+[0-~])"_s);
    // A lone surrogate makes a whole string invalid to PCRE, so that no pattern would match.
    QString valid = text.isValidUtf16() ? text : QString::fromUtf8(text.toUtf8());
    valid.remove(escape);
    QString result;
    result.reserve(valid.size());
    for (const QChar c : std::as_const(valid)) {
        if (c == u'\n' || c == QChar::LineSeparator || c == QChar::ParagraphSeparator)
            result += u'\n';
        else if (c == u'\t')
            result += u' ';
        else if (!isInvisibleControl(c))
            result += c;
    }
    return result;
}

QString sanitize(const QString &text)
{
    return redact(withoutControls(text));
}

} // namespace wai
