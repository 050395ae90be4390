#include "ui/screens/noise_previews.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "core/hash.hpp"
#include "terrain/pipeline.hpp"

namespace ridgeline::ui {
namespace {

using terrain::Channel;

constexpr double noiseWidth = 12000;  ///< Metres.
constexpr float noiseMiddle = 150;    ///< Metres of height where the noise is 0.
constexpr float noiseHeight = 900;    ///< Metres more where it is 1.

struct Octave {
    Noise noise;
    float weight;
};

/// A weighted mean of octaves, and a sea.
class NoiseLand final : public terrain::HeightSource {
public:
    NoiseLand(std::vector<Octave> octaves, float seaLevel) : octaves_(std::move(octaves)), seaLevel_(seaLevel) {}

    void sample(const terrain::Points& points, const terrain::Detail& /*detail*/,
                terrain::Samples& out) const override {
        out = {};
        float weights = 0;
        terrain::Block<float> values;
        for (const Octave& octave : octaves_) {
            octave.noise.sample({points.x.data(), points.count}, {points.z.data(), points.count},
                                {values.data(), points.count});
            for (std::size_t i = 0; i < points.count; ++i) out[Channel::height][i] += values[i] * octave.weight;
            weights += octave.weight;
        }
        for (float& height : out[Channel::height]) height = noiseMiddle + height / weights * noiseHeight;
        terrain::floodWithSea(seaLevel_, points.count, out);
    }

private:
    std::vector<Octave> octaves_;
    float seaLevel_;
};

std::vector<Octave> octavesOf(const Recipe& recipe, NoiseKind kind) {
    std::vector<Octave> octaves;
    // Not a whole number of cells, or fine octaves would be sampled only at their lattice's corners.
    NoiseSettings settings{.kind = kind, .frequency = 2.873 / noiseWidth};
    float weight = 1;
    for (int i = 0; i < static_cast<int>(recipe.get("octaves")); ++i) {
        settings.seed = hashOf(recipe.seed(), i, 0);
        octaves.push_back({Noise{settings}, weight});
        settings.frequency *= recipe.get("lacunarity");
        weight *= static_cast<float>(recipe.get("gain"));
    }
    return octaves;
}

NoisePreview noisePreview(const PreviewSettings& settings, std::string caption, std::vector<Octave> octaves) {
    auto land =
        std::make_shared<const NoiseLand>(std::move(octaves), static_cast<float>(settings.recipe.get("sea_level")));
    return {std::move(caption),
            terrain::makeTerrain(settings.recipe, terrain::bareLand(settings.recipe, std::move(land))),
            {{0, 0}, noiseWidth / settings.resolution, settings.resolution},
            {.style = settings.colours.value_or(map::MapStyle::grey),
             .range = {noiseMiddle - 0.8f * noiseHeight, noiseMiddle + 0.8f * noiseHeight},
             .tintsWater = true}};
}

NoisePreviewRow noisesRow(const PreviewSettings& settings) {
    NoisePreviewRow row{"Four noises",
                        "White has no neighbours; value blends heights; Perlin and simplex blend slopes."};
    for (const auto& [name, kind] : {std::pair{"White", NoiseKind::white},
                                     {"Value", NoiseKind::value},
                                     {"Perlin", NoiseKind::perlin},
                                     {"Simplex", NoiseKind::simplex}}) {
        row.previews.push_back(noisePreview(settings, name, octavesOf(settings.recipe, kind)));
    }
    return row;
}

NoisePreviewRow octavesRow(const PreviewSettings& settings) {
    NoisePreviewRow row{"Octaves", "Each is finer than the last and counts for less."};
    const std::vector<Octave> octaves =
        octavesOf(settings.recipe, static_cast<NoiseKind>(static_cast<int>(settings.recipe.get("noise"))));
    for (const Octave& octave : octaves) {
        const std::string caption =
            fmt::format("{}  × {:.{}f}", row.previews.size() + 1, octave.weight, octave.weight < 0.1f ? 3 : 2);
        row.previews.push_back(noisePreview(settings, caption, {{octave.noise, 1}}));
    }
    row.previews.push_back(noisePreview(settings, "Their sum", octaves));
    return row;
}

struct Stage {
    std::string_view caption;
    std::string_view key;
    double off;  ///< The value that leaves it out.
};

NoisePreviewRow stagesRow(const PreviewSettings& settings) {
    constexpr std::array stages{Stage{"+ rivers", "rivers", 0},
                                Stage{"+ ridges", "ridge", 0},
                                Stage{"+ warp", "warp", 0},
                                Stage{"+ ranges", "ranges", 0},
                                Stage{"+ valleys", "valleys", 0},
                                Stage{"+ erosion", "erosion", 0},
                                Stage{"+ relief", "relief", 1},
                                Stage{"+ ceiling", "ceiling", 0},
                                Stage{"+ island", "island", 0},
                                Stage{"+ regions", "regions", 0},
                                Stage{"+ volcanoes", "volcanoes", 0},
                                Stage{"+ glaciers", "glaciers", 0},
                                Stage{"+ weathering", "weathering", 0},
                                Stage{"+ strata", "strata", 0}};
    const Terrain finished{settings.recipe};
    const terrain::Land& land = terrain::landOf(finished);
    constexpr double islandMargin = 1.2;
    constexpr double endlessLandMetres = 16000;
    const double width = land.islandWidth ? double{*land.islandWidth} * islandMargin : endlessLandMetres;
    const raster::Area area{land.islandWidth ? glm::dvec2{0} : settings.centre, width / settings.resolution,
                            settings.resolution};
    const map::MapLook look{.style = settings.colours.value_or(map::MapStyle::shaded),
                            .range = {-200, static_cast<float>(land.peakHeight)},
                            .tintsWater = true};

    // Backward from the finished land, taking one stage away at a time. Earthworks are too small to see here.
    NoisePreviewRow row{"Shaping the land", "This world after each of its stages."};
    Recipe recipe = Recipe{settings.recipe}.clearEarthworks();
    for (const Stage& stage : std::views::reverse(stages)) {
        const Recipe with = recipe;
        recipe.set(stage.key, stage.off);
        if (recipe != with) row.previews.push_back({std::string{stage.caption}, Terrain{with}, area, look});
    }
    row.previews.push_back({"Hills", Terrain{recipe}, area, look});
    std::ranges::reverse(row.previews);
    return row;
}

}  // namespace

std::array<NoisePreviewRow, 3> noisePreviewsOf(const PreviewSettings& settings) {
    return {noisesRow(settings), octavesRow(settings), stagesRow(settings)};
}

}  // namespace ridgeline::ui
