#include "terrain/given_land.hpp"

#include <algorithm>

#include "terrain/climate/snow_line.hpp"
#include "terrain/drain/drained_shape.hpp"
#include "terrain/heightmap/heightmap_shape.hpp"
#include "terrain/pipeline.hpp"
#include "terrain/shape/function_shape.hpp"

namespace ridgeline::terrain {
namespace {

/// Adds rivers and lakes over `drainedArea` if `drain` is on, and stacks the other layers on the result.
Land assembleGivenLand(const Recipe& recipe, const Settings& settings, BaseShape shape, const Grid& drainedArea) {
    if (settings.drain != 0) {
        auto drained = std::make_unique<const DrainedShape>(settings, std::move(shape.heights), drainedArea);
        shape.rivers = drained.get();
        shape.heights = std::move(drained);
    }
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

double neutralPeakHeight(const Heightfield& field) { return std::clamp(double{field.range().high}, 1300.0, 4000.0); }

}  // namespace ridgeline::terrain
