#pragma once

#include "platform/process.h"

namespace wai {

/// A terminal device, as the processes on it know it.
struct TerminalDevice {
    /// The terminal or multiplexer.
    Process provider;
    /// Up to the one that the provider started.
    QList<Process> occupants;

    /// As the provider set it.
    QString variable(const QByteArray &name) const;
};

/// Nothing when no ancestor provides a terminal device.
std::optional<TerminalDevice> terminalDeviceOf(const QList<Process> &ancestry);

/// Whether the terminal device of its child, `childsTty`, is one that it made.
bool providesTerminal(const Process &process, qint64 childsTty);

} // namespace wai
