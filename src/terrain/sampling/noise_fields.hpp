// The noises that generated land is made from, with or without a drainage network.
//
// fBm is a sum of octaves, which are copies of one noise at ever shorter wavelengths. A `purpose` is any fixed label:
// different labels give unrelated noises, so changing one changes every world.
#pragma once

#include <string_view>

#include "noise/octaves.hpp"
#include "terrain/recipe/parameters.hpp"
#include "terrain/sampling/height_source.hpp"

namespace ridgeline::terrain {

/// Low-frequency simplex fBm. `purpose` is hashed into the seed, and `wavelength` is the first octave's, in metres.
[[nodiscard]] noise::Octaves slowNoise(const Settings& settings, std::string_view purpose, double wavelength,
                                       int octaves);

/// The same in Perlin noise, which costs far less on a grid that nothing has warped.
[[nodiscard]] noise::Octaves gridNoise(const Settings& settings, std::string_view purpose, double wavelength,
                                       int octaves);

/// The recipe's own fractal sum: its noise, octaves, lacunarity and gain, at `scale` times its frequency.
[[nodiscard]] noise::Octaves recipeNoise(const Settings& settings, std::string_view purpose, double scale,
                                         Fractal fractal);

/// Samples a block without the octaves that `detail` cannot show.
void fill(const noise::Octaves& octaves, const Points& points, const Detail& detail, Block<float>& out);

/// The value of the range noise (-1 to 1) at which mountains are about half risen. It falls as `ridgeMask` rises.
[[nodiscard]] float mountainThreshold(const Settings& settings);

}  // namespace ridgeline::terrain
