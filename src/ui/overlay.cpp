#include "ui/overlay.h"

#include "text/literals.h"

#include <QGuiApplication>
#include <QScreen>

namespace wai {
namespace {

/// Row by row, because a region made from a path cuts into the border.
QRegion rounded(QSize size, int radius)
{
    QRegion region(0, radius, size.width(), size.height() - 2 * radius);
    for (int row = 0; row < radius; ++row) {
        const double rise = radius - row - 0.5;
        const int inset = qFloor(radius - qSqrt(radius * radius - rise * rise));
        region += QRect(inset, row, size.width() - 2 * inset, size.height() - 2 * row);
    }
    return region;
}

} // namespace

QmlWindow::QmlWindow(QmlItems &items, const QString &itemName, QObject &model, const QString &title)
    : m_item(items.create(itemName, model))
{
    m_item->setParent(this);
    m_item->setParentItem(contentItem());
    setTitle(title);
}

void QmlWindow::resizeEvent(QResizeEvent *event)
{
    QQuickWindow::resizeEvent(event);
    m_item->setSize(size());
}

Overlay::Overlay(QmlItems &items, const QString &itemName, QObject &model, const QString &title)
    : QmlWindow(items, itemName, model, title), m_theme(items.theme())
{
    setFlags(Qt::Tool | Qt::FramelessWindowHint | Qt::WindowStaysOnTopHint | Qt::WindowDoesNotAcceptFocus |
             Qt::X11BypassWindowManagerHint);
    setColor(Qt::transparent);
    items.tidyAfter(*this);
}

bool Overlay::event(QEvent *event)
{
    if (event->isSinglePointEvent())
        m_pointer = static_cast<QSinglePointEvent *>(event)->globalPosition().toPoint();
    if (event->isSinglePointEvent() && isUnderWayland())
        m_still.after(longestStillness);
    return QmlWindow::event(event);
}

void Overlay::leave()
{
    QEvent left(QEvent::Leave);
    QCoreApplication::sendEvent(this, &left);
}

void Overlay::showAt(const QRect &place)
{
    // Compared with what was asked, not with what was read back, which rounds at fractional scales.
    if (std::exchange(m_place, place) != place) {
        if (QScreen *screen = QGuiApplication::screenAt(place.center()))
            setScreen(screen);
        item()->setSize(place.size());
        setGeometry(place);
    }
    // Without a compositor, transparent corners would be black.
    const QRegion shape = m_theme.isComposited() ? QRegion() : rounded(place.size(), Theme::radius());
    if (std::exchange(m_shape, shape) != shape)
        setMask(shape);
    if (!isVisible()) {
        setVisible(true);
        raise();
    }
}

bool isUnderWayland()
{
    return qEnvironmentVariableIsSet("WAYLAND_DISPLAY");
}

bool canOverlay()
{
    return !QGuiApplication::platformName().startsWith(u"wayland") && !qEnvironmentVariableIsSet("NIRI_SOCKET");
}

} // namespace wai
