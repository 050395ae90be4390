// Draws the maps of the shadows that mountains cast.
#pragma once

#include "render/chunk_store.hpp"
#include "render/passes/resources.hpp"

namespace ridgeline::render {

/// Three nested maps of the height below which a point is in the shadow of mountains, and of how much sky the land
/// sees. They are made from the chunks that are already on the GPU.
class TerrainShadowPass {
public:
    explicit TerrainShadowPass(Quality quality);

    /// Redraws the stalest map and any that is overdue, and gives `uniforms` the region of each. Returns the maps side
    /// by side in one texture, or null if mountain shadows are off.
    const gl::Texture* refresh(const Frame& frame, const ChunkStore& store, UniformBlock& uniforms, DrawStats& stats);

    [[nodiscard]] std::size_t bytes() const { return heights_.bytes + shade_.bytes; }

private:
    /// What a map was drawn for.
    struct Region {
        stream::LandVersion version;
        int level = 0;
        stream::Square square{{0, 0}, 1};
        glm::dvec3 light{0};
        std::size_t chunks = 0;  // How many loaded chunks overlap the square. A change makes the map stale.
    };

    /// The region that a map would cover if it were drawn now.
    [[nodiscard]] Region wanted(const Frame& frame, std::size_t map) const;
    /// Scores how far the land, the region and the light have changed. 0 is up to date, and 1 is worth redrawing.
    [[nodiscard]] double staleness(const Region& drawn, const Region& now) const;
    /// Draws the chunks' heights into a map, from which its shadows are then ray-marched.
    void paintHeights(const Frame& frame, const ChunkStore& store, std::size_t map, DrawStats& stats) const;
    /// Binds `target`, and limits the viewport and scissor to one map's third of it.
    void aimAt(const gl::RenderTarget& target, std::size_t map) const;

    QualitySettings quality_;
    gl::RenderTarget heights_;
    gl::RenderTarget shade_;
    Program painter_;
    FullscreenPass marcher_;
    gl::VertexArray nothing_;
    std::array<Region, 3> regions_{};
    double lastSeconds_ = 0;
};

}  // namespace ridgeline::render
