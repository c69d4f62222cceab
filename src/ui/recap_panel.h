#pragma once

#include "ui/overlay.h"

namespace wai {

/// The long recap of one session, under its band.
class RecapPanel : public QObject {
    Q_OBJECT

public:
    RecapPanel(const Desk &desk, Look &look, const Session &session);

    QString sessionId() const { return m_id; }
    void showUnder(const QRect &band, const QRect &screen);
    QRect rect() const { return m_window.isVisible() ? m_window.geometry() : QRect(); }
    void hide() { m_window.hide(); }

signals:
    void closeRequested();

private slots:
    void choose(const QString &action);
    void place();

private:
    void load();
    void refresh();
    QVariantList buttons(const Session &session) const;

    const Desk &m_desk;
    QString m_id;
    QString m_since;
    std::optional<LongRecap> m_recap;
    bool m_copied = false;
    QRect m_band;
    QRect m_screen;
    Overlay m_window;
};

/// Opens an ordinary window in which the user types the goal to pin.
void editGoal(Sessions &sessions, const Session &session);

} // namespace wai
