#include "terminals/drivers/calls.h"
#include "terminals/drivers/pane_driver.h"
#include "text/json.h"

#include <QLocalSocket>

namespace wai {
namespace {

/// Speaks kitty's remote-control protocol itself, because `kitty @` would start Python for each question.
class Kitty : public PaneDriver {
public:
    explicit Kitty(QString address) : m_address(std::move(address)) {}

    std::optional<QList<Showing>> ask() const override
    {
        const ForeignJson reply = send("ls", Json::object());
        if (!reply["ok"].flag())
            return std::nullopt;
        Showing showing;
        for (const ForeignJson &window : ForeignJson::parse(reply["data"].text().toUtf8()).items()) {
            for (const ForeignJson &tab : window["tabs"].items()) {
                if (!isActive(tab, "is_active_tab"))
                    continue;
                const Sight others = tab["layout"].text() == u"stack" ? Sight::Hidden : Sight::Beside;
                for (const ForeignJson &pane : tab["windows"].items())
                    showing.panes.insert(QString::number(pane["id"].integer()),
                                         isActive(pane, "is_active_window") ? Sight::Front : others);
            }
        }
        return QList{showing};
    }

    void select(const Selection &selection) const override
    {
        send("focus-window", {{"match", u"id:"_s + selection.pane}});
    }

private:
    static bool isActive(const ForeignJson &item, std::string_view olderName)
    {
        return item["is_active"].flag() || item[olderName].flag();
    }

    ForeignJson send(const char *command, const Json &payload) const
    {
        const QByteArray opening = "\x1bP@kitty-cmd";
        const QByteArray closing = "\x1b\\";
        QLocalSocket socket;
        const bool isAbstract = m_address.startsWith(u'@');
        if (isAbstract)
            socket.setSocketOptions(QLocalSocket::AbstractNamespaceOption);
        socket.connectToServer(m_address.sliced(isAbstract ? 1 : 0));
        if (!socket.waitForConnected(drivers::patienceMs))
            return {};
        // kitty refuses a version later than its own.
        socket.write(opening + toBytes({{"cmd", command}, {"version", {0, 14, 2}}, {"payload", payload}}) + closing);
        QByteArray reply;
        while (!reply.endsWith(closing) && socket.waitForReadyRead(drivers::patienceMs))
            reply += socket.readAll();
        return ForeignJson::parse(reply.mid(opening.size(), reply.size() - opening.size() - closing.size()));
    }

    QString m_address;
};

} // namespace

Pane kittyPane(const TerminalDevice &tty)
{
    // Remote control is off unless the user has turned it on.
    const QString address = tty.variable("KITTY_LISTEN_ON");
    if (!address.startsWith(u"unix:"))
        return {};
    return {std::make_shared<Kitty>(address.section(u':', 1)), tty.variable("KITTY_WINDOW_ID")};
}

} // namespace wai
