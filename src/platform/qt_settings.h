#pragma once

#include <array>
#include <utility>

namespace wai {

/// What the app sets in its environment for its own windows. A terminal that it opens must not inherit them.
constexpr std::array<std::pair<const char *, const char *>, 3> qtSettings{{
    {"QT_XCB_GL_INTEGRATION", "none"},
    // Qt would wait 5 ms for further changes before each frame. The bands gather those themselves.
    {"QT_QPA_UPDATE_IDLE_TIME", "1"},
    // No binding runs often enough to pay for its machine code.
    {"QV4_FORCE_INTERPRETER", "1"},
}};

} // namespace wai
