#include "terminals/terminal_device.h"

#include "text/literals.h"

namespace wai {

bool providesTerminal(const Process &process, qint64 childsTty)
{
    // These open a terminal device of their own and pass everything through to the outer one.
    static const QStringList passThrough{u"sudo"_s, u"su"_s, u"doas"_s, u"script"_s, u"asciinema"_s};
    return childsTty != 0 && process.tty != childsTty && !passThrough.contains(process.name);
}

QString TerminalDevice::variable(const QByteArray &name) const
{
    // The first process has them as they were given, unless it runs as someone else.
    for (auto process = occupants.rbegin(); process != occupants.rend(); ++process) {
        if (QString value = variableOf(process->pid, name); !value.isEmpty())
            return value;
    }
    return {};
}

std::optional<TerminalDevice> terminalDeviceOf(const QList<Process> &ancestry)
{
    for (qsizetype index = 1; index < ancestry.size(); ++index) {
        if (providesTerminal(ancestry[index], ancestry[index - 1].tty))
            return TerminalDevice{ancestry[index], ancestry.first(index)};
    }
    return std::nullopt;
}

} // namespace wai
