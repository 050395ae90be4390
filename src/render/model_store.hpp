// The meshes of plants and stones on the GPU.
#pragma once

#include "models/plants/species.hpp"
#include "render/passes/resources.hpp"

namespace ridgeline::render {

/// Every model on the GPU: as a mesh, and as pictures for its impostor. The leaves' pictures too.
class ModelStore {
public:
    struct Entry {
        std::size_t firstIndex = 0;
        std::size_t indices = 0;
        std::size_t coarseIndices = 0;
        GLint firstVertex = 0;
        float radius = 0;  ///< Metres.
        float top = 0;     ///< Metres.
    };

    explicit ModelStore(Quality quality);

    [[nodiscard]] Samplers samplers() const {
        return {{"leafMap", &leaves_.texture},
                {"impostorMap", &impostors_.texture},
                {"impostorNormalMap", &normals_.texture}};
    }

    [[nodiscard]] const Entry& at(std::size_t model) const { return entries_.at(model); }
    [[nodiscard]] std::size_t bytes() const { return meshBytes_ + leaves_.bytes + impostors_.bytes + normals_.bytes; }

    /// Binds the models' sizes and colours as the uniform block that prop.glsl reads.
    void bindTable() const;

    /// Bakes the impostors again if the share of leaves that `winter` has taken has changed enough to show.
    void shedLeaves(double winter, const NoiseTextures& noise);

    /// Draws `count` instances of a model with the current program. `coarse` leaves out the pieces of high rank.
    void draw(std::size_t model, bool coarse, std::size_t count, DrawStats& stats) const;

private:
    void upload();
    void uploadTable();
    /// Renders each model from `impostorViewCount` directions into the impostor and normal atlases.
    void bakeImpostors(const NoiseTextures& noise);

    std::array<Entry, models::modelCount> entries_{};
    std::size_t meshBytes_ = 0;
    gl::Buffer vertices_;
    gl::Buffer indices_;
    gl::Buffer table_;
    gl::VertexArray layout_;
    gl::RenderTarget leaves_;
    gl::RenderTarget impostors_;
    gl::RenderTarget normals_;
    Program baker_;
    Quality quality_;
    std::optional<long> bakedWinter_;  ///< The `winter` for which the impostors were baked, in quarters: 0 to 4.
};

}  // namespace ridgeline::render
