#include "platform/gnome_extension.h"

#include "platform/paths.h"
#include "platform/private_file.h"
#include "text/json.h"
#include "text/literals.h"
#include "text/pattern.h"

#include <QDir>
#include <QProcess>

namespace wai {
namespace {

constexpr QLatin1String uuid("where-am-i@whereami.app");
constexpr QLatin1String enabledKey("enabled-extensions");
constexpr QLatin1String disabledKey("disabled-extensions");
constexpr int oldestShell = 42;
constexpr int firstWithModules = 45;
/// An upgraded Shell starts before the app can rewrite the list, so that names a distribution's next release too.
constexpr int versionsAhead = 6;

QString folder()
{
    return QFileInfo(paths::dataDir()).path() + u"/gnome-shell/extensions/"_s + uuid;
}

/// Empty when it fails.
QString outputOf(const QStringList &command)
{
    QProcess process;
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(command.first(), command.mid(1));
    const bool worked = process.waitForFinished() && process.exitCode() == 0;
    return worked ? QString::fromUtf8(process.readAllStandardOutput()).trimmed() : QString();
}

QString setting(const QString &key)
{
    return outputOf({u"gsettings"_s, u"get"_s, u"org.gnome.shell"_s, key});
}

/// With their quotes, so that they can be written back as they were.
QStringList entriesIn(const QString &list)
{
    static const Pattern quoted(uR"('(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+")"_s);
    QStringList entries;
    for (const QRegularExpressionMatch &match : quoted.globalMatch(list))
        entries.append(match.captured());
    return entries;
}

QString ownEntry()
{
    return u"'%1'"_s.arg(uuid);
}

bool isListedIn(const QString &key)
{
    return entriesIn(setting(key)).contains(ownEntry());
}

QByteArray contentOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

bool isGnome()
{
    return qEnvironmentVariable("XDG_CURRENT_DESKTOP").split(u':').contains(u"GNOME");
}

bool GnomeExtension::isNeeded()
{
    return isGnome() && !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY");
}

bool GnomeExtension::exists()
{
    return QFileInfo::exists(folder());
}

int GnomeExtension::shellVersion()
{
    return outputOf({u"gnome-shell"_s, u"--version"_s}).section(u' ', -1).section(u'.', 0, 0).toInt();
}

QString GnomeExtension::write(int version)
{
    if (version == 0)
        return tr("“gnome-shell --version” gives no answer. Put GNOME Shell on the PATH, then try again.");
    if (version < oldestShell)
        return tr("The extension needs GNOME Shell %1 or later, and this is %2.").arg(oldestShell).arg(version);
    const bool hasModules = version >= firstWithModules;
    QStringList versions;
    for (int each = hasModules ? firstWithModules : oldestShell;
         each < (hasModules ? version + versionsAhead + 1 : firstWithModules); ++each)
        versions.append(QString::number(each));
    const Json metadata{{"uuid", uuid.data()},
                        {"name", "Where Am I"},
                        {"description", "Tells the Where Am I app where windows are, so that its band can dock."},
                        {"shell-version", versions}};
    const QByteArray script =
        contentOf(hasModules ? u":/desktops/gnome-from-45.js"_s : u":/desktops/gnome-before-45.js"_s) + '\n' +
        contentOf(u":/desktops/gnome.js"_s);
    for (const auto &[name, bytes] :
         {std::pair(u"/extension.js"_s, script), {u"/metadata.json"_s, toBytes(metadata, 2)}}) {
        const QString error =
            contentOf(folder() + name) == bytes ? QString() : writePrivateFile(folder() + name, bytes);
        if (!error.isEmpty())
            return error;
    }
    return {};
}

QString GnomeExtension::setListed(const QString &key, bool isListed)
{
    const QString list = setting(key);
    // Writing without having read would switch the user's other extensions off.
    if (!list.endsWith(u']'))
        return tr("“gsettings get org.gnome.shell %1” gives no list. Install gsettings, then try again.").arg(key);
    QStringList entries = entriesIn(list);
    if (entries.contains(ownEntry()) == isListed)
        return {};
    entries.removeAll(ownEntry());
    if (isListed)
        entries.append(ownEntry());
    const QStringList set{u"gsettings"_s, u"set"_s, u"org.gnome.shell"_s, key, u"[%1]"_s.arg(entries.join(u','))};
    // dconf writes through a session bus, and without one gsettings still exits 0.
    for (const QStringList &command : {set, QStringList{u"dbus-run-session"_s, u"--"_s} + set}) {
        outputOf(command);
        if (isListedIn(key) == isListed)
            return {};
    }
    return tr("GNOME's setting %1 cannot be changed. An administrator may have locked it.").arg(key);
}

QString GnomeExtension::hindrance()
{
    return setting(u"disable-user-extensions"_s) != u"true"
               ? QString()
               : tr("GNOME has all extensions switched off. Run “gsettings set org.gnome.shell disable-user-extensions "
                    "false”, then log out and in.");
}

QString GnomeExtension::install()
{
    QString error = write(shellVersion());
    if (error.isEmpty())
        error = setListed(disabledKey, false);
    if (error.isEmpty())
        error = setListed(enabledKey, true);
    return error.isEmpty() ? hindrance() : error;
}

QString GnomeExtension::uninstall()
{
    for (const QLatin1String key : {enabledKey, disabledKey}) {
        if (const QString error = isListedIn(key) ? setListed(key, false) : QString(); !error.isEmpty())
            return error;
    }
    return QDir(folder()).removeRecursively() ? QString() : tr("Cannot erase %1.").arg(folder());
}

QString GnomeExtension::refresh()
{
    const int version = exists() ? shellVersion() : 0;
    return version != 0 ? write(version) : QString();
}

QString GnomeExtension::cure()
{
    if (!exists())
        return tr("GNOME needs the app's extension. Run “where-am-i install --desktop”, then log out and in.");
    if (const QString cause = hindrance(); !cause.isEmpty())
        return cause;
    if (!isListedIn(enabledKey) || isListedIn(disabledKey))
        return tr("The app's GNOME extension is switched off. Run “where-am-i install --desktop”.");
    return tr("GNOME loads a new extension only at login. Log out and in. If you have, “gnome-extensions info %1” says "
              "what stops it.")
        .arg(uuid);
}

} // namespace wai
