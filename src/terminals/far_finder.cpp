#include "terminals/far_finder.h"

#include "text/literals.h"

namespace wai {
namespace {

constexpr auto longestLogin = 30s;

} // namespace

QList<Login> findLogins(const QStringList &programs)
{
    const QStringList names = programs + u"ssh mosh-client et docker podman nerdctl kubectl"_s.split(u' ');
    QList<Login> logins;
    anyProcess([&](qint64 pid) {
        // The ssh to a jump host has the terminal too, but does not read it.
        const auto process = findProcess(pid);
        if (!process || !names.contains(process->name) || !readsTerminal(*process))
            return false;
        // One that was started for another home, as under sudo, is nobody's at this desktop.
        const QString home = variableOf(pid, "HOME");
        const bool isOwn = home.isEmpty() || home == qEnvironmentVariable("HOME");
        logins.append({.process = *process,
                       .mark = variableOf(pid, "LC_WHERE_AM_I"),
                       .isAside = !hadInput(*process),
                       .mayHaveTyped = isOwn && mayHavePassedOnInput(*process),
                       .isNew = ageOf(*process) < longestLogin});
        return false;
    });
    return logins;
}

FarPlace findFarTerminal(QList<Login> logins, const FarClues &clues, const Scene &scene)
{
    if (!clues.mark.isEmpty())
        logins.removeIf([&](const Login &login) { return login.mark != clues.mark; });
    const auto placeIn = [&](WindowId window, bool needsKeyboard) {
        QList<Login> there = logins;
        there.removeIf(
            [&](const Login &login) { return !login.windows.contains(window) || (needsKeyboard && login.isAside); });
        return there.isEmpty() ? FarPlace() : FarPlace{window, there.size() == 1 ? there.first().process : Process()};
    };
    const auto bearsTitle = [&](const Window *window) {
        return window && !clues.title.isEmpty() && window->title.contains(clues.title);
    };
    // A script can send a prompt while the user types to another machine, and so can an agent that starts with one.
    QList<Login> sources = logins;
    sources.removeIf([](const Login &login) { return !login.mayHaveTyped; });
    const bool isOnlySource = sources.size() == 1 && sources.first().windows.contains(clues.typedIn) &&
                              (clues.hadInput || (clues.isNew && sources.first().isNew));
    if (const FarPlace typed = placeIn(clues.typedIn, true);
        typed.window != 0 && (clues.saidFocused || isOnlySource || bearsTitle(scene.find(typed.window))))
        return typed;
    if (!clues.mark.isEmpty() && logins.size() == 1 && logins.first().windows.size() == 1)
        return {logins.first().windows.first(), logins.first().process};
    QList<FarPlace> titled;
    for (const Window &window : scene.windows) {
        if (bearsTitle(&window) && placeIn(window.id, false).window != 0)
            titled.append(placeIn(window.id, false));
    }
    return titled.size() == 1 ? titled.first() : FarPlace();
}

} // namespace wai
