#pragma once

#include "ui/look.h"

#include <QQuickItem>
#include <QQuickWindow>

namespace wai {

/// A window that one QML item fills.
class View : public QQuickWindow {
public:
    View(Look &look, const QString &itemName, const QString &title);

    QQuickItem *item() const { return m_item; }
    /// Sets those of the item's properties that differ from last time.
    void fill(const QVariantMap &properties);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QQuickItem *m_item;
    QVariantMap m_properties;
};

/// A translucent view above all windows that never takes the keyboard. The window manager ignores it, so its owner
/// must hide it.
class Overlay : public View {
public:
    Overlay(Look &look, const QString &itemName, const QString &title);

    void showAt(const QRect &place);
    /// Where the pointer was at the event being handled. By then, the pointer itself may be elsewhere.
    QPoint pointer() const { return m_pointer; }

protected:
    bool event(QEvent *event) override;

private:
    QPoint m_pointer;
    const Look &m_look;
    QRect m_place;
    QRegion m_shape;
};

/// False on native Wayland, which would tile an overlay and give it the focus.
bool canOverlay();

/// Puts text on the clipboard from a window that has no focus.
void copyText(const QString &text);

} // namespace wai
