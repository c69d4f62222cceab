#pragma once

#include <QString>

namespace wai {

/// The text of one message of a conversation.
struct Message {
    bool fromUser = false;
    QString text;

    bool operator==(const Message &) const = default;
};

} // namespace wai
