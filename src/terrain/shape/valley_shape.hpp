// Heights and water from the drainage network's valleys. Their planes are blended after Shepard, "A Two-Dimensional
// Interpolation Function for Irregularly-Spaced Data" (1968).
#pragma once

#include "terrain/hydrology/drainage_network.hpp"

namespace ridgeline::terrain {

/// Land that its drainage has shaped: the ground rises from the valleys, and then lakes and rivers are cut into it.
class ValleyShape final : public HeightSource {
public:
    struct Noises {
        noise::Octaves texture;  ///< Finer than the network.
        noise::Octaves crags;
        noise::Octaves patches;  ///< Where coasts have cliffs, and deserts dunes.
        noise::Octaves dunes;
    };

    /// `drainage` suits the settings, and may be shared with other lands.
    ValleyShape(const Settings& settings, std::shared_ptr<const DrainageNetwork> drainage);

    /// Reads the desert's share from `out`, and leaves the cover's channels alone.
    void sample(const Points& points, const Detail& detail, Samples& out) const override;

private:
    Settings settings_;
    std::shared_ptr<const DrainageNetwork> drainage_;
    Noises noises_;
};

}  // namespace ridgeline::terrain
