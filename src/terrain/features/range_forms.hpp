// The mountains of a placed or painted range, which are eroded together with the land about them.
//
// The natural ground, with the range's lumps added, is the sketch (reshape/reshape.hpp). The ground round it is held as
// it is, and so are the rivers that run into it from outside. So the range drains into the land's own valleys.
#pragma once

#include "core/cache.hpp"
#include "terrain/drain/reach_index.hpp"
#include "terrain/features/footprint.hpp"
#include "terrain/reshape/reshaped_ground.hpp"

namespace ridgeline::terrain {

/// The land's own rivers that cross a range. Each keeps a corridor of natural ground, which the range leaves alone.
class ThroughRivers {
public:
    /// `rivers` may be null.
    ThroughRivers(const Footprint& footprint, const RiverNetwork* rivers);

    /// Fills `distances` as Footprint::measure does, for the footprint with the corridors taken out of it.
    void measure(const Footprint& footprint, const Points& points, Block<float>& distances) const;

private:
    ReachIndex reaches_;
};

/// It is thread-safe. A range depends only on the natural ground, so no other feature changes its form.
class RangeForms {
public:
    /// `ground` and its `rivers`, which may be null, must outlive this.
    RangeForms(const Settings& settings, const HeightSource& ground, const RiverNetwork* rivers);

    /// `key` is the footprint's formKeyOf().
    [[nodiscard]] std::shared_ptr<const ThroughRivers> riversThrough(const Footprint& footprint, Cell key) const;
    [[nodiscard]] std::shared_ptr<const reshape::ReshapedGround> formOf(const Footprint& footprint, Cell key) const;

private:
    [[nodiscard]] std::shared_ptr<const reshape::ReshapedGround> solve(const Footprint& footprint, Cell key) const;

    Settings settings_;
    const HeightSource* ground_;
    const RiverNetwork* rivers_;
    Cache<ThroughRivers> throughRivers_{64};
    Cache<reshape::ReshapedGround> forms_{12};
};

}  // namespace ridgeline::terrain
