// Turns the links of the drainage lattice into the straight segments that shape the ground and carry water.
//
// A link is the edge along which a node drains to its `outlet`. A level is one lattice, with 0 the coarsest
// (drainage_lattice.hpp). A reach is a short straight piece of river (river_network.hpp).
#pragma once

#include <vector>

#include "terrain/hydrology/geology.hpp"
#include "terrain/hydrology/river_network.hpp"

namespace ridgeline::terrain {

/// The longest that a valley may be, and the farthest that it may reach, in its level's spacings.
inline constexpr double longestValley = 3;

/// The valley along one link. It lies on a tilted plane, and the land rises from it to either side.
struct Valley : Segment {
    float tiltX = 0;  ///< Rise over run of that plane.
    float tiltZ = 0;
    /// The height one link farther downstream. The plane is cut off there, so that it digs no pit.
    float lowestHeight = 0;
    float sideSlope = 0;   ///< Rise over run of the valley's sides, added to that of the plane.
    float gullyWaveX = 0;  ///< The gullies' wave vector, in cycles a metre. It points along the plane's contours.
    float gullyWaveZ = 0;
    float gullyDepth = 0;        ///< The gullies' depth in metres. Only the finest level has them.
    float crestSharpness = 0;    ///< 1 where the sides meet in crests, and 0 where they are smoothed together.
    float hillsideSlope = 0;     ///< The rise over run of the land about it.
    float seaExposure = 0;       ///< 1 where a coast would face the open sea.
    float metresInsideLake = 0;  ///< As in Node, but no lower than minus the level's lake margin.
    float lakeLevel = noLake;
};

/// The valley of the link that leaves `node`, which must refer into a tile of `level`.
[[nodiscard]] Valley valleyOf(const Geology& geology, int level, const Node& node);

/// Appends the reaches of the river that leaves `node`. They follow a Hermite curve, so that the river has no corners.
void addReaches(const Geology& geology, int level, const Node& node, std::vector<Reach>& rivers);

}  // namespace ridgeline::terrain
