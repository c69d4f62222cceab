#include "ui/app_menu.h"

#include "ui/self_command.h"

namespace wai {

AppMenu::AppMenu(Settings &settings, Pause &pause, LaunchAtLogin &launchAtLogin)
{
    const auto complain = [](const QString &error) {
        if (!error.isEmpty())
            showMessage(u"Where Am I"_s, error);
    };
    const auto add = [this](const QString &text, auto *receiver, const auto &slot) {
        auto *action = new QAction(text, this);
        connect(action, &QAction::triggered, receiver, slot);
        return action;
    };
    const auto addSeparator = [this] { (new QAction(this))->setSeparator(true); };
    add(tr("&Sessions…"), this, &AppMenu::listRequested);
    add(tr("Histor&y…"), this, &AppMenu::historyRequested);
    add(tr("Long &recap"), this, &AppMenu::recapRequested);
    addSeparator();
    QAction *showBand = add(tr("Show the &band"), this, [&settings, complain](bool on) {
        settings.set(option::showBand, on ? u"true"_s : u"false"_s, complain);
    });
    QAction *paused = add(tr("Pause for an &hour"), &pause, &Pause::set);
    QAction *login =
        add(tr("&Launch at login"), this, [&launchAtLogin, complain](bool on) { launchAtLogin.set(on, complain); });
    addSeparator();
    add(tr("&Connect an agent…"), this, &AppMenu::welcomeRequested);
    add(tr("Check the set-&up…"), this, &AppMenu::doctorRequested);
    add(tr("&Preferences…"), this, &AppMenu::preferencesRequested);
    addSeparator();
    add(tr("&Quit"), this, [] { QCoreApplication::exit(0); });

    const auto tick = [=, &settings, &pause, &launchAtLogin] {
        showBand->setChecked(settings.isOn(option::showBand));
        paused->setChecked(pause.isOn());
        login->setChecked(launchAtLogin.isOn());
    };
    for (QAction *action : {showBand, paused, login})
        action->setCheckable(true);
    tick();
    connect(this, &AppMenu::aboutToShow, &launchAtLogin, &LaunchAtLogin::reread);
    connect(&launchAtLogin, &LaunchAtLogin::read, this, tick);
    connect(&settings, &Settings::changed, this, tick);
    connect(&pause, &Pause::changed, this, tick);
}

} // namespace wai
