#include "render/impostor_store.hpp"

#include <algorithm>

#include "render/shader/uniforms.hpp"

namespace ridgeline::render {

using stream::ScatterTile;

ImpostorStore::ImpostorStore() {
    std::vector<std::uint16_t> indices;
    for (std::size_t quad = 0; quad < ScatterTile::plotCount * ScatterTile::maxInstancesPerPlot; ++quad) {
        for (const std::size_t corner : {0U, 1U, 2U, 2U, 1U, 3U})
            indices.push_back(static_cast<std::uint16_t>(4 * quad + corner));
    }
    glBindVertexArray(quads_.name());
    gl::fill<std::uint16_t>(quadIndices_, GL_ELEMENT_ARRAY_BUFFER, indices);
    glBindVertexArray(0);
    constexpr std::size_t firstCapacity = 32768;
    grow(firstCapacity);
}

void ImpostorStore::grow(std::size_t capacity) {
    gl::Buffer larger;
    gl::allocate(larger, GL_COPY_WRITE_BUFFER, capacity * sizeof(stream::Instance), nullptr, GL_DYNAMIC_DRAW);
    if (capacity_ > 0) {
        glBindBuffer(GL_COPY_READ_BUFFER, instances_.name());
        glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, 0, 0, static_cast<GLsizeiptr>(bytes()));
    }
    view_ = gl::viewOf(larger);
    instances_ = std::move(larger);
    capacity_ = capacity;
}

std::size_t ImpostorStore::roomFor(std::size_t count) {
    std::ranges::sort(stored_, {}, &Stored::first);
    std::size_t start = 0;
    for (const Stored& next : stored_) {
        if (start + count <= next.first) break;
        start = next.first + next.tile->instances.size();
    }
    if (start + count > capacity_) grow((start + count) * 3 / 2);
    return start;
}

void ImpostorStore::upload(const Tile& tile) {
    const glm::vec2 corner{glm::mod(tile->square.corner, double{impostorWrap})};
    std::vector<stream::Instance> placed = tile->instances;
    for (stream::Instance& instance : placed) instance.place += glm::vec3{corner.x, 0, corner.y};
    const std::size_t first = roomFor(placed.size());
    gl::overwrite(instances_, first * sizeof(stream::Instance), std::as_bytes(std::span{placed}));
    stored_.push_back({tile, first});
}

void ImpostorStore::keepOnly(std::span<const Tile> tiles, glm::dvec2 focus) {
    std::erase_if(stored_, [&](const Stored& stored) { return std::ranges::find(tiles, stored.tile) == tiles.end(); });
    for (const Tile& tile : tiles) {
        // Litter is drawn as meshes alone.
        if (tile->instances.empty() || tile->layer == terrain::ScatterLayer::litter) continue;
        if (std::ranges::find(stored_, tile, &Stored::tile) == stored_.end()) upload(tile);
    }
    // The corner settles ties, so that the order does not depend on which tile arrived first.
    std::ranges::sort(stored_, {}, [&](const Stored& stored) {
        const stream::Square& square = stored.tile->square;
        return std::tuple{square.distanceTo(focus), square.corner.x, square.corner.y};
    });
}

void ImpostorStore::draw(terrain::ScatterLayer layer, const std::function<bool(const ScatterTile::Plot&)>& wanted,
                         DrawStats& stats) const {
    constexpr std::size_t quadCorners = 4;
    constexpr std::size_t quadIndices = 6;
    // Neighbouring plots make one run.
    std::vector<GLsizei> counts;
    std::vector<GLint> firstVertices;
    std::size_t quads = 0;
    for (const auto& [tile, first] : stored_) {
        if (tile->layer != layer) continue;
        std::optional<std::size_t> runEnd;
        for (const ScatterTile::Plot& plot : tile->plots) {
            if (plot.count == 0 || !wanted(plot)) continue;
            if (std::exchange(runEnd, plot.first + plot.count) != plot.first) {
                counts.push_back(0);
                firstVertices.push_back(static_cast<GLint>((first + plot.first) * quadCorners));
            }
            counts.back() += static_cast<GLsizei>(plot.count * quadIndices);
            quads += plot.count;
        }
    }
    if (quads == 0) return;
    const std::vector<const void*> starts(counts.size(), nullptr);
    glBindVertexArray(quads_.name());
    glMultiDrawElementsBaseVertex(GL_TRIANGLES, counts.data(), GL_UNSIGNED_SHORT, starts.data(),
                                  static_cast<GLsizei>(counts.size()), firstVertices.data());
    stats.add(2 * quads);
}

}  // namespace ridgeline::render
