// What every shader is told about the frame, declared once for C++ and GLSL.
#pragma once

#include <array>
#include <glm/glm.hpp>
#include <string_view>

#include "render/frame.hpp"

inline constexpr std::size_t maxLamps = 12;

// Positions in shaders are local: east and south of a whole-metre origin beside the eye, with the true height.
// Each member's size is a multiple of its alignment under std140, in this order.
#define RIDGELINE_UNIFORMS(X)                                                                                         \
    X(mat4, clipFromEye)     /* Takes a local position less `eye`. */                                                 \
    X(mat4, lastClipFromEye) /* The same, into the last frame's picture. */                                           \
    X(mat4, pools)           /* Columns: the nearest plunge pools, and their radii. */                                \
    X(mat2x4, showers)       /* Columns: east, south, radius and strength. */                                         \
    X(Tracks, tracks) /* East, south, heading and age. On water the heading is 9, and for none the age is below 0. */ \
    X(mat4, cascades) /* Columns: a near shadow's centre, along the light's axes from `eye`; its radius. */           \
    X(mat4, terrainShadowRegions) /* Columns: a map's north-west corner; 1 over its width; a texel's metres. */       \
    X(Lamps, lamps)               /* Nearest first: a lamp's place and its strength, which is 0 for none. */          \
    X(vec4, depthToInverse)       /* For each slice, the slope and offset from depth to 1 over metres. */             \
    X(vec4, avatarMoved)          /* Since the last frame. */                                                         \
    X(vec4, wildReaches)          /* As `reaches`, for the other three scatter layers. */                             \
    X(vec4, downwind)             /* w: the wind's force, which is 1 on a fair day. */                                \
    X(vec4, eye)                  /* w: the water's level if the eye is under it, or else far below. */               \
    X(vec4, viewForward)                                                                                              \
    X(vec4, viewRight) /* w: the tangent of half the picture's width. */                                              \
    X(vec4, viewUp)    /* w: the tangent of half its height. */                                                       \
    X(vec4, sun)                                                                                                      \
    X(vec4, keyLight) /* Toward the sun or the moon, whichever is up. */                                              \
    X(vec4, keyRight) /* With `keyUp` and `keyLight`, the light's axes. */                                            \
    X(vec4, keyUp)                                                                                                    \
    X(vec4, reaches)       /* Metres from the focus at which the three scatter layers, and the grass, end. */         \
    X(vec4, avatar)        /* The character's feet; w is 1 if there is one. */                                        \
    X(vec2, focus)         /* Where the levels of detail are centred. */                                              \
    X(vec2, wideOrigin)    /* The origin, wrapped at 65,536 m, for large patterns. */                                 \
    X(vec2, fineOrigin)    /* The origin, wrapped at 1,024 m, for small ones. */                                      \
    X(vec2, cloudOrigin)   /* The origin, blown by the wind and wrapped at 65,536 m. */                               \
    X(vec2, gustOrigin)    /* The origin, blown by the wind near the ground and wrapped at 1,024 m. */                \
    X(vec2, viewport)      /* Pixels. */                                                                              \
    X(vec2, jitter)        /* Pixels by which this frame is shifted. */                                               \
    X(vec2, keptClear)     /* Where the player arrived, and no thicket stands. */                                     \
    X(vec2, lightning)     /* The flash's brightness, and a random number for each strike. */                         \
    X(vec2, lens)          /* 1 over the metres that are in focus, and the blur. */                                   \
    X(float, compensation) /* The photo mode's factor on the exposure. */                                             \
    X(float, cloudCover)   /* These are as in game::Weather. */                                                       \
    X(float, cirrusCover)                                                                                             \
    X(float, rainfall)                                                                                                \
    X(float, snowfall)                                                                                                \
    X(float, wetness)                                                                                                 \
    X(float, fogginess)                                                                                               \
    X(float, fogTop)                                                                                                  \
    X(float, overcast) /* How far cloud has dulled the light at the eye. */                                           \
    X(float, gloom)    /* And a storm has darkened it. */                                                             \
    X(float, spring)                                                                                                  \
    X(float, autumn)                                                                                                  \
    X(float, winter)                                                                                                  \
    X(float, chill)       /* What the season and the weather add to the cold that lets snow lie. */                   \
    X(float, textureBias) /* Sharpens textures for a picture that is upscaled. */                                     \
    X(float, seconds)     /* Wrapped at 4,096. */                                                                     \
    X(float, exposure)                                                                                                \
    X(float, depthSplit) /* The depth at which the nearest slice begins. */                                           \
    X(float, viewDistance)                                                                                            \
    X(float, seaLevel)                                                                                                \
    X(float, cloudHeight)                                                                                             \
    X(float, night) /* 1 when the lamps are lit. */                                                                   \
    X(float, mistiness)                                                                                               \
    X(float, sharpening) /* 1 where textures cannot be filtered anisotropically. */                                   \
    X(int, sampleIndex)  /* Counts the frames that are blended over time. */                                          \
    X(int, casting)      /* 1 while shadows are drawn. */                                                             \
    X(int, switchedOff)  /* A bit for each effect. */                                                                 \
    X(int, tints)        /* 1: alternate chunks. 2: levels. */

namespace ridgeline::render {

struct alignas(16) Uniforms {
    using mat4 = glm::mat4;
    using vec4 = glm::vec4;
    using vec2 = glm::vec2;
    using mat2x4 = glm::mat2x4;
    using Lamps = std::array<vec4, maxLamps>;
    using Tracks = std::array<vec4, game::mostTracks>;
#define RIDGELINE_MEMBER(type, name) type name{};
    RIDGELINE_UNIFORMS(RIDGELINE_MEMBER)
#undef RIDGELINE_MEMBER
};

inline constexpr float cascadeDepth = 320;  ///< Metres beyond its radius that a near shadow reaches along the light.
inline constexpr float fullDetailShare = 0.22f;      ///< Of its reach, a mesh has every leaf within this share...
inline constexpr float coarseDetailShare = 0.5f;     ///< ...and only its coarse ones beyond this.
inline constexpr int impostorViews = 3;              ///< Pictures of each model, from ever higher up.
inline constexpr float impostorViewStep = 0.6f;      ///< Radians between them.
inline constexpr int impostorColumns = 6;            ///< Models across their atlas.
inline constexpr float grassPatch = 4;               ///< Metres across the squares that grass is drawn in.
inline constexpr float grassThinning = 9;            ///< Metres from the eye at which half of the blades are left.
inline constexpr std::size_t maxGrassPatches = 128;  ///< In a draw call.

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
/// `shift` moves the picture, in halves of its width and height.
[[nodiscard]] glm::mat4 clipFromEye(const stream::Camera& camera, const Slice& slice, glm::dvec2 shift = glm::dvec2{0});

/// Whether a frame drawn this many seconds after the last stands alone, with no others to spread work or easing over.
constexpr bool isStillFrame(double interval) { return interval <= 0 || interval > 0.4; }

/// Toward the sun or the moon, whichever is up.
[[nodiscard]] glm::dvec3 keyLightOf(const Frame& frame);

/// All but what the passes fill in as they draw.
[[nodiscard]] Uniforms uniformsOf(const Frame& frame, glm::ivec2 pixels, std::span<const Slice> slices);

}  // namespace ridgeline::render
