// Adds rivers and lakes to an imported heightmap, or to a caller's height function.
#pragma once

#include "core/lazy.hpp"
#include "terrain/drain/carved_rivers.hpp"
#include "terrain/drain/grid_lakes.hpp"

namespace ridgeline::terrain {

/// Its first use routes water over the whole area, which may take seconds.
class DrainedShape final : public HeightSource, public RiverNetwork {
public:
    /// Along a side of the grid that is routed. A larger area takes a wider step.
    static constexpr int mostCells = 2049;

    /// `area` has a positive step.
    DrainedShape(const Settings& settings, std::unique_ptr<const HeightSource> shape, const Grid& area,
                 Hollows hollows);

    void sample(const Points& points, const Detail& detail, Samples& out) const override;

    [[nodiscard]] std::vector<Reach> reachesIn(const Box& box) const override;
    [[nodiscard]] std::vector<Vector> lakeCentresIn(const Box& box) const override;
    [[nodiscard]] std::vector<Vector> riverMidpointsIn(const Box& box, float seaLevel) const override;

private:
    struct Waters {
        GridLakes lakes;
        CarvedRivers rivers;
    };

    [[nodiscard]] const Waters& waters() const;
    [[nodiscard]] Waters route() const;

    Settings settings_;
    std::unique_ptr<const HeightSource> shape_;
    Grid area_;
    Hollows hollows_;
    Lazy<Waters> waters_;
};

}  // namespace ridgeline::terrain
