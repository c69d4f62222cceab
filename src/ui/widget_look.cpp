#include "ui/widget_look.h"

#include <QApplication>
#include <QToolTip>

namespace wai {
namespace {

QPalette paletteOf(const Theme &theme)
{
    QPalette palette(theme.raised(), theme.solid());
    const auto set = [&](const QColor &colour, std::initializer_list<QPalette::ColorRole> roles) {
        for (const QPalette::ColorRole role : roles)
            palette.setColor(role, colour);
    };
    const auto texts = {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText};
    set(theme.text(), texts);
    set(theme.field(), {QPalette::Base, QPalette::AlternateBase, QPalette::ToolTipBase});
    set(theme.quiet(), {QPalette::PlaceholderText});
    set(theme.accent(), {QPalette::Highlight, QPalette::Link});
    set(theme.solid(), {QPalette::HighlightedText});
    for (const QPalette::ColorRole role : texts)
        palette.setColor(QPalette::Disabled, role, theme.faded());
    palette.setColor(QPalette::Disabled, QPalette::PlaceholderText, theme.faded());
    palette.setColor(QPalette::Disabled, QPalette::Base, theme.solid());
    palette.setColor(QPalette::Disabled, QPalette::Light, Qt::transparent);
    return palette;
}

} // namespace

void dressWidgets(const Theme &theme)
{
    const auto dress = [&theme] {
        QApplication::setPalette(paletteOf(theme));
        QToolTip::setPalette(paletteOf(theme));
    };
    dress();
    QObject::connect(&theme, &Theme::changed, &theme, dress);
}

} // namespace wai
