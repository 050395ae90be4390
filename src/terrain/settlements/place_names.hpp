// Names made of syllables. Each region has its own, and each stretch of country favours a few endings.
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

/// `hash` belongs to the place. The language is that of the region at `place`.
[[nodiscard]] std::string nameFor(PlaceKind kind, const HeightSource& land, const Naming& naming, Vector place,
                                  std::uint64_t hash);

/// One word, for something that is not a Place.
[[nodiscard]] std::string nameStem(const HeightSource& land, const Naming& naming, Vector place, std::uint64_t hash);

/// The region at a place, asked of the coarsest land so that it costs little.
[[nodiscard]] Region regionOf(const HeightSource& land, Vector place);

}  // namespace ridgeline::terrain
