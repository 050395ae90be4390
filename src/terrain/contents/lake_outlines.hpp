// Traces the shores of lakes as polygons. They are simplified by Douglas and Peucker, "Algorithms for the Reduction
// of the Number of Points Required to Represent a Digitized Line or its Caricature" (1973).
//
// A "level" here is the height of the water's surface in metres. Water is "still" if it has no current.
#pragma once

#include "ridgeline/contents.hpp"

namespace ridgeline::terrain {

/// The water at each sample of a window, row by row.
[[nodiscard]] std::vector<Water> watersOf(const Terrain& terrain, const GridWindow& window);

/// Finds lakes in rows of samples. A lake is all the connected water at the level of some still water above the sea.
/// Where the window cuts a lake, its outline follows the window's edge.
class LakeTracer {
public:
    LakeTracer(const GridWindow& window, float seaLevel) : window_(window), seaLevel_(seaLevel) {}

    /// Adds whole rows of samples, in order from the north.
    void add(std::span<const Water> rows);

    /// Call it once, after every row has been added.
    [[nodiscard]] std::vector<LakeOutline> trace();

private:
    /// Adjacent wet samples of one row, at one level.
    struct Run {
        int row;
        int west;
        int east;  ///< The last of them.
        float level;
        float depth;
        bool still;
        bool taken = false;
    };

    [[nodiscard]] std::vector<const Run*> flood(Run& seed);
    /// Traces the shores of the lake that `runs` make up: the outer ring first, and then any islands.
    [[nodiscard]] LakeOutline outlineOf(const std::vector<const Run*>& runs) const;

    GridWindow window_;
    float seaLevel_;
    std::vector<std::vector<Run>> rows_;
};

}  // namespace ridgeline::terrain
