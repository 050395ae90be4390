#include "export/scene/backdrop.hpp"

#include "export/scene/glb_builder.hpp"
#include "export/texels.hpp"
#include "io/png_writer.hpp"
#include "raster/raster_window.hpp"
#include "terrain/places/place_index.hpp"
#include "terrain/surface/ground_sample.hpp"

namespace ridgeline::exporter {
namespace {

constexpr int ringCells = 192;
constexpr int ringTexels = 2 * ringCells + 1;  ///< Every second one is a vertex.
constexpr double horizon = 12'000;             ///< Metres beyond the area.

struct Ring {
    std::vector<float> heights = std::vector<float>(std::size_t{ringTexels} * ringTexels);
    std::vector<std::uint8_t> colours = std::vector<std::uint8_t>(3 * heights.size());
};

Ring sampleRing(const Terrain& terrain, glm::dvec2 centre, double side, const jobs::JobContext& context) {
    const raster::Area area{
        .centre = centre, .cell = side / (ringTexels - 1), .pixels = ringTexels, .approximate = true};
    Ring ring;
    raster::inBands({area}, context, sizeof(Surface),
                    [&](const raster::RasterWindow& band, const jobs::CancelToken& cancelled) -> jobs::Delivery {
                        const std::size_t first = static_cast<std::size_t>(band.first.y) * ringTexels;
                        terrain::forEachGroundSample(raster::interruptible(terrain, cancelled), band.grid(),
                                                     [&](const terrain::GroundSample& at, std::size_t index) {
                                                         const Surface surface = at.surface();
                                                         const glm::u8vec3 colour = srgbOf(vectorOf(surface.colour));
                                                         ring.heights[first + index] =
                                                             surface.height + surface.water.depth;
                                                         std::ranges::copy(std::array{colour.r, colour.g, colour.b},
                                                                           &ring.colours[3 * (first + index)]);
                                                     });
                        return [] {};
                    });
    return ring;
}

/// The ring goes on for a little way under what is inside it, and sinks there, so that no gap shows between them.
Mesh meshOfRing(const Ring& ring, double side, glm::dvec2 innerHalf, double seaLevel) {
    constexpr std::uint32_t across = ringCells + 1;
    const double cell = side / ringCells;
    Mesh mesh;
    std::vector<bool> hidden;
    std::vector<std::uint32_t> triangles;
    for (std::uint32_t k = 0; k < across * across; ++k) {
        const glm::uvec2 vertex{k % across, k / across};
        const glm::dvec2 place = glm::dvec2{vertex} * cell - side / 2;
        const glm::dvec2 margins = innerHalf - glm::abs(place);
        hidden.push_back(std::min(margins.x, margins.y) > 0.01 * cell);
        const double height = double{ring.heights[std::size_t{2} * (vertex.y * ringTexels + vertex.x)]} - seaLevel;
        mesh.addVertex({place.x, height - (hidden.back() ? cell : 0), place.y}, glm::vec3{0},
                       (glm::vec2{vertex} * 2.0f + 0.5f) / float{ringTexels});
        if (vertex.x == 0 || vertex.y == 0) continue;
        if (hidden[k] && hidden[k - 1] && hidden[k - across] && hidden[k - across - 1]) continue;
        triangles.insert(triangles.end(), {k - across - 1, k - 1, k, k - across - 1, k, k - across});
    }
    Mesh kept = mesh.subset(triangles);
    kept.addGroundNormals();
    return kept;
}

}  // namespace

std::string backdropGlb(const Terrain& terrain, glm::dvec3 origin, glm::dvec2 extent, const jobs::JobContext& context) {
    constexpr double narrowestRing = 1500;  // Metres.
    const double longerSide = std::max(extent.x, extent.y);
    const double widest =
        std::min(longerSide + 2 * horizon, 2 * (worldReach - std::max(std::abs(origin.x), std::abs(origin.z))) * 0.98);
    std::vector<double> sides;
    for (double side = std::max(4 * longerSide, narrowestRing); side < widest / 1.5; side *= 4) sides.push_back(side);
    if (widest > longerSide) sides.push_back(widest);
    // Roads do not show from afar, and routing them would take most of the time.
    const Terrain bare = terrain::withoutEarthworks(terrain);
    GlbBuilder glb;
    glm::dvec2 innerHalf = extent / 2.0;
    for (double ring = 0; const double side : sides) {
        const auto count = static_cast<double>(sides.size());
        const Ring samples =
            sampleRing(bare, {origin.x, origin.z}, side, context.part(ring / count, (ring + 1) / count));
        const std::string name = "backdrop_" + std::to_string(std::lround(ring++));
        const std::string png = io::pngOf(samples.colours, ringTexels, io::Pixel::rgb);
        glb.addNode(
            name, {meshOfRing(samples, side, innerHalf, origin.y), glb.addMaterial({.name = name, .colourPng = png})});
        innerHalf = glm::dvec2{side / 2};
    }
    return glb.bytes();
}

}  // namespace ridgeline::exporter
