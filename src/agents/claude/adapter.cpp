#include "agents/claude/adapter.h"

#include "agents/claude/agent.h"
#include "agents/claude/cli.h"
#include "agents/claude/listener.h"
#include "agents/claude/user_settings.h"
#include "platform/paths.h"
#include "text/shell.h"

#include <QDir>

namespace wai::claude {
namespace {

PluginFiles pluginFiles()
{
    return PluginFiles(paths::dataDir());
}

} // namespace

Agent Adapter::agent() const
{
    return claude::agent();
}

QString Adapter::program() const
{
    return Cli().path();
}

QString Adapter::folder() const
{
    return pluginFiles().folder();
}

bool Adapter::isConnected() const
{
    return claude::isConnected(defaultConfigDir());
}

QString Adapter::install() const
{
    return Cli().install(pluginFiles());
}

QString Adapter::nextStep() const
{
    return tr("Sessions that are already open need a restart.");
}

QString Adapter::uninstall() const
{
    return Cli().uninstall();
}

QString Adapter::refresh() const
{
    return pluginFiles().exist() ? pluginFiles().refresh() : QString();
}

QString Adapter::stillNeedsFolder(const QStringList &configDirs) const
{
    const auto isInUse = [](const QString &folder) { return !readLiveStatusFiles(folder).isEmpty(); };
    return std::ranges::any_of(configDirs + QStringList{defaultConfigDir()}, isInUse)
               ? tr("Open Claude Code sessions still call the forwarder. Close them, then run this again.")
               : QString();
}

QList<Check> Adapter::diagnose() const
{
    using enum Check::Result;
    const Cli cli;
    QList<Check> checks;
    if (const QString obstacle = cli.obstacle(); !obstacle.isEmpty()) {
        checks.append({Failed, agent().name, obstacle});
    } else {
        checks.append({Passed, agent().name, u"%1 (%2)"_s.arg(cli.version().toString(), cli.path())});
        const Cli::Plugin plugin = cli.pluginState(pluginFiles());
        const QString cure = u' ' + tr("Run “where-am-i install”, then restart open sessions.");
        if (plugin == Cli::Plugin::Missing)
            checks.append({Failed, tr("Plugin"), tr("It is not installed.") + cure});
        else if (plugin == Cli::Plugin::Disabled)
            checks.append({Failed, tr("Plugin"), tr("It is disabled.") + cure});
        else if (plugin == Cli::Plugin::Elsewhere || !pluginFiles().areCurrent())
            checks.append({Failed, tr("Plugin"), tr("It is not the one from this build.") + cure});
        else
            checks.append({Passed, tr("Plugin"), tr("installed from this build (%1)").arg(folder())});
    }
    if (const QString file = fileThatDisablesHooks(defaultConfigDir(), QDir::currentPath()); !file.isEmpty())
        checks.append(
            {Failed, tr("Hooks"),
             tr("disableAllHooks is on in %1, so the app hears nothing. Turn it off, then restart open sessions.")
                 .arg(file)});
    return checks;
}

std::unique_ptr<wai::Listener> Adapter::listen(const Host &host) const
{
    return std::make_unique<Listener>(host);
}

bool Adapter::hasStarted(qint64 pid) const
{
    // A terminal or an editor that a session once opened keeps the variable for good.
    return findProcess(variableOf(pid, "CLAUDE_PID").toLongLong()).has_value();
}

qint64 Adapter::processNamedBy(const QHash<QString, QString> &variables) const
{
    return parseOrigin(variables).pid;
}

QHash<QString, QString> Adapter::variablesOf(qint64 pid, const QString &folder) const
{
    return {{u"CLAUDE_PID"_s, QString::number(pid)},
            {u"CLAUDE_CODE_SESSION_ATTENDED"_s, u"1"_s},
            {u"CLAUDE_PROJECT_DIR"_s, folder}};
}

QList<Message> Adapter::history(const Session &session, int count) const
{
    return readTail(session.transcript, count).messages;
}

bool Adapter::isUsualConfigDir(const QString &configDir) const
{
    return configDir.isEmpty() || configDir == QDir::homePath() + u"/.claude"_s;
}

QString Adapter::resumeCommand(const QString &id, const QString &configDir) const
{
    const QString config =
        isUsualConfigDir(configDir) ? QString() : u"CLAUDE_CONFIG_DIR=%1 "_s.arg(shellWord(configDir));
    return config + u"claude --resume "_s + shellWord(id);
}

void Adapter::clean(QProcessEnvironment &environment, const Session &resumed) const
{
    static const Pattern ofSession(
        uR"(^CLAUDE(?:CODE|_PID|_PROJECT_DIR|_EFFORT|_CODE_(?:ENTRYPOINT|EXECPATH|CHILD_SESSION|SSE_PORT|SESSION_\w+|MESSAGING_\w+))$)"_s);
    for (const QString &name : environment.keys().filter(ofSession))
        environment.remove(name);
    dropOtherConfigDir(environment, u"CLAUDE_CONFIG_DIR"_s, resumed);
}

} // namespace wai::claude
