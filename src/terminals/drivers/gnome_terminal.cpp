#include "terminals/drivers/calls.h"
#include "terminals/drivers/pane_driver.h"

#include <QDBusArgument>

namespace wai {
namespace {

class GnomeTerminal : public PaneDriver {
public:
    explicit GnomeTerminal(QString service) : m_service(std::move(service)) {}

    /// It tells a tab's number, but nothing ties that to a process.
    std::optional<QList<Showing>> ask() const override { return std::nullopt; }

    void select(const Selection &selection) const override
    {
        // This is there only with `shell-integration-enabled`.
        const drivers::BusObject search{m_service, u"/org/gnome/Terminal/SearchProvider"_s};
        if (search.call(u"org.gnome.Shell.SearchProvider2.ActivateResult"_s, {selection.pane, QStringList(), 0U}) ||
            selection.hasArrived())
            return;
        for (const drivers::BusObject &window :
             drivers::BusObject{m_service, u"/org/gnome/Terminal/window"_s}.children()) {
            const bool mayHoldIt = selection.window.busPath.isEmpty() || selection.window.busPath == window.path;
            if (mayHoldIt && tryEachTab(window, selection))
                return;
        }
    }

private:
    static int activeTab(const drivers::BusObject &window)
    {
        const std::optional<QVariant> reply = window.call(u"org.gtk.Actions.Describe"_s, {u"active-tab"_s});
        if (!reply || !reply->canConvert<QDBusArgument>())
            return -1;
        const auto description = reply->value<QDBusArgument>();
        bool isEnabled = false;
        QDBusSignature parameter;
        QVariantList state;
        description.beginStructure();
        description >> isEnabled >> parameter >> state;
        description.endStructure();
        return state.value(0, -1).toInt();
    }

    /// False past the last tab.
    static bool goTo(const drivers::BusObject &window, int tab)
    {
        window.call(u"org.gtk.Actions.Activate"_s, {u"active-tab"_s, QVariant(QVariantList{tab}), QVariantMap()});
        return activeTab(window) == tab;
    }

    /// Puts the first one back when the session is in none.
    static bool tryEachTab(const drivers::BusObject &window, const Selection &selection)
    {
        constexpr int mostTabs = 40;
        const int start = activeTab(window);
        for (int tab = 0; start >= 0 && tab < mostTabs && !selection.isCalledOff(); ++tab) {
            if (tab == start)
                continue;
            if (!goTo(window, tab))
                break;
            if (selection.hasArrived())
                return true;
        }
        if (start >= 0)
            goTo(window, start);
        return false;
    }

    QString m_service;
};

} // namespace

Pane gnomeTerminalPane(const TerminalDevice &tty)
{
    return {std::make_shared<GnomeTerminal>(tty.variable("GNOME_TERMINAL_SERVICE")),
            tty.variable("GNOME_TERMINAL_SCREEN").section(u'/', -1).replace(u'_', u'-')};
}

} // namespace wai
