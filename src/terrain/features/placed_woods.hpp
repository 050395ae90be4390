// Where features plant trees, or keep them off.
//
// A feature is something placed by hand (recipe/feature_kinds.hpp). A "flat" is one that levels a disc of ground.
#pragma once

#include "terrain/recipe/feature_kinds.hpp"
#include "terrain/sampling/noise_fields.hpp"

namespace ridgeline::terrain {

/// A forest plants trees, and a clearing or a flat has none. Where two overlap, the later one wins.
class PlacedWoods {
public:
    PlacedWoods(const Settings& settings, const std::vector<Feature>& features);

    /// Blends Channel::forest toward 1 in placed forests, and toward 0 in clearings and flats.
    void cover(const Points& points, Samples& out) const;
    /// Whether the last patch whose plain radius holds `place` is a clearing or a flat.
    [[nodiscard]] bool isClearing(Vector place) const;

private:
    struct Patch {
        Vector middle;
        float radius;  ///< Metres.
        bool wooded;
    };

    std::vector<Patch> patches_;
    noise::Octaves edges_;
};

}  // namespace ridgeline::terrain
