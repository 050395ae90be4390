// Measures one land within a circle.
#pragma once

#include <glm/vec2.hpp>

#include "search/conditions.hpp"
#include "terrain/sampling/height_source.hpp"
#include "terrain/sampling/sampler.hpp"

namespace ridgeline::search {

struct Circle {
    glm::dvec2 centre{0};
    double radius = 3000;  ///< Metres.
};

class LandStatistics {
public:
    enum class Detail : std::uint8_t {
        coarse,  ///< 33 samples across. Earthworks, and detail finer than the samples, are left out.
        exact,   ///< 129 samples across, in full detail. The highest are then refined to their summits.
    };

    LandStatistics(const Terrain& terrain, const Circle& circle, Detail detail);

    /// The land is sampled when it is first needed.
    [[nodiscard]] double valueOf(const Measure& measure);

private:
    struct Sample {
        glm::dvec2 place;
        float height;
        bool dry;
        std::size_t region;
    };

    /// Returns the samples of a square grid that lie within the circle.
    [[nodiscard]] std::vector<Sample> samplesAbout(const terrain::HeightSource& land, glm::dvec2 middle, double step,
                                                   int across, bool regions) const;
    /// The highest samples of the grid, highest first.
    [[nodiscard]] std::vector<Sample> highestSamples(std::size_t count) const;
    [[nodiscard]] double peak() const;
    [[nodiscard]] double step() const { return 2 * circle_.radius / (samplesAcross_ - 1); }

    Terrain terrain_;
    Circle circle_;
    Detail detail_;
    int samplesAcross_;
    std::vector<Sample> samples_;
    bool hasRegions_ = false;
};

}  // namespace ridgeline::search
