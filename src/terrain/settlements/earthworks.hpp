// How roads, lanes, plots and fields change the ground.
//
// A "way" is a road or a lane. A Plot is a rectangle at any angle. A village's green is the flat, open ground at its
// centre. "Level ground" is the flat top of a terrace, and a bank is the slope from there to the natural land.
// docs/contributors/settlements.md has the method.
#pragma once

#include <span>
#include <vector>

#include "terrain/settlements/village_layout.hpp"

namespace ridgeline::terrain {

/// A level plot, or one short straight piece (a stride) of a road or lane. Sloping banks join it to the land.
struct Terrace {
    static constexpr float reach = 22;  ///< Metres from its edge beyond which it changes nothing.

    Plot core;                  ///< For a stride, a line with no width.
    float margin = 0;           ///< Metres about the core that are level too.
    float height = 0;           ///< At its middle.
    float grade = 0;            ///< Rise over run, along its axis.
    float pavedMargin = -1e3f;  ///< Metres about the core that are road surface.
    bool bridge = false;        ///< Under a bridge, the ground may be cut but is never filled.

    /// Bounds all the ground that it changes.
    [[nodiscard]] Box bounds() const { return Box::around(core.middle, core.radius() + double{margin + reach}); }
};

/// A circle of cleared ground, such as that in which a village has felled the forest.
struct GroundCircle {
    Vector middle;
    float radius = 0;
};

/// All the earthworks that reach into some box. The result of applying them depends neither on order nor on duplicates.
struct Earthworks {
    std::vector<Terrace> terraces;
    std::vector<Field> fields;
    std::vector<GroundCircle> clearings;

    /// Adds a terrace for each stride of a way that may reach into `box`.
    void add(const RoadSpline& way, const Box& box);
    /// Adds a village's clearing, and those parts of its green, lanes, yards and fields that may reach into `box`.
    void add(const Village& village, const Box& box);

    [[nodiscard]] bool empty() const { return terraces.empty() && fields.empty() && clearings.empty(); }
    /// Whether a place is within `metres` of level ground, or within half that of a field.
    [[nodiscard]] bool covers(Vector place, double metres) const;
};

/// Cuts and fills the ground for the terraces. With Detail::cover, it also paints roads and fields, and thins forest.
void applyEarthworks(std::span<const Earthworks* const> works, const Points& points, const Detail& detail,
                     Samples& out);

}  // namespace ridgeline::terrain
