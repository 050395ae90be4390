#include "terrain/given_land.hpp"

#include <algorithm>

#include "terrain/climate/snow_line.hpp"
#include "terrain/drain/drained_shape.hpp"
#include "terrain/heightmap/heightmap_shape.hpp"
#include "terrain/pipeline.hpp"
#include "terrain/reshape/eroded_samples.hpp"
#include "terrain/reshape/reshaped_shape.hpp"
#include "terrain/shape/function_shape.hpp"

namespace ridgeline::terrain {
namespace {

/// Adds rivers and lakes over `area` to a shape.
void addWater(const Settings& settings, const Grid& area, BaseShape& shape) {
    // In a survey, a hollow is often a valley behind a false dam. Erosion leaves none that is not a lake.
    const Hollows hollows = shape.isEroded ? Hollows::allLakes : Hollows::doubtful;
    auto drained = std::make_unique<const DrainedShape>(settings, std::move(shape.heights), area, hollows);
    shape.rivers = drained.get();
    shape.heights = std::move(drained);
}

/// Erodes a shape over `area`, and returns the grid on which to route the result's water.
Grid addReshaping(const Settings& settings, const Box& area, double givenCell, BaseShape& shape) {
    constexpr int mostRoutedCells = 700;  // Along a side. Routing more would take longer than the erosion.
    auto eroded = std::make_unique<const reshape::ReshapedShape>(settings, std::move(shape.heights), area, givenCell,
                                                                 /*goesOn=*/!shape.extent);
    Grid nodes = eroded->nodes();
    shape.heights = std::move(eroded);
    shape.givenGrid = GivenGrid{.sample = {nodes.x, nodes.z}, .cell = {nodes.step, nodes.step}};
    shape.isEroded = true;
    while (std::max(nodes.columns, nodes.rows) > mostRoutedCells && nodes.step < 20)
        nodes = {nodes.x, nodes.z, 2 * nodes.step, (nodes.columns + 1) / 2, (nodes.rows + 1) / 2};
    return nodes;
}

/// Erodes `area` if `reshape` is on, adds rivers and lakes there if that or `drain` is, and stacks the other layers.
Land assembleGivenLand(const Recipe& recipe, const Settings& settings, BaseShape shape, Grid area) {
    const Box box = shape.extent.value_or(
        Box{area.x, area.z, area.x + (area.columns - 1) * area.step, area.z + (area.rows - 1) * area.step});
    const bool reshapes = settings.reshape > 0 && reshape::ReshapedShape::suits(box);
    if (reshapes) area = addReshaping(settings, box, area.step, shape);
    if (reshapes || settings.drain != 0) addWater(settings, area, shape);
    return makeLand(recipe, settings, std::move(shape));
}

/// Makes a heightfield the base shape of a land, with its whole extent as the area to drain.
Land assembleHeightfield(const Recipe& recipe, const Settings& settings,
                         const std::shared_ptr<const Heightfield>& field) {
    const Box extent = field->extent();
    const GivenGrid grid{.sample = {extent.west, extent.north}, .cell = {field->cell().east, field->cell().south}};
    const double step = grid.finest();
    // The extra 0.001 keeps rounding from dropping the last sample.
    const auto samplesAlong = [&](double metres) { return static_cast<int>(std::min(metres / step + 1.001, 1e9)); };
    return assembleGivenLand(
        recipe, settings,
        {.heights = std::make_unique<HeightmapShape>(settings, field), .extent = extent, .givenGrid = grid},
        {extent.west, extent.north, step, samplesAlong(extent.east - extent.west),
         samplesAlong(extent.south - extent.north)});
}

/// The peak height that gives imported land its snow line and its tree line, before the recipe moves them.
double climaticPeakHeight(const Heightfield& field, const ImportHints& hints) {
    // This gives snow from about 2700 m and trees to 1900 m, as in the Alps. Greater mountains raise both.
    constexpr double alpinePeakHeight = 5500;
    constexpr double headroom = 1.15;
    const double peak =
        hints.exportedPeakHeight.value_or(std::max(alpinePeakHeight, headroom * double{field.range().high}));
    return hints.realSnowLine ? std::min(peakHeightForSnowLine(*hints.realSnowLine), peak) : peak;
}

}  // namespace

Land landFromFunction(const Recipe& recipe, HeightFunction height, const Grid& drainedArea) {
    // A function has no samples, so erosion treats it as a grid of this cell and keeps every wider form.
    constexpr double assumedCell = 128;  // Metres.
    const Settings settings = settingsOf(recipe);
    return assembleGivenLand(recipe, settings,
                             {.heights = std::make_unique<FunctionShape>(std::move(height), settings.seaLevel),
                              .givenGrid = GivenGrid{.sample = {}, .cell = {assumedCell, assumedCell}}},
                             drainedArea);
}

Land landFromHeightfield(const Recipe& recipe, const std::shared_ptr<const Heightfield>& field) {
    RIDGELINE_ASSERT(field != nullptr);
    return assembleHeightfield(recipe, settingsOf(recipe), field);
}

Land landFromImport(const Recipe& recipe, const std::shared_ptr<const Heightfield>& field, const ImportHints& hints) {
    RIDGELINE_ASSERT(field != nullptr);
    Settings settings = settingsOf(recipe);
    settings.peakHeight =
        static_cast<float>(climaticPeakHeight(*field, hints) + recipe.get("peak_height") - neutralPeakHeight(*field));
    settings.isRealMap = hints.isRealMap;
    // A wetter and more even climate still alternates woods and meadows, but brings no desert or ice by chance.
    constexpr float addedMoisture = 0.07f;
    constexpr float regionContrast = 0.22f;
    // `regions` is how much the climate varies from place to place, and `moisture` shifts its wetness everywhere.
    settings.moisture += addedMoisture * settings.regions;
    settings.regions *= regionContrast;
    return assembleHeightfield(recipe, settings, field);
}

Land bareLandFromEroded(const Recipe& recipe, ErodedHeights eroded, Vector middle) {
    const auto seaLevel = static_cast<float>(recipe.get("sea_level"));
    return bareLand(recipe, std::make_shared<const reshape::ErodedSamples>(std::move(eroded), middle, seaLevel));
}

Land landFromEroded(const Recipe& recipe, ErodedHeights eroded, Vector middle) {
    const Settings settings = settingsOf(Recipe{recipe}.set("weathering", 0).set("strata", 0).set("glaciers", 0));
    const Vector corner = middle - Vector{eroded.columns - 1.0, eroded.rows - 1.0} * (eroded.cell / 2);
    const Grid area{corner.x, corner.z, eroded.cell, eroded.columns, eroded.rows};
    BaseShape shape{.heights = std::make_unique<reshape::ErodedSamples>(std::move(eroded), middle, settings.seaLevel),
                    .isEroded = true};
    addWater(settings, area, shape);
    return makeLand(recipe, settings, std::move(shape));
}

double neutralPeakHeight(const Heightfield& field) { return std::clamp(double{field.range().high}, 1300.0, 4000.0); }

}  // namespace ridgeline::terrain
