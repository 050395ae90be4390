#include "models/plants/mesh_builder.hpp"

#include <algorithm>
#include <glm/gtc/constants.hpp>

#include "core/assert.hpp"
#include "core/hash.hpp"

namespace ridgeline::models {

float Rng::between(float low, float high) {
    state_ = mixBits(state_);
    return low + (high - low) * unitFloat(state_);
}

glm::vec3 Rng::direction() {
    const float rise = between(-1, 1);
    const float turn = between(0, glm::two_pi<float>());
    const float level = std::sqrt(1 - rise * rise);
    return {std::cos(turn) * level, rise, std::sin(turn) * level};
}

void ModelBuilder::addSheet(std::span<const ModelVertex> vertices, std::size_t columns) {
    RIDGELINE_ASSERT(columns >= 2 && !vertices.empty() && vertices.size() % columns == 0);
    Piece piece{vertices.front().rank, {}};
    // Two triangles for each quad, found from its first corner. No quad starts in the last row or the last column.
    for (std::size_t corner = 0; corner + columns < vertices.size(); ++corner) {
        if (corner % columns == columns - 1) continue;
        for (const std::size_t step :
             {std::size_t{0}, std::size_t{1}, columns + 1, std::size_t{0}, columns + 1, columns}) {
            piece.indices.push_back(static_cast<std::uint32_t>(vertices_.size() + corner + step));
        }
    }
    for (ModelVertex vertex : vertices) {
        vertex.rank = piece.rank;
        vertex.material = vertices.front().material;
        vertices_.push_back(vertex);
    }
    pieces_.push_back(std::move(piece));
}

void ModelBuilder::addTube(std::span<const Joint> joints, std::size_t sides, PlantMaterial material, float rank) {
    RIDGELINE_ASSERT(joints.size() >= 2 && sides >= 3);
    std::vector<ModelVertex> rings;
    // The direction of each ring's first vertex. It starts askew, so that a tube along an axis is not parallel to it.
    glm::vec3 across{0.8f, 0.01f, 0.6f};
    float length = 0;
    for (std::size_t i = 0; i < joints.size(); ++i) {
        const Joint& joint = joints[i];
        const Joint& before = joints[i == 0 ? 0 : i - 1];
        const Joint& after = joints[std::min(i + 1, joints.size() - 1)];
        const glm::vec3 along = glm::normalize(after.place - before.place);
        const float taper = (before.radius - after.radius) / glm::distance(after.place, before.place);
        // Carried on from the last ring, so that the tube does not twist.
        across = glm::normalize(across - along * glm::dot(across, along));
        length += glm::distance(joint.place, before.place);
        // The first vertex is repeated at the end, so that u can run from 0 to 1 round the ring.
        for (std::size_t side = 0; side <= sides; ++side) {
            const float round = static_cast<float>(side) / static_cast<float>(sides);
            const float angle = round * glm::two_pi<float>();
            const glm::vec3 outward = across * std::cos(angle) + glm::cross(along, across) * std::sin(angle);
            rings.push_back({.anchor = joint.place,
                             .rank = rank,
                             .offset = outward * joint.radius,
                             .material = static_cast<float>(material),
                             .normal = glm::normalize(outward + along * taper),
                             .openness = joint.openness,
                             .uv = {round, length}});
        }
    }
    addSheet(rings, sides + 1);
}

Model ModelBuilder::finish() && {
    Model model{.vertices = std::move(vertices_)};
    std::ranges::stable_sort(pieces_, {}, &Piece::rank);
    for (const Piece& piece : pieces_) {
        model.indices.insert(model.indices.end(), piece.indices.begin(), piece.indices.end());
        if (piece.rank < coarseShare) model.coarseIndices = model.indices.size();
    }
    for (const ModelVertex& vertex : model.vertices) {
        const glm::vec3 place = vertex.anchor + vertex.offset;
        model.radius = std::max(model.radius, std::hypot(place.x, place.z));
        model.top = std::max(model.top, place.y);
    }
    return model;
}

}  // namespace ridgeline::models
