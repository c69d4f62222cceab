#pragma once

#include <cstdint>
#include <span>
#include <string_view>

/// `resources/need.txt` and `resources/network.txt` as tables, which `pack-weights` writes during the build.
namespace wai::local::weights {

/// Stands for a name in UTF-8, since the names would take three times the room. It is FNV-1a.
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

/// How many numbers the network has for a word, for a line, and for what it keeps of the lines so far.
constexpr std::size_t sizeOfWord = 48;
constexpr std::size_t sizeOfLine = 96;
constexpr std::size_t sizeOfState = 48;

using Numbers = std::span<const std::int8_t>;

/// In rising order.
std::span<const std::uint32_t> networkKeys();
/// Where the numbers of each key start, and then where the last ones end.
std::span<const std::uint32_t> networkStarts();
Numbers networkHundredths();

} // namespace wai::local::weights
