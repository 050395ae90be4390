#include "terrain/recipe/parameters.hpp"

#include <algorithm>
#include <array>

#include "core/checks.hpp"
#include "core/hash.hpp"
#include "core/text.hpp"

namespace ridgeline::terrain {
namespace {

using S = Settings;

constexpr std::array<std::string_view, 4> noiseNames{"simplex", "perlin", "value", "white"};

// clang-format off
constexpr std::array table{
    Parameter{"Shape", "octaves", &S::octaves, 1, 12, 9, 0, "", "How many layers of noise are summed; each adds finer detail"},
    Parameter{"Shape", "ridge", &S::ridge, 0, 2, 1, 0.1, "", "The weight of ridged mountains"},
    Parameter{"Shape", "warp", &S::warp, 0, 2, 0.7, 0.3, "", "How far a slow noise bends ridges and valleys"},

    Parameter{"Noise", "noise", &S::noise, 0, 3, 1, 0, "", "The noise that hills and mountains are made of", noiseNames},
    Parameter{"Noise", "frequency", &S::frequency, 0.0001, 0.01, 0.0008, 0.2, "cycles/m", "How often the first octave repeats; higher packs hills closer"},
    Parameter{"Noise", "lacunarity", &S::lacunarity, 1.25, 3, 2, 0, "", "Each octave's frequency over the last one's"},
    Parameter{"Noise", "gain", &S::gain, 0, 1, 0.46, 0.04, "", "Each octave's weight over the last one's; higher is rougher"},
    Parameter{"Noise", "variety", &S::variety, 0, 1, 0.5, 0, "", "How far each seed drifts from these values"},

    Parameter{"Land", "peak_height", &S::peakHeight, 20, 4000, 1300, 0.1, "m", "Roughly the highest ground"},
    Parameter{"Land", "ridge_mask", &S::ridgeMask, 0, 1, 0.5, 0.15, "", "How much of the land the mountains claim"},
    Parameter{"Land", "hills", &S::hills, 0, 300, 80, 0.3, "m", "The height of the lowland's hills"},
    Parameter{"Land", "valleys", &S::valleys, 0, 1, 0.6, 0.25, "", "The depth of valleys carved along a slow noise's zero line"},
    Parameter{"Land", "erosion", &S::erosion, 0, 2, 1, 0.2, "", "The depth of gullies on slopes, where there are rivers"},
    Parameter{"Land", "relief", &S::relief, 0.5, 2.5, 1, 0, "", "An exponent on the height: above 1 widens lowland and sharpens peaks"},
    Parameter{"Land", "ceiling", &S::ceiling, 0, 1, 0, 0, "", "How far down a clamp cuts the mountains into mesas"},
    Parameter{"Land", "arenas", &S::arenas, 0, 2, 0.3, 0.3, "a square km", "How many flat, round clearings there are on gentle, dry ground"},
    Parameter{"Land", "detail", &S::detail, 0, 2, 1, 0, "", "Fine noise added to an imported heightmap, between its samples"},

    Parameter{"Water", "sea_level", &S::seaLevel, lowestSeaLevel, 1000, 0, 0, "m", "The water line"},
    Parameter{"Water", "land", &S::land, 0, 1, 0.62, 0.08, "", "How far continents spread; low leaves islands"},
    Parameter{"Water", "rivers", &S::rivers, 0, 2, 1, 0.15, "", "The width of the rivers that shape the land; 0 leaves plain noise"},
    Parameter{"Water", "lakes", &S::lakes, 0, 1, 0.4, 0.3, "", "How often a river pools into a lake"},
    Parameter{"Water", "island", &S::island, 0, 1, 0, 0, "", "A falloff that makes one island about the origin"},
    Parameter{"Water", "island_size", &S::islandSize, 1000, 100000, 8000, 0, "m", "The island's width"},

    Parameter{"Climate", "regions", &S::regions, 0, 1, 1, 0, "", "How much the climate varies; 0 is meadow everywhere"},
    Parameter{"Climate", "warmth", &S::warmth, -1, 1, 0, 0, "", "Colder brings snow and lowers the tree line"},
    Parameter{"Climate", "moisture", &S::moisture, -1, 1, 0, 0, "", "Wetter brings forest; drier brings desert"},
    Parameter{"People", "villages", &S::villages, 0, 1, 0.85, 0, "", "The share of good sites that are settled"},
    Parameter{"People", "roads", &S::roads, 0, 1, 1, 0, "", "The share of neighbouring villages that a road joins"},
    Parameter{"People", "beacons", &S::beacons, 0, 1, 1, 0, "", "The share of commanding hilltops that have a beacon"},
    Parameter{"People", "distinct_names", &S::distinctNames, 0, 1, 0, 0, "", "1 keeps the names of neighbouring places from beginning alike"},
    Parameter{"Geology", "weathering", &S::weathering, 0, 2, 0, 0, "", "The strength of simulated erosion: gullies, divides, fans and scree"},
    Parameter{"Geology", "ranges", &S::ranges, 0, 1, 0, 0, "", "How far mountains gather into long belts, with broad lowland and long rivers between"},
    Parameter{"Geology", "strata", &S::strata, 0, 1, 0, 0, "", "How far hard and soft beds of rock make cliffs, benches and waterfalls"},
    Parameter{"Geology", "glaciers", &S::glaciers, 0, 1, 0, 0, "", "How far down ice has carved troughs, cirques and fjords"},
    Parameter{"Geology", "volcanoes", &S::volcanoes, 0, 1, 0, 0, "", "How many volcanoes there are, and how high"},
    Parameter{"Geology", "drain", &S::drain, 0, 1, 0, 0, "", "1 finds rivers and lakes on an imported heightmap"},
};
// clang-format on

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
        // Drift multiplies, so that a stage turned off stays off, and goes by name, so that the table may grow.
        const auto hash = static_cast<double>(signedFloat(hashOf(recipe.seed(), parameter.key)));
        const double drifted = recipe.get(parameter.key) * (1 + hash * variety * parameter.drift);
        const double value = std::clamp(drifted, parameter.low, parameter.high);
        std::visit([&](auto member) { assign(settings.*member, value); }, parameter.member);
    }
    return settings;
}

}  // namespace ridgeline::terrain
