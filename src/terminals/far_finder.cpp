#include "terminals/far_finder.h"

#include "text/literals.h"

namespace wai {
QList<Login> findLogins(const QStringList &programs)
{
    const QStringList names = programs + u"ssh mosh-client et docker podman nerdctl kubectl"_s.split(u' ');
    QList<Login> logins;
    anyProcess([&](qint64 pid) {
        // The ssh to a jump host has the terminal too, but does not read it.
        if (const auto process = findProcess(pid); process && names.contains(process->name) && readsTerminal(*process))
            logins.append(
                {*process, variableOf(pid, "LC_WHERE_AM_I"), {}, !hadInput(*process), mayHavePassedOnInput(*process)});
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
    const auto isSource = [](const Login &login) { return login.mayHaveTyped && !login.windows.isEmpty(); };
    const bool isOnlySource = clues.hadInput && std::ranges::count_if(logins, isSource) == 1;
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
