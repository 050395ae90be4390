#include "terrain/recipe/parameters.hpp"

#include <algorithm>
#include <array>

#include "core/assert.hpp"
#include "core/checks.hpp"
#include "core/hash.hpp"
#include "core/text.hpp"

namespace ridgeline::terrain {
namespace {

using S = Settings;

constexpr std::array<std::string_view, 4> noiseNames{"simplex", "perlin", "value", "white"};

// clang-format off
constexpr std::array table{
    Parameter{.group = "Shape", .key = "octaves", .member = &S::octaves,
              .low = 1, .high = 12, .standard = 9, .drift = 0, .movesRivers = true, .unit = "",
              .meaning = "How many layers of noise are summed; each adds finer detail"},
    Parameter{.group = "Shape", .key = "ridge", .member = &S::ridge,
              .low = 0, .high = 2, .standard = 1, .drift = 0.1, .movesRivers = true, .unit = "",
              .meaning = "The weight of ridged mountains"},
    Parameter{.group = "Shape", .key = "warp", .member = &S::warp,
              .low = 0, .high = 2, .standard = 0.7, .drift = 0.3, .movesRivers = true, .unit = "",
              .meaning = "How far a slow noise bends ridges and valleys"},

    Parameter{.group = "Noise", .key = "noise", .member = &S::noise,
              .low = 0, .high = 3, .standard = 1, .drift = 0, .movesRivers = true, .unit = "",
              .meaning = "The noise that hills and mountains are made of", .choices = noiseNames},
    Parameter{.group = "Noise", .key = "frequency", .member = &S::frequency,
              .low = 0.0001, .high = 0.01, .standard = 0.0008, .drift = 0.2, .movesRivers = true, .unit = "cycles/m",
              .meaning = "How often the first octave repeats; higher packs hills closer"},
    Parameter{.group = "Noise", .key = "lacunarity", .member = &S::lacunarity,
              .low = 1.25, .high = 3, .standard = 2, .drift = 0, .movesRivers = true, .unit = "",
              .meaning = "Each octave's frequency over the last one's"},
    Parameter{.group = "Noise", .key = "gain", .member = &S::gain,
              .low = 0, .high = 1, .standard = 0.46, .drift = 0.04, .movesRivers = true, .unit = "",
              .meaning = "Each octave's weight over the last one's; higher is rougher"},
    Parameter{.group = "Noise", .key = "variety", .member = &S::variety,
              .low = 0, .high = 1, .standard = 0.5, .drift = 0, .movesRivers = false, .unit = "",
              .meaning = "How far each seed drifts from these values"},

    Parameter{.group = "Land", .key = "peak_height", .member = &S::peakHeight,
              .low = 20, .high = 4000, .standard = 1300, .drift = 0.1, .movesRivers = true, .unit = "m",
              .meaning = "Roughly the highest ground"},
    Parameter{.group = "Land", .key = "ridge_mask", .member = &S::ridgeMask,
              .low = 0, .high = 1, .standard = 0.5, .drift = 0.15, .movesRivers = true, .unit = "",
              .meaning = "How much of the land the mountains claim"},
    Parameter{.group = "Land", .key = "hills", .member = &S::hills,
              .low = 0, .high = 300, .standard = 80, .drift = 0.3, .movesRivers = true, .unit = "m",
              .meaning = "The height of the lowland's hills"},
    Parameter{.group = "Land", .key = "valleys", .member = &S::valleys,
              .low = 0, .high = 1, .standard = 0.6, .drift = 0.25, .movesRivers = true, .unit = "",
              .meaning = "The depth of valleys carved along a slow noise's zero line"},
    Parameter{.group = "Land", .key = "erosion", .member = &S::erosion,
              .low = 0, .high = 2, .standard = 1, .drift = 0.2, .movesRivers = true, .unit = "",
              .meaning = "The depth of gullies on slopes, where there are rivers"},
    Parameter{.group = "Land", .key = "relief", .member = &S::relief,
              .low = 0.5, .high = 2.5, .standard = 1, .drift = 0, .movesRivers = false, .unit = "",
              .meaning = "An exponent on the height: above 1 widens lowland and sharpens peaks"},
    Parameter{.group = "Land", .key = "ceiling", .member = &S::ceiling,
              .low = 0, .high = 1, .standard = 0, .drift = 0, .movesRivers = false, .unit = "",
              .meaning = "How far down a clamp cuts the mountains into mesas"},
    Parameter{.group = "Land", .key = "arenas", .member = &S::arenas,
              .low = 0, .high = 2, .standard = 0.3, .drift = 0.3, .movesRivers = false, .unit = "a square km",
              .meaning = "How many flat, round clearings there are on gentle, dry ground"},
    Parameter{.group = "Land", .key = "detail", .member = &S::detail,
              .low = 0, .high = 2, .standard = 1, .drift = 0, .movesRivers = false, .unit = "",
              .meaning = "Fine noise added to an imported heightmap, between its samples"},

    Parameter{.group = "Water", .key = "sea_level", .member = &S::seaLevel,
              .low = lowestSeaLevel, .high = 1000, .standard = 0, .drift = 0, .movesRivers = false, .unit = "m",
              .meaning = "The water line"},
    Parameter{.group = "Water", .key = "land", .member = &S::land,
              .low = 0, .high = 1, .standard = 0.62, .drift = 0.08, .movesRivers = true, .unit = "",
              .meaning = "How far continents spread; low leaves islands"},
    Parameter{.group = "Water", .key = "rivers", .member = &S::rivers,
              .low = 0, .high = 2, .standard = 1, .drift = 0.15, .movesRivers = true, .unit = "",
              .meaning = "The width of the rivers that shape the land; 0 leaves plain noise"},
    Parameter{.group = "Water", .key = "lakes", .member = &S::lakes,
              .low = 0, .high = 1, .standard = 0.4, .drift = 0.3, .movesRivers = true, .unit = "",
              .meaning = "How often a river pools into a lake"},
    Parameter{.group = "Water", .key = "island", .member = &S::island,
              .low = 0, .high = 1, .standard = 0, .drift = 0, .movesRivers = true, .unit = "",
              .meaning = "A falloff that makes one island about the origin"},
    Parameter{.group = "Water", .key = "island_size", .member = &S::islandSize,
              .low = 1000, .high = 100000, .standard = 8000, .drift = 0, .movesRivers = true, .unit = "m",
              .meaning = "The island's width"},

    Parameter{.group = "Climate", .key = "regions", .member = &S::regions,
              .low = 0, .high = 1, .standard = 1, .drift = 0, .movesRivers = false, .unit = "",
              .meaning = "How much the climate varies; 0 is meadow everywhere"},
    Parameter{.group = "Climate", .key = "warmth", .member = &S::warmth,
              .low = -1, .high = 1, .standard = 0, .drift = 0, .movesRivers = false, .unit = "",
              .meaning = "Colder brings snow and lowers the tree line"},
    Parameter{.group = "Climate", .key = "moisture", .member = &S::moisture,
              .low = -1, .high = 1, .standard = 0, .drift = 0, .movesRivers = false, .unit = "",
              .meaning = "Wetter brings forest; drier brings desert"},
    Parameter{.group = "People", .key = "villages", .member = &S::villages,
              .low = 0, .high = 1, .standard = 0.85, .drift = 0, .movesRivers = false, .unit = "",
              .meaning = "The share of good sites that are settled"},
    Parameter{.group = "People", .key = "roads", .member = &S::roads,
              .low = 0, .high = 1, .standard = 1, .drift = 0, .movesRivers = false, .unit = "",
              .meaning = "The share of neighbouring villages that a road joins"},
    Parameter{.group = "People", .key = "beacons", .member = &S::beacons,
              .low = 0, .high = 1, .standard = 1, .drift = 0, .movesRivers = false, .unit = "",
              .meaning = "The share of commanding hilltops that have a beacon"},
    Parameter{.group = "People", .key = "distinct_names", .member = &S::distinctNames,
              .low = 0, .high = 1, .standard = 0, .drift = 0, .movesRivers = false, .unit = "",
              .meaning = "1 keeps the names of neighbouring places from beginning alike"},
    Parameter{.group = "Geology", .key = "weathering", .member = &S::weathering,
              .low = 0, .high = 2, .standard = 0, .drift = 0, .movesRivers = true, .unit = "",
              .meaning = "The strength of simulated erosion: gullies, divides, fans and scree"},
    Parameter{.group = "Geology", .key = "ranges", .member = &S::ranges,
              .low = 0, .high = 1, .standard = 0, .drift = 0, .movesRivers = true, .unit = "",
              .meaning = "How far mountains gather into long belts, with broad lowland and long rivers between"},
    Parameter{.group = "Geology", .key = "strata", .member = &S::strata,
              .low = 0, .high = 1, .standard = 0, .drift = 0, .movesRivers = true, .unit = "",
              .meaning = "How far hard and soft beds of rock make cliffs, benches and waterfalls"},
    Parameter{.group = "Geology", .key = "glaciers", .member = &S::glaciers,
              .low = 0, .high = 1, .standard = 0, .drift = 0, .movesRivers = true, .unit = "",
              .meaning = "How far down ice has carved troughs, cirques and fjords"},
    Parameter{.group = "Geology", .key = "volcanoes", .member = &S::volcanoes,
              .low = 0, .high = 1, .standard = 0, .drift = 0, .movesRivers = true, .unit = "",
              .meaning = "How many volcanoes there are, and how high"},
    Parameter{.group = "Geology", .key = "drain", .member = &S::drain,
              .low = 0, .high = 1, .standard = 0, .drift = 0, .movesRivers = false, .unit = "",
              .meaning = "1 finds rivers and lakes on an imported heightmap"},
    Parameter{.group = "Geology", .key = "reshape", .member = &S::reshape,
              .low = 0, .high = 1, .standard = 0, .drift = 0, .movesRivers = false, .unit = "",
              .meaning = "How far a heightmap is taken as a sketch, and eroded into mountains with rivers"},
};
// clang-format on

/// Stores a recipe's number in a member of Settings, whatever that member's type.
template <class Value>
void assign(Value& member, double value) {
    if constexpr (std::is_enum_v<Value>) {
        member = static_cast<Value>(static_cast<int>(value));
    } else {
        member = static_cast<Value>(value);
    }
}

}  // namespace

std::span<const Parameter> parameters() { return table; }

std::string acceptedValues(const Parameter& parameter) {
    if (!parameter.choices.empty()) return listed({parameter.choices.begin(), parameter.choices.end()});
    const std::string range = toText(parameter.low) + " to " + toText(parameter.high);
    return parameter.unit.empty() ? range : range + " " + std::string{parameter.unit};
}

Settings settingsOf(const Recipe& recipe) {
    Settings settings{.seed = recipe.seed()};
    const double variety = recipe.get("variety");
    for (const Parameter& parameter : table) {
        // Drift is a factor, so a stage that is off stays off. It is hashed from the key, so adding a row changes no
        // other.
        const auto hash = static_cast<double>(signedFloat(hashOf(recipe.seed(), parameter.key)));
        const double drifted = recipe.get(parameter.key) * (1 + hash * variety * parameter.drift);
        const double value = std::clamp(drifted, parameter.low, parameter.high);
        std::visit([&](auto member) { assign(settings.*member, value); }, parameter.member);
    }
    RIDGELINE_ASSERT(settings.octaves >= 1 && settings.frequency > 0);
    return settings;
}

}  // namespace ridgeline::terrain
