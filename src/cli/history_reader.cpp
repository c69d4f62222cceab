#include "cli/history_reader.h"

#include "cli/ask.h"
#include "cli/terminal_output.h"
#include "platform/paths.h"
#include "platform/process.h"
#include "store/database_writer.h"
#include "store/folder_list.h"
#include "store/session_format.h"
#include "text/clip.h"

#include <QDir>

namespace wai {

HistoryReader::HistoryReader(bool withHidden, const std::optional<Query> &far)
    : m_settings(readSettings(paths::settingsFile()))
{
    // An app that is down, frozen or of an earlier release adds nothing.
    const request::UnsavedReply reply = ask(request::Unwritten{withHidden, far}, 5s);
    m_note = reply.note;
    Unsaved unsaved{{}, reply.erased, reply.open};
    for (const QString &encoded : reply.sessions) {
        if (auto content = decodeSession(encoded.toUtf8()); auto *session = std::get_if<Session>(&content))
            unsaved.sessions.append(*session);
    }
    m_history = std::make_unique<History>(paths::stateDir(), unsaved);
    m_history->hide(m_settings.privatePaths);
}

std::optional<PastSession> HistoryReader::session(const QString &name)
{
    const NamedSession named = name.isEmpty() ? likeliest() : liveOrSavedSessionNamed(name, history());
    m_outcome = named.refusal;
    std::optional<PastSession> found = named.id.isEmpty() ? std::nullopt : pastSession(history(), named.id);
    if (!found && m_outcome.code == Done)
        m_outcome = {Failed, tr("There is nothing to go on yet. Send a prompt to your agent first.")};
    return found;
}

NamedSession HistoryReader::likeliest()
{
    QList<Entry> entries = history().entries({});
    // A guess must not put a private session into a brief that is passed on.
    entries.removeIf([&, here = QDir::currentPath() + u'/'](const Entry &entry) {
        return folder_list::covers(m_settings.privatePaths, entry.folders) && !here.startsWith(entry.cwd + u'/');
    });
    QList<Session> outlines;
    for (const Entry &entry : entries) {
        outlines.append({.id = entry.id,
                         .cwd = entry.cwd,
                         .origin = {.pid = history().isOpen(entry) ? entry.pid : 0},
                         .turn = {.since = entry.activeAt}});
    }
    QList<const Session *> candidates;
    for (const Session &outline : std::as_const(outlines))
        candidates.prepend(&outline);
    QList<Origin> callers;
    for (const Process &process : ancestry(QCoreApplication::applicationPid()))
        callers.append(Origin{.pid = process.pid});
    const auto [best, isGuess] = chooseSession(candidates, callers, QDir::currentPath());
    if (!best)
        return {};
    const Entry &entry = entries[best - outlines.constData()];
    const QString note = tr("This is the latest session, %1: “%2”. Choose another with --session.");
    return {entry.id, {.note = isGuess ? note.arg(entry.project, entry.goal) : QString()}};
}

int HistoryReader::finish()
{
    const History::Findings findings = history().findings();
    m_history.reset();
    if (!m_note.isEmpty())
        complain(Done, m_note);
    for (const QString &problem : findings.problems)
        complain(Done, problem);
    if (!findings.failure.isEmpty())
        m_outcome = {Failed, findings.failure};
    if (!findings.isDamaged && !findings.hasOldFiles)
        return wai::finish(m_outcome);

    request::Outcome tended = ask(request::TendHistory{findings.isDamaged}, findings.isDamaged ? 5min : 3s);
    if (tended.code == AppNotRunning && findings.isDamaged) {
        DatabaseWriter database(paths::stateDir());
        database.check();
        tended.note = database.takeProblems().join(u'\n');
    }
    if (!tended.note.isEmpty())
        m_outcome.error = tended.note;
    return wai::finish(m_outcome);
}

} // namespace wai
