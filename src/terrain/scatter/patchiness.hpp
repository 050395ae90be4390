// Smooth value noise from 0 to 1, which makes plants of one kind grow in patches.
#pragma once

#include <array>
#include <cmath>

#include "core/hash.hpp"
#include "core/smoothstep.hpp"

namespace ridgeline::terrain {

/// It remembers its last cell, which makes neighbouring points cheap. It is therefore not thread-safe.
class Patchiness {
public:
    Patchiness(std::uint64_t seed, double metres) : seed_(seed), metres_(metres) {}

    [[nodiscard]] float at(double x, double z) {
        const double across = x / metres_;
        const double down = z / metres_;
        const bool inside = across >= west_ && across < west_ + 1 && down >= north_ && down < north_ + 1;
        if (!inside) enter(across, down);
        const float east = smoothstep(0, 1, static_cast<float>(across - west_));
        const float south = smoothstep(0, 1, static_cast<float>(down - north_));
        const auto row = [&](std::size_t first) { return corners_[first] * (1 - east) + corners_[first + 1] * east; };
        return row(0) * (1 - south) + row(2) * south;
    }

private:
    /// Caches the corner values of the cell that holds a position, which is given in cells.
    void enter(double across, double down) {
        west_ = std::floor(across);
        north_ = std::floor(down);
        const auto i = static_cast<std::int64_t>(west_);
        const auto j = static_cast<std::int64_t>(north_);
        corners_ = {unitFloat(hashOf(seed_, i, j)), unitFloat(hashOf(seed_, i + 1, j)),
                    unitFloat(hashOf(seed_, i, j + 1)), unitFloat(hashOf(seed_, i + 1, j + 1))};
    }

    std::uint64_t seed_;
    double metres_;
    double west_ = 1e300;
    double north_ = 0;
    std::array<float, 4> corners_{};
};

}  // namespace ridgeline::terrain
