// Heights from an imported heightmap, with noise for detail.
//
// A "level" is a mip level of the heightfield, except in `seaLevel_`. The skirt is the slope from its edge down to the
// sea floor.
#pragma once

#include "terrain/heightmap/heightfield.hpp"
#include "terrain/sampling/noise_fields.hpp"

namespace ridgeline::terrain {

/// A heightfield as the shape of the land. The setting `detail` adds noise finer than its samples.
/// Beyond its edge it falls to the floor of the sea, which is the only water.
class HeightmapShape final : public HeightSource {
public:
    HeightmapShape(const Settings& settings, std::shared_ptr<const Heightfield> field);

    void sample(const Points& points, const Detail& detail, Samples& out) const override;

private:
    /// The heightfield at mip level `level`, continued beyond its edge by a slope down to the sea floor.
    [[nodiscard]] Heightfield::Point surfaceAt(double x, double z, int level) const;
    /// Adds noise to `heights`, more of it on steeper `slopes`.
    void roughen(const Points& points, const Detail& detail, const Block<float>& slopes, Block<float>& heights) const;

    std::shared_ptr<const Heightfield> field_;
    Box extent_;
    double cell_;  ///< Metres: the shorter way.
    float seaLevel_;
    float detail_;         ///< 0 to 2: the strength of the added noise.
    float stepSmoothing_;  ///< 0 to 1: how far the steps of rounded heights are turned into slopes.
    double skirtMetres_;   ///< Metres from the edge to the sea's floor.
    double wavelength_;    ///< Metres: of the first octave of both noises.
    noise::Octaves texture_;
    noise::Octaves crags_;
};

}  // namespace ridgeline::terrain
