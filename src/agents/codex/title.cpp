#include "agents/codex/title.h"

#include "text/literals.h"
#include "text/pattern.h"

namespace wai::codex {
namespace {

/// A longer name can be cut short in the title.
constexpr qsizetype shortestCutName = 24;

} // namespace

Sign signOf(const QString &title)
{
    static const Pattern asks(uR"(\[ [!.] \] Action Required)"_s);
    static const Pattern spins(uR"([\x{2801}-\x{28ff}])"_s);
    return title.contains(asks) ? Sign::Asks : title.contains(spins) ? Sign::Works : Sign::Rests;
}

bool bearsName(const QString &title, const QStringList &names)
{
    static const Pattern trimmings(uR"(^.*[\x{2801}-\x{28ff}] |(?:…|\.\.\.)$)"_s);
    const QStringList parts = title.split(u" | "_s);
    for (QString shown : parts.first(parts.size() - 1)) {
        shown = shown.remove(trimmings).simplified();
        for (const QString &whole : names) {
            const QString name = whole.simplified().section(u" | "_s, 0, 0).remove(trimmings);
            if (!name.isEmpty() && (name == shown || (shown.size() >= shortestCutName && name.startsWith(shown))))
                return true;
        }
    }
    return false;
}

} // namespace wai::codex
