// A rectangle of the world, as a map or an export samples it.
#pragma once

#include <cstdint>
#include <functional>
#include <glm/vec2.hpp>
#include <vector>

#include "jobs/ordered_jobs.hpp"
#include "terrain/sampling/sampler.hpp"

namespace ridgeline::raster {

inline constexpr int maxPixels = 16385;

struct Area {
    glm::dvec2 centre{0};
    double cell = 16;  ///< Metres between samples.
    int pixels = 1025;
    int rows = 0;              ///< Unless it is 0, `pixels` is the number of columns alone. A map is always square.
    bool approximate = false;  ///< Whether to leave out what the cell cannot show.

    [[nodiscard]] glm::ivec2 size() const { return {pixels, rows > 0 ? rows : pixels}; }

    /// Returns the metres from the centre to a sample.
    [[nodiscard]] glm::dvec2 offsetOf(glm::dvec2 sample) const {
        return (sample - glm::dvec2{size() - 1} / 2.0) * cell;
    }

    /// Returns the metres from the centre to a column.
    [[nodiscard]] double offsetOf(int column) const { return offsetOf({column, 0}).x; }

    /// Throws InputError if it reaches past the world's edge.
    void check() const;
};

/// A run of whole rows, which one job samples.
struct Band {
    int firstRow;
    int rows;
};

using Bytes = std::vector<std::uint8_t>;

}  // namespace ridgeline::raster
