#include "engine/roster.h"

#include "platform/git.h"
#include "text/clip.h"

namespace wai {

Roster::Roster(const Sessions &sessions, const Remotes &remotes, const Settings &settings, const Privacy &privacy,
               const FileWriter &writer)
    : m_sessions(sessions), m_remotes(remotes), m_settings(settings), m_privacy(privacy), m_writer(writer)
{
    connect(&sessions, &Sessions::changed, this, &Roster::follow);
    connect(&writer, &FileWriter::problemChanged, this, &Roster::changed);
    connect(&sessions, &Sessions::prompted, this, &Roster::prompted);
    connect(&remotes, &Remotes::changed, this, &Roster::changed);
    connect(&remotes, &Remotes::membersChanged, this, &Roster::membersChanged);
    connect(&remotes, &Remotes::prompted, this, &Roster::prompted);
    connect(&settings, &Settings::changed, this, [this] {
        for (const Session *session : m_sessions.all())
            follow(*session);
    });
}

void Roster::follow(const Session &session)
{
    bool moved = m_members.contains(session.id) != m_sessions.hasBand(session);
    if (m_sessions.hasBand(session)) {
        Member &member = m_members[session.id];
        moved |= std::exchange(member.title, session.title) != session.title;
        moved |= std::exchange(member.origin, session.origin) != session.origin;
        member.viewIsCurrent = false;
        member.branchIsCurrent &= session.turn.phase == Phase::Running;
    } else if (m_members.remove(session.id)) {
        // The later ones then stay current.
        m_views.removeIf([&](const SessionView &view) { return view.id == session.id; });
    }
    if (moved)
        emit membersChanged();
    emit changed();
}

QString Roster::distinction(const Session &session)
{
    if (!session.title.isEmpty())
        return session.title;
    Member &member = m_members[session.id];
    if (!std::exchange(member.branchIsCurrent, true)) {
        inBackground(
            this, [folder = session.cwd] { return branchOf(folder); },
            [this, id = session.id](const QString &branch) {
                if (m_members.contains(id) && std::exchange(m_members[id].branch, branch) != branch)
                    emit changed();
            });
    }
    return member.branch;
}

void Roster::updateViews()
{
    const QString common = problem();
    m_views.resize(m_members.size());
    qsizetype count = 0;
    for (const Session *session : m_sessions.all()) {
        const auto member = m_members.find(session->id);
        if (member == m_members.end())
            continue;
        SessionView &view = m_views[count++];
        if (!std::exchange(member->viewIsCurrent, true) || view.id != session->id)
            view = viewOf(*session, m_settings.number(option::clipLength));
        view.problem = common.isEmpty() ? session->problem : (common + u' ' + session->problem).trimmed();
    }
    m_views.resize(count);
}

void Roster::nameViews()
{
    QHash<QString, int> projects;
    for (const SessionView &view : std::as_const(m_views))
        ++projects[view.project];
    QHash<QString, int> names;
    for (SessionView &view : m_views) {
        const QString more = projects[view.project] > 1 ? distinction(*m_sessions.find(view.id)) : QString();
        view.name = more.isEmpty() ? view.project : view.project + u" · "_s + cut(more, 28);
        if (const int count = ++names[view.name]; count > 1)
            view.name += u" (%1)"_s.arg(count);
    }
}

QList<SessionView> Roster::views()
{
    updateViews();
    nameViews();
    return m_views + m_remotes.views();
}

std::optional<SessionView> Roster::find(const QString &id)
{
    const QList<SessionView> all = views();
    const auto found = std::find_if(all.begin(), all.end(), [&](const SessionView &view) { return view.id == id; });
    return found == all.end() ? std::nullopt : std::optional(*found);
}

} // namespace wai
