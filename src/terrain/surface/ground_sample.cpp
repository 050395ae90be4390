#include "terrain/surface/ground_sample.hpp"

#include <numbers>

#include "terrain/surface/shader_types.hpp"

namespace ridgeline::terrain {

namespace glsl {
namespace {
#include "../../../shaders/terrain/ground_materials.glsl"

/// Neutral values for the noises of the terrain's shader.
constexpr MultiScaleNoise noNoise{{0, {0, 0}, 0.5f}, {0, {0, 0}, 0.5f}, {0, {0, 0}, 0.5f}};
/// Half the width of a road's soft edge, in the units of Channel::road.
constexpr float roadEdge = 0.15f;
constexpr vec3 deepWater{0.012f, 0.075f, 0.14f};

/// A sample as the input of the material functions that are shared with the shader. What the library does not compute
/// is 0.
TerrainSample siteOf(const GroundSample& at) {
    return {.normal = {at.normal[0], at.normal[1], at.normal[2]},
            .concavity = -at.curvature(),
            .streamCoverage = 0,
            .forestDensity = at[Channel::forest],
            .desertWeight = at[Channel::desert],
            .coldness = at[Channel::snow],
            .freshWaterNearness = at[Channel::damp],
            .roadMask = at[Channel::road],
            .signedCropMask = at[Channel::field],
            .drainage = at[Channel::drainage],
            .erodedAmount = at[Channel::wear],
            .sedimentAmount = at[Channel::deposit],
            .glacierMask = at[Channel::glacier],
            .heathCoverage = 0,
            .brackenCoverage = 0,
            .signedPastureMask = 0,
            .hedgeCoverage = 0,
            .addedColdness = 0};
}

/// Layers the materials as the terrain's shader does, without its noise, and fills in `out.materials` and `out.colour`.
void paint(const GroundSample& at, Surface& out) {
    const TerrainSample site = siteOf(at);
    const float waterDepth = at[Channel::water] - at[Channel::height];
    const MaterialCoverage cover = baseMaterialCoverage(site, noNoise, at.altitude, waterDepth, roadEdge);

    // Bare earth has no share of its own, and only colours the grass and fields that it shows through.
    const vec3 turf = mix(turfColour(site, noNoise), earthColour, cover.earth);
    vec3 colour = turf;
    // Start as all grass, which is the first material.
    out.materials = {1};
    // Lays a material over all before it, hiding `share` of them. Its colour is computed only if it shows.
    const auto lay = [&](GroundMaterial material, float share, const auto& colourOf) {
        if (share == 0) return;
        for (float& under : out.materials) under *= 1 - share;
        out.materials[static_cast<std::size_t>(material)] += share;
        colour = mix(colour, colourOf(), share);
    };
    lay(GroundMaterial::field, tilledShare(site), [&] { return turf; });
    lay(GroundMaterial::forest, canopyShare(site, noNoise),
        [&] { return canopyColour(site, noNoise, at.altitude, broadleafCanopy); });
    lay(GroundMaterial::sand, cover.sand, [&] { return sandColour(site); });
    lay(GroundMaterial::gravel, cover.scree, [&] { return screeColour(site); });
    lay(GroundMaterial::rock, cover.rock, [&] { return rockColour(site, noNoise, 0); });
    lay(GroundMaterial::snow, cover.snow, [&] { return snowOrIceColour(site, noNoise); });
    lay(GroundMaterial::road, cover.road * (1 - ramp(bedByDepth, waterDepth)),
        [&] { return roadColour(site, noNoise, cover.snow); });
    constexpr float halfOpaqueDepth = 0.7f;  // Metres of water that hide half of the bed's colour.
    colour = mix(colour, deepWater, out.water.depth / (out.water.depth + halfOpaqueDepth));
    out.colour = {colour.x, colour.y, colour.z};
}

}  // namespace
}  // namespace glsl

Water GroundSample::water() const {
    const float depth = channels[Channel::water] - channels[Channel::height];
    if (depth <= 0) return {.level = channels[Channel::water]};
    return {channels[Channel::water], depth, channels[Channel::flowX], channels[Channel::flowZ]};
}

Surface GroundSample::surface() const {
    Surface out{channels[Channel::height], water(), static_cast<Region>(static_cast<int>(channels[Channel::region])),
                normal};
    glsl::paint(*this, out);
    return out;
}

float GroundSample::slope() const {
    return std::atan2(std::hypot(normal[0], normal[2]), normal[1]) * static_cast<float>(180 / std::numbers::pi);
}

/// 1 in running water. Elsewhere it is the greater of the land's drainage and its share under a narrow stream.
float GroundSample::flow() const {
    const Water here = water();
    if (here.flowX != 0 || here.flowZ != 0) return 1;
    return glsl::saturate(std::max(channels[Channel::drainage], channels[Channel::stream]));
}

/// From -1 in a hollow to 1 on a crest. It is weakened on steep ground.
float GroundSample::curvature() const { return std::clamp(4 * crest * normal[1], -1.0f, 1.0f); }

float GroundSample::wetness() const {
    constexpr float splashZone = 1.5f;  // Metres above the sea.
    constexpr float gullyShare = 0.7f;
    if (water().depth > 0) return 1;
    return glsl::saturate(std::max(
        {channels[Channel::damp], gullyShare * channels[Channel::drainage], smoothstep(splashZone, 0, altitude)}));
}

std::array<float, 3> usualColourOf(GroundMaterial material) {
    using namespace glsl;
    // In the order of GroundMaterial: grass, forest, sand, gravel, rock, snow, field and road.
    const vec3 colour = std::array{mix(lushTurf, dryTurf, 0.42f),
                                   mix(woodlandTurf, earthColour, 0.35f),
                                   beachSand,
                                   greyScree,
                                   mix(darkGreyRock, paleGreyRock, 0.5f),
                                   snowColour,
                                   ripeCorn,
                                   brownRoad}
                            .at(static_cast<std::size_t>(material));
    return {colour.x, colour.y, colour.z};
}

void forEachGroundSample(const Terrain& terrain, const GridWindow& window,
                         const std::function<void(const GroundSample&, std::size_t index)>& visit) {
    constexpr int widest = 254;  // Samples along a patch, which is 256 with its border.
    const auto seaLevel = static_cast<float>(landOf(terrain).seaLevel);
    const auto step = static_cast<float>(window.step);
    PerChannel<std::vector<float>> values;
    const auto visitPatch = [&](int left, int top) {
        // The patch has a border of one sample, for the normals.
        const GridWindow patch = window.part(left - 1, top - 1, std::min(widest, window.columns - left) + 2,
                                             std::min(widest, window.rows - top) + 2);
        Planes planes{};
        for (std::size_t channel = 0; channel < channelCount; ++channel) {
            values.all[channel].resize(patch.count());
            planes.all[channel] = values.all[channel].data();
        }
        sampleGrid(*landOf(terrain).ground, patch, patch.detail, planes);
        const std::ptrdiff_t row = patch.columns;
        for (std::ptrdiff_t j = 1; j + 1 < patch.rows; ++j) {
            for (std::ptrdiff_t i = 1; i + 1 < row; ++i) {
                const float* height = planes[Channel::height] + j * row + i;
                const glsl::vec3 tilt{height[-1] - height[1], 2 * step, height[-row] - height[row]};
                const glsl::vec3 normal = tilt * (1 / std::sqrt(tilt.x * tilt.x + tilt.y * tilt.y + tilt.z * tilt.z));
                GroundSample sample{
                    .normal = {normal.x, normal.y, normal.z},
                    .altitude = *height - seaLevel,
                    .crest = (*height - (height[-1] + height[1] + height[-row] + height[row]) / 4) / step};
                for (std::size_t channel = 0; channel < channelCount; ++channel)
                    sample.channels.all[channel] = planes.all[channel][j * row + i];
                visit(sample, static_cast<std::size_t>((top + j - 1) * window.columns + left + i - 1));
            }
        }
    };
    for (int top = 0; top < window.rows; top += widest) {
        for (int left = 0; left < window.columns; left += widest) visitPatch(left, top);
    }
}

}  // namespace ridgeline::terrain
