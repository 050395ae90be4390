// The ground that a feature may reshape, and how far a point is from it.
//
// A feature is something placed by hand, such as a peak or a river (recipe/feature_kinds.hpp). Its footprint is all the
// ground within `width` of its middle, or of its line if it is drawn through several points.
#pragma once

#include <vector>

#include "terrain/recipe/feature_kinds.hpp"
#include "terrain/sampling/height_source.hpp"

namespace ridgeline::terrain {

/// Metres beyond a footprint in which rivers may be led round it. Further out, a feature changes no ground.
inline constexpr float detourWidth = 350;

struct Footprint {
    explicit Footprint(const Feature& placed);

    Feature feature;
    float radius;              ///< Metres: the feature's own, or the default for its kind.
    float width;               ///< Metres from its middle, or its line, to its edge.
    std::vector<Vector> line;  ///< One point, for a feature that has a middle.
    Box reach;                 ///< Bounds the footprint, and `detourWidth` around it.

    [[nodiscard]] Vector middle() const { return line[line.size() / 2]; }

    /// Fills in each point's metres from the middle or the line, capped at `width` + `detourWidth`.
    void measure(const Points& points, Block<float>& distances) const;
    [[nodiscard]] float distanceTo(Vector place) const;

    /// A weight for a point `distance` metres from the middle or the line: 1 within `inner`, easing to 0 at `width`.
    [[nodiscard]] float windowAt(float distance, float inner) const;
};

/// A sealed block that holds only `place`.
[[nodiscard]] Points pointsAt(Vector place);

}  // namespace ridgeline::terrain
