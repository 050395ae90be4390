// What stands and lies on a land: plants, structures, wonders, rivers and lakes.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ridgeline/surface.hpp"

namespace ridgeline {

/// A rectangle, in metres. Its east and south edges belong to its neighbours, so that rectangles side by side share
/// nothing.
struct Extent {
    double west = 0;
    double north = 0;
    double east = 0;
    double south = 0;
};

inline constexpr double widestPlantExtent = 8192;  ///< Metres along a side.
inline constexpr double widestExtent = 100'000;    ///< For all else.

// Each string_view here lasts as long as the program, and ends in a zero. Later releases may add species and kinds.
// A yaw is a compass bearing in degrees: clockwise, seen from above.

/// A plant or a stone. `ridgeline export --for` writes a model for each species and variant.
struct Plant {
    std::string_view species;
    int variant = 0;
    double x = 0;
    double z = 0;
    float y = 0;  ///< Metres: the ground, less what it is sunk by so that its downhill side is seated.
    float yaw = 0;
    float scale = 1;
    float height = 0;       ///< Metres, at that scale.
    float solidRadius = 0;  ///< Metres of trunk or stone that nothing passes through, or 0.
    float tint = 0;         ///< 0 to 1: its place in the species' range of colours.

    friend bool operator==(const Plant&, const Plant&) = default;
};

enum class PlantSelection : std::uint8_t {
    large,  ///< Trees, bushes, hedges, boulders and crags.
    all,    ///< With heather, bracken, reeds and pebbles, which are several times as many.
};

struct PlacedStructure {
    std::string_view kind;  ///< "house", "bridge", "beacon" and so on.
    double x = 0;
    double z = 0;
    float y = 0;       ///< Metres: its ground, or a bridge's deck.
    float yaw = 0;     ///< Of its length, with its front to the right.
    float length = 0;  ///< Metres, as are the next three.
    float width = 0;
    float walls = 0;
    float roof = 0;
    Region region = Region::meadow;
};

struct PlacedWonder {
    std::string_view kind;  ///< "arch", "geyser" and so on.
    std::string name;
    double x = 0;
    double z = 0;
    float y = 0;
};

struct RiverPoint {
    double x = 0;
    double z = 0;
    float level = 0;  ///< Metres, as are the next two.
    float width = 0;
    float depth = 0;
};

/// Downstream along its middle, from a spring, a lake, a meeting or the extent's edge to the next.
struct RiverCourse {
    std::vector<RiverPoint> points;
    int id = 0;  ///< Its index in the list that it came in.

    /// The id of the course that takes its water, at a meeting or through a lake. It is -1 if none in the list does.
    int downstream = -1;

    float discharge = 0;  ///< Cubic metres a second, at its end. It is at least the sum of those that feed it.
};

struct ShorePoint {
    double x = 0;
    double z = 0;

    friend bool operator==(const ShorePoint&, const ShorePoint&) = default;
};

struct LakeOutline {
    float level = 0;
    float depth = 0;  ///< The greatest.
    double area = 0;  ///< Square metres.
    /// Closed. First the shore, anticlockwise seen from above, and then each island's, clockwise.
    std::vector<std::vector<ShorePoint>> rings;
};

// These are thread-safe, and throw InputError for an extent that is inside out, too wide or beyond the world.

[[nodiscard]] std::vector<Plant> plantsIn(const Terrain& terrain, const Extent& extent,
                                          PlantSelection selection = PlantSelection::large);
[[nodiscard]] std::vector<PlacedStructure> placedStructuresIn(const Terrain& terrain, const Extent& extent);
[[nodiscard]] std::vector<PlacedWonder> placedWondersIn(const Terrain& terrain, const Extent& extent);
[[nodiscard]] std::vector<RiverCourse> riversIn(const Terrain& terrain, const Extent& extent);

/// Traced on the window's samples. A lake that the window cuts follows its edge, and one of under 6 samples is left
/// out.
[[nodiscard]] std::vector<LakeOutline> lakesIn(const Terrain& terrain, const GridWindow& window);

}  // namespace ridgeline
