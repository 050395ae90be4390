// The shape of a placed valley: its floor along its line, and its eroded sides.
//
// A valley scales the ground's height above its floor by a share, from 0 on the floor to 1 at the rim. So the land's
// own spurs and hollows run on down its sides. The share comes from a V-shaped trench that is eroded on its own.
#pragma once

#include "core/cache.hpp"
#include "terrain/features/footprint.hpp"
#include "terrain/reshape/reshaped_ground.hpp"

namespace ridgeline::terrain {

/// The floor's height at each point of the footprint's line, from the `heights` that the feature gives.
[[nodiscard]] std::vector<float> givenFloor(const Footprint& footprint);

/// The same for a valley that gives none. `ground` is the height at each of those points. The floor runs evenly from
/// end to end, but rises to a pass where it would otherwise be deeper than 0.9 radii.
[[nodiscard]] std::vector<float> floorUnder(const Footprint& footprint, std::vector<float> ground, float seaLevel);

/// The floor's height abreast of each point.
[[nodiscard]] Block<float> floorAbreast(const Footprint& footprint, const std::vector<float>& floor,
                                        const Points& points);

/// It is thread-safe.
class ValleyForms {
public:
    explicit ValleyForms(const Settings& settings);

    /// Fills `height` with the share, and with the cover, the erosion channels. `key` is the footprint's formKeyOf(),
    /// and `distances` are the points' metres from its line.
    void sample(const Footprint& footprint, Cell key, const Points& points, const Block<float>& distances,
                const Detail& detail, Samples& out) const;

private:
    [[nodiscard]] std::shared_ptr<const reshape::ReshapedGround> solve(const Footprint& footprint) const;

    Settings settings_;
    Cache<reshape::ReshapedGround> forms_{12};
};

}  // namespace ridgeline::terrain
