#include "terminals/terminal_finder.h"

#include "text/pattern.h"

namespace wai {
namespace {

const Window *chooseAmong(const QList<const Window *> &windows, const TerminalClues &clues)
{
    if (windows.size() == 1)
        return windows.first();
    const auto only = [&](auto fits) -> const Window * {
        const auto first = std::find_if(windows.begin(), windows.end(), fits);
        return std::count_if(windows.begin(), windows.end(), fits) == 1 ? *first : nullptr;
    };
    const Window *claimed = only([&](const Window *one) { return one->id == clues.claimed; });
    const Window *typedIn = only([&](const Window *one) { return one->id == clues.typedIn; });
    const Window *titled =
        only([&](const Window *one) { return !clues.title.isEmpty() && one->title.contains(clues.title); });
    // WINDOWID goes stale when a tab is dragged out, but it takes both other clues to overrule it. The focus is the
    // weakest, because a prompt from the command line or a timer arrives while the user may be elsewhere.
    if (claimed && (!typedIn || typedIn != titled))
        return claimed;
    return titled ? titled : typedIn;
}

} // namespace

std::optional<QList<const Window *>> windowsOfTerminal(const QList<Process> &ancestry, const Scene &scene)
{
    qint64 tty = 0;
    for (const Process &process : ancestry) {
        QList<const Window *> owned;
        for (const Window &window : scene.windows) {
            if (window.pid == process.pid)
                owned.append(&window);
        }
        // One that provides the terminal may have no window here: sshd, or a terminal on another display.
        // Whatever started it is not where the session shows.
        if (!owned.isEmpty() || providesTerminal(process, tty))
            return owned;
        tty = process.tty;
    }
    return std::nullopt;
}

const Window *findTerminal(const TerminalClues &clues, const Scene &scene)
{
    const auto windows = windowsOfTerminal(clues.ancestry, scene);
    return windows ? chooseAmong(*windows, clues) : scene.find(clues.claimed);
}

bool carriesTitle(const Window &window, const QString &title)
{
    return !title.isEmpty() && (window.title.endsWith(title) || window.title.contains(title + u" | "_s));
}

bool isEditor(const Window &window)
{
    static const Pattern editors(
        uR"(^(?:code(?:-oss|-insiders)?|(?:vs)?codium|cursor|windsurf|jetbrains-.*|(?:dev\.zed\.)?zed|emacs|gvim|neovide)"
        uR"(|(?:org\.kde\.)?(?:kate|kdevelop)|geany|sublime_text|qtcreator|eclipse)$)"_s);
    return editors.match(window.appClass).hasMatch();
}

bool mayHaveTabs(const Window &window)
{
    static const QStringList plain{u"xterm"_s, u"uxterm"_s, u"alacritty"_s, u"foot"_s, u"urxvt"_s};
    return !plain.contains(window.appClass);
}

} // namespace wai
