#include "text/shell.h"

#include "text/pattern.h"
#include "text/redact.h"

namespace wai {

QString shellWord(const QString &text)
{
    static const Pattern plain(uR"(\A[\w/.@+-]+\z)"_s);
    if (plain.match(text).hasMatch())
        return text;
    if (withoutControls(text) == text && !text.contains(u'\n'))
        return u'\'' + QString(text).replace(u"'"_s, u"'\\''"_s) + u'\'';
    // Control characters would act on the terminal that the command is printed in or pasted into.
    QString octal;
    for (const char byte : text.toUtf8())
        octal += u"\\%1"_s.arg(uint(uchar(byte)), 3, 8, QChar(u'0'));
    return u"\"$(printf '%1')\""_s.arg(octal);
}

QString shellLine(QStringList words)
{
    for (QString &word : words)
        word = shellWord(word);
    return words.join(u' ');
}

} // namespace wai
