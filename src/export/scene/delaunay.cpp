#include "export/scene/delaunay.hpp"

#include <algorithm>

namespace ridgeline::exporter {
namespace {

constexpr std::size_t noTwin = SIZE_MAX;

constexpr std::size_t nextEdge(std::size_t edge) { return edge - edge % 3 + (edge + 1) % 3; }

/// The in-circle test: whether `sample` is strictly inside the circle through three anticlockwise corners.
bool isInCircumcircle(const std::array<glm::ivec2, 3>& corners, glm::ivec2 sample) {
    std::int64_t determinant = 0;
    for (std::size_t k = 0; k < 3; ++k) {
        const glm::ivec2 to = corners[k] - sample;
        determinant +=
            std::int64_t{to.x * to.x + to.y * to.y} * signedArea(sample, corners[(k + 1) % 3], corners[(k + 2) % 3]);
    }
    return determinant > 0;
}

}  // namespace

Delaunay::Delaunay(glm::ivec2 last)
    : vertices_{{0, 0}, {last.x, 0}, {0, last.y}, last}, indices_{0, 2, 3, 0, 3, 1}, twins_(6, noTwin) {
    link(2, 3);
}

std::array<glm::ivec2, 3> Delaunay::cornersOf(std::size_t triangle) const {
    return {vertices_[indices_[3 * triangle]], vertices_[indices_[3 * triangle + 1]],
            vertices_[indices_[3 * triangle + 2]]};
}

void Delaunay::link(std::size_t edge, std::size_t twin) {
    twins_[edge] = twin;
    if (twin != noTwin) twins_[twin] = edge;
}

/// Walks from `triangle` to the one that holds `sample`, by crossing any edge that has the sample on its outer side.
std::size_t Delaunay::locate(glm::ivec2 sample, std::size_t triangle) const {
    for (std::size_t side = 0; side < 3;) {
        const std::size_t edge = 3 * triangle + side++;
        if (signedArea(vertices_[indices_[edge]], vertices_[indices_[nextEdge(edge)]], sample) >= 0) continue;
        triangle = twins_[edge] / 3;
        side = 0;
    }
    return triangle;
}

/// Finds the cavity: puts the triangles whose circumcircles hold the sample in `changed_`, and the edges round them, in
/// order, in `cavityEdges_`.
void Delaunay::findCavity(glm::ivec2 sample, std::size_t triangle) {
    changed_ = {triangle};
    cavityEdges_.clear();
    pending_ = {3 * triangle + 2, 3 * triangle + 1, 3 * triangle};
    while (!pending_.empty()) {
        const std::size_t edge = pending_.back();
        const std::size_t twin = twins_[edge];
        pending_.pop_back();
        if (twin != noTwin && isInCircumcircle(cornersOf(twin / 3), sample)) {
            changed_.push_back(twin / 3);
            pending_.insert(pending_.end(), {nextEdge(nextEdge(twin)), nextEdge(twin)});
            continue;
        }
        // A sample on the rectangle's border makes no triangle with the edge that it lies on.
        const CavityEdge cavityEdge{indices_[edge], indices_[nextEdge(edge)], twin};
        if (signedArea(vertices_[cavityEdge.from], vertices_[cavityEdge.to], sample) != 0)
            cavityEdges_.push_back(cavityEdge);
    }
}

std::span<const std::size_t> Delaunay::insert(glm::ivec2 sample, std::size_t near) {
    const std::size_t holder = locate(sample, near);
    if (std::ranges::count(cornersOf(holder), sample) > 0) return {};
    findCavity(sample, holder);
    // Fill the cavity with a fan from the new vertex, reusing the cleared triangles' slots and adding more as needed.
    for (std::size_t fresh = triangles(); changed_.size() < cavityEdges_.size(); ++fresh) {
        changed_.push_back(fresh);
        indices_.resize(3 * fresh + 3);
    }
    twins_.resize(indices_.size());
    const auto vertex = static_cast<std::uint32_t>(vertices_.size());
    vertices_.push_back(sample);
    for (std::size_t k = 0; k < cavityEdges_.size(); ++k) {
        const std::size_t first = 3 * changed_[k];
        const std::size_t next = (k + 1) % cavityEdges_.size();
        std::ranges::copy(std::array{cavityEdges_[k].from, cavityEdges_[k].to, vertex}, &indices_[first]);
        link(first, cavityEdges_[k].twin);
        const bool joined = cavityEdges_[k].to == cavityEdges_[next].from;
        twins_[first + 1] = joined ? 3 * changed_[next] + 2 : noTwin;
        twins_[3 * changed_[next] + 2] = joined ? first + 1 : noTwin;
    }
    return changed_;
}

}  // namespace ridgeline::exporter
