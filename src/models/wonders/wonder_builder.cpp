#include "models/wonders/wonder_builder.hpp"

#include <algorithm>

#include "core/hash.hpp"

namespace ridgeline::models {

WonderBuilder::WonderBuilder(const Terrain& terrain, const terrain::Wonder& wonder, Piece& piece)
    : PartBuilder(piece.parts, wonder.hash, wonder.axis, wonder.region == Region::snow),
      site(&wonder),
      rng(wonder.hash),
      stoneMaterial(wonder.region == Region::desert ? PartMaterial::sandstone : PartMaterial::rock),
      stoneColour(wonder.region == Region::desert ? Colour{0.4f, 0.19f, 0.09f} : Colour{0.2f, 0.185f, 0.16f}),
      terrain_(&terrain),
      piece_(&piece) {
    stoneColour *= rng.between("shade", 0.85f, 1.25f);
}

glm::vec3 WonderBuilder::onGround(glm::vec3 place) const {
    const glm::dvec3 where = piece_->origin + glm::dvec3{toModelSpace(place)};
    return {place.x, terrain_->heightAt(where.x, where.z) - site->height, place.z};
}

GroundRange WonderBuilder::groundRangeWithin(glm::vec3 place, float radius) const {
    constexpr int probes = 6;
    float low = onGround(place).y;
    float high = low;
    for (int i = 0; i < probes; ++i) {
        const float height = onGround(place + horizontalOffset(wholeTurn * fractionOf(i, probes), radius)).y;
        low = std::min(low, height);
        high = std::max(high, height);
    }
    return {.lowest = low, .highest = high};
}

Part& WonderBuilder::addBoulder(glm::vec3 middle, glm::vec3 halfSize, float radians, float roundness) const {
    Part& part =
        childFrame(middle, radians).addEllipsoid(stoneMaterial, stoneColour, /*middle=*/{}, halfSize, roundness);
    part.shape = PartShape::lump;
    return part;
}

void WonderBuilder::addRockPillar(glm::vec3 top, float radius, float taper, NamedRandom choices) const {
    const float foot = groundRangeWithin(top, radius).lowest - 1;
    // A bed is one layer of rock: a boulder, with a collider that reaches up to its top.
    const int beds = std::max(1, static_cast<int>((top.y - foot) / (1.15f * radius) + 0.5f));
    const float thickness = (top.y - foot) / static_cast<float>(beds);
    for (int bed = 0; bed < beds; ++bed) {
        const NamedRandom own = choices.forIndex(bed);
        const float width = radius * glm::mix(1.0f, taper, fractionOf(bed, beds));
        const float roof = foot + thickness * static_cast<float>(bed + 1);
        // Each bed overlaps the one below, so that the pillar does not pinch in between them.
        addBoulder({top.x, roof - 0.8f * thickness, top.z},
                   /*halfSize=*/
                   {width * own.between("long", 1, 1.16f), 0.8f * thickness, width * own.between("short", 0.88f, 1)},
                   /*radians=*/own.between("turn", 0, wholeTurn), /*roundness=*/0.38f);
        addCollider(/*foot=*/{top.x, foot - 4, top.z}, roof, glm::vec2{width});
    }
}

void WonderBuilder::addRubble(int count, RandomRange distance, RandomRange size) const {
    for (int i = 0; i < count; ++i) {
        const NamedRandom own = rng.forIndex(1000 + i);
        const float radius = own.between("size", size);
        const glm::vec3 place =
            onGround(horizontalOffset(/*radians=*/own.between("way", 0, wholeTurn), own.between("far", distance)));
        addBoulder(place, /*halfSize=*/glm::vec3{1.2f, 0.7f, 0.9f} * radius,
                   /*radians=*/own.between("turn", 0, wholeTurn), /*roundness=*/0.6f)
            .solid();
    }
}

Part& WonderBuilder::addCollider(glm::vec3 foot, float topY, glm::vec2 halfSize, Solidity use) const {
    Part& part = addUprightBox(PartMaterial::plain, /*colour=*/{}, foot, topY, halfSize).octagonal().solid(use);
    part.drawDistance = neverDrawn;
    return part;
}

void WonderBuilder::addEmitter(Emitter::Kind kind, glm::vec3 place, glm::vec2 size) const {
    // A geyser uses the wonder's own hash, so that others can work out when it erupts. See `eruptionAt`.
    const std::uint64_t hash =
        kind == Emitter::Kind::geyser ? site->hash : mixBits(site->hash + piece_->emitters.size());
    piece_->emitters.push_back({.kind = kind, .place = toModelSpace(place), .random = unitFloat(hash), .size = size});
}

}  // namespace ridgeline::models
