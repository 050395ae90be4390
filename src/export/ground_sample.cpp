#include "export/ground_sample.hpp"

#include <cmath>
#include <glm/glm.hpp>

#include "core/smoothstep.hpp"

namespace ridgeline::exporter {
namespace {

using terrain::Channel;

enum class Material : std::uint8_t { grass, forest, sand, gravel, rock, snow, field, road };

/// The game's own rules, compiled as C++.
namespace shader {
using glm::abs, glm::clamp, glm::max, glm::min, glm::mix, glm::step, glm::vec2, glm::vec3, glm::vec4;
float saturate(float x) { return clamp(x, 0.0f, 1.0f); }
float smoothStep(float from, float to, float x) { return smoothstep(from, to, x); }
#include "../../shaders/terrain/ground_materials.glsl"

const Blotches noNoise{{0, 0, 0, 0.5f}, {0, 0, 0, 0.5f}, {0, 0, 0, 0.5f}};
constexpr float roadEdge = 0.15f;
}  // namespace shader

constexpr glm::vec3 deepWater{0.012f, 0.075f, 0.14f};

shader::Site siteOf(const GroundSample& at) {
    return {.normal = at.normal,
            .crease = std::clamp(-4 * at.crest * at.normal.y, -1.0f, 1.0f),
            .stream = 0,
            .forest = at[Channel::forest],
            .desert = at[Channel::desert],
            .cold = at[Channel::snow],
            .damp = at[Channel::damp],
            .road = at[Channel::road],
            .field = at[Channel::field],
            .drainage = at[Channel::drainage],
            .wear = at[Channel::wear],
            .deposit = at[Channel::deposit],
            .glacier = at[Channel::glacier],
            .heath = 0,
            .bracken = 0,
            .pasture = 0,
            .hedge = 0,
            .chill = 0};
}

}  // namespace

GroundMaterials GroundSample::materials() const {
    const shader::Site site = siteOf(*this);
    const float waterDepth = channels[Channel::water] - channels[Channel::height];
    const shader::Cover cover = coverOf(site, shader::noNoise, altitude, waterDepth, shader::roadEdge);

    // Bare earth has no weight of its own, and only colours the grass and fields that it shows through.
    const glm::vec3 turf = glm::mix(turfColour(site, shader::noNoise), shader::earthColour, cover.earth);
    GroundMaterials ground{{1}, turf};
    const auto lay = [&](Material material, float share, const auto& colour) {
        if (share == 0) return;
        for (float& under : ground.shares) under *= 1 - share;
        ground.shares[static_cast<std::size_t>(material)] += share;
        ground.colour = glm::mix(ground.colour, colour(), share);
    };
    lay(Material::field, tilledShare(site), [&] { return turf; });
    lay(Material::forest, canopyShare(site, shader::noNoise),
        [&] { return canopyColour(site, shader::noNoise, altitude, shader::broadleafCanopy); });
    lay(Material::sand, cover.sand, [&] { return sandColour(site); });
    lay(Material::gravel, cover.scree, [&] { return screeColour(site); });
    lay(Material::rock, cover.rock, [&] { return rockColour(site, shader::noNoise, 0); });
    lay(Material::snow, cover.snow, [&] { return snowOrIceColour(site, shader::noNoise); });
    lay(Material::road, cover.road * (1 - shader::ramp(shader::bedByDepth, waterDepth)),
        [&] { return roadColour(site, shader::noNoise, cover.snow); });
    ground.colour = glm::mix(ground.colour, deepWater, depth() / (depth() + 0.7f));
    return ground;
}

void forEachGroundSample(const Terrain& terrain, const raster::RasterWindow& band, const jobs::CancelToken& cancelled,
                         const std::function<void(const GroundSample&, std::size_t index)>& visit) {
    constexpr int widest = 254;
    const auto seaLevel = static_cast<float>(terrain.recipe().get("sea_level"));
    const auto cell = static_cast<float>(band.area.cell);
    terrain::PerChannel<std::vector<float>> values;
    for (int left = 0; left < band.size.x; left += widest) {
        // With a border, for the normals.
        const raster::RasterWindow patch{band.area, band.first + glm::ivec2{left - 1, -1},
                                         glm::ivec2{std::min(widest, band.size.x - left), band.size.y} + 2};
        terrain::Planes planes{};
        for (std::size_t channel = 0; channel < terrain::channelCount; ++channel) {
            values.all[channel].resize(patch.count());
            planes.all[channel] = values.all[channel].data();
        }
        raster::sampleWindow(terrain, patch, planes, cancelled);
        const std::ptrdiff_t row = patch.size.x;
        for (std::ptrdiff_t j = 1; j + 1 < patch.size.y; ++j) {
            for (std::ptrdiff_t i = 1; i + 1 < row; ++i) {
                const float* h = planes[Channel::height] + j * row + i;
                GroundSample sample{.normal = glm::normalize(glm::vec3{h[-1] - h[1], 2 * cell, h[-row] - h[row]}),
                                    .altitude = *h - seaLevel,
                                    .crest = (*h - (h[-1] + h[1] + h[-row] + h[row]) / 4) / cell};
                for (std::size_t channel = 0; channel < terrain::channelCount; ++channel)
                    sample.channels.all[channel] = planes.all[channel][j * row + i];
                visit(sample, static_cast<std::size_t>((j - 1) * band.size.x + left + i - 1));
            }
        }
    }
}

PerMaterial<std::uint8_t> weightsOf(const PerMaterial<float>& shares) {
    // Rounding the running total, and not each share, leaves nothing over.
    PerMaterial<std::uint8_t> weights{};
    float total = 0;
    int given = 0;
    for (std::size_t k = 0; k < shares.size(); ++k) {
        total += shares[k];
        const int due = k + 1 == shares.size() ? 255 : std::clamp(static_cast<int>(total * 255 + 0.5f), given, 255);
        weights[k] = static_cast<std::uint8_t>(due - given);
        given = due;
    }
    return weights;
}

glm::u8vec3 srgbOf(glm::vec3 linear) {
    static const std::array<std::uint8_t, 4096> table = [] {
        std::array<std::uint8_t, 4096> all{};
        for (std::size_t k = 0; k < all.size(); ++k) {
            const double value = static_cast<double>(k) / 4095;
            const double encoded = value < 0.0031308 ? 12.92 * value : 1.055 * std::pow(value, 1 / 2.4) - 0.055;
            all[k] = static_cast<std::uint8_t>(std::lround(255 * encoded));
        }
        return all;
    }();
    const glm::uvec3 index{glm::clamp(linear, 0.0f, 1.0f) * 4095.0f + 0.5f};
    return {table[index.r], table[index.g], table[index.b]};
}

}  // namespace ridgeline::exporter
