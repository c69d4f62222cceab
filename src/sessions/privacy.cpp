#include "sessions/privacy.h"

#include "sessions/demo_session.h"
#include "store/folder_list.h"

namespace wai {

Privacy::Privacy(const Settings &settings, AppState &appState) : m_settings(settings), m_appState(appState)
{
    const auto note = [this] {
        if (m_settings.doubt().isEmpty() || m_settings.protect())
            m_appState.set(&Notes::settingsProtect, m_settings.protect());
    };
    note();
    connect(&settings, &Settings::changed, this, note);
}

QString Privacy::halt() const
{
    return m_settings.doubt().isEmpty()
               ? QString()
               : tr("Nothing is sent, saved or erased until this is mended: %1").arg(m_settings.doubt());
}

bool Privacy::coversFolder(const QStringList &spellings) const
{
    return folder_list::covers(m_settings.privatePaths(), spellings);
}

bool Privacy::coversId(const QString &id) const
{
    const QStringList &known = m_appState.notes().privateSessions;
    return !known.isEmpty() && known.contains(hashOfId(id));
}

bool Privacy::covers(const Session &session) const
{
    return session.isPrivate || coversFolder(session.folders) || coversId(session.id);
}

void Privacy::remember(const Session &session)
{
    m_appState.add(&Notes::privateSessions, hashOfId(session.id));
}

bool Privacy::maySend(const Session &session) const
{
    const bool mayBePrivate = session.isParentMissed && !m_appState.notes().privateSessions.isEmpty();
    return m_settings.doubt().isEmpty() && !covers(session) && !mayBePrivate && !isDemoSession(session.id);
}

bool Privacy::maySave(const Session &session) const
{
    return m_settings.isOn(option::remember) && session.origin.attended && maySend(session);
}

} // namespace wai
