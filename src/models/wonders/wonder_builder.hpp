// What the models of wonders share: the ground under them, and ways of piling rock.
#pragma once

#include "models/structures/part.hpp"
#include "terrain/wonders/wonder.hpp"

namespace ridgeline::models {

/// The horizontal offset of length `radius`, at an angle from x toward z.
[[nodiscard]] inline glm::vec3 horizontalOffset(float radians, float radius) {
    return glm::vec3{std::cos(radians), 0, std::sin(radians)} * radius;
}

[[nodiscard]] inline float fractionOf(int index, int count) {
    return static_cast<float>(index) / static_cast<float>(count);
}

/// Heights in metres above the wonder's origin.
struct GroundRange {
    float lowest;
    float highest;
};

/// A PartBuilder whose origin is the wonder's position and height, and whose x runs along the wonder's axis.
class WonderBuilder : public PartBuilder {
public:
    /// All three must outlive it.
    WonderBuilder(const Terrain& terrain, const terrain::Wonder& wonder, Piece& piece);

    /// Returns `place` with its y set to the height of the ground there.
    [[nodiscard]] glm::vec3 onGround(glm::vec3 place) const;
    /// The lowest and the highest ground, of seven samples: one at `place`, and six on a circle round it.
    [[nodiscard]] GroundRange groundRangeWithin(glm::vec3 place, float radius) const;

    /// A rough, squat mass of the local rock.
    Part& addBoulder(glm::vec3 middle, glm::vec3 halfSize, float radians = 0, float roundness = 0.5f) const;

    /// Beds of rock from below the ground up to `top`, which narrow by `taper` and can be climbed.
    void addRockPillar(glm::vec3 top, float radius, float taper, NamedRandom choices) const;

    /// Fallen stones, between two distances from the middle.
    void addRubble(int count, RandomRange distance, RandomRange size) const;

    /// An upright cylinder that is solid and is not drawn.
    Part& addCollider(glm::vec3 foot, float topY, glm::vec2 halfSize, Solidity use = Solidity::wall) const;

    /// Adds a light or an effect at `place`, in this builder's frame. Emitter says what `size` means for each kind.
    void addEmitter(Emitter::Kind kind, glm::vec3 place, glm::vec2 size = {0, 0}) const;
    /// Places the wonder's collectable feather at chest height over `floor`.
    void placeFeatherOver(glm::vec3 floor) const { addEmitter(Emitter::Kind::feather, floor + upright * 1.3f); }

    const terrain::Wonder* site;
    NamedRandom rng;
    PartMaterial stoneMaterial;
    Colour stoneColour;

private:
    const Terrain* terrain_;
    Piece* piece_;
};

void buildArch(const WonderBuilder& builder);
void buildStacks(const WonderBuilder& builder);
void buildCave(const WonderBuilder& builder);
void buildHoodoos(const WonderBuilder& builder);
void buildTor(const WonderBuilder& builder);
void buildGiantTree(const WonderBuilder& builder);
void buildSprings(const WonderBuilder& builder);
void buildGeyser(const WonderBuilder& builder);
void buildRuins(const WonderBuilder& builder);
void buildColossus(const WonderBuilder& builder);
void buildWreck(const WonderBuilder& builder);
void buildHut(const WonderBuilder& builder);
void buildRopeBridge(const WonderBuilder& builder);

}  // namespace ridgeline::models
