// Lays out one village's lanes, plots and fields.
//
// The green is the flat, open ground at a village's centre. A "way" is a road or a lane, and a stride is one piece of
// it, about 5 m long (road_spline.hpp). A Plot is a rectangle at any angle. `Vector::turned` is a quarter turn to the
// right. docs/contributors/settlements.md has the method.
// A Plot's values are {middle, axis, half length, half width}, with the lengths in metres.
#pragma once

#include <span>
#include <vector>

#include "terrain/settlements/road_spline.hpp"
#include "terrain/settlements/structure.hpp"

namespace ridgeline::terrain {

enum class Crop : std::uint8_t { grain, rows };

struct Field {
    Plot plot;
    Crop crop = Crop::grain;
};

struct Village {
    static constexpr double reach = 260;  ///< Metres from its green beyond which it changes nothing.
    static constexpr float yard = 1.5f;   ///< Metres of level ground about a building's walls.

    Settlement settlement;
    std::vector<RoadSpline> lanes;
    std::vector<Structure> structures;
    std::vector<Field> fields;
    float radius = 0;  ///< Metres within which its houses stand.
};

/// Lays lanes out from the green and the roads, lines them all with houses, and puts fields and a mill beyond.
/// `roads` are all that may come within its reach.
[[nodiscard]] Village layOutVillage(const HeightSource& land, const ClearingTest& isClearing,
                                    const Settlement& settlement, std::span<const RoadSpline* const> roads);

}  // namespace ridgeline::terrain
