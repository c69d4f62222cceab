#include "agents/codex/adapter.h"

#include "agents/codex/agent.h"
#include "agents/codex/config.h"
#include "agents/codex/listener.h"
#include "agents/codex/plugin.h"
#include "agents/own_files.h"
#include "agents/program.h"
#include "text/pattern.h"
#include "text/shell.h"

#include <QCryptographicHash>
#include <QDir>

namespace wai::codex {
namespace {

Program cli()
{
    return {u"codex"_s, u".cargo/bin"_s};
}

QString ownHome()
{
    return homeFrom(qEnvironmentVariable("CODEX_HOME"), QDir::homePath());
}

/// Without a profile, config.toml itself.
QString configPath(const QString &profile = {})
{
    return ownHome() + u'/' + (profile.isEmpty() ? QString() : profile + u'.') + u"config.toml"_s;
}

QString cachedPlugin()
{
    return ownHome() + u"/plugins/cache/where-am-i"_s;
}

/// Codex saves a trust in the file of the profile that it was given under.
QStringList profiles()
{
    static const Pattern file(uR"(^([\w-]++)\.config\.toml$)"_s);
    return QDir(ownHome()).entryList(QDir::Files).filter(file).replaceInStrings(file, u"\\1"_s);
}

bool isTrusted()
{
    return std::ranges::any_of(QStringList{QString()} + profiles(), [](const QString &profile) {
        return pluginStateIn(contentOf(configPath(profile))).trustedHooks >= std::ssize(hookNames);
    });
}

QString marketplaceIn(const QString &folder)
{
    return folder + u"/marketplace/"_s;
}

/// Lists the config folders that the plugin was ever installed in.
QString homesFileIn(const QString &folder)
{
    return folder + u"/homes"_s;
}

/// Holds the way back to what that config file was before the plugin came.
QString wayFileIn(const QString &folder, const QString &profile)
{
    const QByteArray home = QDir(ownHome()).absolutePath().toUtf8();
    return folder + u"/ways-back/"_s +
           QString::fromLatin1(QCryptographicHash::hash(home, QCryptographicHash::Sha256).toHex()) + profile;
}

QByteArray configWithoutPlugin(const QString &folder, const QString &profile)
{
    return withoutPlugin(contentOf(configPath(profile)), contentOf(wayFileIn(folder, profile)));
}

bool holdsPlugin(const QString &profile)
{
    return contentOf(configPath(profile)).contains(pluginId.toUtf8());
}

/// What a config file would be without the plugin. Nothing if Codex made it for the plugin.
std::optional<QByteArray> usersConfig(const QString &folder, const QString &profile, bool heldPlugin)
{
    const QByteArray way = contentOf(wayFileIn(folder, profile));
    const QByteArray rest = withoutPlugin(contentOf(configPath(profile)), way);
    if (!QFileInfo::exists(configPath(profile)) || (rest.isEmpty() && way == wayBack(std::nullopt, rest)))
        return std::nullopt;
    return originalOf(rest, way, heldPlugin);
}

/// Those that still have the plugin. Codex fails there when its marketplace is gone.
QStringList connectedHomes(const QString &folder)
{
    QStringList homes = QString::fromUtf8(contentOf(homesFileIn(folder))).split(u'\n', Qt::SkipEmptyParts);
    homes.removeIf([](const QString &home) { return !pluginStateIn(contentOf(home + u"/config.toml"_s)).isListed; });
    return homes;
}

QString placeFiles(const QString &folder)
{
    QStringList homes = connectedHomes(folder) << QDir(ownHome()).absolutePath();
    homes.removeDuplicates();
    QString error = placeForwarder(folder);
    if (error.isEmpty())
        error = placeFile(homesFileIn(folder), homes.join(u'\n').toUtf8());
    const QMap<QString, QByteArray> files = pluginFiles(forwarderIn(folder));
    for (auto file = files.begin(); file != files.end() && error.isEmpty(); ++file)
        error = placeFile(marketplaceIn(folder) + file.key(), file.value());
    return error;
}

/// Runs a change of a config file, also of a read-only one, and leaves its permissions as they were.
QString changeConfig(const QString &path, const std::function<QString()> &change)
{
    // Those of the running user would be taken for the owner's.
    const QFile::Permissions mode = QFile::permissions(path) & ~(QFile::ReadUser | QFile::WriteUser | QFile::ExeUser);
    if (!mode)
        return change();
    QFile::setPermissions(path, mode | QFile::WriteOwner);
    QString error = change();
    QFile::setPermissions(path, mode);
    return error;
}

/// It fails if Codex cannot read config.toml.
Program::Result listFeatures()
{
    return cli().run({u"features"_s, u"list"_s});
}

bool codexCanRead(const QString &profile)
{
    if (profile.isEmpty())
        return listFeatures().error.isEmpty();
    // Only a few commands take a profile, and `mcp list` would call the user's servers.
    const QString error = cli().run({u"--profile"_s, profile, u"mcp"_s, u"get"_s, marketplaceName}).error;
    return error.isEmpty() || error.contains(u"No MCP server named");
}

/// Has Codex add it to config.toml. If that fails, or Codex cannot read the result, the file stays as it was.
QString addPlugin(const QString &folder)
{
    const QByteArray before = contentOf(configPath());
    QString error = placeFile(configPath(), withoutInlineTables(before));
    for (const QStringList &command :
         {QStringList{u"plugin"_s, u"marketplace"_s, u"add"_s, QDir::cleanPath(marketplaceIn(folder))},
          QStringList{u"plugin"_s, u"add"_s, pluginId}}) {
        if (error.isEmpty())
            error = cli().run(command).error;
    }
    if (error.isEmpty())
        error = listFeatures().error;
    if (!error.isEmpty())
        placeFile(configPath(), before);
    return error;
}

/// Runs a change of a config file, and notes the way back from it.
QString changeForPlugin(const QString &folder, const QString &profile, const std::function<QString()> &change)
{
    const std::optional<QByteArray> original = usersConfig(folder, profile, holdsPlugin(profile));
    const QString error = changeConfig(configPath(profile), change);
    // Also after a failure, since Codex may have made the file.
    const QString unnoted = placeFile(wayFileIn(folder, profile),
                                      wayBack(original, configWithoutPlugin(folder, profile)), QFile::ReadOwner);
    return error.isEmpty() ? unnoted : error;
}

QString removePlugin(const QString &folder, const QString &profile)
{
    const QString path = configPath(profile);
    const bool heldPlugin = holdsPlugin(profile);
    // What is left of the plugin then stands in an inline table of the user's.
    const QByteArray rest = profile.isEmpty() ? configWithoutPlugin(folder, profile) : QByteArray();
    if ((rest.contains(pluginId.toUtf8()) || rest.contains(QDir::cleanPath(marketplaceIn(folder)).toUtf8())) &&
        placeFile(path, rest).isEmpty()) {
        cli().run({u"plugin"_s, u"remove"_s, pluginId});
        cli().run({u"plugin"_s, u"marketplace"_s, u"remove"_s, marketplaceName});
    }
    const std::optional<QByteArray> original = usersConfig(folder, profile, heldPlugin);
    const QByteArray fuller = originalWithStrays(contentOf(path), contentOf(wayFileIn(folder, profile)));
    if (heldPlugin && original && fuller != *original && placeFile(path, fuller).isEmpty() && codexCanRead(profile))
        return {};
    QString error = placeFile(path, original.value_or(QByteArray()));
    // One that cannot be read gives no text either.
    if (const QFileInfo config(path); !original && config.isFile() && config.size() == 0 && !config.isSymLink())
        QFile::remove(path);
    return error;
}

} // namespace

Agent Adapter::agent() const
{
    return codex::agent();
}

QString Adapter::program() const
{
    return cli().path();
}

bool Adapter::isConnected() const
{
    const QFileInfo config(configPath());
    if (config.exists() && !config.isReadable())
        return QFileInfo::exists(wayFileIn(folder(), {}));
    return pluginStateIn(contentOf(configPath())).isListed;
}

QString Adapter::install() const
{
    if (program().isEmpty())
        return cli().absence(agent().name);
    QString error = placeFiles(folder());
    if (error.isEmpty())
        error = changeForPlugin(folder(), {}, [this] { return addPlugin(folder()); });
    for (const QString &profile : profiles()) {
        const auto prepare = [path = configPath(profile)] {
            // Codex cannot add to one that may not be written.
            placeFile(path, withoutInlineTables(contentOf(path)));
            return QString();
        };
        if (error.isEmpty())
            error = changeForPlugin(folder(), profile, prepare);
    }
    return error;
}

QString Adapter::nextStep() const
{
    return isTrusted()
               ? tr("Sessions that are already open need a restart.")
               : tr("At its next start, Codex says “Hooks need review”. There is no band until you trust them.");
}

QString Adapter::uninstall() const
{
    const QStringList configs = QStringList{QString()} + profiles();
    for (const QString &profile : configs) {
        if (QFile config(configPath(profile)); QFileInfo(config).isFile() && !config.open(QIODevice::ReadOnly))
            return tr("Cannot read %1: %2").arg(config.fileName(), config.errorString());
    }
    for (const QString &profile : configs) {
        if (QString error = changeConfig(configPath(profile), [&] { return removePlugin(folder(), profile); });
            !error.isEmpty())
            return error;
        QFile::remove(wayFileIn(folder(), profile));
    }
    QStringList folders{cachedPlugin()};
    if (connectedHomes(folder()).isEmpty())
        folders.append(folder());
    for (const QString &path : std::as_const(folders)) {
        if (!QDir(path).removeRecursively())
            return tr("Cannot erase %1.").arg(path);
    }
    return {};
}

QString Adapter::refresh() const
{
    return QFileInfo::exists(folder()) ? placeForwarder(folder()) : QString();
}

QString Adapter::stillNeedsFolder(const QStringList & /*configDirs*/) const
{
    const QStringList homes = connectedHomes(folder());
    return homes.isEmpty() ? QString()
                           : tr("Codex is still connected in %1. Run this first: CODEX_HOME=%2 where-am-i uninstall "
                                "--agent codex")
                                 .arg(homes.first(), shellWord(homes.first()));
}

QString Adapter::troubleWithHooks() const
{
    static const Pattern switchedOff(uR"(^(hooks|plugins) .* false$)"_s, Pattern::MultilineOption);
    const Program::Result features = program().isEmpty() ? Program::Result() : listFeatures();
    const QString feature = switchedOff.match(QString::fromUtf8(features.output)).captured(1);
    const PluginState state = pluginStateIn(contentOf(configPath()));
    if (!features.error.isEmpty())
        return features.error;
    if (!feature.isEmpty())
        return tr("Codex's feature “%1” is turned off. “codex features enable %1” turns it on.").arg(feature);
    if (!state.isEnabled)
        return tr("The plugin is disabled in %1.").arg(configPath());
    if (state.hasHookOff)
        return tr("Hooks are turned off in %1.").arg(configPath());
    return isTrusted() ? QString() : tr("They are not trusted yet. Start Codex, and review them.");
}

QList<Check> Adapter::diagnose() const
{
    // Codex runs its own copy.
    const bool isCurrent = hasCurrentForwarder(folder()) && !QDir(cachedPlugin()).isEmpty();
    QList<Check> checks{cli().check(agent().name, {0, 177, 3}), checkOfPlugin(agent(), isCurrent, folder())};
    if (const QString trouble = troubleWithHooks(); !trouble.isEmpty())
        checks.append({Check::Result::Failed, tr("Codex's hooks"), trouble});
    return checks;
}

std::unique_ptr<wai::Listener> Adapter::listen(const Host &host) const
{
    return std::make_unique<Listener>(host);
}

bool Adapter::hasStarted(qint64 pid) const
{
    // A terminal or an editor that a session once opened keeps the variable for good.
    const quint64 start = findProcess(pid).value_or(Process()).startTime;
    return !variableOf(pid, "CODEX_THREAD_ID").isEmpty() &&
           anyProcess([&](qint64 other) {
               const Process process = findProcess(other).value_or(Process());
               return isCodex(process) && other != pid && process.startTime <= start;
           }) != 0;
}

QList<Message> Adapter::history(const Session &session, int count) const
{
    return readHistory(session.transcript, count);
}

bool Adapter::isUsualConfigDir(const QString &configDir) const
{
    return configDir.isEmpty() || QDir(configDir) == QDir(homeFrom({}, QDir::homePath()));
}

QString Adapter::resumeCommand(const QString &id, const QString &configDir) const
{
    const QString home = isUsualConfigDir(configDir) ? QString() : u"CODEX_HOME=%1 "_s.arg(shellWord(configDir));
    return home + u"codex resume "_s + shellWord(id);
}

void Adapter::clean(QProcessEnvironment &environment, const Session &resumed) const
{
    static const Pattern ofSession(uR"(^CODEX_(?:CI|SANDBOX\w*|(?:SESSION|THREAD|TOOL_CALL)_ID)$)"_s);
    for (const QString &name : environment.keys().filter(ofSession))
        environment.remove(name);
    dropOtherConfigDir(environment, u"CODEX_HOME"_s, resumed);
}

} // namespace wai::codex
