// The forms in which a plant's or a stone's mesh can be generated. A vec2 is a random range, unless noted otherwise.
#pragma once

#include <variant>

#include "models/plants/mesh_builder.hpp"
#include "terrain/scatter/scatter.hpp"

namespace ridgeline::models {

/// Rounded masses of leaf cards, on a trunk and limbs if the species is solid.
struct Crown {
    float base = 0;        ///< Metres above the ground.
    float baseStep = 0;    ///< Metres more for each variant.
    float radius = 0;      ///< Metres.
    float radiusStep = 0;  ///< Metres more for each variant.
    int lobes = 0;
    float lobeRadius = 0;  ///< Metres.
    float lobeHeight = 0;  ///< As a share of its width.
    int cards = 0;         ///< On each lobe.
    float cardSize = 0;    ///< Metres from a card's middle to its edge.
    PlantMaterial leaves{};
    PlantMaterial wood = PlantMaterial::bark;
};

/// A cone of boughs on one trunk.
struct Conifer {
    glm::vec2 base;    ///< Metres to the lowest bough.
    glm::vec2 spread;  ///< Metres by which the lowest bough is longer than the top one.
    float tipLength;   ///< Metres.
    int boughs;
    float boughWidth;    ///< As a share of its length.
    glm::vec2 rise;      ///< Rise over run of the lowest bough, and of the highest.
    float whorlRadians;  ///< The frequency of the whorls (rings of boughs): 2 pi for each one up the crown.
    float whorlDepth;    ///< How far boughs are drawn into whorls, as a share of the crown's height.
};

/// Fronds from one root.
struct Rosette {
    int fronds;
    glm::vec2 length;  ///< Metres.
    float halfWidth;   ///< Metres.
};

/// A ribbed stem with upturned arms.
struct Column {
    int arms;             ///< One more for each variant.
    glm::vec2 armRoot;    ///< Metres above the ground.
    float armReach;       ///< Metres.
    glm::vec2 armHeight;  ///< Metres above the elbow.
};

/// Limbs that fork in two, and end in tufts.
struct ForkedTree {
    int forks;
    glm::vec2 splay;  ///< The tangent of a limb's angle to its parent.
    int tuftCards;
    float tuftSize;  ///< Metres from a card's middle to its edge.
};

/// Its radii are the sum of shares of the species' height and of its solid radius.
struct Stone {
    glm::vec3 radiiByHeight{0};
    glm::vec3 radiiByRadius{0};
    std::size_t columns = 0;  ///< Vertices along each edge of the cube that is projected onto its surface.
};

/// Upright cards of long blades.
struct Clump {
    int cards;
    float radius;     ///< Metres.
    float halfWidth;  ///< Metres, of a card.
    float splay;      ///< The tangent of the outermost cards' lean.
};

/// A trunk that lies on the ground, with the stubs of its limbs.
struct FallenTree {
    float length;  ///< Metres.
    int stubs;
};

/// A heap of angular blocks, which all lean much the same way.
struct Outcrop {
    int blocks;
    float radius;         ///< Metres.
    glm::vec2 blockSize;  ///< Metres from a block's middle to its side.
    float flatness;       ///< A block's height over its width.
    float tilt;           ///< Radians by which each may lean by itself.
};

/// Level beds of rock, stacked like steps. They run along the x axis, and step back toward -z, where the hill is.
struct Ledge {
    int beds;
    float halfLength;  ///< Metres, as is the next.
    float halfDepth;
};

using GrowthForm = std::variant<Crown, Conifer, Rosette, Column, ForkedTree, Stone, Clump, FallenTree, Outcrop, Ledge>;

[[nodiscard]] Model growForm(const GrowthForm& form, const terrain::SpeciesSize& size, std::size_t variant);

}  // namespace ridgeline::models
