#include "export/scene/material_textures.hpp"

#include <glm/gtc/constants.hpp>

#include "export/texels.hpp"
#include "io/png_writer.hpp"
#include "models/shared_shaders.hpp"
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
    {0.8f,   1, 0,      1, 0,     0.7f, 0.12f},    // rock, which has the game's blocks too
    {0.55f,  1, 0,      5, 0.1f,  0.08f, 0.1f},    // snow
    {1.0f,   1, 0,     12, 0.4f,  0.6f, 0.03f},    // field
    {0.8f,  48, 0.25f,  1, 0,     0.5f, 0.02f}}};  // road
// clang-format on

glm::vec4 hashedCell(glm::ivec2 cell, int period, int salt) {
    return models::hashed({(cell + period) % period, salt + period});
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

glm::vec2 placeOf(int texel) { return glm::vec2{texel % side, texel / side} / float{side}; }

/// `blocks` is the weight of the pattern of broken rock.
MaterialTextures texturesOf(const Pattern& pattern, glm::vec3 colour, int salt, float blocks) {
    std::vector<float> heights;
    std::vector<models::RockTexel> rocks(std::size_t{side} * side, {.height = 0, .slope = {0, 0}, .intact = 1});
    for (int k = 0; models::RockTexel & rock : rocks) {
        if (blocks > 0) rock = models::rockTexelOf(placeOf(k));
        heights.push_back(glm::mix(heightAt(pattern, placeOf(k++), salt), rock.height, blocks));
    }
    const auto at = [&](int i, int j) {
        const int index = (j + side) % side * side + (i + side) % side;
        return heights[static_cast<std::size_t>(index)];
    };
    std::vector<std::uint8_t> colours;
    std::vector<std::uint8_t> normals;
    for (int k = 0; const models::RockTexel& rock : rocks) {
        const int i = k % side;
        const int j = k++ / side;
        const glm::vec2 fall = glm::vec2{at(i - 1, j) - at(i + 1, j), at(i, j + 1) - at(i, j - 1)} * pattern.relief;
        const glm::vec2 tilt = fall / (2 * materialMetres / side) + rock.slope * glm::vec2{-2, 2};
        const glm::u8vec3 shade = srgbOf(colour * (1 + pattern.contrast * at(i, j)) * (0.5f + 0.5f * rock.intact));
        const glm::u8vec3 normal = normalTexel(glm::normalize(glm::vec3{tilt, 1}));
        colours.insert(colours.end(), {shade.r, shade.g, shade.b});
        normals.insert(normals.end(), {normal.r, normal.g, normal.b});
    }
    return {io::pngOf(colours, side, io::Pixel::rgb), io::pngOf(normals, side, io::Pixel::rgb)};
}

/// Blocks in rows, over the side of a texture.
struct Bond {
    glm::ivec2 blocks;
    float jointMetres;  ///< On either side of a block's edge.
    float variety;      ///< How much the blocks differ in brightness.
    float overlap;      ///< How much darker a row is at its top than at its bottom.
    glm::ivec2 grain;   ///< How many times the noise repeats each way, which draws it out into fibres.
};

// clang-format off
constexpr std::array<Bond, wallPatternNames.size()> bonds{{
    {{1, 1},   0,      0,     0,     {1, 1}},   // plaster
    {{16, 1},  0.012f, 0.35f, 0,     {8, 1}},   // planks
    {{1, 14},  0.03f,  0.3f,  -0.4f, {1, 6}},   // logs
    {{6, 12},  0.02f,  0.5f,  0,     {2, 2}},   // masonry
    {{14, 12}, 0.014f, 0.55f, 0.55f, {1, 1}},   // tiles
    {{1, 5},   0,      0,     0.35f, {16, 1}},  // thatch
    {{2, 2},   0,      0,     0,     {1, 1}}}}; // stone, which has the game's blocks
// clang-format on

}  // namespace

MaterialTextures materialTextures(GroundMaterial material) {
    return texturesOf(patterns.at(static_cast<std::size_t>(material)), vectorOf(terrain::usualColourOf(material)),
                      1000 * static_cast<int>(material), material == GroundMaterial::rock ? 0.8f : 0);
}

MaterialTextures rippleTextures() {
    return texturesOf({0.6f, 1, 0, 1, 0, 1.8f, 0.12f}, glm::vec3{patternGrey}, /*salt=*/9000, /*blocks=*/0);
}

std::optional<std::size_t> wallPatternOf(models::PartMaterial material) {
    using enum models::PartMaterial;
    constexpr std::array patterned{plaster, planks, logs, masonry, tiles, thatch, rock};
    const auto* found = std::ranges::find(patterned, material == sandstone || material == oldBark ? rock : material);
    if (found == patterned.end()) return std::nullopt;
    return static_cast<std::size_t>(found - patterned.begin());
}

std::string wallPatternPng(std::size_t pattern) {
    const Bond& bond = bonds.at(pattern);
    const bool isStone = pattern == wallPatternOf(models::PartMaterial::rock);
    const float graininess = pattern == wallPatternOf(models::PartMaterial::plaster) ? 0.2f : 0.5f;
    std::vector<std::uint8_t> texels;
    for (int k = 0; k < side * side; ++k) {
        const glm::vec2 place = placeOf(k);
        glm::vec2 inBlocks = place * glm::vec2{bond.blocks};
        if (bond.blocks.y > 1) inBlocks.x += std::floor(inBlocks.y) / 2;
        const glm::vec2 within = glm::fract(inBlocks) - 0.5f;
        const glm::vec2 toEdge = (0.5f - glm::abs(within)) * materialMetres / glm::vec2{bond.blocks};
        const bool inJoint =
            (bond.blocks.x > 1 && toEdge.x < bond.jointMetres) || (bond.blocks.y > 1 && toEdge.y < bond.jointMetres);
        const float own = models::hashed({glm::ivec2{inBlocks} % bond.blocks, 3}).x - 0.5f;
        // A picture's rows run downward.
        float brightness = 1 + own * bond.variety + within.y * bond.overlap - (inJoint ? 0.45f : 0) +
                           graininess * noiseAt(glm::fract(place * glm::vec2{bond.grain}), 0.8f, /*salt=*/9100);
        if (isStone) {
            const models::RockTexel rock = models::rockTexelOf(place);
            brightness *= (1 + rock.height) * (0.55f + 0.45f * rock.intact);
        }
        const glm::u8vec3 shade = srgbOf(glm::vec3{patternGrey * brightness});
        texels.insert(texels.end(), {shade.r, shade.g, shade.b});
    }
    return io::pngOf(texels, side, io::Pixel::rgb);
}

}  // namespace ridgeline::exporter
