#include "render/passes/terrain_shadow_pass.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace ridgeline::render {
namespace {

constexpr double overdue = 30;  ///< A map this stale is redrawn even if it is not its turn.

bool overlap(const stream::Square& a, const stream::Square& b) {
    return glm::all(glm::lessThan(a.corner, b.corner + b.size)) && glm::all(glm::lessThan(b.corner, a.corner + a.size));
}

/// The chunks that cover a square, coarsest first. They are of `level`, or are ancestors that replace missing ones.
std::vector<stream::ChunkKey> chunksIn(const stream::Scene& scene, int level, const stream::Square& square) {
    const double size = scene.layout().chunkSize(level);
    const Cell first = stream::chunkAt(square.corner, size);
    const Cell last = stream::chunkAt(square.corner + square.size - 0.5, size);
    std::vector<stream::ChunkKey> keys;
    for (std::int64_t j = first.j; j <= last.j; ++j) {
        for (std::int64_t i = first.i; i <= last.i; ++i) {
            stream::ChunkKey key{level, {i, j}};
            // The map's rim only fades into the next map, and coarser chunks there save a third of the work.
            const double outward = stream::squareOf(key, scene.layout()).distanceTo(square.corner + square.size / 2);
            if (outward > 0.3 * square.size && scene.find(key.parent()) != nullptr) key = key.parent();
            while (key.level < scene.levels() && scene.find(key) == nullptr) key = key.parent();
            if (key.level < scene.levels() && std::ranges::find(keys, key) == keys.end()) keys.push_back(key);
        }
    }
    std::ranges::stable_sort(keys, std::ranges::greater{}, &stream::ChunkKey::level);
    return keys;
}

}  // namespace

TerrainShadowPass::TerrainShadowPass(Quality quality)
    : quality_(settingsFor(quality)),
      heights_(GL_R32F, {3 * quality_.terrainShadowTexels, quality_.terrainShadowTexels}),
      shade_(GL_RGBA32F, heights_.size),
      painter_("terrain/shadow_heights.vert", "terrain/shadow_heights.frag", quality),
      marcher_("terrain/shadow_march.frag", quality) {}

TerrainShadowPass::Region TerrainShadowPass::wanted(const Frame& frame, std::size_t map) const {
    const stream::Scene& scene = *frame.scene;
    const double size = stream::Layout::cellSize(quality_.terrainShadowLevels.at(map)) * quality_.terrainShadowTexels;
    // The map moves in steps of a whole number of texels, so that its shadows do not shimmer.
    const double stride = size / 16;
    Region region{scene.version(),
                  std::min(quality_.terrainShadowLevels.at(map), scene.levels() - 1),
                  {glm::round(frame.selection->focus / stride) * stride - size / 2, size},
                  keyLightOf(frame)};
    for (int level = region.level; level < scene.levels(); ++level) {
        region.chunks += static_cast<std::size_t>(std::ranges::count_if(scene.chunks(level), [&](const auto& entry) {
            return overlap(stream::squareOf({level, entry.first}, scene.layout()), region.square);
        }));
    }
    return region;
}

double TerrainShadowPass::staleness(const Region& drawn, const Region& now) const {
    // Another epoch is another scene, whose land may differ anywhere.
    if (drawn.version.epoch != now.version.epoch) return overdue;
    const double moved = glm::distance(drawn.square.corner, now.square.corner) / now.square.size;
    // Coarse maps have soft shadows, in which a larger step does not show.
    const double turned =
        glm::distance(drawn.light, now.light) * quality_.terrainShadowTexels * (quality_.cascadeCount == 0 ? 0.7 : 8);
    // Moving by a fifth of its width makes a map overdue. A change in its chunks alone scores 1.
    return std::max(moved * 5 * overdue, turned) + (drawn.chunks == now.chunks && drawn.version == now.version ? 0 : 1);
}

void TerrainShadowPass::aimAt(const gl::RenderTarget& target, std::size_t map) const {
    target.bindForDrawing();
    glViewport(static_cast<int>(map) * quality_.terrainShadowTexels, 0, quality_.terrainShadowTexels,
               quality_.terrainShadowTexels);
    glScissor(static_cast<int>(map) * quality_.terrainShadowTexels, 0, quality_.terrainShadowTexels,
              quality_.terrainShadowTexels);
}

void TerrainShadowPass::paintHeights(const Frame& frame, const ChunkStore& store, std::size_t map,
                                     DrawStats& stats) const {
    const Region& region = regions_.at(map);
    const stream::Layout& layout = frame.scene->layout();
    aimAt(heights_, map);
    const glm::vec4 belowAllLand{-3000};
    glClearBufferfv(GL_COLOR, 0, &belowAllLand.x);
    painter_.use({});
    glBindVertexArray(nothing_.name());
    painter_.set("chunkCells", layout.cells);
    const std::vector<stream::ChunkKey> keys = chunksIn(*frame.scene, region.level, region.square);
    for (std::size_t first = 0; first < keys.size(); first += shadowChunksPerCall) {
        const std::size_t count = std::min(shadowChunksPerCall, keys.size() - first);
        // Spare samplers repeat the last chunk, so that none is left without a texture.
        for (std::size_t slot = 0; slot < shadowChunksPerCall; ++slot) {
            const stream::ChunkKey& key = keys[first + std::min(slot, count - 1)];
            const stream::Square square = stream::squareOf(key, layout);
            const glm::dvec3 placed{square.corner - region.square.corner, square.size};
            painter_.set(fmt::format("chunkSquares[{}]", slot).c_str(), glm::vec3{placed / region.square.size});
            painter_.bind(fmt::format("chunkVertices[{}]", slot), store.at(frame.scene->find(key)->mesh).vertexView);
        }
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(count));
        stats.add(2 * count);
    }
}

const gl::Texture* TerrainShadowPass::refresh(const Frame& frame, const ChunkStore& store, UniformBlock& uniforms,
                                              DrawStats& stats) {
    if (!frame.style.shows(Effect::mountainShadows)) return nullptr;
    // A still frame redraws every map that has changed at all.
    const bool still = isStillFrame(frame.environment.seconds - std::exchange(lastSeconds_, frame.environment.seconds));
    std::array<Region, 3> now{};
    std::array<double, 3> stale{};
    for (std::size_t map = 0; map < now.size(); ++map) {
        now[map] = wanted(frame, map);
        stale[map] = staleness(regions_[map], now[map]);
    }
    const auto stalest = static_cast<std::size_t>(std::ranges::max_element(stale) - stale.begin());
    std::vector<std::size_t> due;
    for (std::size_t map = 0; map < now.size(); ++map) {
        if (still ? stale[map] > 0 : stale[map] >= (map == stalest ? 1 : overdue)) {
            due.push_back(map);
            regions_[map] = now[map];
        }
        const stream::Square& square = regions_[map].square;
        uniforms.values.terrainShadowRegions.at(map) = {
            .corner = square.corner - originOf(frame),
            .inverseWidth = static_cast<float>(1 / square.size),
            .texelSize = static_cast<float>(square.size / quality_.terrainShadowTexels)};
    }
    uniforms.send();
    glEnable(GL_SCISSOR_TEST);
    for (const std::size_t map : due) paintHeights(frame, store, map, stats);
    for (const std::size_t map : due) {
        aimAt(shade_, map);
        marcher_.draw({{"heightMaps", &heights_.texture}}, "mapIndex", static_cast<int>(map), stats);
    }
    glDisable(GL_SCISSOR_TEST);
    return &shade_.texture;
}

}  // namespace ridgeline::render
