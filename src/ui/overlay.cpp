#include "ui/overlay.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QProcess>
#include <QScreen>
#include <QStandardPaths>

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

View::View(Look &look, const QString &itemName, const QString &title)
    : m_item(qobject_cast<QQuickItem *>(look.create(itemName)))
{
    m_item->setParent(this);
    m_item->setParentItem(contentItem());
    setTitle(title);
}

void View::fill(const QVariantMap &properties)
{
    QVariantMap news = properties;
    news.removeIf([this](const auto &entry) { return m_properties.value(entry.key()) == entry.value(); });
    m_properties.insert(news);
    assign(m_item, news);
}

void View::resizeEvent(QResizeEvent *event)
{
    QQuickWindow::resizeEvent(event);
    m_item->setSize(size());
}

Overlay::Overlay(Look &look, const QString &itemName, const QString &title) : View(look, itemName, title), m_look(look)
{
    setFlags(Qt::Tool | Qt::FramelessWindowHint | Qt::WindowStaysOnTopHint | Qt::WindowDoesNotAcceptFocus |
             Qt::X11BypassWindowManagerHint);
    setColor(Qt::transparent);
}

bool Overlay::event(QEvent *event)
{
    if (event->isSinglePointEvent())
        m_pointer = static_cast<QSinglePointEvent *>(event)->globalPosition().toPoint();
    return View::event(event);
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
    const QRegion shape = m_look.isComposited() ? QRegion() : rounded(place.size(), m_look.radius());
    if (std::exchange(m_shape, shape) != shape)
        setMask(shape);
    if (!isVisible()) {
        setVisible(true);
        raise();
    }
}

bool canOverlay()
{
    return !QGuiApplication::platformName().startsWith(u"wayland");
}

void copyText(const QString &text)
{
    // Wayland lets an XWayland program write the clipboard only while it has the focus.
    const QString helper = QStandardPaths::findExecutable(u"wl-copy"_s);
    if (!qEnvironmentVariableIsSet("WAYLAND_DISPLAY") || helper.isEmpty())
        return QGuiApplication::clipboard()->setText(text);
    auto *process = new QProcess(qApp);
    QObject::connect(process, &QProcess::finished, process, &QObject::deleteLater);
    process->start(helper, {u"--type"_s, u"text/plain"_s});
    process->write(text.toUtf8());
    process->closeWriteChannel();
}

} // namespace wai
