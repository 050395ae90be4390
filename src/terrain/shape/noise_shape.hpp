// Heights from warped fractal and ridged noise alone.
#pragma once

#include "terrain/bedrock/volcanoes.hpp"
#include "terrain/sampling/noise_fields.hpp"

namespace ridgeline::terrain {

/// Land from noise alone: warped hills, ridged mountains under a low-frequency mask, and valleys along a noise's zero
/// line.
class NoiseShape final : public HeightSource {
public:
    struct Noises {
        noise::Octaves bend;
        noise::Octaves continents;
        noise::Octaves hills;
        noise::Octaves ranges;
        noise::Octaves ridges;
        noise::Octaves valleys;
    };

    explicit NoiseShape(const Settings& settings);

    /// Leaves the cover's channels alone.
    void sample(const Points& points, const Detail& detail, Samples& out) const override;

private:
    Settings settings_;
    Noises noises_;
    Volcanoes volcanoes_;
};

}  // namespace ridgeline::terrain
