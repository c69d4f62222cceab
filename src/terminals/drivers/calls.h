#pragma once

#include "terminals/terminal_finder.h"

#include <QProcessEnvironment>
#include <QVariant>

/// The blocking calls that drivers share. Each gives up on a program that hangs.
namespace wai::drivers {

constexpr int patienceMs = 2000;

/// A multiplexer's own command line.
class Command {
public:
    /// `variables` are those of the tty by which the program finds its server.
    Command(const TerminalDevice &tty, const QString &name, QStringList lead, const QByteArrayList &variables = {});

    /// What it printed; nothing when it failed.
    std::optional<QString> operator()(const QStringList &arguments) const;

private:
    QString m_program;
    QStringList m_lead;
    QProcessEnvironment m_environment = QProcessEnvironment::systemEnvironment();
};

/// The processes on a terminal device that have the server's name and satisfy `fits`, the newest first.
QList<Process> clientsOf(const Process &server, const std::function<bool(const Process &)> &fits);

/// An object on the session bus.
struct BusObject {
    QString service;
    QString path;

    /// `method` is given with its interface. Nothing when the call failed.
    std::optional<QVariant> call(const QString &method, const QVariantList &arguments = {}) const;
    QList<BusObject> children() const;
};

} // namespace wai::drivers
