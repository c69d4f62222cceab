#pragma once

#include <QRegularExpression>

namespace wai {

/// A regular expression that is interpreted. Qt would compile each to machine code, which stays in memory with its
/// compiler, takes more than a megabyte and pays only on long texts.
///
/// The interpreter tries a leading repeat anew from each character of a run, unless a lookbehind or `(*SKIP)` stops it.
class Pattern : public QRegularExpression {
public:
    explicit Pattern(const QString &source, PatternOptions options = NoPatternOption)
        : QRegularExpression(QLatin1StringView("%1%2").arg(interpreted, source), options)
    {
    }

    /// The same expression in machine code.
    static QRegularExpression compiled(const QRegularExpression &pattern)
    {
        return QRegularExpression(pattern.pattern().remove(interpreted), pattern.patternOptions());
    }

private:
    static constexpr QLatin1StringView interpreted{"(*NO_JIT)"};
};

} // namespace wai
