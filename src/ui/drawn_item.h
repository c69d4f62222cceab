#pragma once

#include "ui/theme.h"

#include <QPointer>
#include <QQuickItem>

namespace wai {

/// A part of a band that draws itself straight into its window, in the theme's looks. A `QQuickPaintedItem` would keep
/// an image of its own, which together are a second copy of every band. It needs the software renderer.
/// qmllint finds it only where a subclass names it with its namespace.
class DrawnItem : public QQuickItem {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(wai::Theme *theme READ theme WRITE setTheme NOTIFY themeChanged REQUIRED FINAL)

public:
    /// It can run on another thread, so it holds copies of what it shows.
    using Drawing = std::function<void(QPainter &)>;

    DrawnItem() { setFlag(ItemHasContents); }

    Theme *theme() const { return m_theme; }
    void setTheme(Theme *theme);

signals:
    /// It has another theme, or that has changed.
    void themeChanged();

private:
    /// Only asked for while there is a theme.
    virtual Drawing drawing() const = 0;

    QSGNode *updatePaintNode(QSGNode *old, UpdatePaintNodeData *data) override;
    void geometryChange(const QRectF &now, const QRectF &before) override;

    QPointer<Theme> m_theme;
};

} // namespace wai
