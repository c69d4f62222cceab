#pragma once

#include "recap/links.h"
#include "recap/provider.h"
#include "store/settings.h"

namespace wai {

/// Has the plugin's mod call the model from inside the session, with that session's login.
class SessionProvider : public QObject, public Provider {
    Q_OBJECT

public:
    SessionProvider(const Settings &settings, const Links &links);

    bool reaches(const Origin &origin) const { return m_links.find(origin) != nullptr; }
    void ask(const Origin &origin, const Question &question, const Done &done) override;
    /// Takes the mod's `answer` request.
    void receive(const QJsonObject &answer);

private:
    const Settings &m_settings;
    const Links &m_links;
    struct Pending {
        Done done;
        /// Owns the call's timer and connections.
        QObject *watch = nullptr;
    };
    void finish(const QString &id, const Answer &answer);

    QHash<QString, Pending> m_pending;
};

} // namespace wai
