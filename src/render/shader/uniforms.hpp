// What every shader is told about the frame, declared once for C++ and GLSL.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <glm/glm.hpp>
#include <string_view>

#include "render/frame.hpp"

// Positions in shaders are local: metres east and south of a whole-metre origin beside the eye, with the true height.
// The key light is the sun or the moon, whichever is up.
// In these lists, X(type, name) is one value, and ARRAY(type, name, count) is an array of structs.

/// Where a waterfall lands.
#define RIDGELINE_PLUNGE_POOL(X) X(vec3, position) X(float, radius)

/// A rain shower. Its strength runs from 0, for none, to 1.
#define RIDGELINE_SHOWER(X) X(vec2, centre) X(float, radius) X(float, strength)

/// A footprint, or a ripple if it is on water. The heading is in radians from north, and the age in seconds.
#define RIDGELINE_TRACK(X) X(vec2, position) X(float, heading) X(float, age) X(Flag, onWater)

/// The sphere that a shadow cascade covers. Its centre is measured from the eye, along the key light's axes.
#define RIDGELINE_CASCADE(X) X(vec3, centre) X(float, radius)

/// The square of land that a terrain shadow map covers, from its north-west corner. Lengths are in metres.
#define RIDGELINE_SHADOW_REGION(X) X(vec2, corner) X(float, inverseWidth) X(float, texelSize)

/// A lamp or a fire. A strength of 0 ends the list.
#define RIDGELINE_LAMP(X) X(vec3, position) X(float, strength)

/// A linear map from stored depth to 1 / distance, where distance is in metres along the camera's axis.
#define RIDGELINE_DEPTH_MAPPING(X) X(float, slope) X(float, offset)

#define RIDGELINE_UNIFORM_STRUCTS(STRUCT)         \
    STRUCT(PlungePool, RIDGELINE_PLUNGE_POOL)     \
    STRUCT(Shower, RIDGELINE_SHOWER)              \
    STRUCT(Track, RIDGELINE_TRACK)                \
    STRUCT(Cascade, RIDGELINE_CASCADE)            \
    STRUCT(ShadowRegion, RIDGELINE_SHADOW_REGION) \
    STRUCT(Lamp, RIDGELINE_LAMP)                  \
    STRUCT(DepthMapping, RIDGELINE_DEPTH_MAPPING)

#define RIDGELINE_UNIFORMS(X, ARRAY)                                                                 \
    X(mat4, clipFromEye)                           /* Takes an offset from the eye to clip space. */ \
    X(mat4, lastClipFromEye)                       /* The same, into the last frame's picture. */    \
    ARRAY(PlungePool, plungePools, maxPlungePools) /* Nearest first. */                              \
    ARRAY(Shower, showers, maxShowers)                                                               \
    ARRAY(Track, tracks, maxTracks) /* Newest first. */                                              \
    ARRAY(Cascade, cascades, maxCascades)                                                            \
    ARRAY(ShadowRegion, terrainShadowRegions, terrainShadowMapCount)                                 \
    ARRAY(Lamp, lamps, maxLamps) /* Nearest first. */                                                \
    X(DepthMapping, nearSliceDepth)                                                                  \
    X(DepthMapping, farSliceDepth)                                                                   \
    X(vec3, eyePosition)                                                                             \
    X(vec3, viewForward)                                                                             \
    X(vec3, viewRight)                                                                               \
    X(vec3, viewUp)                                                                                  \
    X(vec3, sunDirection) /* Toward the sun. */                                                      \
    X(vec3, toKeyLight)                                                                              \
    X(vec3, keyRight) /* With `keyUp` and `toKeyLight`, the light's axes. */                         \
    X(vec3, keyUp)                                                                                   \
    X(vec3, windDirection) /* The level direction that it blows toward. */                           \
    X(vec3, avatarFeet)                                                                              \
    X(vec3, avatarDisplacement) /* Metres since the last frame. */                                   \
    X(vec2, tanHalfFov)         /* Tangents of half the field of view, across and up. */             \
    X(vec2, lodCentre)                                                                               \
    X(vec2, originMod65536)    /* For large patterns. */                                             \
    X(vec2, originMod1024)     /* For small ones. */                                                 \
    X(vec2, cloudScrollOffset) /* `originMod65536`, blown by the wind. */                            \
    X(vec2, gustScrollOffset)  /* `originMod1024`, blown by the wind. */                             \
    X(vec2, viewportPixels)                                                                          \
    X(vec2, jitterPixels)          /* Pixels by which this frame is shifted. */                      \
    X(vec2, spawnClearingCentre)   /* Where the player arrived, and no thicket stands. */            \
    X(float, waterLevelAtEye)      /* Only meaningful if `eyeUnderWater`. */                         \
    X(float, relativeWindSpeed)    /* 1 on a fair day. */                                            \
    X(float, treeDrawDistance)     /* Metres from the focus at which trees end. */                   \
    X(float, grassDrawDistance)    /* Metres from the eye at which blades of grass end. */           \
    X(float, lightningFlash)       /* 1 at a strike, and then decaying. */                           \
    X(float, lightningSeed)        /* A random number from 0 to 1 for each strike. */                \
    X(float, inverseFocusDistance) /* 1 over the metres that the lens is focused at. */              \
    X(float, lensBlur)             /* The strength of the depth of field. */                         \
    X(float, exposureCompensation) /* The photo mode's factor on the exposure. */                    \
    X(float, cloudCover)           /* This and the next five are as in game::Weather. */             \
    X(float, cirrusCover)                                                                            \
    X(float, rainfall)                                                                               \
    X(float, snowfall)                                                                               \
    X(float, rainWetness)                                                                            \
    X(float, fogginess)                                                                              \
    X(float, fogTopHeight)                                                                           \
    X(float, overcast)     /* 0 to 1: how far cloud dulls the light at the eye. */                   \
    X(float, storminess)   /* 0 to 1: how far a thunderstorm darkens it. */                          \
    X(float, springWeight) /* Each season's weight. Summer has the rest. */                          \
    X(float, autumnWeight)                                                                           \
    X(float, winterWeight)                                                                           \
    X(float, addedColdness) /* The cold that season and weather add, so that snow lies. */           \
    X(float, upscalingMipBias)                                                                       \
    X(float, clockSeconds) /* The clock, wrapped at 4,096. */                                        \
    X(float, exposure)                                                                               \
    X(float, nearSliceStartDepth) /* The stored depth at which the near slice begins. */             \
    X(float, viewDistance)                                                                           \
    X(float, seaLevel)                                                                               \
    X(float, cloudThickness) /* Metres. This and the next three are as in game::CloudForms. */       \
    X(float, cloudBanking)                                                                           \
    X(float, cloudScarcity)                                                                          \
    X(float, altocumulusCover)                                                                       \
    X(float, cloudBaseHeight)                                                                        \
    X(float, nightWeight) /* 0 by day, and 1 when the lamps are lit. */                              \
    X(float, mistiness)   /* 0 to 1: the mist in the valleys. */                                     \
    X(float, mistFloorHeight)                                                                        \
    X(float, lacksAnisotropy) /* 1 if there is no anisotropic filtering, and else 0. */              \
    X(int, trackCount)                                                                               \
    X(int, accumulatedFrames)                                                                        \
    X(int, switchedOff) /* A bit for each Effect. */                                                 \
    X(Flag, eyeUnderWater)                                                                           \
    X(Flag, showsFlashes)                                                                            \
    X(Flag, hasAvatar)                                                                               \
    X(Flag, castingShadows) /* Whether a shadow cascade is being drawn. */                           \
    X(Flag, tintChunks)     /* Two views for debugging. */                                           \
    X(Flag, tintLevels)

namespace ridgeline::render {

inline constexpr std::size_t maxLamps = 12;
inline constexpr std::size_t maxPlungePools = 4;
inline constexpr std::size_t maxShowers = std::tuple_size_v<decltype(game::Weather::showers)>;
inline constexpr std::size_t maxTracks = game::mostTracks;
inline constexpr std::size_t maxCascades = 4;
inline constexpr std::size_t terrainShadowMapCount = 3;
inline constexpr std::size_t shadowChunksPerCall =
    12;  ///< Each takes one of the 16 texture units that all drivers have.

/// The binding points of the uniform blocks.
inline constexpr unsigned frameBlockBinding = 0;
inline constexpr unsigned modelsBlockBinding = 1;

/// Under the std140 layout, a value is aligned to its size, rounded up to a power of two, and at most to 16 bytes.
template <class T>
inline constexpr std::size_t std140Alignment = std::min<std::size_t>(std::bit_ceil(sizeof(T)), 16);

/// The uniform block `Frame`, in the std140 layout.
struct alignas(16) Uniforms {
    using mat4 = glm::mat4;
    using vec3 = glm::vec3;
    using vec2 = glm::vec2;
    using Flag = std::uint32_t;  ///< GLSL's bool, which has four bytes.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names
#define RIDGELINE_MEMBER(type, name) alignas(std140Alignment<type>) type name{};
#define RIDGELINE_ARRAY(type, name, count) std::array<type, count> name{};
#define RIDGELINE_STRUCT(name, MEMBERS) \
    struct alignas(16) name {           \
        MEMBERS(RIDGELINE_MEMBER)       \
    };
    // NOLINTEND(bugprone-macro-parentheses)
    RIDGELINE_UNIFORM_STRUCTS(RIDGELINE_STRUCT)
    RIDGELINE_UNIFORMS(RIDGELINE_MEMBER, RIDGELINE_ARRAY)
#undef RIDGELINE_STRUCT
#undef RIDGELINE_ARRAY
#undef RIDGELINE_MEMBER
};

inline constexpr float cascadeDepthMargin = 320;  ///< Metres past a cascade's sphere, along the light.
inline constexpr int meshCascadeCount = 2;        ///< Meshes cast into this many cascades, and impostors into the rest.
inline constexpr int impostorViewCount = 3;       ///< Pictures of each model, from ever higher up.
inline constexpr float impostorViewRadians = 0.6f;   ///< Radians between them.
inline constexpr int impostorColumns = 6;            ///< Models across their atlas.
inline constexpr float impostorWrap = 16384;         ///< Metres after which impostors' places start again from 0.
inline constexpr float grassPatchMetres = 4;         ///< Metres across the squares that grass is drawn in.
inline constexpr float grassHalvingDistance = 9;     ///< Metres from the eye at which half of the blades are left.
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

/// Whether a frame drawn this many seconds after the last is a still, which cannot spread work or smoothing over
/// frames.
constexpr bool isStillFrame(double interval) { return interval <= 0 || interval > 0.4; }

/// Toward the sun or the moon, whichever is up.
[[nodiscard]] glm::dvec3 keyLightOf(const Frame& frame);

/// Fills in all the uniforms except those that the passes set as they draw.
[[nodiscard]] Uniforms uniformsOf(const Frame& frame, glm::ivec2 pixels, std::span<const Slice> slices);

}  // namespace ridgeline::render
