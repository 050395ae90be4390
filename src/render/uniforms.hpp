// What every shader is told about the frame, declared once for C++ and GLSL.
#pragma once

#include <array>
#include <glm/glm.hpp>
#include <string_view>

#include "render/frame.hpp"

// Positions in shaders are local: east and south of a whole-metre origin beside the eye, with the true height.
// Each member's size is a multiple of its alignment under std140, in this order.
#define RIDGELINE_UNIFORMS(X)                                                                  \
    X(mat4, clipFromEye) /* Takes a local position less `eye`. */                              \
    X(vec4, eye)         /* w: the water's level if the eye is under it, or else far below. */ \
    X(vec4, viewForward)                                                                       \
    X(vec4, viewRight) /* w: the tangent of half the picture's width. */                       \
    X(vec4, viewUp)    /* w: the tangent of half its height. */                                \
    X(vec4, sun)                                                                               \
    X(vec4, keyLight)    /* Toward the sun or the moon, whichever is up. */                    \
    X(vec4, figure)      /* The character's feet; w is 1 if there is one. */                   \
    X(vec2, focus)       /* Where the levels of detail are centred. */                         \
    X(vec2, wideOrigin)  /* The origin, wrapped at 65,536 m, for large patterns. */            \
    X(vec2, fineOrigin)  /* The origin, wrapped at 1,024 m, for small ones. */                 \
    X(vec2, cloudOrigin) /* The origin, blown by the wind and wrapped at 65,536 m. */          \
    X(vec2, viewport)    /* Pixels. */                                                         \
    X(float, seconds)    /* Wrapped at 4,096. */                                               \
    X(float, exposure)                                                                         \
    X(float, viewDistance)                                                                     \
    X(float, seaLevel)                                                                         \
    X(float, cloudHeight)                                                                      \
    X(float, mistiness)                                                                        \
    X(int, switchedOff) /* A bit for each effect. */                                           \
    X(int, tints)       /* 1: alternate chunks. 2: levels. */

namespace ridgeline::render {

struct alignas(16) Uniforms {
    using mat4 = glm::mat4;
    using vec4 = glm::vec4;
    using vec2 = glm::vec2;
#define RIDGELINE_MEMBER(type, name) type name{};
    RIDGELINE_UNIFORMS(RIDGELINE_MEMBER)
#undef RIDGELINE_MEMBER
};

/// A sampler of this name, in any shader, reads this texture unit.
enum class Unit : std::uint8_t {
    transmittanceMap,
    scatteringMap,
    skyMap,
    lightMap,
    grainMap,
    chunkMap,
    parentMap,
    sceneMap,
    heightMaps,
    shadeMaps,
    nearShadowMap,
    chunkVertices,
    impostorMap,
};
inline constexpr std::array<const char*, 13> unitNames{
    "transmittanceMap", "scatteringMap", "skyMap",    "lightMap",      "grainMap",      "chunkMap",   "parentMap",
    "sceneMap",         "heightMaps",    "shadeMaps", "nearShadowMap", "chunkVertices", "impostorMap"};

/// A range of distances along the line of sight that has a part of the depth buffer to itself.
struct Slice {
    double near;
    double far;
    glm::dvec2 depthRange;
    bool clipControl;  ///< Whether depth in clip space runs from 0 to 1, and not from -1.
};

/// Where local positions are measured from. Whole metres, so that chunks' vertices are exact and meet exactly.
[[nodiscard]] glm::dvec2 originOf(const Frame& frame);

[[nodiscard]] glm::vec3 localOf(const glm::dvec3& position, const Frame& frame);

/// Depth is reversed: 1 is near. Floating point is finest near 0, where perspective needs it most.
[[nodiscard]] glm::mat4 clipFromEye(const stream::Camera& camera, const Slice& slice);

/// All but `clipFromEye`.
[[nodiscard]] Uniforms uniformsOf(const Frame& frame, glm::ivec2 pixels);

}  // namespace ridgeline::render
