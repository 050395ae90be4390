#include "map/map_picture.hpp"

#include <algorithm>
#include <atomic>

#include "io/png_writer.hpp"
#include "map/map_furniture.hpp"

namespace ridgeline::map {
namespace {

/// Metres in a pixel, as they would be if a map wider than 2,049 pixels were shrunk to that width for viewing.
double viewingScale(const raster::Area& area) { return area.cell * std::max(1.0, area.pixels / 2049.0); }

/// The places that the map may name, highest ranking first.
std::vector<Place> placesOn(const Terrain& terrain, const raster::Area& area, const jobs::JobContext& context) {
    const Naming naming = namingAt(viewingScale(area));
    if (naming == Naming::nothing || area.pixels < minPixelsForNames) return {};
    // offsetOf(0) is the first sample's offset from the centre: minus half the map's width.
    const glm::i64vec2 first{glm::floor((area.centre + area.offsetOf(0)) / searchSize(naming))};
    const glm::i64vec2 count =
        glm::i64vec2{glm::floor((area.centre - area.offsetOf(0)) / searchSize(naming))} - first + std::int64_t{1};
    std::vector<Place> places;
    jobs::inOrder(static_cast<int>(count.x * count.y), context, [&](int index, const jobs::CancelToken&) {
        return [&, found = placesToName(terrain, naming, first.x + index % count.x, first.y + index / count.x)] {
            places.insert(places.end(), found.begin(), found.end());
        };
    });
    std::ranges::sort(places, outranks);
    return places;
}

}  // namespace

double writeMap(const Terrain& terrain, const raster::Area& area, const MapSettings& settings,
                const std::filesystem::path& target, const jobs::JobContext& context) {
    area.check();
    io::PngWriter png{target, area.pixels, area.pixels};
    MapLook look{.style = settings.style};
    if (look.style == MapStyle::grey) look.range = heightRangeOf(terrain, area);
    if (look.style == MapStyle::bands) look.range = worldHeightRange(terrain);
    if (settings.contours) look.contourInterval = settings.contourInterval.value_or(contourIntervalFor(area.cell));
    const bool showsPlaces = settings.places.value_or(settings.style == MapStyle::shaded);
    const double searching = showsPlaces ? 0.4 : 0;  // The share of the progress that finding places takes.
    look.roads = showsPlaces && viewingScale(area) <= coarsestRoadScale;

    const std::vector<Place> places =
        showsPlaces ? placesOn(terrain, area, context.part(0, searching)) : std::vector<Place>{};
    const float em = std::clamp(static_cast<float>(area.pixels) / 100, 14.0f, 60.0f);
    const Lettering lettering{settings.typeFace, em};
    const auto pointOf = [&](const Place& place) {
        return glm::vec2{(glm::dvec2{place.x, place.z} - area.centre - area.offsetOf(0)) / area.cell};
    };
    constexpr int marginPixels = 2;
    const Page page{.from = glm::vec2{marginPixels},
                    .to = glm::vec2{static_cast<float>(area.pixels - marginPixels)},
                    .em = em,
                    .pointOf = pointOf,
                    .widthOf = [&](std::string_view words) { return lettering.widthOf(words); }};
    const std::vector<Label> labels = layOutLabels(places, page);

    const MapFurniture furniture{terrain, area, settings, look.contourInterval, lettering, labels};

    std::atomic<std::int64_t> dry = 0;
    // The working memory of a pixel, from which inBands sizes its bands of rows.
    constexpr std::size_t bytesAPixel = 40;
    raster::inBands({area}, context.part(searching, 1), bytesAPixel,
                    [&](const raster::RasterWindow& window, const jobs::CancelToken& cancelled) {
                        const raster::Band band{window.first.y, window.size.y};
                        MapRows rows = paintMap(terrain, area, band, look, cancelled);
                        furniture.draw(band, rows.colours);
                        dry += std::ranges::count(rows.dry, 1);
                        return [&png, colours = std::move(rows.colours)] { png.write(colours); };
                    });
    png.commit();
    return static_cast<double>(dry) / area.pixels / area.pixels;
}

}  // namespace ridgeline::map
