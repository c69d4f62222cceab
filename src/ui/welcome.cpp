#include "ui/welcome.h"

#include "ui/self_command.h"
#include "ui/setting_widgets.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QSystemTrayIcon>
#include <QVBoxLayout>

namespace wai {

Welcome::Welcome(const Desk &desk)
{
    setWindowTitle(tr("Welcome to Where Am I"));
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 16, 20, 16);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    QLabel *status = SettingWidgets::note(
        tr("Connecting adds a plugin to Claude Code. Sessions that are already open need a restart."));
    const SettingWidgets widgets(desk, status);
    const auto section = [&](const QString &heading, const QString &text) {
        QLabel *title = SettingWidgets::note(heading);
        QFont bold = title->font();
        bold.setBold(true);
        title->setFont(bold);
        QLabel *body = SettingWidgets::note(text);
        body->setFixedWidth(540);
        layout->addSpacing(layout->isEmpty() ? 0 : 8);
        layout->addWidget(title);
        layout->addWidget(body);
    };

    const QString menu = QSystemTrayIcon::isSystemTrayAvailable()
                             ? tr("The menu is in the tray icon.")
                             : tr("This desktop has no tray, so right-click a band for the menu.");
    section(tr("A band above each Claude Code terminal"),
            tr("It shows the goal, what is happening now and what comes next, and turns yellow when Claude needs you. "
               "Click it for a longer recap.") +
                u' ' + menu);
    section(tr("What is sent, and who pays"),
            tr("After each turn, excerpts of your message and the reply go to a small model, with known kinds of "
               "secret removed. That counts against the session's own Claude plan or account, unless you set an API "
               "key. Preferences can keep all recaps local."));
    section(tr("What is saved"),
            tr("Each session's recap and its last message and reply stay on this computer for %1 days, so that you "
               "can pick up the thread.")
                .arg(desk.settings.number(option::keepDays)));
    layout->addWidget(widgets.check(option::remember, tr("&Remember sessions")));
    layout->addWidget(widgets.launchAtLogin());
    layout->addSpacing(8);
    status->setFixedWidth(540);
    layout->addWidget(status);

    auto *buttons = new QDialogButtonBox;
    buttons->addButton(tr("Close"), QDialogButtonBox::RejectRole);
    QPushButton *connectButton = buttons->addButton(tr("&Connect to Claude Code"), QDialogButtonBox::ActionRole);
    QPushButton *demoButton = buttons->addButton(tr("Show a &demo"), QDialogButtonBox::ActionRole);
    // A stray Enter, meant for the terminal, must not count as consent.
    for (QPushButton *button : buttons->findChildren<QPushButton *>())
        button->setAutoDefault(false);
    layout->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(connectButton, &QPushButton::clicked, this, [this, connectButton, status] {
        connectButton->setEnabled(false);
        status->setText(tr("Connecting…"));
        runOwnCommand(u"install"_s, this, [connectButton, status](bool connected, const QString &output) {
            connectButton->setEnabled(!connected);
            status->setText(output);
        });
    });
    connect(demoButton, &QPushButton::clicked, this, [this, demoButton, status] {
        demoButton->setEnabled(false);
        runOwnCommand(u"demo"_s, this, [demoButton, status](bool played, const QString &output) {
            demoButton->setEnabled(true);
            if (!played)
                status->setText(output);
        });
    });
}

} // namespace wai
