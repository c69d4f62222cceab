#include "platform/autostart.h"

#include "text/literals.h"
#include "text/pattern.h"

#include <QDir>
#include <QSaveFile>

namespace wai {
namespace {

QString asValue(QString text)
{
    return text.replace(u"\\"_s, u"\\\\"_s).replace(u"\n"_s, u"\\n"_s);
}

/// The Desktop Entry Specification quotes an argument first, then escapes the whole value again.
QString asArgument(QString path)
{
    static const Pattern reserved(uR"((["`$\\]))"_s);
    return asValue(u'"' + path.replace(reserved, uR"(\\1)"_s).replace(u"%"_s, u"%%"_s) + u'"');
}

} // namespace

Autostart::Autostart(const QString &configHome, QString program)
    : m_path(configHome + u"/autostart/where-am-i.desktop"_s), m_program(std::move(program))
{
}

QStringList Autostart::lines() const
{
    QFile file(m_path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()).split(u'\n') : QStringList();
}

bool Autostart::isOn() const
{
    // A desktop's own settings turn an entry off with one of these.
    const QStringList entry = lines();
    return !entry.isEmpty() && !entry.contains(u"Hidden=true") && !entry.contains(u"X-GNOME-Autostart-enabled=false");
}

QString Autostart::set(bool on) const
{
    if (!on)
        return !QFile::exists(m_path) || QFile::remove(m_path) ? QString() : tr("Cannot remove %1.").arg(m_path);
    // TryExec makes the desktop skip the entry quietly once the program is removed.
    const QString entry =
        u"[Desktop Entry]\nType=Application\nName=Where Am I\nIcon=where-am-i\nExec=%1\nTryExec=%2\n"_s.arg(
            asArgument(m_program), asValue(m_program));
    QDir().mkpath(QFileInfo(m_path).path());
    QSaveFile file(m_path);
    if (file.open(QIODevice::WriteOnly) && file.write(entry.toUtf8()) > 0 && file.flush() && file.commit())
        return {};
    return tr("Cannot write %1: %2").arg(m_path, file.errorString());
}

QString Autostart::caveat() const
{
    const QStringList desktops = qEnvironmentVariable("XDG_CURRENT_DESKTOP").toLower().split(u':');
    const bool isSway = qEnvironmentVariableIsSet("SWAYSOCK") || desktops.contains(u"sway");
    if (!isSway && !qEnvironmentVariableIsSet("I3SOCK") && !desktops.contains(u"i3"))
        return {};
    return tr("%1 runs no autostart entries by itself. Add this line to its config: exec %2")
        .arg(isSway ? u"sway"_s : u"i3"_s, m_program.contains(u' ') ? u'"' + m_program + u'"' : m_program);
}

void Autostart::repair() const
{
    for (const QString &line : lines()) {
        if (line.startsWith(u"TryExec=") && !QFile::exists(line.section(u'=', 1)) && isOn())
            set(true);
    }
}

} // namespace wai
