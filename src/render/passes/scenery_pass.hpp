// Draws buildings, bridges, beacons and their particles.
#pragma once

#include <array>
#include <vector>

#include "render/passes/resources.hpp"

namespace ridgeline::render {

/// Houses, wonders, people, animals and the glider, in a draw call for each shape of part; and smoke and flame in one.
class SceneryPass {
public:
    explicit SceneryPass(Quality quality);

    /// Once a frame, before the others. It tells `uniforms` of the nearest lamps.
    void gather(const Frame& frame, Uniforms& uniforms);

    void cast(DrawStats& stats) const { drawParts(caster_, {}, stats); }
    void draw(const Lighting& lighting, DrawStats& stats) const { drawParts(parts_, lighting.samplers(), stats); }
    /// After all that is solid, and the water.
    void drawParticles(const Lighting& lighting, DrawStats& stats) const;

private:
    /// All parts of one shape.
    struct Form {
        int sides = 0;
        int bands = 0;  ///< From pole to pole. A prism has none.
        int triangles = 0;
        gl::Buffer indices;
        gl::Buffer instances;
        gl::VertexArray layout;
        std::vector<glm::mat4> packed;
    };

    void gatherPieces(const Frame& frame);
    void drawParts(const Program& program, const Samplers& samplers, DrawStats& stats) const;

    Quality quality_;
    Program parts_;
    Program caster_;
    Program particles_;
    std::array<Form, 4> forms_;
    gl::Buffer particleInstances_;
    gl::VertexArray particleLayout_;
    models::SceneryFrame display_;
};

}  // namespace ridgeline::render
