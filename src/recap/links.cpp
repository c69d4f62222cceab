#include "recap/links.h"

namespace wai {

void Links::add(const Origin &origin, Connection *connection)
{
    // A reloaded mod links again, and its newest link is the one that is heard.
    m_links.prepend({origin, connection});
    connect(connection, &QObject::destroyed, this, [this, origin, connection] {
        m_links.removeIf([&](const auto &link) { return link.second == connection; });
        if (!find(origin))
            emit closed(origin);
    });
    emit opened(origin);
}

Connection *Links::find(const Origin &origin) const
{
    const auto found =
        std::find_if(m_links.begin(), m_links.end(), [&](const auto &link) { return link.first.sameProcess(origin); });
    return found == m_links.end() ? nullptr : found->second;
}

} // namespace wai
