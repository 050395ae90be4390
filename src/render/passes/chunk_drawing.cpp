#include "render/passes/chunk_drawing.hpp"

#include <bit>

namespace ridgeline::render {
namespace {

/// Draws the patches in `mask` with one call. Each run of consecutive set bits is one range of indices.
void drawPatches(stream::PatchMask mask, int cells, DrawStats& stats) {
    const std::size_t perPatch = static_cast<std::size_t>(6 * cells * cells) / stream::patchCount;
    std::array<GLsizei, stream::patchCount> counts{};
    std::array<const void*, stream::patchCount> starts{};
    std::size_t runs = 0;
    for (unsigned left = mask; left != 0; ++runs) {
        const auto first = static_cast<unsigned>(std::countr_zero(left));
        const auto length = static_cast<unsigned>(std::countr_one(left >> first));
        starts[runs] = gl::offset(first * perPatch * sizeof(std::uint16_t));
        counts[runs] = static_cast<GLsizei>(length * perPatch);
        left &= ~0U << (first + length);
    }
    glMultiDrawElements(GL_TRIANGLES, counts.data(), GL_UNSIGNED_SHORT, starts.data(), static_cast<GLsizei>(runs));
    stats.add(static_cast<std::size_t>(std::popcount(mask)) * perPatch / 3);
}

/// Returns the patches of `mask` whose bounding boxes overlap the slice's range of view depth.
stream::PatchMask inSlice(stream::PatchMask mask, const stream::ChunkKey& key, const Frame& frame, const Slice& slice) {
    // With clip control there is only one slice, which holds the whole view.
    if (slice.clipControl) return mask;
    const stream::Square square = stream::squareOf(key, frame.selection->layout);
    const stream::ChunkBounds& bounds = frame.scene->find(key)->bounds;
    for (std::size_t patch = 0; patch < stream::patchCount; ++patch) {
        const double half = square.size / stream::patchesAcross / 2;
        const glm::dvec2 middle = square.corner + (glm::dvec2{stream::patchPlace(patch)} * 2.0 + 1.0) * half;
        const auto [low, high] = bounds.patches[patch];
        const double depth =
            glm::dot(glm::dvec3{middle.x, (low + high) / 2, middle.y} - frame.camera.eye, frame.camera.forward);
        const double spread = glm::dot(glm::dvec3{half, (high - low) / 2, half}, glm::abs(frame.camera.forward));
        if (depth + spread < slice.near || depth - spread > slice.far)
            mask &= static_cast<stream::PatchMask>(~(1U << patch));
    }
    return mask;
}

}  // namespace

void setChunkUniforms(const Program& program, const Frame& frame, const ChunkStore& store, const stream::Draw& draw) {
    const stream::Layout& layout = frame.selection->layout;
    const stream::Band& band = frame.selection->bands[static_cast<std::size_t>(draw.key.level)];
    const glm::dvec2 corner = stream::squareOf(draw.key, layout).corner - originOf(frame);
    // Which quarter of its parent the chunk covers: 0 or 1 on each axis.
    const Cell quadrant{draw.key.cell.i - 2 * draw.key.parent().cell.i, draw.key.cell.j - 2 * draw.key.parent().cell.j};
    program.set("chunk.corner", glm::vec2{corner});
    program.set("chunk.cellSize", static_cast<float>(stream::Layout::cellSize(draw.key.level)));
    program.set("chunk.cells", static_cast<float>(layout.cells));
    program.set("chunk.quadrant", glm::vec2{quadrant.i, quadrant.j});
    program.set("chunk.morphStart", static_cast<float>(band.morphStart));
    program.set("chunk.inverseMorphWidth", static_cast<float>(1 / (band.range - band.morphStart)));
    program.bind("chunkMap", store.at(draw.mesh).atlas);
    program.bind("parentMap", store.at(draw.parent).atlas);
}

void drawChunks(const Program& program, stream::PatchMask stream::Draw::* part, const Frame& frame,
                const ChunkStore& store, const Slice& slice, DrawStats& stats) {
    glPolygonMode(GL_FRONT_AND_BACK, frame.style.wireframe ? GL_LINE : GL_FILL);
    for (const stream::Draw& draw : frame.selection->draws) {
        const stream::PatchMask mask = inSlice(draw.*part, draw.key, frame, slice);
        if (mask == 0) continue;
        setChunkUniforms(program, frame, store, draw);
        glBindVertexArray(store.at(draw.mesh).layout.name());
        drawPatches(mask, frame.selection->layout.cells, stats);
    }
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
}

}  // namespace ridgeline::render
