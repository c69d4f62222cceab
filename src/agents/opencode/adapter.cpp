#include "agents/opencode/adapter.h"

#include "agents/opencode/agent.h"
#include "agents/opencode/history.h"
#include "agents/opencode/listener.h"
#include "agents/own_files.h"
#include "agents/program.h"
#include "platform/paths.h"
#include "text/json.h"
#include "text/shell.h"

#include <QDir>

namespace wai::opencode {
namespace {

Program cli()
{
    return {u"opencode"_s, u".opencode/bin"_s};
}

QString pluginPath()
{
    return paths::configHome() + u"/opencode/plugins/where-am-i.js"_s;
}

QString pluginSource()
{
    return paths::installedFile(u"opencode/where-am-i.js"_s);
}

QByteArray pluginFor(const QString &folder)
{
    return contentOf(pluginSource()).replace(R"("@FORWARDER@")", toBytes(forwarderIn(folder)));
}

QString placeFiles(const QString &folder)
{
    if (pluginFor(folder).isEmpty())
        return missingFile(pluginSource());
    const QString error = placeForwarder(folder);
    return error.isEmpty() ? placeFile(pluginPath(), pluginFor(folder)) : error;
}

/// It is there when the plugins' folder was not, so that this goes with the plugin.
QString madeFolderMark(const QString &folder)
{
    return folder + u"/made-plugins-folder"_s;
}

} // namespace

Agent Adapter::agent() const
{
    return opencode::agent();
}

QString Adapter::program() const
{
    return cli().path();
}

bool Adapter::isConnected() const
{
    return contentOf(pluginPath()).startsWith("// Where Am I's plugin.");
}

QString Adapter::install() const
{
    if (program().isEmpty())
        return cli().absence(agent().name);
    if (QFileInfo::exists(pluginPath()) && !isConnected())
        return tr("%1 is not this program's plugin. Move it away, then try again.").arg(pluginPath());
    const QString error =
        QFileInfo(pluginPath()).dir().exists() ? QString() : placeFile(madeFolderMark(folder()), "\n");
    return error.isEmpty() ? placeFiles(folder()) : error;
}

QString Adapter::nextStep() const
{
    return tr("Sessions that are already open need a restart.");
}

QString Adapter::uninstall() const
{
    if (isConnected() && !QFile::remove(pluginPath()))
        return tr("Cannot erase %1.").arg(pluginPath());
    if (QFileInfo::exists(madeFolderMark(folder())))
        QDir().rmdir(QFileInfo(pluginPath()).path());
    return QDir(folder()).removeRecursively() ? QString() : tr("Cannot erase %1.").arg(folder());
}

QString Adapter::refresh() const
{
    return isConnected() ? placeFiles(folder()) : QString();
}

QList<Check> Adapter::diagnose() const
{
    const bool isCurrent = contentOf(pluginPath()) == pluginFor(folder()) && hasCurrentForwarder(folder());
    return {cli().check(agent().name, {1, 19, 5}), checkOfPlugin(agent(), isCurrent, pluginPath())};
}

std::unique_ptr<wai::Listener> Adapter::listen(const Host &host) const
{
    return std::make_unique<Listener>(host);
}

bool Adapter::hasStarted(qint64 pid) const
{
    // A terminal or an editor that a session once opened keeps the variable for good.
    const qint64 starter = variableOf(pid, "OPENCODE_PID").toLongLong();
    return starter != pid && findProcess(starter).has_value();
}

QList<Message> Adapter::history(const Session &session, int count) const
{
    return readHistory(session, count);
}

bool Adapter::isUsualConfigDir(const QString & /*configDir*/) const
{
    return true;
}

QString Adapter::resumeCommand(const QString &id, const QString & /*configDir*/) const
{
    return u"opencode -s "_s + shellWord(id);
}

void Adapter::clean(QProcessEnvironment &environment, const Session & /*resumed*/) const
{
    environment.remove(u"OPENCODE"_s);
    environment.remove(u"OPENCODE_PID"_s);
}

} // namespace wai::opencode
