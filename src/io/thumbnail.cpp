#include "io/thumbnail.hpp"

#include <algorithm>
#include <fstream>
#include <glm/glm.hpp>

#include "core/assert.hpp"
#include "io/image_decoder.hpp"
#include "ridgeline/error.hpp"

namespace ridgeline::io {

std::vector<std::uint8_t> thumbnailOf(std::span<const std::uint8_t> rgb, glm::ivec2 size, glm::ivec2 wanted) {
    RIDGELINE_ASSERT(size.x > 0 && size.y > 0 && std::ssize(rgb) == std::ptrdiff_t{3} * size.x * size.y);
    constexpr int taps = 4;  // Along each side of a pixel. Their mean is its colour.
    const glm::dvec2 ratios = glm::dvec2{size} / glm::dvec2{wanted};
    const double scale = std::min(ratios.x, ratios.y);
    const glm::dvec2 corner = (glm::dvec2{size} - glm::dvec2{wanted} * scale) / 2.0;
    std::vector<std::uint8_t> colours;
    for (int index = 0; index < wanted.x * wanted.y; ++index) {
        const glm::dvec2 pixel{index % wanted.x, index / wanted.x};
        glm::ivec3 sum{0};
        for (int tap = 0; tap < taps * taps; ++tap) {
            const glm::ivec2 at{corner + (pixel + (glm::dvec2{tap % taps, tap / taps} + 0.5) / double{taps}) * scale};
            const auto source = rgb.subspan(static_cast<std::size_t>(3 * (std::ptrdiff_t{at.y} * size.x + at.x)));
            sum += glm::ivec3{source[0], source[1], source[2]};
        }
        for (int channel = 0; channel < 3; ++channel)
            colours.push_back(static_cast<std::uint8_t>(sum[channel] / (taps * taps)));
    }
    return colours;
}

std::vector<std::uint8_t> thumbnailOf(const std::filesystem::path& file, glm::ivec2 wanted) try {
    std::ifstream stream{file, std::ios::binary};
    const Pixels picture = decodePicture(stream, /*channels=*/3, /*is16Bit=*/false);
    const auto bytes = static_cast<std::size_t>(std::ptrdiff_t{3} * picture.columns * picture.rows);
    return thumbnailOf({static_cast<const std::uint8_t*>(picture.samples.get()), bytes},
                       {picture.columns, picture.rows}, wanted);
} catch (const InputError&) {
    return {};
}

}  // namespace ridgeline::io
