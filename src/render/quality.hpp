// All that low, medium and high quality mean, in one table.
#pragma once

#include <array>
#include <cstdint>
#include <glm/glm.hpp>
#include <string_view>

#include "stream/prop_streamer.hpp"

namespace ridgeline::render {

/// Shaders see it as QUALITY, and skip work at the lower settings.
enum class Quality : std::uint8_t { low, medium, high };

inline constexpr std::array<std::string_view, 3> qualityNames{"low", "medium", "high"};

constexpr std::string_view nameOf(Quality quality) { return qualityNames.at(static_cast<std::size_t>(quality)); }

inline constexpr float fullDetailShare = 0.22f;   ///< A plant's mesh has every leaf within this share of its reach.
inline constexpr float coarseDetailShare = 0.5f;  ///< Beyond this share it has only its coarse leaves.

struct QualitySettings {
    stream::Layout layout;
    stream::Reaches scatterReaches;  ///< Metres from the focus.

    int stillSamples;            ///< Frames averaged for a still. 1 also turns temporal anti-aliasing off.
    bool hasScreenSpaceEffects;  ///< Occlusion, and the volumetric pass.
    int raindrops;
    float anisotropy;     ///< 0 for none.
    bool trilinear;       ///< Whether mipmaps are blended.
    bool uses16BitNoise;  ///< 16 bits a channel for the noise texture, in place of 8.
    bool perPixelGround;  ///< Otherwise the vertices choose the materials and light them.
    bool bloom;

    glm::ivec2 skyViewSize;  ///< Texels of the sky's look-up table.
    double skyTolerance;     ///< Scales how far the sun and the eye may move before it is drawn again.
    int cloudDivisor;        ///< Clouds are drawn this many times smaller than the frame.

    int terrainShadowTexels;                 ///< Texels across each map of mountain shadows.
    std::array<int, 3> terrainShadowLevels;  ///< The level of detail that each is made from.
    int cascadeCount;
    int cascadeTexels;  ///< Texels.

    int leafTexels;               ///< Texels across each picture of leaves.
    int impostorTexels;           ///< Texels across each picture of a model.
    float meshDrawDistance;       ///< Metres within which the smallest things are meshes, not impostors.
    float meshDistancePerHeight;  ///< More metres for each metre of a thing's height.

    float grassDrawDistance;     ///< Metres.
    float bladesPerSquareMetre;  ///< Blades in a square metre at the eye.
    int grassSegments;           ///< In the nearest blades.
    float partDetail;            ///< Scales the distances at which the small parts of buildings are dropped.
};

using LayerReaches = stream::PerScatterLayer<double>;

// clang-format off
inline constexpr std::array<QualitySettings, 3> qualityTable{{
    {.layout = {.cells = 32, .loadRadius = 2.25, .unloadRadius = 3, .viewDistance = 8000},
     .scatterReaches = LayerReaches{.canopy = 600, .undergrowth = 60, .litter = 0,
                                    .thicket = 400, .heath = 0, .crags = 400}.all(),
     .stillSamples = 1, .hasScreenSpaceEffects = false, .raindrops = 1500,
     .anisotropy = 0, .trilinear = false, .uses16BitNoise = false, .perPixelGround = false, .bloom = false,
     .skyViewSize = {48, 48}, .skyTolerance = 8, .cloudDivisor = 4,
     .terrainShadowTexels = 96, .terrainShadowLevels = {4, 6, 8}, .cascadeCount = 0, .cascadeTexels = 1,
     .leafTexels = 128, .impostorTexels = 64, .meshDrawDistance = 10, .meshDistancePerHeight = 0.9f,
     .grassDrawDistance = 17, .bladesPerSquareMetre = 11, .grassSegments = 2, .partDetail = 0.3f},

    {.layout = {.cells = 64, .loadRadius = 3, .unloadRadius = 3.75, .viewDistance = 16000},
     .scatterReaches = LayerReaches{.canopy = 1500, .undergrowth = 220, .litter = 28,
                                    .thicket = 1400, .heath = 260, .crags = 800}.all(),
     .stillSamples = 6, .hasScreenSpaceEffects = true, .raindrops = 6000,
     .anisotropy = 4, .trilinear = true, .uses16BitNoise = true, .perPixelGround = true, .bloom = true,
     .skyViewSize = {128, 96}, .skyTolerance = 1, .cloudDivisor = 2,
     .terrainShadowTexels = 256, .terrainShadowLevels = {3, 5, 7}, .cascadeCount = 3, .cascadeTexels = 1024,
     .leafTexels = 256, .impostorTexels = 96, .meshDrawDistance = 30, .meshDistancePerHeight = 4,
     .grassDrawDistance = 55, .bladesPerSquareMetre = 72, .grassSegments = 4, .partDetail = 0.6f},

    {.layout = {.cells = 64, .loadRadius = 4, .unloadRadius = 4.75, .viewDistance = 32000},
     .scatterReaches = LayerReaches{.canopy = 2700, .undergrowth = 340, .litter = 44,
                                    .thicket = 2200, .heath = 420, .crags = 1100}.all(),
     .stillSamples = 6, .hasScreenSpaceEffects = true, .raindrops = 9000,
     .anisotropy = 8, .trilinear = true, .uses16BitNoise = true, .perPixelGround = true, .bloom = true,
     .skyViewSize = {128, 96}, .skyTolerance = 1, .cloudDivisor = 1,
     .terrainShadowTexels = 512, .terrainShadowLevels = {2, 4, 6}, .cascadeCount = 4, .cascadeTexels = 1536,
     .leafTexels = 256, .impostorTexels = 128, .meshDrawDistance = 45, .meshDistancePerHeight = 6.5f,
     .grassDrawDistance = 100, .bladesPerSquareMetre = 150, .grassSegments = 4, .partDetail = 1},
}};
// clang-format on

constexpr const QualitySettings& settingsFor(Quality quality) {
    return qualityTable.at(static_cast<std::size_t>(quality));
}

}  // namespace ridgeline::render
