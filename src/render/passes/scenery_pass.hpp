// Draws buildings, bridges, beacons and their particles.
#pragma once

#include <array>
#include <glm/ext/vector_uint3_sized.hpp>
#include <vector>

#include "render/passes/resources.hpp"

namespace ridgeline::render {

/// A models::Part as shaders/models/part.vert reads it. Each attribute starts on a multiple of four bytes, which some
/// GPUs need in order to fetch it directly.
struct PartInstance {
    glm::vec3 middle;
    glm::vec3 halfSize;
    glm::vec4 rotation;  ///< A quaternion, with its real part last.
    glm::vec2 taper;
    float roundness;
    float random;
    glm::u8vec3 gammaColour;  ///< The square root of the linear colour, which keeps dark colours precise.
    alignas(4) models::PartMaterial material;
    alignas(4) bool snowy;
    alignas(4) bool carried;
    alignas(4) bool restless;
};

/// Houses, wonders, people, animals and the glider, in a draw call for each shape of part; and smoke and flame in one.
class SceneryPass {
public:
    explicit SceneryPass(Quality quality);

    /// Once a frame, before the others. It puts the nearest lamps and plunge pools into `uniforms`.
    void gather(const Frame& frame, Uniforms& uniforms);

    void cast(DrawStats& stats) const { drawParts(caster_, {}, stats); }
    void draw(const Lighting& lighting, DrawStats& stats) const { drawParts(parts_, lighting.samplers(), stats); }
    /// Call this after drawing the opaque geometry and the water.
    void drawParticles(const Lighting& lighting, DrawStats& stats) const;

private:
    /// All parts of one shape.
    struct Form {
        models::PartMesh mesh;
        int triangles = 0;
        gl::Buffer indices;
        gl::Buffer instances;
        gl::VertexArray layout;
        std::vector<PartInstance> parts;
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
    models::SceneryFrame scenery_;
};

}  // namespace ridgeline::render
