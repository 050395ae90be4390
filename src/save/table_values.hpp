// Values as the tables of a save hold them. Each reader throws InputError.
#pragma once

#include <array>

#include "game/journal/journal.hpp"
#include "io/toml.hpp"
#include "io/value_parsing.hpp"

namespace ridgeline::save {

/// The values of exactly these keys, in this order. One that is left out is empty.
template <std::size_t count>
std::array<std::string, count> valuesOf(const io::TomlTable& table, const std::array<std::string_view, count>& keys) {
    std::array<std::string, count> values;
    for (const io::TomlPair& pair : table.pairs) {
        values.at(indexAmong(pair.key, {keys.begin(), keys.end()}, "key")) = pair.text;
    }
    return values;
}

[[nodiscard]] inline bool boolFrom(std::string_view name, std::string_view text) {
    return indexAmong(text, {"false", "true"}, name) == 1;
}

/// Removes the pair from the table, and gives its value.
[[nodiscard]] std::string takeValue(io::TomlTable& table, std::string_view key);

/// Returns the TOML lines for a place's kind, name, position and height.
[[nodiscard]] std::string placeAsToml(const Place& place);
/// Reads what placeAsToml wrote, and how well the place is `known`: "revealed" if that key is absent.
[[nodiscard]] game::Entry readPlaceEntry(const io::TomlTable& table);

inline constexpr std::array<std::string_view, 3> discoveryNames{"revealed", "visited", "lit"};

}  // namespace ridgeline::save
