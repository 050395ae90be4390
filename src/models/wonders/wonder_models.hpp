// Builds each wonder from its hash, on the ground that it stands on.
#pragma once

#include "models/structures/part.hpp"
#include "terrain/wonders/wonder.hpp"

namespace ridgeline::models {

/// It has exactly one feather among its emitters, and its parts say which of them are solid.
[[nodiscard]] Piece wonderPiece(const Terrain& terrain, const terrain::Wonder& wonder);

/// Where the piece's first emitter of that kind is, in the world. It must have one.
[[nodiscard]] glm::dvec3 emitterPlace(const Piece& piece, Emitter::Kind kind);

inline constexpr float geyserHeight = 42;  ///< Metres.

/// From 0 to 1: how hard a geyser is blowing. `random` is its wonder's `unitFloat(hash)`.
[[nodiscard]] float eruptionAt(double seconds, float random);

/// Where the hermit of a hut stands.
[[nodiscard]] inline Vector hermitPlace(const terrain::Wonder& hut) { return hut.place + hut.axis * 6.5; }

}  // namespace ridgeline::models
