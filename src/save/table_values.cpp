#include "save/table_values.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/checks.hpp"
#include "terrain/places/place_index.hpp"

namespace ridgeline::save {

std::string takeValue(io::TomlTable& table, std::string_view key) {
    const auto found = std::ranges::find(table.pairs, key, &io::TomlPair::key);
    if (found == table.pairs.end()) throw InputError{fmt::format("it names no {}", key)};
    std::string text = std::move(found->text);
    table.pairs.erase(found);
    return text;
}

std::string placeAsToml(const Place& place) {
    return fmt::format("kind = \"{}\"\nname = {}\nat = {}\nheight = {}\n", nameOf(place.kind),
                       io::tomlString(place.name), io::pairText({place.x, place.z}), toText(double{place.height}));
}

game::Entry readPlaceEntry(const io::TomlTable& table) {
    const auto [kind, name, at, height, known] = valuesOf<5>(table, {"kind", "name", "at", "height", "known"});
    std::vector<std::string> kinds;
    for (std::size_t i = 0; i < terrain::placeKindCount; ++i) kinds.emplace_back(nameOf(static_cast<PlaceKind>(i)));
    const glm::dvec2 place = io::placeFrom("at", at);
    const std::size_t discoveryIndex =
        known.empty() ? 0 : indexAmong(known, {discoveryNames.begin(), discoveryNames.end()}, "known");
    return {{static_cast<PlaceKind>(indexAmong(kind, kinds, "kind")), name, place.x, place.y,
             static_cast<float>(io::numberWithin("height", height, -worldReach, worldReach))},
            static_cast<game::Discovery>(discoveryIndex)};
}

}  // namespace ridgeline::save
