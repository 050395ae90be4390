// A Delaunay triangulation of a rectangle of samples, which grows a vertex at a time. The method is Bowyer's and
// Watson's (both 1981), and its tests are exact, since every vertex is a whole number of samples from the corner.
#pragma once

#include <array>
#include <cstdint>
#include <glm/vec2.hpp>
#include <span>
#include <vector>

namespace ridgeline::exporter {

/// Twice a triangle's area. It is positive if the corners run anticlockwise on a map, where y is southward.
[[nodiscard]] constexpr int signedArea(glm::ivec2 a, glm::ivec2 b, glm::ivec2 c) {
    return (b.y - a.y) * (c.x - a.x) - (b.x - a.x) * (c.y - a.y);
}

class Delaunay {
public:
    static constexpr int widest = 16384;  ///< Samples along a side.

    /// Two triangles, from (0, 0) to `last`.
    explicit Delaunay(glm::ivec2 last);

    /// Adds a vertex, and returns the triangles that are new or changed, in a span that is valid until the next call.
    /// The search for the triangle that holds it starts from triangle `near`.
    std::span<const std::size_t> insert(glm::ivec2 sample, std::size_t near);

    [[nodiscard]] const std::vector<glm::ivec2>& vertices() const { return vertices_; }
    /// Three for each triangle, anticlockwise.
    [[nodiscard]] const std::vector<std::uint32_t>& indices() const { return indices_; }
    [[nodiscard]] std::size_t triangles() const { return indices_.size() / 3; }
    [[nodiscard]] std::array<glm::ivec2, 3> cornersOf(std::size_t triangle) const;

private:
    /// An edge of the cavity that an insertion clears. Edge k of the mesh runs from indices_[k] to its triangle's next
    /// corner, and its twin is the same edge in the neighbouring triangle.
    struct CavityEdge {
        std::uint32_t from;
        std::uint32_t to;
        std::size_t twin;
    };

    [[nodiscard]] std::size_t locate(glm::ivec2 sample, std::size_t triangle) const;
    void findCavity(glm::ivec2 sample, std::size_t triangle);
    void link(std::size_t edge, std::size_t twin);

    std::vector<glm::ivec2> vertices_;
    std::vector<std::uint32_t> indices_;
    std::vector<std::size_t> twins_;
    std::vector<std::size_t> changed_;
    std::vector<CavityEdge> cavityEdges_;
    std::vector<std::size_t> pending_;
};

}  // namespace ridgeline::exporter
