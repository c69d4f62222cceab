#include "reports/markdown.h"

#include "text/clip.h"
#include "text/pattern.h"

namespace wai::markdown {

QString text(const QString &plain, int length)
{
    // Only what would be read as markup, because the result is also pasted where nothing renders it.
    static const Pattern marks(
        uR"(([\\`*\[\]~]|<(?=\S)|&(?=#?\w+;)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|^[-+#>]|#$))"_s);
    static const Pattern numbering(uR"(^(\d+)([.)]) )"_s);
    return cut(plain, length).replace(marks, uR"(\\1)"_s).replace(numbering, uR"(\1\\2 )"_s);
}

void add(QStringList &lines, const QString &pattern, const QString &plain)
{
    if (!plain.isEmpty())
        lines.append(pattern.arg(text(plain)));
}

} // namespace wai::markdown
