#include "ui/band.h"

#include <QApplication>
#include <QJsonArray>
#include <QToolTip>

namespace wai {

using placement::Mode;

Band::Band(const Desk &desk, Look &look) : m_desk(desk), m_look(look), m_window(look, u"Band"_s, u"Where Am I band"_s)
{
    const QObject *item = m_window.item();
    connect(item, SIGNAL(pressed()), this, SLOT(press()));
    connect(item, SIGNAL(dragged()), this, SLOT(drag()));
    connect(item, SIGNAL(released(int)), this, SLOT(release(int)));
    connect(item, SIGNAL(menuRequested(int)), this, SLOT(openMenu(int)));
    connect(item, SIGNAL(moreClicked()), this, SIGNAL(listRequested()));
    connect(item, SIGNAL(hovered(bool)), this, SLOT(hover(bool)));
    connect(item, SIGNAL(hinted(QString)), this, SLOT(hint(QString)));
    m_hintDelay.setSingleShot(true);
    connect(&m_hintDelay, &QTimer::timeout, this, [this] {
        // A tooltip guesses whether its text is HTML, so it gets HTML that says the text.
        const QString frame =
            m_hint.size() <= 100 ? u"<p><nobr>%1</nobr></p>"_s : u"<table width=520><td>%1</td></table>"_s;
        QToolTip::showText(m_window.pointer(), frame.arg(m_hint.toHtmlEscaped()));
    });
}

Band::~Band()
{
    // The item reports that the pointer has left while it is being destroyed.
    m_window.item()->disconnect(this);
    hint({});
    delete m_panel;
}

int Band::roomFor(const BandContent &content)
{
    const int threeLines = m_window.item()->property("tallHeight").toInt();
    const int line = (threeLines - 2 * m_window.item()->property("pad").toInt()) / 3;
    return threeLines + line * std::max(0, int(content.properties[u"rows"_s].toList().size()) - 3);
}

QRect Band::arrange(const BandContent &content, const placement::Site &site, bool shrunk)
{
    m_ids = content.ids;
    m_site = site;
    if (m_panel && !m_ids.contains(m_panel->sessionId()))
        closePanel();
    const bool pill = shrunk && site.mode != Mode::Docked && !content.waits && !m_hovered && !m_panel;
    QVariantMap properties = content.properties;
    if (pill)
        properties[u"form"_s] = u"pill"_s;
    m_window.fill(properties);

    // While labels come and go the band only grows, and in steps, so that it does not flicker.
    constexpr int step = 40;
    const int needed = qCeil(m_window.item()->implicitWidth());
    m_width = pill ? 0 : std::max(content.works ? m_width : 0, (needed + step - 1) / step * step);
    m_rect = placement::bandRect(site, {pill ? needed : m_width, int(m_window.item()->implicitHeight())}, offset());
    return m_rect;
}

void Band::setShown(bool shown)
{
    if (shown) {
        m_window.showAt(m_rect);
        if (m_panel)
            m_panel->showUnder(m_rect, m_site.screen);
        return;
    }
    hint({});
    m_hovered = false;
    m_window.hide();
    if (m_panel)
        m_panel->hide();
}

void Band::togglePanel(const QString &id)
{
    const bool wasOpen = m_panel && m_panel->sessionId() == id;
    closePanel();
    if (const Session *session = m_desk.sessions.find(id); session && !wasOpen) {
        m_panel = new RecapPanel(m_desk, m_look, *session);
        m_panel->setParent(this);
        connect(m_panel, &RecapPanel::closeRequested, this, &Band::closePanel);
    }
    emit changed();
}

void Band::closePanel()
{
    if (!m_panel)
        return;
    m_panel->hide();
    m_panel->deleteLater();
    m_panel = nullptr;
    emit changed();
}

QStringView Band::offsetKey() const
{
    return m_site.mode == Mode::Inside ? QStringView(u"insideOffset") : QStringView(u"floatingOffset");
}

QPoint Band::offset() const
{
    const QJsonValue noted = m_desk.notebook.value(offsetKey());
    return {noted[0].toInt(), noted[1].toInt()};
}

void Band::press()
{
    hint({});
    m_dragging = false;
    m_pressedAt = m_window.pointer();
    // From where the band is, which an edge may have moved from where it was noted.
    m_offsetAtPress = m_rect.topLeft() + QPoint(m_rect.width() / 2, 0) - m_site.anchor;
}

void Band::drag()
{
    const QPoint moved = m_window.pointer() - m_pressedAt;
    m_dragging = m_dragging || moved.manhattanLength() >= QApplication::startDragDistance();
    if (!m_dragging || m_site.mode == Mode::Docked)
        return;
    const QPoint offset = m_offsetAtPress + moved;
    m_desk.notebook.set(offsetKey(), QJsonArray{offset.x(), offset.y()});
    emit changed();
}

void Band::release(int row)
{
    if (std::exchange(m_dragging, false))
        return;
    if (row < m_ids.size())
        togglePanel(m_ids[row]);
    else
        emit listRequested();
}

void Band::openMenu(int row)
{
    // It would lie over whatever window the menu opens.
    closePanel();
    emit menuRequested(m_ids.value(row), m_site.mode != Mode::Docked);
}

void Band::hover(bool inside)
{
    m_hovered = inside;
    emit changed();
}

void Band::hint(const QString &text)
{
    if (std::exchange(m_hint, text) == text)
        return;
    QToolTip::hideText();
    if (text.isEmpty())
        m_hintDelay.stop();
    else
        m_hintDelay.start(600ms);
}

} // namespace wai
