// Holds the eroded land to the sketch's broad form, and to the heights of its summits.
#pragma once

#include "terrain/reshape/base_levels.hpp"

namespace ridgeline::terrain::reshape {

class SketchForm {
public:
    /// `heights` is the sketch on `lattice`. Both it and `sketch` must outlive this.
    SketchForm(const Sketch& sketch, const NodeLattice& lattice, const Field& heights);

    /// Where the blurred land has strayed from the blurred sketch by more than a small share of the relief, moves it
    /// back. It then routes the water again. It is slow on a fine lattice.
    void holdBroadForm(const LevelContext& context, Level& level) const;

    /// Stretches the high ground about each of the sketch's summits to that summit's height, and lowers any other top
    /// that is higher than the highest. Valleys hardly move.
    void holdSummits(const LevelContext& context, Field& heights) const;

private:
    struct Summit {
        UnitPlace place;
        float height;
    };

    const Field* heights_;
    float relief_ = 0;
    std::vector<Summit> summits_;  ///< The lowest first.
};

}  // namespace ridgeline::terrain::reshape
