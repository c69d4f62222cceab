#pragma once

#include "ui/band.h"

namespace wai {

/// Keeps one band over each terminal window that has sessions, and one floating band for all the rest.
class Bands : public QObject {
    Q_OBJECT

public:
    /// Says whether that session's prompt has the inline band above it.
    using InlineCheck = std::function<bool(const Session &)>;

    Bands(const Desk &desk, Look &look, Roster &roster, InlineCheck hasInline);

    /// True when no docked band can be about that session alone, which is when `inline-band=auto` steps in.
    bool wantsInline(const QString &id) const { return m_wantInline.contains(id); }
    /// Opens the long recap of the session in front, else of the latest. False when no band is on show for it.
    bool openRecap();
    void refreshSoon() { m_refresh.start(0); }

signals:
    void inlineWishChanged();
    void listRequested();
    void menuRequested(const QString &id, bool canCollapse);

private:
    struct Group {
        QList<Entry> entries;
        BandContent content;
        /// The session that the three lines are about; null for rows.
        const Session *shown = nullptr;
        /// Every session here is in a tab or pane that is not on show.
        bool outOfSight = false;
    };

    void refresh();
    void compose(Group &group, bool floating) const;
    Band &bandFor(WindowId window);
    /// Returns the place that the band takes, or an empty one when it is hidden.
    QRect present(const Group &group, const Window *terminal, const Scene &scene, const QRegion &taken);

    const Desk &m_desk;
    Look &m_look;
    Roster &m_roster;
    InlineCheck m_hasInline;
    std::map<WindowId, std::unique_ptr<Band>> m_bands;
    QHash<QString, WindowId> m_shownIn;
    QSet<QString> m_wantInline;
    QTimer m_refresh;
    QTimer m_tick;
};

} // namespace wai
