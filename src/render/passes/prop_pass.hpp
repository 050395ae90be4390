// Draws plants and stones, as meshes when near and impostors when far.
#pragma once

#include "render/impostor_store.hpp"
#include "render/model_store.hpp"
#include "render/passes/cascade_shadow_pass.hpp"

namespace ridgeline::render {

/// Plants and stones: meshes near the eye, and beyond them impostors, a layer at a time.
class PropPass {
public:
    explicit PropPass(Quality quality);

    /// Once a frame, before the others: uploads new tiles, and finds what is near enough to be a mesh.
    void gather(const Frame& frame, const NoiseTextures& noise);

    /// Draws the props into one shadow cascade.
    void cast(const Frame& frame, const Cascade& cascade, const NoiseTextures& noise, DrawStats& stats);
    void draw(const Frame& frame, const Slice& slice, const Lighting& lighting, DrawStats& stats);

    [[nodiscard]] std::size_t bytes() const;

private:
    /// An instance near enough to be drawn, or to cast its shadow, as a mesh.
    struct Near {
        stream::Instance instance;  ///< At its local position.
        terrain::ScatterLayer layer;
        glm::dvec3 middle;
        double radius;
        double relativeDistance;  ///< Its distance over that at which it has fully faded to an impostor.
    };

    /// These two draw whatever `wanted` accepts, using the current program.
    void drawMeshes(const Program& program, const Frame& frame, const std::function<bool(const Near&)>& wanted,
                    DrawStats& stats);

    void drawImpostors(const Program& program, const Frame& frame,
                       const std::function<bool(terrain::ScatterLayer, const stream::ScatterTile::Plot&)>& wanted,
                       DrawStats& stats) const;

    /// Adds the tile's instances that are near enough to `near_`.
    void gatherFrom(const stream::ScatterTile& tile, const Frame& frame);

    QualitySettings quality_;
    ModelStore models_;
    Program mesh_;
    Program meshCaster_;
    Program impostor_;
    Program impostorCaster_;
    ImpostorStore impostors_;
    gl::Buffer batch_;
    gl::Texture batchView_;
    std::vector<Near> near_;  ///< Nearest first.
};

}  // namespace ridgeline::render
