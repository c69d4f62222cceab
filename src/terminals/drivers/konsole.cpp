#include "terminals/drivers/calls.h"
#include "terminals/drivers/pane_driver.h"

namespace wai {
namespace {

/// Goes through all windows, because a tab can be dragged out of the one that its variables name.
class Konsole : public PaneDriver {
public:
    explicit Konsole(const QString &service) : m_windows{service, u"/Windows"_s} {}

    std::optional<QList<Showing>> ask() const override
    {
        Showing showing;
        for (const drivers::BusObject &window : m_windows.children()) {
            if (const std::optional<QVariant> current = window.call(u"org.kde.konsole.Window.currentSession"_s))
                showing.panes.insert(current->toString(), Sight::Front);
        }
        return showing.panes.isEmpty() ? std::nullopt : std::optional(QList{showing});
    }

    void select(const Selection &selection) const override
    {
        for (const drivers::BusObject &window : m_windows.children()) {
            const std::optional<QVariant> sessions = window.call(u"org.kde.konsole.Window.sessionList"_s);
            if (sessions && sessions->toStringList().contains(selection.pane))
                window.call(u"org.kde.konsole.Window.setCurrentSession"_s, {selection.pane.toInt()});
        }
    }

private:
    drivers::BusObject m_windows;
};

} // namespace

Pane konsolePane(const TerminalDevice &tty)
{
    return {std::make_shared<Konsole>(tty.variable("KONSOLE_DBUS_SERVICE")),
            tty.variable("KONSOLE_DBUS_SESSION").section(u'/', -1)};
}

} // namespace wai
