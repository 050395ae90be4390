// Cached coarse heights, from which summits and beacons are found.
#pragma once

#include <memory>
#include <vector>

#include "core/cache.hpp"
#include "terrain/sampling/height_source.hpp"

namespace ridgeline::terrain {

/// The ground on a coarse grid, sampled and cached in squares that are called districts. It is thread-safe.
class DistrictHeights {
public:
    static constexpr double step = 32;  ///< Metres between samples.
    static constexpr int side = 40;     ///< Samples along a district.
    static constexpr double districtSize = step * side;

    struct Sample {
        float height = 0;
        float drop = 0;   ///< The greatest difference in height to the four samples beside it.
        float slope = 0;  ///< Rise over run.
        float depth = 0;  ///< Of the water; negative on dry land.
    };

    using District = std::vector<Sample>;

    /// `land` must outlive this.
    explicit DistrictHeights(const HeightSource& land) : land_(&land) {}

    [[nodiscard]] std::shared_ptr<const District> district(Cell cell) const;

    [[nodiscard]] static Vector placeOf(Cell sample) {
        return {static_cast<double>(sample.i) * step, static_cast<double>(sample.j) * step};
    }

    /// Reads samples by their indices in the whole world. It keeps the districts that it has read, and is not
    /// thread-safe.
    class Reader {
    public:
        explicit Reader(const DistrictHeights& districts) : districtHeights_(&districts) {}
        const Sample& at(Cell sample);

    private:
        const DistrictHeights* districtHeights_;
        std::vector<std::pair<Cell, std::shared_ptr<const District>>> held_;
    };

private:
    const HeightSource* land_;
    Cache<District> districts_{96};
};

}  // namespace ridgeline::terrain
