#pragma once

#include <cstdint>
#include <span>
#include <string_view>

/// `resources/need.txt` as tables, which `pack-weights` writes during the build.
namespace wai::local::weights {

/// Stands for a sign's name in UTF-8, since the names would take three times the room. It is FNV-1a.
constexpr std::uint32_t keyOf(std::string_view name)
{
    std::uint32_t key = 2166136261U;
    for (const char byte : name)
        key = (key ^ std::uint8_t(byte)) * 16777619U;
    return key;
}

/// In rising order.
std::span<const std::uint32_t> keys();
/// The weight of each key, in hundredths.
std::span<const std::int16_t> hundredths();

} // namespace wai::local::weights
