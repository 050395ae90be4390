#include "import/gdal/tile_choice.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "import/file_kind.hpp"
#include "import/gdal/map_systems.hpp"
#include "import/sidecar.hpp"
#include "io/bytes.hpp"
#include "io/line_reader.hpp"

namespace ridgeline::importer {
namespace {

constexpr auto derivedWords = std::to_array<std::string_view>(
    {"hillshade", "hillshading", "shade", "shaded", "shading", "hs", "slope", "aspect", "roughness", "tri", "mask"});

/// Some samples of a tile, for telling what kind of map it is.
class SampleSet {
public:
    /// Adds the sample nearest to a place in the tile's own coordinates, or NaN for a void.
    void add(const GdalRaster& raster, glm::dvec2 place) {
        const glm::ivec2 last = raster.size() - 1;
        const glm::ivec2 sample{
            glm::clamp(glm::round(raster.metadata().mapFrame->mapToSample(place)), {0, 0}, glm::dvec2{last})};
        const std::vector<float> pair = raster.read({sample, {sample.x < last.x ? 2 : 1, 1}}).values;
        values.push_back(double{pair.front()});
        const double rise = std::abs(double{pair.back() - pair.front()});
        if (!std::isnan(rise)) gradients_ += rise / raster.metadata().mapFrame->sampleSpacing().x;
    }

    /// Shadings run from 0 to 255, slopes to 90 and aspects to 360.
    [[nodiscard]] bool fitsDerivedMap() const {
        return std::ranges::none_of(values, [](double value) { return value < -1 || value > 360; });
    }

    [[nodiscard]] double range() const {
        double low = 1e30;
        double high = -1e30;
        for (const double value : values) {
            low = std::fmin(low, value);
            high = std::fmax(high, value);
        }
        return std::max(high - low, 0.0);
    }

    /// The summed gradient over the range. A map derived from slopes is rougher than the heights that it came from.
    [[nodiscard]] double roughness() const { return gradients_ / range(); }

    std::vector<double> values;

private:
    double gradients_ = 0;
};

/// The tile's bounds in its own coordinates. `north` holds the lesser y, whichever way that axis points.
Box boundsOf(const GdalRaster& raster) {
    const glm::dvec2 first = raster.metadata().mapFrame->sampleToMap({0, 0});
    const glm::dvec2 last = raster.metadata().mapFrame->sampleToMap(raster.size() - 1);
    return Box::around({first.x, first.y}).joined(Box::around({last.x, last.y}));
}

double areaOf(const Box& box) { return std::max(box.east - box.west, 0.0) * std::max(box.south - box.north, 0.0); }

/// Samples the tile on a coarse lattice over `box`, which is in its own coordinates.
SampleSet samplesOver(const GdalRaster& raster, const Box& box) {
    constexpr int side = 12;
    SampleSet samples;
    for (int row = side; row-- > 0;) {
        for (int column = 0; column < side; ++column) {
            samples.add(raster, glm::mix(glm::dvec2{box.west, box.north}, glm::dvec2{box.east, box.south},
                                         (glm::dvec2{column, row} + 0.5) / double{side}));
        }
    }
    return samples;
}

/// Whether two sets of the same places are too unlike to be two surveys of one ground. Two such surveys may differ by
/// a constant, as their datums do, but they rise and fall together.
bool disagree(const SampleSet& a, const SampleSet& b) {
    constexpr double surveyError = 15;  // Metres, with trees and buildings.
    constexpr double leastCorrelation = 0.9;
    std::vector<glm::dvec2> pairs;
    glm::dvec2 sum{0};
    for (std::size_t i = 0; i < a.values.size(); ++i) {
        if (!std::isnan(a.values[i] + b.values[i])) sum += pairs.emplace_back(a.values[i], b.values[i]);
    }
    const auto count = static_cast<double>(pairs.size());
    glm::dvec2 variance{0};
    double covariance = 0;
    double difference = 0;
    for (const glm::dvec2 pair : pairs) {
        const glm::dvec2 offset = pair - sum / count;
        variance += offset * offset;
        covariance += offset.x * offset.y;
        difference += std::abs(pair.x - pair.y) / count;
    }
    return difference > surveyError && covariance < leastCorrelation * std::sqrt(variance.x * variance.y);
}

/// Whether `tile` covers much of the ground that `other` does, and holds something worked out from its heights.
bool isDerivedFrom(const GdalRaster& tile, const GdalRaster& other) {
    const Box shared = boundsOf(tile).within(boundsOf(other));
    // They must share more than a quarter of the smaller tile.
    if (4 * areaOf(shared) <= std::min(areaOf(boundsOf(tile)), areaOf(boundsOf(other))) ||
        !isSameSystem(tile.metadata().mapFrame->coordinateSystem, other.metadata().mapFrame->coordinateSystem))
        return false;
    const SampleSet own = samplesOver(tile, shared);
    if (!own.fitsDerivedMap()) return false;
    const SampleSet others = samplesOver(other, shared);
    return disagree(own, others) && (!others.fitsDerivedMap() || own.roughness() > others.roughness());
}

/// Whether a tile's name marks it as a derived map. Real land may be called "north_slope", so its values must fit too.
bool isNamedAsDerived(const OpenTile& tile) {
    const std::string name = lowered(tile.file.name);
    const std::vector<std::string_view> words = io::splitAndTrim(name, "_-. ()0123456789");
    return std::ranges::find_first_of(words, derivedWords) != words.end() &&
           samplesOver(tile.raster, boundsOf(tile.raster)).fitsDerivedMap();
}

/// The layer that it was exported with, if it is one of our own exports.
Layer exportedLayerOf(const SourceFile& file) {
    const SourceFile json{"", sidecarPath(file.path).string(), file.isInArchive};
    if (!existsForGdal(json.path)) return Layer::height;
    return sidecarFrom(json.isInArchive ? unpackedBytes(json) : io::firstBytesOf(json.path, maxSidecarBytes))
        .value_or(Sidecar{})
        .layer;
}

constexpr std::string_view noPlaceReason = "it does not say where it lies and how high";

/// Adds the file to `tiles`, or else returns why it is not one.
std::string tryToOpen(const SourceFile& file, const HeightmapSource& source, std::vector<OpenTile>& tiles) {
    if (const Layer layer = exportedLayerOf(file); layer != Layer::height)
        return fmt::format("an export of {}", layerNames.at(static_cast<std::size_t>(layer)));
    try {
        GdalRaster raster{file, source};
        if (raster.metadata().mapFrame && raster.metadata().inMetres) {
            tiles.push_back({file, std::move(raster)});
            return {};
        }
    } catch (const WrongKindOfFile&) {
        // Depth 0 is a file that the user named, which is never passed over in silence.
        if (file.nestingDepth == 0) throw;
        return std::string{kindOfFile(readFirstBytes(file, bytesToIdentifyFile), file.name).name};
    }
    if (file.nestingDepth == 0)
        throw InputError{fmt::format("{}, so it cannot be joined to other tiles", noPlaceReason)};
    return std::string{noPlaceReason};
}

/// Removes the tiles of which `isDerived` is true, unless that is all of them.
template <class Test>
void passOverDerived(std::vector<OpenTile>& tiles, std::vector<std::string>& reasons, const Test& isDerived) {
    std::vector<OpenTile> kept;
    std::vector<std::string> names;
    for (const OpenTile& tile : tiles) {
        if (prefixErrorsWith(tile.file.name, [&] { return isDerived(tile); })) {
            names.push_back(tile.file.name + " (a shading, a slope map or the like)");
        } else {
            kept.push_back(tile);
        }
    }
    if (kept.empty()) return;
    tiles = std::move(kept);
    reasons.insert(reasons.end(), names.begin(), names.end());
}

/// Where no file has a place on a map, the one that lies nearest to the folder's top is the heightmap.
SourceFile lonePictureAmong(std::vector<SourceFile> files) {
    std::erase_if(files, [](const SourceFile& file) { return exportedLayerOf(file) != Layer::height; });
    if (files.empty()) throw InputError{"it holds no elevation file, but only other layers of an export"};
    std::ranges::stable_sort(files, {}, &SourceFile::nestingDepth);
    if (files.size() == 1 || files[0].nestingDepth < files[1].nestingDepth) return files[0];
    throw InputError{fmt::format("{}: {}, so it cannot be joined to {}; name one file", files[0].name, noPlaceReason,
                                 files[1].name)};
}

}  // namespace

std::vector<OpenTile> openElevationTiles(TileList& list, const HeightmapSource& source) {
    std::vector<OpenTile> tiles;
    std::vector<std::string> reasons;
    for (const SourceFile& file : list.files) {
        const std::string reason = prefixErrorsWith(file.name, [&] { return tryToOpen(file, source, tiles); });
        if (!reason.empty()) reasons.push_back(fmt::format("{} ({})", file.name, reason));
    }
    passOverDerived(tiles, reasons, isNamedAsDerived);
    passOverDerived(tiles, reasons, [](const OpenTile& tile) { return tile.raster.isStoredAsShading(); });
    passOverDerived(tiles, reasons, [&](const OpenTile& tile) {
        return std::ranges::any_of(
            tiles, [&](const OpenTile& other) { return &other != &tile && isDerivedFrom(tile.raster, other.raster); });
    });
    if (tiles.empty()) {
        const SourceFile picture = lonePictureAmong(list.files);
        reasons.erase(reasons.begin() +
                      (std::ranges::find(list.files, picture.path, &SourceFile::path) - list.files.begin()));
        list.files = {picture};
    } else {
        list.files.clear();
        for (const OpenTile& tile : tiles) list.files.push_back(tile.file);
    }
    list.passedOver.insert(list.passedOver.begin(), reasons.begin(), reasons.end());
    return tiles;
}

}  // namespace ridgeline::importer
