#include "render/passes/grass_pass.hpp"

#include <algorithm>

#include "render/passes/chunk_drawing.hpp"

namespace ridgeline::render {
namespace {

/// The ring for a patch at this distance. Ring n is drawn with 1 / 2^n of the blades.
std::size_t ringAt(double metres) {
    const double thinned = metres / double{grassHalvingDistance};
    return static_cast<std::size_t>(std::log2(1 + thinned * thinned));
}

/// Estimates the range of heights in a grass patch from its four corners, with a margin. `cell` is the patch's first
/// corner in a chunk of the finest level.
terrain::HeightRange heightsIn(const stream::Chunk& chunk, glm::ivec2 cell, int cells) {
    constexpr int side = static_cast<int>(grassPatchMetres);
    terrain::HeightRange range{1e9f, -1e9f};
    for (const int south : {0, side}) {
        for (const int east : {0, side}) {
            const float top =
                chunk.topHeights[static_cast<std::size_t>((cell.y + south) * (cells + 1) + cell.x + east)];
            range = {std::min(range.low, top - 1), std::max(range.high, top + 1.5f)};
        }
    }
    return range;
}

}  // namespace

GrassPass::GrassPass(Quality quality)
    : maxBlades_(settingsFor(quality).bladesPerSquareMetre * grassPatchMetres * grassPatchMetres),
      program_("foliage/grass.vert", "foliage/grass.frag", quality) {
    int segments = settingsFor(quality).grassSegments;
    for (Form& form : forms_) {
        form.segments = segments;
        segments = std::max(segments / 2, 1);
        std::vector<std::uint16_t> indices;
        // A blade is a triangle strip, with two vertices for each segment and one at the tip.
        const int corners = 2 * form.segments + 1;
        for (int blade = 0; blade < static_cast<int>(maxBlades_); ++blade) {
            for (int corner = 0; corner + 2 < corners; ++corner) {
                for (const int step : {0, 1, 2})
                    indices.push_back(static_cast<std::uint16_t>(blade * corners + corner + step));
            }
        }
        glBindVertexArray(form.layout.name());
        gl::fill<std::uint16_t>(form.indices, GL_ELEMENT_ARRAY_BUFFER, indices);
        bytes_ += std::span{indices}.size_bytes();
    }
    glBindVertexArray(0);
}

void GrassPass::drawRing(std::size_t ring, std::span<const glm::vec2> patches, DrawStats& stats) const {
    const Form& form = forms_.at(std::min<std::size_t>((ring + 1) / 2, forms_.size() - 1));
    const auto blades = static_cast<std::size_t>(std::ceil(maxBlades_ / static_cast<float>(1U << ring)));
    const std::size_t triangles = blades * static_cast<std::size_t>(2 * form.segments - 1);
    program_.set("segmentCount", form.segments);
    glBindVertexArray(form.layout.name());
    for (std::size_t first = 0; first < patches.size(); first += maxGrassPatches) {
        const std::size_t count = std::min(maxGrassPatches, patches.size() - first);
        program_.set("patchCorners", patches.subspan(first, count));
        glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(3 * triangles), GL_UNSIGNED_SHORT, nullptr,
                                static_cast<GLsizei>(count));
        stats.add(triangles * count);
    }
}

void GrassPass::draw(const Frame& frame, float reach, const ChunkStore& store, const Lighting& lighting,
                     DrawStats& stats) const {
    const stream::Layout& layout = frame.selection->layout;
    const stream::Frustum frustum{frame.camera};
    const glm::dvec3& eye = frame.camera.eye;
    constexpr int side = static_cast<int>(grassPatchMetres);
    program_.use(lighting.samplers());
    for (const stream::Draw& draw : frame.selection->draws) {
        const stream::Square square = stream::squareOf(draw.key, layout);
        if (draw.key.level > 0 || square.distanceTo({eye.x, eye.z}) >= double{reach}) continue;
        const stream::Chunk& chunk = *frame.scene->find(draw.key);
        Rings rings;
        for (int j = 0; j < layout.cells; j += side) {
            for (int i = 0; i < layout.cells; i += side) {
                const stream::Square patch{square.corner + glm::dvec2{i, j}, side};
                const terrain::HeightRange heights = heightsIn(chunk, {i, j}, layout.cells);
                const double above = eye.y - std::clamp(eye.y, double{heights.low}, double{heights.high});
                const double distance = std::hypot(patch.distanceTo({eye.x, eye.z}), above);
                if (distance >= double{reach} || !frustum.sees({patch.corner - 0.7, side + 1.4}, heights)) continue;
                rings[std::min(ringAt(distance), ringCount - 1)].emplace_back(i, j);
            }
        }
        setChunkUniforms(program_, frame, store, draw);
        program_.bind("chunkVertices", store.at(draw.mesh).vertexView);
        for (std::size_t ring = 0; ring < ringCount; ++ring) {
            if (!rings[ring].empty()) drawRing(ring, rings[ring], stats);
        }
    }
}

}  // namespace ridgeline::render
