// The plan of a horn: three ridges that meet at its summit, and what bars the way up each.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "core/vector.hpp"

namespace ridgeline::terrain {

/// Metres from a horn's foot to its top, for each metre of its radius.
inline constexpr float hornRisePerRadius = 0.8f;

/// Metres of nearly level ground round the summit.
inline constexpr float hornPlatformRadius = 15;

/// Nearly max(metres, 0), but with its corner rounded, since a sharp edge would show as teeth on the land's mesh.
[[nodiscard]] constexpr float softRamp(float metres, float rounding) {
    const float past = std::max(metres + rounding / 2, 0.0f);
    return past < rounding ? past * past / (2 * rounding) : metres;
}

/// One ridge. Its crest can be walked, except at its walls and gaps. Distances along it are metres from the summit.
class HornRidge {
public:
    enum class Kind : std::uint8_t {
        longRidge,   ///< Its walls are low.
        steepRidge,  ///< It is short, and its walls are tall.
        brokenRidge  ///< Gaps take turns with its walls.
    };

    /// `outward` is a unit vector, and `radius` is the horn's.
    HornRidge(Kind kind, Vector outward, float radius, std::uint64_t hash);

    /// Where a point that is `away` from the summit lies: how far along, and how far to one side of the crest.
    struct Position {
        float along;
        float aside;
    };
    [[nodiscard]] Position positionOf(Vector away) const;

    /// The offset of a point on the crest from the summit.
    [[nodiscard]] Vector crestAt(float along) const;

    /// Metres below the summit.
    [[nodiscard]] float depthAt(float along) const;

    /// Likewise, with the walls and gaps smoothed away.
    [[nodiscard]] float meanDepthAt(float along) const;

    Kind kind;
    float length;  ///< To its foot.
    int walls = 0;
    float tallestWall = 0;    ///< Metres.
    std::vector<float> gaps;  ///< How far along the lower rim of each is.

private:
    /// Where the crest's slope changes, and by how much.
    struct Bend {
        float along;
        float slopeChange;
    };

    /// Continues the crest outward by `run` metres, over which it goes down by `drop`.
    void extend(float run, float drop);
    [[nodiscard]] float swerveAt(float along) const;

    Vector outward_;
    float rise_;   ///< Metres from the foot to the summit.
    float curve_;  ///< How far it swerves to one side, as a share of its length.
    std::vector<Bend> bends_;
    float extent_ = 0;  ///< How far `bends_` reach.
    float slope_ = 0;   ///< Rise over run at `extent_`.
};

using HornPlan = std::array<HornRidge, 3>;

/// The plan follows from the horn's place and size alone.
[[nodiscard]] HornPlan planHorn(Vector summit, float radius);

}  // namespace ridgeline::terrain
