#include "core/calls.h"

namespace wai {
namespace {

constexpr qsizetype mostCalls = 50;
constexpr qsizetype mostDialogs = 20;

bool asks(const Tool &tool, const QString &agent, const QString &fingerprint)
{
    return tool.fingerprint == fingerprint && (tool.agent == agent || tool.asksAnonymously);
}

/// Removes the first item that is the same call. A hook or the user can change its input, and then only the id tells.
template <typename Item>
void removeOne(QList<Item> &items, auto sameInput, auto sameId)
{
    auto found =
        std::find_if(items.begin(), items.end(), [&](const Item &item) { return sameInput(item) && sameId(item); });
    if (found == items.end())
        found =
            std::find_if(items.begin(), items.end(), [&](const Item &item) { return sameInput(item) || sameId(item); });
    if (found != items.end())
        items.erase(found);
}

} // namespace

void Calls::start(const Tool &tool)
{
    running.append(tool);
    if (running.size() > mostCalls)
        running.removeFirst();
}

void Calls::finish(const Tool &tool)
{
    const auto hasItsId = [&](const QString &id, const QString &agent) {
        return !id.isEmpty() && id == tool.id && (agent == tool.agent || tool.asksAnonymously);
    };
    removeOne(
        running, [&](const Tool &call) { return call.agent == tool.agent && call.fingerprint == tool.fingerprint; },
        [&](const Tool &call) { return hasItsId(call.id, call.agent); });
    // A dialog that an earlier release saved has only its words.
    removeOne(
        dialogs,
        [&](const Dialog &dialog) {
            return dialog.fingerprint.isEmpty() ? dialog.agent == tool.agent && dialog.wording.text == tool.wording.text
                                                : asks(tool, dialog.agent, dialog.fingerprint);
        },
        [&](const Dialog &dialog) { return hasItsId(dialog.callId, dialog.agent); });
}

QList<Tool> Calls::endAllOf(const QString &agent)
{
    closeDialogsOf(agent);
    const auto first =
        std::stable_partition(running.begin(), running.end(), [&](const Tool &call) { return call.agent != agent; });
    const QList<Tool> unfinished(first, running.end());
    running.erase(first, running.end());
    // A session at rest would keep the room of its largest batch.
    running.squeeze();
    return unfinished;
}

const Tool *Calls::current() const
{
    const auto found = std::find_if(running.rbegin(), running.rend(),
                                    [](const Tool &call) { return call.agent.isEmpty() && !call.label.isEmpty(); });
    return found == running.rend() ? nullptr : &*found;
}

void Calls::open(const DialogOpened &dialog, Time now)
{
    // A guess was about this very dialog.
    const QList<Dialog> onShow = shown();
    const bool wasShown = std::any_of(onShow.begin(), onShow.end(), std::mem_fn(&Dialog::isGuess));
    const Time since = wasShown ? onShow.first().since : now;
    dialogs.removeIf(std::mem_fn(&Dialog::isGuess));

    QStringList ids;
    for (const Tool &call : std::as_const(running)) {
        if (asks(call, dialog.agent, dialog.fingerprint))
            ids.append(call.id);
    }
    const auto alike = std::count_if(dialogs.begin(), dialogs.end(), [&](const Dialog &other) {
        return other.agent == dialog.agent && other.fingerprint == dialog.fingerprint &&
               other.wording.text == dialog.wording.text;
    });
    const bool isRepeat = alike >= std::max<qsizetype>(1, ids.size());
    if (!isRepeat && dialogs.size() < mostDialogs)
        dialogs.append({dialog.agent, dialog.wording, since, ids.value(alike), dialog.fingerprint, false, wasShown});
}

void Calls::guess(const DialogWording &wording, Time now)
{
    if (!dialogs.isEmpty())
        return;
    for (const Tool &call : wording.text.isEmpty() ? running.mid(0, mostDialogs) : QList<Tool>())
        dialogs.append({call.agent, call.wording, now, call.id, call.fingerprint, true, false});
    if (dialogs.isEmpty())
        dialogs.append({.wording = wording, .since = now, .isGuess = true, .isShown = false});
}

void Calls::closeDialogsOf(const QString &agent)
{
    dialogs.removeIf([&](const Dialog &dialog) { return dialog.agent == agent; });
}

void Calls::showWhatIsDue(Time now)
{
    // A clock that was set back must not keep a dialog hidden.
    for (Dialog &dialog : dialogs)
        dialog.isShown = dialog.isShown || now - dialog.since >= dialogDelay() || now < dialog.since - 1s;
}

std::optional<Time> Calls::nextDue() const
{
    const auto hidden = std::find_if_not(dialogs.begin(), dialogs.end(), std::mem_fn(&Dialog::isShown));
    return hidden == dialogs.end() ? std::nullopt : std::optional(hidden->since + dialogDelay());
}

std::chrono::milliseconds Calls::dialogDelay() const
{
    // A dialog is on screen while a hook decides. On a busy machine even a trivial one takes 0.4 s to close it.
    return hasApprover ? 1500ms : 300ms;
}

QList<Dialog> Calls::shown() const
{
    QList<Dialog> all = dialogs;
    all.removeIf(std::not_fn(std::mem_fn(&Dialog::isShown)));
    return all;
}

} // namespace wai
