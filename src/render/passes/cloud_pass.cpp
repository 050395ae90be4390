#include "render/passes/cloud_pass.hpp"

#include <algorithm>

#include "core/hash.hpp"

namespace ridgeline::render {
namespace {

constexpr int side = 64;
constexpr std::size_t texelCount = std::size_t{side} * side * side;

/// The index of a texel in the noise volume, which wraps round on every axis.
std::size_t indexOf(glm::ivec3 texel) {
    texel &= side - 1;
    return static_cast<std::size_t>((texel.z * side + texel.y) * side + texel.x);
}

/// The coordinates of element `index` of a cube that is `across` elements on a side.
glm::ivec3 placeOf(int index, int across) { return {index % across, index / across % across, index / across / across}; }

/// Two octaves of Steven Worley's cellular noise, which tile: 0 in the middle of a billow and 255 between them.
std::vector<std::uint8_t> makeBillows() {
    constexpr int cells = 5;
    constexpr float cell = float{side} / cells;
    constexpr int reach = 2 * static_cast<int>(cell) + 1;
    // Each cell has one random point. Find every texel's squared distance to the nearest point.
    std::vector<float> nearest(texelCount, cell * cell);
    for (int i = 0; i < cells * cells * cells; ++i) {
        const std::uint64_t hash = hashOf(0, i, 0);
        const glm::vec3 point =
            (glm::vec3{placeOf(i, cells)} + glm::vec3{unitFloat(hash, 0), unitFloat(hash, 1), unitFloat(hash, 2)}) *
            cell;
        for (int k = 0; k < reach * reach * reach; ++k) {
            const glm::ivec3 texel = glm::ivec3{point} + placeOf(k, reach) - reach / 2;
            float& least = nearest[indexOf(texel)];
            least = std::min(least, glm::dot(glm::vec3{texel} - point, glm::vec3{texel} - point));
        }
    }
    std::vector<std::uint8_t> billows(texelCount);
    for (int i = 0; i < static_cast<int>(texelCount); ++i) {
        const glm::ivec3 texel = placeOf(i, side);
        // The second octave is the same field at twice the frequency, shifted.
        const float both =
            0.68f * std::sqrt(nearest[indexOf(texel)]) + 0.32f * std::sqrt(nearest[indexOf(texel * 2 + 17)]);
        billows[indexOf(texel)] = static_cast<std::uint8_t>(both / cell * 255);
    }
    return billows;
}

}  // namespace

CloudPass::CloudPass(Quality quality)
    : shrinking_(settingsFor(quality).cloudDivisor), marcher_("sky/clouds.frag", quality) {
    gl::edit(billows_, GL_TEXTURE_3D);
    glTexImage3D(GL_TEXTURE_3D, 0, GL_R8, side, side, side, 0, GL_RED, GL_UNSIGNED_BYTE, makeBillows().data());
    glTexParameteri(GL_TEXTURE_3D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
}

std::size_t CloudPass::bytes() const { return texelCount + (picture_ ? picture_->bytes : 0); }

const gl::Texture* CloudPass::draw(const Frame& frame, glm::ivec2 pixels, const NoiseTextures& noise,
                                   const SkyLuts& sky, DrawStats& stats) {
    if (!frame.style.shows(Effect::clouds) && frame.style.quality != Quality::low) return nullptr;
    // Clouds are soft, so a large frame does not need them any finer.
    const glm::ivec2 size = glm::max(pixels * std::min(pixels.y, 540) / (pixels.y * shrinking_), 1);
    if (!picture_ || picture_->size != size) picture_.emplace(GL_RGBA16F, size);
    picture_->bindForDrawing();
    marcher_.draw(noise.samplers() + sky.samplers() + Samplers{{"billowMap", &billows_}}, stats);
    return &picture_->texture;
}

}  // namespace ridgeline::render
