#include "terminals/drivers/calls.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QProcess>
#include <QXmlStreamReader>

namespace wai::drivers {

Command::Command(const TerminalDevice &tty, const QString &name, QStringList lead, const QByteArrayList &variables)
    : m_program(programOf(tty.provider.pid)), m_lead(std::move(lead))
{
    // The server's own file may be on no path of the app's, and no other version is sure to talk to it.
    if (m_program.isEmpty())
        m_program = name;
    for (const QByteArray &variable : variables) {
        m_environment.remove(QString::fromLatin1(variable));
        if (const QString value = tty.variable(variable); !value.isEmpty())
            m_environment.insert(QString::fromLatin1(variable), value);
    }
}

std::optional<QString> Command::operator()(const QStringList &arguments) const
{
    QProcess process;
    process.setProcessEnvironment(m_environment);
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(m_program, m_lead + arguments);
    if (!process.waitForFinished(patienceMs)) {
        process.kill();
        process.waitForFinished();
        return std::nullopt;
    }
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        return std::nullopt;
    return QString::fromUtf8(process.readAllStandardOutput());
}

QList<Process> clientsOf(const Process &server, const std::function<bool(const Process &)> &fits)
{
    QList<Process> clients;
    anyProcess([&](qint64 pid) {
        const Process process = findProcess(pid).value_or(Process());
        if (process.tty != 0 && process.name.compare(server.name, Qt::CaseInsensitive) == 0 && fits(process))
            clients.append(process);
        return false;
    });
    std::ranges::sort(clients, std::greater(), &Process::startTime);
    return clients;
}

std::optional<QVariant> BusObject::call(const QString &method, const QVariantList &arguments) const
{
    QDBusMessage message =
        QDBusMessage::createMethodCall(service, path, method.section(u'.', 0, -2), method.section(u'.', -1));
    message.setArguments(arguments);
    message.setAutoStartService(false);
    const QDBusMessage reply = QDBusConnection::sessionBus().call(message, QDBus::Block, patienceMs);
    return reply.type() == QDBusMessage::ReplyMessage ? std::optional(reply.arguments().value(0)) : std::nullopt;
}

QList<BusObject> BusObject::children() const
{
    QList<BusObject> found;
    QXmlStreamReader xml(call(u"org.freedesktop.DBus.Introspectable.Introspect"_s).value_or(QVariant()).toString());
    for (xml.readNextStartElement(); xml.readNextStartElement(); xml.skipCurrentElement()) {
        if (xml.name() == u"node")
            found.append({service, path + u'/' + xml.attributes().value(u"name"_s).toString()});
    }
    return found;
}

} // namespace wai::drivers
