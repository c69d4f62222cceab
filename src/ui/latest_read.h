#pragma once

#include "engine/past.h"

namespace wai {

/// Reads the history for one part of a window. Of the reads asked for while one runs, only the last is made.
class LatestRead : public QObject {
public:
    explicit LatestRead(Past &past) : m_past(past) {}

    template <typename Lookup, typename Done>
    void start(const std::optional<Query> &far, Lookup look, Done done)
    {
        m_next = [this, far, look, done] {
            m_isRunning = true;
            m_past.readWith(far, this, look, [this, done, round = m_round](const auto &result) {
                m_isRunning = false;
                if (m_next)
                    std::exchange(m_next, {})();
                if (round == m_round)
                    done(result);
            });
        };
        if (!m_isRunning)
            std::exchange(m_next, {})();
    }

    /// Nothing that has been asked for so far is delivered.
    void cancel()
    {
        ++m_round;
        m_next = {};
    }

private:
    Past &m_past;
    std::function<void()> m_next;
    bool m_isRunning = false;
    int m_round = 0;
};

} // namespace wai
