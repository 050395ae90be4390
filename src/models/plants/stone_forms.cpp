// Builds the meshes of boulders, heaps of rubble and ledges.
#include <glm/gtc/quaternion.hpp>

#include "core/bearing.hpp"
#include "models/plants/growing_model.hpp"

namespace ridgeline::models {
namespace {

using glm::vec3;

/// A box whose corners are knocked off and whose sides are dented. The shader lights each triangle as a flat face.
void addBlock(GrowingModel& stone, const vec3& middle, const vec3& half, const glm::quat& turn) {
    // A grid of 3 by 3 by 3 points, with x counting fastest. The faces share them, so that their edges meet.
    std::array<vec3, 27> lattice{};
    for (std::size_t i = 0; i < lattice.size(); ++i) {
        const vec3 corner = vec3{glm::uvec3{i % 3, i / 3 % 3, i / 9}} - 1.0f;
        const float rounded = 1 - 0.085f * glm::dot(corner, corner);
        lattice[i] = turn * ((corner * rounded + stone.rng.direction() * 0.17f) * half);
    }
    for (int face = 0; face < 6; ++face) {
        std::vector<ModelVertex> vertices;
        for (int i = 0; i < 9; ++i) {
            glm::ivec3 at{0};
            at[face % 3] = face < 3 ? 2 : 0;
            at[(face + 1) % 3] = i % 3;
            at[(face + 2) % 3] = i / 3;
            const vec3 offset = lattice.at(static_cast<std::size_t>(at.x + 3 * at.y + 9 * at.z));
            vertices.push_back({.anchor = middle,
                                .offset = offset,
                                .material = static_cast<float>(PlantMaterial::bedrock),
                                .normal = glm::normalize(offset / (half * half)),
                                .openness = 0.62f + 0.19f * static_cast<float>(at.y)});
        }
        stone.model.addSheet(vertices, /*columns=*/3);
    }
}

}  // namespace

/// Makes a stone by cutting a ball with random planes and rounding the edges between them.
void grow(GrowingModel& stone, const Stone& form) {
    const vec3 radii = form.radiiByHeight * stone.size.height + form.radiiByRadius * stone.size.solidRadius;
    const std::size_t columns = form.columns;
    std::array<glm::vec4, 22> cuttingPlanes{};  // Each is a plane's normal, and its distance from the centre.
    for (glm::vec4& plane : cuttingPlanes) plane = {stone.rng.direction(), stone.rng.between(0.72f, 1.0f)};
    // A 28-norm is a smooth maximum: it picks the nearest plane in this direction, and rounds the edges. The 0.05
    // limits the radius where no plane is near.
    const auto surface = [&](const vec3& towards) {
        const vec3 direction = glm::normalize(towards);
        float sum = 0.05f;
        for (const glm::vec4& plane : cuttingPlanes)
            sum += std::pow(std::max(glm::dot(direction, vec3{plane}), 0.0f) / plane.w, 28.0f);
        return direction * radii * std::pow(sum, -1 / 28.0f) * 1.1f;
    };
    // Project the six faces of a cube onto that surface, and take normals by finite differences.
    for (int face = 0; face < 6; ++face) {
        vec3 outward{0};
        vec3 right{0};
        outward[face % 3] = face < 3 ? 1 : -1;
        right[(face + 1) % 3] = 1;
        const vec3 along = glm::cross(outward, right);
        std::vector<ModelVertex> vertices;
        for (std::size_t i = 0; i < columns * columns; ++i) {
            const std::size_t row = i / columns;
            const glm::vec2 at = glm::vec2{i % columns, row} * 2.0f / static_cast<float>(columns - 1) - 1.0f;
            const vec3 towards = outward + right * at.x + along * at.y;
            const vec3 place = surface(towards);
            const vec3 normal =
                glm::cross(surface(towards + right * 0.03f) - place, surface(towards + along * 0.03f) - place);
            vertices.push_back({.anchor = up * radii.y * 0.12f,
                                .offset = place,
                                .material = static_cast<float>(PlantMaterial::stone),
                                .normal = glm::normalize(normal),
                                .openness = 0.4f + 0.6f * glm::smoothstep(-0.2f, 0.5f, place.y / radii.y)});
        }
        stone.model.addSheet(vertices, columns);
    }
}

void grow(GrowingModel& stone, const Outcrop& form) {
    Rng& rng = stone.rng;
    const glm::quat sharedLean = glm::angleAxis(rng.between(0.05f, 0.3f), horizontalUnit(rng.between(0, 6)));
    // Blocks spiral up the heap. The higher ones tend to be smaller, and nearer its axis.
    for (int block = 0; block < form.blocks; ++block) {
        const float height = stepMiddle(block, form.blocks);
        const float size = glm::mix(form.blockSize.y, form.blockSize.x, height * rng.between(0.3f, 1));
        const vec3 half =
            vec3{rng.between(0.9f, 1.2f), form.flatness * rng.between(0.7f, 1.3f), rng.between(0.7f, 1)} * size;
        const vec3 out = horizontalUnit(static_cast<float>(block) * goldenRadians) * (form.radius - 0.5f * size) *
                         std::sqrt(1 - height * height * 0.85f) * rng.between(0.6f, 1.1f);
        const glm::quat turn = sharedLean * glm::angleAxis(rng.between(-form.tilt, form.tilt), rng.direction()) *
                               glm::angleAxis(rng.between(-0.4f, 0.4f), up);
        addBlock(stone, out + up * std::max(height * stone.size.height - 0.8f * half.y, 0.3f * half.y), half, turn);
    }
}

void grow(GrowingModel& stone, const Ledge& form) {
    constexpr int blocksInBed = 3;
    Rng& rng = stone.rng;
    const float thickness = stone.size.height / static_cast<float>(form.beds);
    for (int bed = 0; bed < form.beds; ++bed) {
        const float height = stepMiddle(bed, form.beds);
        const float halfLength = form.halfLength * (1 - 0.3f * height) * rng.between(0.85f, 1.1f);
        const float setBack = form.halfDepth * (0.55f * height + rng.between(-0.12f, 0.12f));
        // Upright joints part a bed into blocks. Those at its ends sink back into the hill.
        for (int block = 0; block < blocksInBed; ++block) {
            const float along = 2 * stepMiddle(block, blocksInBed) - 1 + rng.between(-0.1f, 0.1f);
            const vec3 middle{along * halfLength, height * stone.size.height,
                              -setBack - form.halfDepth * (1.1f * along * along + rng.between(0, 0.15f))};
            const vec3 half{halfLength / blocksInBed * rng.between(1.3f, 1.6f), 0.68f * thickness,
                            1.15f * form.halfDepth};
            addBlock(stone, middle, half, glm::angleAxis(0.45f * along + rng.between(-0.15f, 0.15f), up));
        }
    }
}

}  // namespace ridgeline::models
