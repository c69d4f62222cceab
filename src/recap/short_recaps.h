#pragma once

#include "recap/models.h"

#include <QSet>

namespace wai {

/// Asks a model for the band's recap after each main turn, one request per session at a time.
class ShortRecaps : public QObject {
    Q_OBJECT

public:
    ShortRecaps(Sessions &sessions, Models &models, const Settings &settings);

private:
    void turnEnded(const Session &session);
    void request(const Session &session);
    void answered(const QString &id, int turn, Source source, const Answer &answer);

    Sessions &m_sessions;
    Models &m_models;
    const Settings &m_settings;
    QSet<QString> m_inFlight;
};

} // namespace wai
