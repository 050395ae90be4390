#include "export/scene/material_textures.hpp"

#include <glm/gtc/constants.hpp>

#include "export/scene/shared_shaders.hpp"
#include "export/texels.hpp"
#include "io/png_writer.hpp"
#include "terrain/surface/ground_sample.hpp"

namespace ridgeline::exporter {
namespace {

constexpr int side = 256;

/// The look of one material. Its height is the sum of noise, stones and ripples.
struct Pattern {
    float persistence;  ///< Each noise octave's weight over the last one's. More is grainier.
    int stones;         ///< Along a side.
    float stoniness;    // The weight of the stones.
    int ripples;        ///< Along a side.
    float rippling;     // The weight of the ripples.
    float contrast;     // How much the height varies the colour.
    float relief;       ///< Metres.
};

// clang-format off
constexpr PerMaterial<Pattern> patterns{{
    {1.05f,  1, 0,      1, 0,     0.9f, 0.02f},    // grass
    {0.85f, 40, 0.3f,   1, 0,     1.0f, 0.03f},    // forest
    {0.8f,   1, 0,     18, 0.25f, 0.2f, 0.03f},    // sand
    {0.7f,  28, 0.9f,   1, 0,     0.7f, 0.05f},    // gravel
    {0.62f,  4, 0.6f,   3, 0.1f,  0.8f, 0.22f},    // rock
    {0.55f,  1, 0,      5, 0.1f,  0.08f, 0.1f},    // snow
    {1.0f,   1, 0,     12, 0.4f,  0.6f, 0.03f},    // field
    {0.8f,  48, 0.25f,  1, 0,     0.5f, 0.02f}}};  // road
// clang-format on

glm::vec4 hashedCell(glm::ivec2 cell, int period, int salt) {
    return hashed({(cell + period) % period, salt + period});
}

/// Value noise about 0, which repeats when `place` moves by 1.
float noiseAt(glm::vec2 place, float persistence, int salt) {
    float sum = 0;
    float squares = 0;
    float weight = 1;
    for (int period = 4; period < side; period *= 2) {
        const glm::vec2 scaled = place * static_cast<float>(period);
        const glm::vec2 share = glm::smoothstep(0.0f, 1.0f, glm::fract(scaled));
        const auto at = [&](int i, int j) {
            return hashedCell(glm::ivec2{scaled} + glm::ivec2{i, j}, period, salt).x - 0.5f;
        };
        sum += weight * glm::mix(glm::mix(at(0, 0), at(1, 0), share.x), glm::mix(at(0, 1), at(1, 1), share.x), share.y);
        squares += weight * weight;
        weight *= persistence;
    }
    return sum / std::sqrt(squares);
}

/// Worley's cells, each a block of its own height that falls away to the gaps between them.
float stonesAt(glm::vec2 place, int period, int salt) {
    const glm::vec2 scaled = place * static_cast<float>(period);
    glm::vec2 nearest{2};  // The distances to the nearest and the second nearest point.
    float height = 0;
    for (int k = 0; k < 9; ++k) {
        const glm::ivec2 cell = glm::ivec2{scaled} + glm::ivec2{k % 3 - 1, k / 3 - 1};
        const glm::vec4 random = hashedCell(cell, period, salt);
        const float distance = glm::distance(glm::vec2{cell} + glm::vec2{random}, scaled);
        if (distance < nearest.x) height = 0.5f + 0.5f * random.z;
        nearest = {std::min(nearest.x, distance), std::min(nearest.y, std::max(nearest.x, distance))};
    }
    return height * glm::smoothstep(0.0f, 0.3f, nearest.y - nearest.x) - 0.5f;
}

float heightAt(const Pattern& pattern, glm::vec2 place, int salt) {
    const float sway = noiseAt(place, 0.4f, salt + 1);
    const float ripple = std::sin(glm::two_pi<float>() * (place.y * static_cast<float>(pattern.ripples) + sway));
    return noiseAt(place, pattern.persistence, salt) + pattern.rippling * ripple +
           pattern.stoniness * stonesAt(glm::fract(place + sway * 0.03f), pattern.stones, salt);
}

}  // namespace

MaterialTextures materialTextures(GroundMaterial material) {
    const Pattern& pattern = patterns.at(static_cast<std::size_t>(material));
    std::vector<float> heights;
    for (int k = 0; k < side * side; ++k)
        heights.push_back(
            heightAt(pattern, glm::vec2{k % side, k / side} / float{side}, 1000 * static_cast<int>(material)));
    const auto at = [&](int i, int j) {
        const int index = (j + side) % side * side + (i + side) % side;
        return heights[static_cast<std::size_t>(index)];
    };
    const glm::vec3 usual = vectorOf(terrain::usualColourOf(material));
    std::vector<std::uint8_t> colours;
    std::vector<std::uint8_t> normals;
    for (int j = 0; j < side; ++j) {
        for (int i = 0; i < side; ++i) {
            const glm::vec2 fall = glm::vec2{at(i - 1, j) - at(i + 1, j), at(i, j + 1) - at(i, j - 1)} * pattern.relief;
            const glm::u8vec3 colour = srgbOf(usual * (1 + pattern.contrast * at(i, j)));
            const glm::u8vec3 normal = normalTexel(glm::normalize(glm::vec3{fall, 2 * materialMetres / side}));
            colours.insert(colours.end(), {colour.r, colour.g, colour.b});
            normals.insert(normals.end(), {normal.r, normal.g, normal.b});
        }
    }
    return {io::pngOf(colours, side, io::Pixel::rgb), io::pngOf(normals, side, io::Pixel::rgb)};
}

}  // namespace ridgeline::exporter
