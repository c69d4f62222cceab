#include "agents/claude/whereabouts.h"

#include "agents/claude/agent.h"
#include "agents/claude/payload.h"
#include "agents/claude/transcript.h"
#include "agents/registry.h"
#include "platform/git.h"
#include "platform/paths.h"
#include "platform/process.h"
#include "platform/terminal_programs.h"

namespace wai::claude {
namespace {

QString argumentAfter(qint64 pid, const QStringList &names)
{
    const QStringList arguments = argumentsOf(pid);
    for (qsizetype index = 1; index < arguments.size(); ++index) {
        if (names.contains(arguments[index].section(u'=', 0, 0)))
            return arguments[index].contains(u'=') ? arguments[index].section(u'=', 1) : arguments.value(index + 1);
    }
    return {};
}

/// Its hooks call it unattended, and carry the terminal of whoever started Claude Code's daemon.
void findViewer(const StatusFile &file, Findings &found)
{
    Origin &origin = found.located.origin;
    qint64 viewer = anyProcess([&](qint64 pid) { return argumentAfter(pid, {u"attach"_s}) == file.job; });
    for (const StatusFile &other : readLiveStatusFiles(origin.configDir)) {
        if (other.parkedJob != file.job)
            continue;
        found.kin.sender = other.sessionId;
        viewer = viewer ? viewer : other.pid;
    }
    origin.attended = true;
    origin.job = file.job;
    origin.viewer = viewer;
    origin.takeTerminalOf(terminalOriginOf(viewer));
}

} // namespace

Findings atFaceValue(const Whereabouts &where)
{
    return {{agent(), where.origin, where.startFolder, {where.startFolder + u'/', where.folder + u'/'}}};
}

Findings investigate(const QString &id, const Whereabouts &where, bool seeksKin)
{
    Findings found = atFaceValue(where);
    Origin &origin = found.located.origin;
    if (origin.pid > 0 && !origin.isLocal() && origin.translatedPid == 0)
        origin.translatedPid = translatePid(origin.foreignNamespace, origin.pid);
    found.located.folders = paths::spellings(where.startFolder) + paths::spellings(where.folder);
    found.located.repository = repositoryOfWorktree(pathHere(origin, where.startFolder));
    if (const auto file = origin.isLocal() ? readStatusFile(statusPath(origin)) : std::nullopt;
        file && !file->job.isEmpty())
        findViewer(*file, found);
    if (agents::haveStarted(origin.terminalPid(), agent().key))
        origin.attended = false;
    found.located.terminal = terminal_programs::around(origin.terminalPid());
    if (!seeksKin)
        return {found.located};

    // A fork's transcript does not exist until its first prompt.
    const QString transcript =
        where.transcript.isEmpty() ? findTranscript(origin.configDir, id) : pathHere(origin, where.transcript);
    found.kin.others =
        QStringList{argumentAfter(origin.visiblePid(), {u"--resume"_s, u"-r"_s})} + readRelatedSessions(transcript);
    found.kin.others.removeIf(
        [&](const QString &other) { return other == id || !isSessionId(other) || other.size() < id.size(); });
    found.kin.wasForked = argumentsOf(origin.visiblePid()).contains(u"--fork-session");
    if (found.kin.sender == id)
        found.kin.sender.clear();
    return found;
}

} // namespace wai::claude
