// Builds the mesh of a plant, with one `grow` for each form. Lengths are in metres, y is up, and the origin
// is on the ground. A species has a few variants, numbered from 0. Its `size` gives its height above the ground, and
// the `solidRadius` of the trunk or stone that nothing passes through, which is 0 if it can be walked through.
//
// A card is a flat quad with a picture of leaves on it, and a lobe is one rounded mass of cards. A vertex lies at its
// `anchor` plus its `offset`. Its `openness` is the share of the sky that it sees, `flutter` is the metres that a gust
// moves it, and `tint` is added to the plant's own. Each tube or sheet has a `rank` from 0 to 1: with distance, those
// of high rank are thinned out first, and rank 0 is kept.
//
// From mesh_builder.hpp, where a Joint is a point on the centre line of a trunk or branch:
//   addTube(joints, sides, material, rank)  an open-ended tube with a ring of vertices at each joint
//   addSheet(vertices, columns)             a surface through rows of `columns` vertices
//   rng.direction()                         a random unit vector
#include "models/plants/growth_forms.hpp"

#include <algorithm>
#include <glm/gtc/constants.hpp>
#include <glm/gtc/quaternion.hpp>

#include "core/bearing.hpp"
#include "core/hash.hpp"
#include "models/plants/growing_model.hpp"

namespace ridgeline::models {
namespace {

using glm::vec3;

constexpr float inverseGoldenRatio = 0.618034f;

/// Adds the pieces that plants are made of.
struct PlantBuilder : GrowingModel {
    float rank = 0;

    /// Steps by the golden ratio, so that neighbouring pieces get ranks far apart and thinning leaves no bald patch.
    float nextRank() { return rank = glm::fract(rank + inverseGoldenRatio); }

    /// Adds a square leaf card that faces `facing`, with a random roll. The corners' normals lean outward, so that it
    /// shades as if curved.
    void addLeafCard(ModelVertex middle, const vec3& facing, float halfWidth) {
        const vec3 right = glm::normalize(glm::cross(facing, rng.direction())) * halfWidth;
        const vec3 along = glm::cross(facing, right);
        middle.rank = nextRank();
        std::vector<ModelVertex> corners;
        for (const glm::vec2 uv : {glm::vec2{0, 0}, {1, 0}, {0, 1}, {1, 1}}) {
            ModelVertex corner = middle;
            corner.uv = uv;
            corner.offset = right * (2 * uv.x - 1) + along * (2 * uv.y - 1);
            corner.normal = glm::normalize(middle.normal + corner.offset * (0.2f / halfWidth));
            corners.push_back(corner);
        }
        model.addSheet(corners, /*columns=*/2);
    }

    /// Adds a bough or a fern's frond, folded along its spine like a roof. At a share t of the way out, the spine is
    /// `length` * (`rise` * t - `droop` * t * t) above the root. `skyShare` scales how much sky it sees.
    void addFrond(const vec3& root, const vec3& outward, float length, float width, float rise, float droop,
                  float skyShare) {
        const vec3 side = glm::normalize(glm::cross(outward, up) + up * rng.between(-0.25f, 0.25f));
        const float tint = rng.between(-0.12f, 0.12f);
        const float ownRank = nextRank();
        std::vector<ModelVertex> rows;
        for (const float t : {0.0f, 0.55f, 1.0f}) {
            for (const float across : {-1.0f, 0.0f, 1.0f}) {
                rows.push_back(
                    {.anchor = root + (outward * t + up * (rise * t - droop * t * t)) * length,
                     .rank = ownRank,
                     .offset = (side * across - up * std::abs(across) * 0.62f) * width,
                     .material = static_cast<float>(PlantMaterial::frond),
                     .normal = glm::normalize(outward * (0.4f + 0.5f * t) + up * 0.55f + side * across * 0.3f),
                     .openness = skyShare * (0.2f + 0.8f * t) * (1 - 0.2f * std::abs(across)),
                     .uv = {0.5f + 0.5f * across, t},
                     .flutter = 0.035f * t * std::min(length, 2.5f),
                     .tint = tint + 0.7f * (t - 0.55f)});
            }
        }
        model.addSheet(rows, /*columns=*/3);
    }

    /// Adds a trunk and returns its joints. The lowest 2 m, which the player can walk into, are straight. Above that
    /// each joint strays sideways by up to `wander` metres.
    std::vector<Joint> addTrunk(float height, float wander, PlantMaterial material) {
        const float radius = size.solidRadius > 0 ? size.solidRadius : size.height / 80;
        std::vector<Joint> joints{{.place = -up * 1.5f, .radius = radius * 1.7f, .openness = 0.4f},
                                  {.place = vec3{0}, .radius = radius * 1.35f, .openness = 0.5f},
                                  {.place = up * 0.6f, .radius = radius, .openness = 0.7f},
                                  {.place = up * 2.0f, .radius = radius * 0.88f, .openness = 0.7f}};
        constexpr int steps = 5;
        for (int i = 1; i <= steps; ++i) {
            const float t = static_cast<float>(i) / steps;
            vec3 place = joints.back().place + rng.direction() * wander;
            place.y = glm::mix(2.0f, height, t);
            joints.push_back(
                {.place = place, .radius = radius * 0.88f * (1 - 0.92f * t), .openness = 0.65f - 0.3f * t});
        }
        model.addTube(joints, /*sides=*/10, material, /*rank=*/0);
        return joints;
    }
};

/// Interpolates a joint on the trunk at `height`, clamped to the trunk's ends.
Joint jointAt(const std::vector<Joint>& trunk, float height) {
    const auto above =
        std::find_if(trunk.begin() + 1, trunk.end() - 1, [&](const Joint& joint) { return joint.place.y > height; });
    const Joint& below = *(above - 1);
    const float t = std::clamp((height - below.place.y) / (above->place.y - below.place.y), 0.0f, 1.0f);
    return {.place = glm::mix(below.place, above->place, t),
            .radius = glm::mix(below.radius, above->radius, t),
            .openness = below.openness};
}

/// Adds a bent limb from the trunk to `end`, the centre of a lobe. Low limbs get rank 0, so they are never thinned out.
void growLimb(PlantBuilder& plant, const std::vector<Joint>& trunk, const Crown& crown, const vec3& end) {
    const float reach = std::hypot(end.x, end.z);
    const Joint fork =
        jointAt(trunk, std::max(end.y - reach * 0.9f - 0.8f, crown.base * plant.rng.between(0.75f, 1.75f)));
    // It leaves the trunk steeply, and arches outward.
    const vec3 elbow = glm::mix(fork.place, end, 0.5f) + plant.rng.direction() * (0.14f * reach) + up * (0.16f * reach);
    const float radius = std::min(fork.radius * 0.6f, 0.035f + 0.04f * reach);
    const std::array<Joint, 4> joints{
        {{.place = fork.place, .radius = radius, .openness = 0.55f},
         {.place = glm::mix(fork.place, elbow, 0.45f) + up * (0.1f * reach), .radius = radius * 0.8f, .openness = 0.5f},
         {.place = glm::mix(elbow, end, 0.15f), .radius = radius * 0.55f, .openness = 0.4f},
         {.place = end, .radius = radius * 0.2f, .openness = 0.3f}}};
    plant.model.addTube(joints, /*sides=*/5, crown.wood, end.y < crown.base * 2 ? 0 : plant.nextRank());
}

void grow(PlantBuilder& plant, Crown crown) {
    crown.base += crown.baseStep * static_cast<float>(plant.variant);
    crown.radius += crown.radiusStep * static_cast<float>(plant.variant);
    Rng& rng = plant.rng;
    const float top = plant.size.height * rng.between(0.94f, 1.04f);
    const vec3 middle = up * (crown.base + top) / 2.0f;
    const vec3 radii{crown.radius * rng.between(0.88f, 1.1f), (top - crown.base) / 2,
                     crown.radius * rng.between(0.88f, 1.1f)};
    // Only a tree has a solid trunk. Any other crown is a shrub.
    const bool tree = plant.size.solidRadius > 0;
    // A tall shrub has thin stems, which can be pushed through. A low one is leaves alone.
    constexpr float tallShrubMetres = 1.55f;
    const bool stemmed = !tree && top > tallShrubMetres;
    const std::vector<Joint> trunk =
        tree ? plant.addTrunk(top * 0.85f, /*wander=*/0.35f, crown.wood)
             : std::vector<Joint>{{.place = -up * 0.5f, .radius = 0.04f + 0.012f * top, .openness = 0.4f},
                                  {.place = up * top * 0.7f, .radius = 0.03f, .openness = 0.4f}};
    if (stemmed) plant.model.addTube(trunk, /*sides=*/5, crown.wood, /*rank=*/0);
    // Lobes lie on a Fibonacci spiral over the crown's ellipsoid, from the top down, and cards likewise over each lobe.
    for (int lobe = 0; lobe < crown.lobes; ++lobe) {
        // The sine of the latitude on the crown, as `height` below is on the lobe. Both stop short of the bottom.
        const float rise = 1 - 1.85f * stepMiddle(lobe, crown.lobes);
        const vec3 bearing = horizontalUnit(static_cast<float>(lobe) * goldenRadians + rng.between(-0.5f, 0.5f));
        const float lobeSize = crown.lobeRadius * rng.between(0.7f, 1.2f);
        const vec3 shape = vec3{1, crown.lobeHeight, 1} * lobeSize;
        const vec3 centre = middle + (bearing * std::sqrt(1 - rise * rise) * rng.between(0.7f, 1.2f) + up * rise) *
                                         (radii - shape * 0.7f);
        if (tree || stemmed) growLimb(plant, trunk, crown, centre);
        const float tint = rng.between(-0.12f, 0.12f);
        for (int card = 0; card < crown.cards; ++card) {
            const float height = 1 - 1.7f * stepMiddle(card, crown.cards);
            const vec3 outward =
                horizontalUnit(static_cast<float>(card + lobe) * goldenRadians) * std::sqrt(1 - height * height) +
                up * height;
            const vec3 place = centre + outward * shape * rng.between(0.55f, 0.95f);
            const vec3 inCrown = (place - middle) / radii;
            // Normals point out of the lobe and out of the crown, so that leaves shade as soft masses.
            const vec3 normal = glm::normalize(outward * 0.65f + glm::normalize(inCrown / radii) * 0.65f + up * 0.15f);
            // Cards near the outside and the top of the crown see the most sky.
            const float skyShare =
                glm::smoothstep(0.15f, 1.05f, glm::length(inCrown) + 0.22f * inCrown.y) * (0.78f + 0.22f * height);
            plant.addLeafCard({.anchor = place,
                               .material = static_cast<float>(crown.leaves),
                               .normal = normal,
                               .openness = 0.18f + 0.82f * skyShare,
                               .flutter = 0.09f * crown.cardSize,
                               .tint = tint + 0.1f * height},
                              glm::normalize(outward + rng.direction() * 0.8f),
                              /*halfWidth=*/crown.cardSize * rng.between(0.8f, 1.2f));
        }
    }
}

void grow(PlantBuilder& plant, const Conifer& conifer) {
    Rng& rng = plant.rng;
    const float top = plant.size.height;
    const std::vector<Joint> trunk = plant.addTrunk(top - 0.3f, /*wander=*/0.07f, PlantMaterial::bark);
    const float base = rng.between(conifer.base.x, conifer.base.y);
    const float spread = rng.between(conifer.spread.x, conifer.spread.y);
    const int boughs = conifer.boughs;
    for (int bough = 0; bough < boughs; ++bough) {
        const float t = stepMiddle(bough, boughs);
        // The sine bunches the boughs into whorls, which notch the outline.
        const float height = t - conifer.whorlDepth * std::sin(t * conifer.whorlRadians);
        // The boughs between whorls are shorter.
        const float length = (conifer.tipLength + spread * (1 - height) * std::min(1.0f, 0.75f + 2.5f * t)) *
                             rng.between(0.72f, 1.2f) * (0.86f + 0.22f * std::cos(t * conifer.whorlRadians));
        plant.addFrond(jointAt(trunk, glm::mix(base, top - 0.6f, height)).place,
                       horizontalUnit(static_cast<float>(bough) * goldenRadians + rng.between(-0.3f, 0.3f)), length,
                       /*width=*/0.13f + length * conifer.boughWidth,
                       /*rise=*/glm::mix(conifer.rise.x, conifer.rise.y, t * t) + rng.between(-0.1f, 0.1f),
                       /*droop=*/-0.16f,
                       /*skyShare=*/0.72f + 0.28f * t);
    }
    // Three nearly vertical fronds make the tree's tip.
    for (const float angle : {0.0f, 2.1f, 4.2f})
        plant.addFrond(trunk.back().place - up * 0.9f, horizontalUnit(angle), /*length=*/0.1f, /*width=*/0.25f,
                       /*rise=*/16,
                       /*droop=*/0, /*skyShare=*/1);
}

void grow(PlantBuilder& plant, const Rosette& rosette) {
    for (int i = 0; i < rosette.fronds; ++i) {
        // Later fronds stand for younger ones: they are shorter and more upright.
        const float young = stepMiddle(i, rosette.fronds);
        const float length = plant.rng.between(rosette.length.x, rosette.length.y) * (1 - 0.55f * young);
        plant.addFrond(-up * 0.05f, horizontalUnit(static_cast<float>(i) * goldenRadians), length, rosette.halfWidth,
                       /*rise=*/1.4f + 1.9f * young, /*droop=*/1.1f + 0.5f * young, /*skyShare=*/1.1f);
    }
}

/// Ends a column in a dome.
void roundOff(std::vector<Joint>& joints) {
    const Joint last = joints.back();
    for (const float angle : {0.55f, 1.1f, 1.55f}) {
        joints.push_back({.place = last.place + up * last.radius * std::sin(angle),
                          .radius = last.radius * std::cos(angle),
                          .openness = 1});
    }
}

void grow(PlantBuilder& plant, const Column& column) {
    const int arms = column.arms + static_cast<int>(plant.variant);
    const float radius = plant.size.solidRadius;
    std::vector<Joint> stem{{.place = -up, .radius = radius * 0.8f, .openness = 0.5f},
                            {.place = up * 0.2f, .radius = radius * 0.85f, .openness = 0.7f},
                            {.place = up * 2.2f, .radius = radius, .openness = 0.9f},
                            {.place = up * (plant.size.height - radius), .radius = radius * 0.85f, .openness = 1}};
    roundOff(stem);
    plant.model.addTube(stem, /*sides=*/12, PlantMaterial::ribs, /*rank=*/0);
    for (int arm = 0; arm < arms; ++arm) {
        // Each arm curves out and up through a quarter of an ellipse, then rises straight.
        const vec3 outward = horizontalUnit(static_cast<float>(arm) * 2.7f + plant.rng.between(-0.3f, 0.3f));
        const vec3 root = up * plant.rng.between(column.armRoot.x, column.armRoot.y);
        std::vector<Joint> joints;
        for (const float angle : {0.0f, 0.5f, 1.0f, 1.57f}) {
            joints.push_back(
                {.place = root + outward * std::sin(angle) * column.armReach + up * (1 - std::cos(angle)) * 0.65f,
                 .radius = radius * (0.55f + 0.1f * angle),
                 .openness = 0.85f});
        }
        joints.push_back({.place = joints.back().place + up * plant.rng.between(column.armHeight.x, column.armHeight.y),
                          .radius = radius * 0.66f,
                          .openness = 1});
        roundOff(joints);
        plant.model.addTube(joints, /*sides=*/10, PlantMaterial::ribs, /*rank=*/0);
    }
}

void grow(PlantBuilder& plant, const ForkedTree& tree) {
    struct Shoot {
        Joint joint;
        vec3 heading;
        int forks;
    };
    const float radius = plant.size.solidRadius;
    const std::array<Joint, 3> trunk{{{.place = -up, .radius = radius * 1.6f, .openness = 0.5f},
                                      {.place = up * 0.4f, .radius = radius, .openness = 0.7f},
                                      {.place = up * 2.0f, .radius = radius * 0.85f, .openness = 0.8f}}};
    plant.model.addTube(trunk, /*sides=*/7, PlantMaterial::bark, /*rank=*/0);
    std::vector<Shoot> shoots{{trunk.back(), up, tree.forks}};
    // Each shoot forks in two until it has no forks left, and then ends in a tuft of leaf cards.
    while (!shoots.empty()) {
        const Shoot shoot = shoots.back();
        shoots.pop_back();
        if (shoot.forks <= 0) {
            for (int card = 0; card < tree.tuftCards; ++card) {
                const vec3 facing = plant.rng.direction();
                plant.addLeafCard({.anchor = shoot.joint.place + shoot.heading * 0.1f,
                                   .material = static_cast<float>(PlantMaterial::tuft),
                                   .normal = glm::normalize(shoot.heading + facing * 0.6f),
                                   .flutter = 0.01f},
                                  facing, tree.tuftSize);
            }
            continue;
        }
        const vec3 apart = glm::normalize(glm::cross(shoot.heading, plant.rng.direction()));
        for (const float side : {-1.0f, 1.0f}) {
            const vec3 heading =
                glm::normalize(shoot.heading + apart * side * plant.rng.between(tree.splay.x, tree.splay.y));
            const vec3 elbow = shoot.joint.place + heading * plant.rng.between(0.4f, 0.7f);
            const vec3 onward = glm::normalize(heading + up * 0.7f);
            const Joint end{.place = elbow + onward * 0.45f, .radius = shoot.joint.radius * 0.8f, .openness = 0.8f};
            const std::array<Joint, 3> joints{
                {{.place = shoot.joint.place - heading * 0.1f, .radius = end.radius * 1.1f, .openness = 0.8f},
                 {.place = elbow, .radius = end.radius, .openness = 0.8f},
                 end}};
            plant.model.addTube(joints, /*sides=*/5, PlantMaterial::bark, /*rank=*/0);
            // One shoot in four uses up two forks, so that the branches end at different depths.
            shoots.push_back(
                {.joint = end, .heading = onward, .forks = shoot.forks - (plant.rng.between(0, 1) < 0.25f ? 2 : 1)});
        }
    }
}

void grow(PlantBuilder& plant, const Clump& clump) {
    for (int card = 0; card < clump.cards; ++card) {
        const vec3 outward = horizontalUnit(static_cast<float>(card) * goldenRadians);
        const vec3 root = outward * (clump.radius * std::sqrt(stepMiddle(card, clump.cards)));
        const vec3 side = horizontalUnit(plant.rng.between(0, 6)) * clump.halfWidth;
        // Cards spiral out from the middle, and the outer ones lean further.
        const float lean = clump.splay * stepMiddle(card, clump.cards);
        const vec3 rise =
            (up * (1 - 0.6f * lean) + outward * lean) * (plant.size.height * plant.rng.between(0.75f, 1.1f));
        const float rank = plant.nextRank();
        std::vector<ModelVertex> corners;
        for (const glm::vec2 uv : {glm::vec2{0, 0}, {1, 0}, {0, 1}, {1, 1}}) {
            corners.push_back({.anchor = root + rise * uv.y,
                               .rank = rank,
                               .offset = side * (2 * uv.x - 1),
                               .material = static_cast<float>(PlantMaterial::blades),
                               .normal = glm::normalize(up + outward * 0.5f),
                               .openness = 0.35f + 0.65f * uv.y,
                               .uv = uv,
                               .flutter = 0.05f * plant.size.height * uv.y,
                               .tint = 1.1f * uv.y - 0.5f});
        }
        plant.model.addSheet(corners, /*columns=*/2);
    }
}

void grow(PlantBuilder& plant, const FallenTree& tree) {
    // The log lies along x, so the species' height measures its thickness, not its length. Its centre line is less than
    // a radius above the ground, so it is partly sunk.
    const float radius = plant.size.height * 0.6f;
    // The trunk's centre line, from its foot at t = 0 to its top at t = 1. Thin joints just beyond close both ends.
    const auto at = [&](float t) {
        return vec3{(t - 0.5f) * tree.length, radius * (0.55f - 0.3f * t), 0.25f * std::sin(5 * t)};
    };
    std::vector<Joint> joints{{.place = at(-0.01f), .radius = 0.01f, .openness = 0.6f}};
    for (const float t : {0.0f, 0.1f, 0.4f, 0.7f, 1.0f})
        joints.push_back({.place = at(t), .radius = radius * (1.1f - 0.55f * std::sqrt(t)), .openness = 0.8f});
    joints.push_back({.place = at(1.03f), .radius = 0.01f, .openness = 0.8f});
    plant.model.addTube(joints, /*sides=*/7, PlantMaterial::bark, /*rank=*/0);
    // The stubs of broken limbs, along the 70% of the trunk nearest its top.
    for (int stub = 0; stub < tree.stubs; ++stub) {
        const vec3 root = at(0.3f + 0.7f * stepMiddle(stub, tree.stubs));
        const vec3 way =
            vec3{0.5f, plant.rng.between(0.2f, 0.8f), plant.rng.between(-1, 1)} * plant.rng.between(0.5f, 1);
        plant.model.addTube(std::array<Joint, 2>{{{.place = root, .radius = radius * 0.3f, .openness = 0.8f},
                                                  {.place = root + way, .radius = 0.02f, .openness = 1}}},
                            /*sides=*/4, PlantMaterial::bark, /*rank=*/0);
    }
}

}  // namespace

Model growForm(const GrowthForm& form, const terrain::SpeciesSize& size, std::size_t variant) {
    PlantBuilder plant{{.size = size, .variant = variant, .rng = Rng{hashOf(variant, size.name)}, .model = {}}};
    std::visit([&](const auto& each) { grow(plant, each); }, form);
    return std::move(plant.model).finish();
}

}  // namespace ridgeline::models
