#include "models/wonders/wonder_models.hpp"

#include <algorithm>

#include "core/assert.hpp"
#include "models/wonders/wonder_builder.hpp"

namespace ridgeline::models {

Piece wonderPiece(const Terrain& terrain, const terrain::Wonder& wonder) {
    // In the order of WonderKind.
    constexpr std::array builders{buildArch,    buildStacks,   buildCave,   buildGiantTree, buildRuins,
                                  buildWreck,   buildSprings,  buildGeyser, buildHut,       buildRopeBridge,
                                  buildHoodoos, buildColossus, buildTor};
    Piece piece{.origin = {wonder.place.x, wonder.height, wonder.place.z}, .kind = terrain::traitsOf(wonder.kind).key};
    builders.at(static_cast<std::size_t>(wonder.kind))(WonderBuilder{terrain, wonder, piece});
    piece.sortAndMeasure();
    // The piece's bounding ball must hold its effects too. The y of an emitter's size is its height or its drop.
    for (const Emitter& emitter : piece.emitters)
        piece.radius = std::max(piece.radius, glm::length(emitter.place) + emitter.size.y);
    return piece;
}

glm::dvec3 emitterPlace(const Piece& piece, Emitter::Kind kind) {
    const auto found = std::ranges::find(piece.emitters, kind, &Emitter::kind);
    RIDGELINE_ASSERT(found != piece.emitters.end());
    return piece.origin + glm::dvec3{found->place};
}

float eruptionAt(double seconds, float random) {
    constexpr double period = 20;
    const double age = glm::fract(seconds / period + double{random}) * period;
    // Once a period it builds up over 0.6 s, and dies away between 7 and 9 s.
    return static_cast<float>(glm::smoothstep(0.0, 0.6, age) * glm::smoothstep(9.0, 7.0, age));
}

}  // namespace ridgeline::models
