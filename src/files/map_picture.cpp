#include "files/map_picture.hpp"

#include <atomic>
#include <glm/glm.hpp>

#include "files/png_writer.hpp"

namespace ridgeline::files {
namespace {

using terrain::Channel;
using terrain::Raster;

constexpr glm::vec3 meadow{0.6f, 0.7f, 0.42f};
constexpr glm::vec3 upland{0.68f, 0.66f, 0.5f};
constexpr glm::vec3 forest{0.33f, 0.52f, 0.31f};
constexpr glm::vec3 desert{0.88f, 0.74f, 0.5f};
constexpr glm::vec3 rock{0.64f, 0.61f, 0.57f};
constexpr glm::vec3 snow{0.95f, 0.96f, 0.98f};
constexpr glm::vec3 shallows{0.36f, 0.63f, 0.8f};
constexpr glm::vec3 deeps{0.13f, 0.3f, 0.52f};

glm::vec3 colourAt(const Raster& band, float cell, int i, int j) {
    const auto height = [&](int di, int dj) { return band.at(Channel::height, i + di, j + dj); };
    const float depth = band.at(Channel::water, i, j) - height(0, 0);
    if (depth > 0) return glm::mix(shallows, deeps, depth / (depth + 25));

    const glm::vec3 normal =
        glm::normalize(glm::vec3{height(-1, 0) - height(1, 0), 2 * cell, height(0, -1) - height(0, 1)});
    const float cold = band.at(Channel::snow, i, j);
    glm::vec3 colour = glm::mix(meadow, upland, glm::smoothstep(0.0f, 0.4f, cold));
    colour = glm::mix(colour, forest, band.at(Channel::forest, i, j));
    colour = glm::mix(colour, desert, band.at(Channel::desert, i, j) * (1 - 0.6f * band.at(Channel::damp, i, j)));
    colour = glm::mix(colour, rock, glm::smoothstep(0.17f, 0.32f, 1 - normal.y) * 0.8f);
    colour = glm::mix(colour, snow, glm::smoothstep(0.46f, 0.56f, cold));

    // From the north-west, as maps are lit, with blue left in the shade.
    const float sun = std::max(0.0f, glm::dot(normal, glm::vec3{-0.55f, 0.63f, -0.55f}));
    colour *= glm::vec3{0.26f, 0.29f, 0.36f} + glm::vec3{1.0f, 0.96f, 0.85f} * sun;
    return glm::mix(colour, shallows * 0.85f, std::min(1.0f, 1.6f * std::sqrt(band.at(Channel::stream, i, j))));
}

}  // namespace

double writeMap(const Terrain& terrain, const Area& area, const std::filesystem::path& target, const Effort& effort) {
    area.check();
    PngWriter png{target, area.pixels, area.pixels};
    std::atomic<std::int64_t> dry = 0;
    const auto make = [&](Band band) {
        Raster raster;
        sampleBand(terrain, area, band, 1, area.cell <= 1 ? 0 : area.cell * 0.7,
                   {Channel::height, Channel::water, Channel::stream, Channel::damp, Channel::forest, Channel::desert,
                    Channel::snow},
                   raster);
        Bytes bytes;
        std::int64_t dryHere = 0;
        for (int j = 1; j <= band.rows; ++j) {
            for (int i = 1; i <= area.pixels; ++i) {
                const glm::u8vec3 colour{
                    glm::clamp(colourAt(raster, static_cast<float>(area.cell), i, j), 0.0f, 1.0f) * 255.0f + 0.5f};
                bytes.insert(bytes.end(), {colour.r, colour.g, colour.b});
                dryHere += raster.at(Channel::water, i, j) > raster.at(Channel::height, i, j) ? 0 : 1;
            }
        }
        dry += dryHere;
        return bytes;
    };
    forEachBand(area, effort, make, [&](const Bytes& rows) { png.write(rows); });
    png.commit();
    return static_cast<double>(dry) / area.pixels / area.pixels;
}

}  // namespace ridgeline::files
