// Continents and their mountain belts, hundreds of kilometres across, for worlds with `ranges`.
#pragma once

#include <span>
#include <vector>

#include "terrain/sampling/noise_fields.hpp"

namespace ridgeline::terrain {

/// Mountain belts follow the zero lines of a low-frequency noise, which makes them long and winding.
class Continents {
public:
    struct Site {
        float continentality;  ///< About 0 on a coast, and -1 to 1 from ocean to interior.
        float mountainBelt;    ///< 0 in lowland, through foothills, to 1 along a belt's crest.
    };

    explicit Continents(const Settings& settings);

    [[nodiscard]] std::vector<Site> at(std::span<const Vector> places) const;

private:
    [[nodiscard]] Vector chooseOriginOffset() const;

    Settings settings_;
    noise::Octaves coasts_;
    noise::Octaves axes_;
    noise::Octaves strengths_;
    noise::Octaves bends_;
    Vector originOffset_;  ///< Added to every place, so that the origin lies among foothills, with a coast not far off.
};

}  // namespace ridgeline::terrain
