// Names made of syllables. Each region has its own, and each stretch of country favours a few endings.
//
// A region is meadow, forest, desert or snow. A stem is the invented word in a name, and a form is the pattern around
// it, such as "Loch *".
#pragma once

#include <cstdint>
#include <string>

#include "ridgeline/places.hpp"
#include "terrain/sampling/height_source.hpp"

namespace ridgeline::terrain {

struct Naming {
    std::uint64_t seed = 0;
    bool distinct = false;  ///< Whether neighbours are kept from beginning alike.
};

/// A name in the language of the region at `place`. `hash` is the place's own, and chooses the syllables.
[[nodiscard]] std::string nameFor(PlaceKind kind, const HeightSource& land, const Naming& naming, Vector place,
                                  std::uint64_t hash);

/// One word, for something that is not a Place.
[[nodiscard]] std::string nameStem(const HeightSource& land, const Naming& naming, Vector place, std::uint64_t hash);

/// The region at a place, sampled at a coarse level of detail so that it costs little.
[[nodiscard]] Region regionOf(const HeightSource& land, Vector place);

}  // namespace ridgeline::terrain
