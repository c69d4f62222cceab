#pragma once

#include <QString>

#include <optional>

namespace wai {

/// A session of a remote is known here as "host:id". No agent's own id holds a colon.
inline QString farId(const QString &host, const QString &id)
{
    return host + u':' + id;
}

/// Empty for a session of this machine.
inline QString hostOf(const QString &id)
{
    return id.contains(u':') ? id.section(u':', 0, 0) : QString();
}

/// As its own machine knows it.
inline QString bareId(const QString &id)
{
    return id.section(u':', -1);
}

/// Such as "billing · on gpu-box", or only the name for a session of this machine.
QString withHost(const QString &name, const QString &id);

/// What a remote tells of the terminal in which one of its sessions shows.
struct FarTerminal {
    /// Changes when it comes to show in another. Empty while it shows in none.
    QString login;
    /// That login's LC_WHERE_AM_I.
    QString mark;
    /// The `Sight` of its pane, where it runs in a multiplexer.
    std::optional<int> pane;
    bool hasInlineBand = false;
    /// Something has just been typed into that terminal, or it has only just been opened.
    bool hadInput = false;
    bool isNew = false;

    bool operator==(const FarTerminal &) const = default;
};

} // namespace wai
