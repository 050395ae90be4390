// The shapes of placed peaks and ridges, which are eroded like any other land.
//
// A "form" is one mountain's shape, apart from its place and height in the world. A Footprint is a placed feature with
// the ground that it may reshape (footprint.hpp). Erosion runs on several grids, called levels, from coarse to fine:
// see docs/contributors/geology.md.
#pragma once

#include "core/cache.hpp"
#include "terrain/features/footprint.hpp"
#include "terrain/recipe/parameters.hpp"

namespace ridgeline::terrain {

/// Each mountain is raised alone on a level plain and eroded there, so that moving it needs no new erosion. One that is
/// too small for the coarse levels of erosion is eroded larger, and scaled down. It is thread-safe.
class MountainForms {
public:
    explicit MountainForms(const Settings& settings);

    /// Fills `height` from 0 at the foot to 1 at the top, and with the cover, `drainage`, `wear` and `deposit`.
    void sample(const Footprint& footprint, const Points& points, const Detail& detail, Samples& out) const;

private:
    class Form;

    Settings settings_;
    Cache<Form> forms_{12};
};

}  // namespace ridgeline::terrain
