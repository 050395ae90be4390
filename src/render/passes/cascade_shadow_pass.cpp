#include "render/passes/cascade_shadow_pass.hpp"

namespace ridgeline::render {
namespace {

constexpr std::array<double, maxCascades> radii{15, 56, 210, 800};  ///< Metres.

}  // namespace

CascadeShadowPass::CascadeShadowPass(Quality quality)
    : quality_(settingsFor(quality)), atlas_(GL_DEPTH_COMPONENT24, glm::ivec2{2 * quality_.cascadeTexels}) {
    gl::edit(atlas_.texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_FUNC, GL_GEQUAL);
}

const gl::Texture* CascadeShadowPass::draw(const Frame& frame, UniformBlock& uniforms,
                                           const std::function<void(const Cascade&)>& cast) {
    // A shadow sampler with no depth texture is undefined, even where it is not read.
    if (quality_.cascadeCount == 0 || !frame.style.shows(Effect::nearShadows)) return &atlas_.texture;
    Uniforms& values = uniforms.values;
    // The light's axes. `v * axes` takes a vector from world space to light space, and `axes * v` takes it back.
    const glm::dmat3 axes{glm::dvec3{values.keyRight}, glm::dvec3{values.keyUp}, glm::dvec3{values.toKeyLight}};
    atlas_.bindForDrawing();
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_DEPTH_CLAMP);
    // Depth is reversed: nearer the light is greater.
    glDepthFunc(GL_GEQUAL);
    glDepthRange(0, 1);
    glClearDepth(0);
    glClear(GL_DEPTH_BUFFER_BIT);
    values.castingShadows = 1;
    for (int index = 0; index < quality_.cascadeCount; ++index) {
        const double radius = radii.at(static_cast<std::size_t>(index));
        const double texel = 2 * radius / quality_.cascadeTexels;
        // The cascade is centred ahead of the eye, so that most of it covers what is in view.
        const glm::dvec3 goal = frame.camera.eye + frame.camera.forward * (0.62 * radius);
        // The centre moves by whole texels from its last position, so that shadow edges do not shimmer. Snapping to a
        // grid fixed at the world's origin would fail, since far from the origin that grid moves fast as the sun turns.
        glm::dvec3& centre = centres_.at(static_cast<std::size_t>(index));
        if (glm::distance(centre, goal) > 2 * radius) centre = goal;
        centre += axes * (glm::round((goal - centre) * axes / texel) * texel);
        const glm::dvec3 offset = (centre - frame.camera.eye) * axes;
        values.cascades.at(static_cast<std::size_t>(index)) = {.centre = offset, .radius = static_cast<float>(radius)};

        // An orthographic projection along the light. Depth grows toward the light, and runs from 0 to 1 with clip
        // control and from -1 to 1 without.
        const double depth = radius + double{cascadeDepthMargin};
        const glm::dvec4 toLight = glm::dvec4{axes[2], -offset.z} / depth;
        const glm::dvec4 one{0, 0, 0, 1};
        values.clipFromEye =
            glm::transpose(glm::dmat4{glm::dvec4{axes[0], -offset.x} / radius, glm::dvec4{axes[1], -offset.y} / radius,
                                      GLAD_GL_ARB_clip_control != 0 ? (toLight + one) / 2.0 : toLight, one});
        uniforms.send();
        glViewport(index % 2 * quality_.cascadeTexels, index / 2 * quality_.cascadeTexels, quality_.cascadeTexels,
                   quality_.cascadeTexels);
        cast({centre, radius, axes[2], /*usesMeshCasters=*/index < meshCascadeCount});
    }
    values.castingShadows = 0;
    glDisable(GL_DEPTH_CLAMP);
    glDisable(GL_DEPTH_TEST);
    return &atlas_.texture;
}

}  // namespace ridgeline::render
