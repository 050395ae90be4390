// Measures one land within a circle.
#pragma once

#include <glm/vec2.hpp>

#include "search/conditions.hpp"
#include "terrain/sampling/sampler.hpp"

namespace ridgeline::search {

struct Circle {
    glm::dvec2 centre{0};
    double radius = 3000;  ///< Metres.
};

class LandSurvey {
public:
    enum class Detail : std::uint8_t {
        coarse,  ///< 33 samples across, without earthworks or what they are too far apart to show.
        exact,   ///< 129 across, on the true land. The highest are then followed up to their tops.
    };

    LandSurvey(const Terrain& terrain, const Circle& circle, Detail detail);

    /// The land is sampled when it is first needed.
    [[nodiscard]] double valueOf(const Measure& measure);

private:
    struct Sample {
        glm::dvec2 place;
        float height;
        bool dry;
        std::size_t region;
    };

    /// Those of a square grid that lie within the circle.
    [[nodiscard]] std::vector<Sample> samplesAbout(glm::dvec2 middle, double step, int across, bool regions) const;
    [[nodiscard]] double peak();
    [[nodiscard]] double step() const { return 2 * circle_.radius / (across_ - 1); }

    Terrain terrain_;
    Circle circle_;
    Detail detail_;
    int across_;
    std::vector<Sample> samples_;
    bool hasRegions_ = false;
};

}  // namespace ridgeline::search
