// The public functions that sample layers of the ground.
//
// A "layer" here is one quantity that a caller can ask for, such as slope or colour. Some are plain channels
// (sampling/height_source.hpp), and most of the rest are derived in ground_sample.hpp.
#include "ridgeline/surface.hpp"

#include <algorithm>
#include <tuple>

#include "core/checks.hpp"
#include "core/text.hpp"
#include "terrain/surface/ground_sample.hpp"
#include "terrain/surface/occlusion.hpp"

namespace ridgeline {
namespace {

using terrain::Channel;
using terrain::GroundSample;

constexpr std::array<std::string_view, 14> groundLayerNames{
    "height", "water",   "region",    "slope",     "normal",  "colour",    "flow",
    "wear",   "deposit", "curvature", "occlusion", "wetness", "materials", "water_level"};

void sampleChannel(const Terrain& terrain, Channel channel, const GridWindow& window, std::span<float> out) {
    terrain::Planes planes{};
    planes[channel] = out.data();
    terrain::sampleGrid(*terrain::landOf(terrain).ground, window, window.detail, planes);
}

/// Fills `out` with the metres of water over each sample, which is 0 on dry land.
void sampleDepths(const Terrain& terrain, const GridWindow& window, std::span<float> out) {
    std::vector<float> levels(out.size());
    terrain::Planes planes{};
    planes[Channel::height] = out.data();
    planes[Channel::water] = levels.data();
    terrain::sampleGrid(*terrain::landOf(terrain).ground, window, window.detail, planes);
    for (std::size_t k = 0; k < out.size(); ++k) out[k] = std::max(0.0f, levels[k] - out[k]);
}

}  // namespace

std::string_view nameOf(GroundMaterial material) {
    constexpr std::array<std::string_view, groundMaterialCount> names{"grass", "forest", "sand",  "gravel",
                                                                      "rock",  "snow",   "field", "road"};
    requireWithin("material", static_cast<int>(material), /*low=*/0, names.size() - 1);
    return names[static_cast<std::size_t>(material)];
}

std::string_view nameOf(GroundLayer layer) {
    requireWithin("layer", static_cast<int>(layer), /*low=*/0, groundLayerNames.size() - 1);
    return groundLayerNames[static_cast<std::size_t>(layer)];
}

GroundLayer groundLayerNamed(std::string_view name) {
    if (lowered(name) == "color") return GroundLayer::colour;
    return static_cast<GroundLayer>(
        indexAmong(name, {groundLayerNames.begin(), groundLayerNames.end()}, /*kind=*/"layer"));
}

std::size_t componentsOf(GroundLayer layer) {
    if (layer == GroundLayer::materials) return groundMaterialCount;
    return layer == GroundLayer::normal || layer == GroundLayer::colour ? 3 : 1;
}

Surface surfaceAt(const Terrain& terrain, double x, double z) {
    Surface surface;
    // A window of one sample: a step of 1 m, one column and one row.
    sampleSurfaces(terrain, GridWindow::around(x, z, 1, 1, 1), {&surface, 1});
    return surface;
}

void sampleSurfaces(const Terrain& terrain, const GridWindow& window, std::span<Surface> out) {
    requireWindow(window, /*components=*/1, out.size());
    terrain::forEachGroundSample(terrain, window,
                                 [&](const GroundSample& at, std::size_t index) { out[index] = at.surface(); });
}

void sampleLayer(const Terrain& terrain, GroundLayer layer, const GridWindow& window, std::span<float> out) {
    // This is called only to throw for an invalid layer.
    std::ignore = nameOf(layer);
    requireWindow(window, componentsOf(layer), out.size());
    if (out.empty()) return;
    // These fill `out` from a function of one sample, which gives several values or a single one.
    const auto several = [&](const auto& valuesOf) {
        terrain::forEachGroundSample(terrain, window, [&](const GroundSample& at, std::size_t index) {
            const auto values = valuesOf(at);
            std::ranges::copy(values, &out[index * values.size()]);
        });
    };
    const auto single = [&](const auto& valueOf) {
        several([&](const GroundSample& at) { return std::array{valueOf(at)}; });
    };
    switch (layer) {
    case GroundLayer::height: return sampleChannel(terrain, Channel::height, window, out);
    case GroundLayer::water: return sampleDepths(terrain, window, out);
    case GroundLayer::waterLevel: return sampleChannel(terrain, Channel::water, window, out);
    case GroundLayer::region: return sampleChannel(terrain, Channel::region, window, out);
    case GroundLayer::wear: return sampleChannel(terrain, Channel::wear, window, out);
    case GroundLayer::deposit: return sampleChannel(terrain, Channel::deposit, window, out);
    case GroundLayer::occlusion: return terrain::sampleOcclusion(terrain, window, out);
    case GroundLayer::normal: return several([](const GroundSample& at) { return at.normal; });
    case GroundLayer::colour: return several([](const GroundSample& at) { return at.surface().colour; });
    case GroundLayer::materials: return several([](const GroundSample& at) { return at.surface().materials; });
    case GroundLayer::slope: return single([](const GroundSample& at) { return at.slope(); });
    case GroundLayer::flow: return single([](const GroundSample& at) { return at.flow(); });
    case GroundLayer::curvature: return single([](const GroundSample& at) { return at.curvature(); });
    case GroundLayer::wetness: return single([](const GroundSample& at) { return at.wetness(); });
    }
}

}  // namespace ridgeline
