#include "agents/program.h"

#include "text/clip.h"
#include "text/pattern.h"
#include "text/redact.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>

namespace wai {
namespace {

constexpr int patienceMilliseconds = 60'000;

} // namespace

Program::Program(const QString &name, const QString &ownFolder)
    : m_name(name), m_path(QStandardPaths::findExecutable(name))
{
    const QDir home = QDir::home();
    if (m_path.isEmpty())
        m_path =
            QStandardPaths::findExecutable(name, {home.filePath(u".local/bin"_s), home.filePath(ownFolder),
                                                  home.filePath(u".npm-global/bin"_s), home.filePath(u".bun/bin"_s)});
}

Program::Result Program::run(const QStringList &arguments) const
{
    if (m_path.isEmpty())
        return {.error = absence(m_name)};
    QProcess process;
    process.setStandardInputFile(QProcess::nullDevice());
    // Not the caller's folder, whose project settings are none of this program's business.
    process.setWorkingDirectory(QDir::rootPath());
    process.start(m_path, arguments);
    const bool finished = process.waitForFinished(patienceMilliseconds);
    Result result{.output = process.readAllStandardOutput()};
    if (finished && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0)
        return result;
    const QString said = QString::fromUtf8(process.readAllStandardError() + result.output);
    result.error =
        tr("“%1” failed: %2")
            .arg(m_name + u' ' + arguments.join(u' '), finished ? cut(sanitize(said), 400) : process.errorString());
    return result;
}

QVersionNumber Program::version() const
{
    static const Pattern number(uR"(\d+\.[\d.]+)"_s);
    return QVersionNumber::fromString(number.match(QString::fromUtf8(run({u"--version"_s}).output)).captured());
}

QString Program::absence(const QString &title) const
{
    return tr("%1 was not found. Install it, or put “%2” on the PATH, then try again.").arg(title, m_name);
}

QString Program::breakdown() const
{
    return tr("%1 does not run. Check it with “%2 --version”.").arg(m_path, m_name);
}

Check Program::check(const QString &title, const QVersionNumber &tested) const
{
    const QVersionNumber found = version();
    if (found.isNull())
        return {Check::Result::Failed, title, m_path.isEmpty() ? absence(title) : breakdown()};
    if (found < tested)
        return {Check::Result::Note, title,
                tr("%1 is older than %2, the oldest that is known to work.").arg(found.toString(), tested.toString())};
    return {Check::Result::Passed, title, u"%1 (%2)"_s.arg(found.toString(), m_path)};
}

} // namespace wai
