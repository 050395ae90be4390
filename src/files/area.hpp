// A square of the world, worked through in bands of rows on every core.
#pragma once

#include <cstdint>
#include <functional>
#include <glm/vec2.hpp>
#include <vector>

#include "files/effort.hpp"
#include "terrain/sampler.hpp"

namespace ridgeline::files {

inline constexpr int mostPixels = 16385;

struct Area {
    glm::dvec2 centre{0};
    double cell = 16;  ///< Metres between samples.
    int pixels = 1025;

    /// Where sample `index` of a row or column lies, from the centre.
    [[nodiscard]] double offsetOf(int index) const { return (index - (pixels - 1) / 2.0) * cell; }

    /// Throws InputError if it reaches past the world's edge.
    void check() const;
};

struct Band {
    int firstRow;
    int rows;
};

using Bytes = std::vector<std::uint8_t>;

/// Runs `make` on workers and `take` on the calling thread, in order from north to south. Few bands are held at once.
void forEachBand(const Area& area, const Effort& effort, const std::function<Bytes(Band)>& make,
                 const std::function<void(const Bytes&)>& take);

/// Samples a band, and `border` samples all round it. `spacing` is that of terrain::Detail.
void sampleBand(const Terrain& terrain, const Area& area, Band band, int border, double spacing,
                std::initializer_list<terrain::Channel> channels, terrain::Raster& out);

}  // namespace ridgeline::files
