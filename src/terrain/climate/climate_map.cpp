#include "terrain/climate/climate_map.hpp"

#include <algorithm>

#include "noise/simd.hpp"

namespace ridgeline::terrain {
namespace {

constexpr double climateSpacing = 1024;  ///< Metres.
constexpr int cellsInClimateTile = 16;
constexpr std::size_t samplesInClimateRow = cellsInClimateTile + 1;

/// Metres from the hottest latitude to the coldest. The origin lies half-way, and it grows colder to the north.
constexpr double equatorToPole = 260'000;

/// The way that the prevailing wind blows, and how far along it a belt wets or shelters the land, in metres.
constexpr Vector prevailingWind{0.94, -0.34};
constexpr double windwardReach = 7000;
constexpr double shadowReach = 17'000;

/// A triangle wave from -1 at the coldest latitude to 1 at the hottest.
float heatOfLatitude(double z) {
    const double turns = z / (2 * equatorToPole) + 0.25;
    return static_cast<float>(1 - 4 * std::abs(turns - std::floor(turns) - 0.5));
}

}  // namespace

ClimateMap::ClimateMap(const Settings& settings)
    : settings_(settings),
      continents_(settings),
      heat_(slowNoise(settings, /*purpose=*/"climate heat", /*wavelength=*/70'000, /*octaves=*/3)),
      wet_(slowNoise(settings, /*purpose=*/"climate rain", /*wavelength=*/30'000, /*octaves=*/4)) {}

std::vector<ClimateMap::ClimateSample> ClimateMap::makeTile(Cell cell) const {
    const Box square = squareOf(cell, climateSpacing * cellsInClimateTile);
    // Each sample needs the land at three places: its own, one downwind and one upwind.
    std::vector<Vector> places;
    for (int j = 0; j <= cellsInClimateTile; ++j) {
        for (int i = 0; i <= cellsInClimateTile; ++i) {
            const Vector place{square.west + i * climateSpacing, square.north + j * climateSpacing};
            places.insert(places.end(),
                          {place, place + prevailingWind * windwardReach, place - prevailingWind * shadowReach});
        }
    }
    // A site's `mountainBelt` runs from 0 in lowland to 1 on a crest. Its `continentality` runs from -1 in the ocean,
    // through about 0 on a coast, to 1 in the interior.
    const std::vector<Continents::Site> sites = continents_.at(places);
    // Mountains do not change the rain on an island, or where the climate is even.
    const float mountainRainWeight = settings_.regions * (1 - settings_.island);
    constexpr float windwardWetting = 0.35f;
    constexpr float rainShadowDrying = 0.75f;
    constexpr float interiorDrying = 0.2f;
    constexpr float interiorBegins = 0.3f;  // A value of Site::continentality.
    constexpr float latitudeWeight = 0.75f;
    constexpr float heatNoiseWeight = 0.3f;
    constexpr float rainNoiseWeight = 0.75f;
    std::vector<ClimateSample> samples;
    for (std::size_t k = 0; k < places.size(); k += 3) {
        const auto [x, z] = places[k];
        const Continents::Site& here = sites[k];
        const Continents::Site& downwind = sites[k + 1];
        const Continents::Site& upwind = sites[k + 2];
        // Rain is heavier upwind of a mountain belt, and lighter in its lee and deep inside a continent.
        const float shadow = std::max(0.0f, upwind.mountainBelt - here.mountainBelt);
        const float rain = windwardWetting * downwind.mountainBelt - rainShadowDrying * shadow -
                           interiorDrying * std::max(here.continentality - interiorBegins, 0.0f);
        const float heat = latitudeWeight * heatOfLatitude(z) + heatNoiseWeight * noise::samplePoint(heat_, x, z);
        samples.push_back({.heat = settings_.warmth + settings_.regions * heat,
                           .wet = settings_.moisture +
                                  settings_.regions * rainNoiseWeight * noise::samplePoint(wet_, x, z) +
                                  mountainRainWeight * rain});
    }
    return samples;
}

void ClimateMap::fill(const Points& points, Block<float>& heat, Block<float>& wet) const {
    std::shared_ptr<const std::vector<ClimateSample>> tile;
    Box square;
    for (std::size_t k = 0; k < noise::padded(points.count); ++k) {
        const Vector place{points.x[k], points.z[k]};
        if (!square.holds(place)) {
            const Cell cell = cellAt(place, climateSpacing * cellsInClimateTile);
            tile = tiles_.get(cell, [&] { return makeTile(cell); });
            square = squareOf(cell, climateSpacing * cellsInClimateTile);
        }
        const auto east = static_cast<float>((place.x - square.west) * (1 / climateSpacing));
        const auto south = static_cast<float>((place.z - square.north) * (1 / climateSpacing));
        const int i = std::min(static_cast<int>(east), cellsInClimateTile - 1);
        const int j = std::min(static_cast<int>(south), cellsInClimateTile - 1);
        const ClimateSample* corner =
            &(*tile)[static_cast<std::size_t>(j) * samplesInClimateRow + static_cast<std::size_t>(i)];
        const auto bilinear = [&](float ClimateSample::* field) {
            const auto lerpAlongRow = [&](const ClimateSample* row) {
                return row[0].*field + (row[1].*field - row[0].*field) * (east - static_cast<float>(i));
            };
            return lerpAlongRow(corner) + (lerpAlongRow(corner + samplesInClimateRow) - lerpAlongRow(corner)) *
                                              (south - static_cast<float>(j));
        };
        heat[k] = bilinear(&ClimateSample::heat);
        wet[k] = bilinear(&ClimateSample::wet);
    }
}

}  // namespace ridgeline::terrain
