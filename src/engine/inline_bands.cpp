#include "engine/inline_bands.h"

#include "core/activity.h"
#include "core/glance.h"
#include "text/json.h"

namespace wai {
namespace {

Json bandFor(const SessionView &view, Time now)
{
    const auto part = [](const glance::Part &one) { return Json{{"caption", one.caption}, {"text", one.field.text}}; };
    constexpr std::array colours{"yellow", "green", "cyan", "gray"};
    // An older mod draws only the five parts, so the note goes in one of them.
    return {{"goal", part({InlineBands::tr("Goal:"), view.goal})},
            {"now", part({InlineBands::tr("now:"), {view.doing()}})},
            {"next", part(glance::ahead(view))},
            {"waiting", part({InlineBands::tr("waiting on you:"), view.waiting})},
            {"drift", part(glance::remark(view))},
            {"mark", glance::mark(view.standing())},
            {"colour", colours.at(std::size_t(view.standing()))},
            {"age", glance::age(view, now)},
            {"flags", glance::flags(view)}};
}

} // namespace

InlineBands::InlineBands(Sessions &sessions, Remotes &remotes, Roster &roster, const Links &links,
                         const Settings &settings, const Pause &pause)
    : m_sessions(sessions), m_remotes(remotes), m_roster(roster), m_links(links), m_settings(settings), m_pause(pause)
{
    connect(&roster, &Roster::changed, this, &InlineBands::refreshSoon);
    connect(&pause, &Pause::changed, this, &InlineBands::refreshSoon);
    connect(&links, &Links::opened, this, [this](const Origin &origin) {
        m_mods.removeIf([&](const Mod &mod) { return mod.origin.sameProcess(origin); });
        m_mods.append({origin});
        refreshSoon();
        emit linksChanged();
    });
    connect(&links, &Links::closed, this, [this](const Origin &origin) {
        setNeighbours(origin, {});
        setFocus(origin, std::nullopt);
        emit linksChanged();
    });
}

void InlineBands::setWanted(const QSet<QString> &ids)
{
    m_remotes.setInlineWanted(m_pause.isOn() ? QSet<QString>() : ids);
    if (std::exchange(m_wanted, ids) != ids)
        refreshSoon();
}

void InlineBands::setShownAfar(const QString &id, bool isShown)
{
    if (isShown)
        m_shownAfar.insert(id);
    else
        m_shownAfar.remove(id);
    refreshSoon();
}

void InlineBands::refreshSoon()
{
    if (!m_mods.isEmpty())
        m_refresh.within(10ms);
}

bool InlineBands::isDrawn(const SessionView &view) const
{
    if (!hostOf(view.id).isEmpty())
        return view.farTerminal.hasInlineBand;
    const QString choice = m_settings.text(option::inlineBand);
    return m_links.find(view.origin) && !m_pause.isOn() && m_settings.isOn(option::showBand) &&
           (choice == u"on" ||
            (choice == u"auto" && !m_shownAfar.contains(view.id) && (!m_wanted || m_wanted->contains(view.id))));
}

void InlineBands::setNeighbours(const Origin &origin, const Neighbours &neighbours)
{
    for (Mod &mod : m_mods) {
        if (mod.origin.sameProcess(origin))
            mod.neighbours = neighbours;
    }
    refreshSoon();
}

void InlineBands::setFocus(const Origin &origin, std::optional<bool> isFocused)
{
    for (Mod &mod : m_mods) {
        if (mod.origin.sameProcess(origin))
            mod.isFocused = isFocused;
    }
    refreshSoon();
}

void InlineBands::passOn(const Mod &mod, const SessionView &view)
{
    if (view.neighbours != mod.neighbours)
        m_sessions.apply(view.id, NeighboursChanged{mod.neighbours});
    if (view.gaze.isFocused != mod.isFocused)
        m_sessions.apply(view.id, FocusChanged{mod.isFocused});
}

void InlineBands::refresh()
{
    const QList<SessionView> views = m_roster.views();
    const Time now = m_roster.now();
    QList<Time> clocks;
    for (Mod &mod : m_mods) {
        Json message{{"type", "band"}};
        for (const SessionView &view : views) {
            if (!view.origin.sameProcess(mod.origin))
                continue;
            passOn(mod, view);
            if (!isDrawn(view))
                continue;
            message["band"] = bandFor(view, now);
            clocks.append(view.ageSince());
            if (const std::optional<glance::Call> call = glance::call(views, {view.id}, now)) {
                // Only an app with a display can jump.
                message["band"]["call"] = {{"text", call->text}, {"session", m_wanted ? call->id : QString()}};
                clocks.append(call->since);
            }
        }
        const QByteArray bytes = toBytes(message);
        if (Connection *link = m_links.find(mod.origin); link && std::exchange(mod.sent, bytes) != bytes)
            link->send(bytes);
    }
    m_mods.removeIf([this](const Mod &mod) { return !m_links.find(mod.origin); });
    if (const auto wait = nextTick(clocks, now))
        m_refresh.within(*wait);
}

} // namespace wai
