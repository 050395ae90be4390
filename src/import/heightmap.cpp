#include "import/heightmap.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <fstream>

#include "core/assert.hpp"
#include "import/heightmap_scan.hpp"
#include "import/map_origin.hpp"
#include "import/voids.hpp"
#include "io/bytes.hpp"
#include "terrain/given_land.hpp"
#include "terrain/recipe/parameters.hpp"

namespace ridgeline::importer {
namespace {

namespace fs = std::filesystem;

constexpr Range pictureRange{0, 1000};  ///< Metres at black and white, if nothing else gives a range.
constexpr double defaultCellMetres = 30;

/// Maps the stored numbers linearly onto `range`: from 0 to `decoded.whiteLevel`, or if there is no white, from their
/// least to their greatest.
void stretchToRange(DecodedHeightmap& decoded, Range range) {
    Range stored{0, decoded.whiteLevel};
    if (!decoded.hasWhiteLevel()) {
        const auto [low, high] = std::ranges::minmax(decoded.grid.values);
        stored = {double{low}, double{high}};
    }
    const double span = stored.high > stored.low ? stored.high - stored.low : 1;
    for (float& value : decoded.grid.values) {
        const double share = (double{value} - stored.low) / span;
        value = static_cast<float>(range.low * (1 - share) + range.high * share);
    }
    decoded.valueStep *= (range.high - range.low) / span;
}

/// Takes the cell and the order of rows from the JSON beside one of our exports. If that is for a grid of another size,
/// it throws, unless the user's flags make it needless.
void applySidecar(const HeightmapSource& source, const Sidecar& sidecar, DecodedHeightmap& decoded) {
    if (sidecar.size != glm::ivec2{decoded.grid.columns, decoded.grid.rows}) {
        if (source.cell && (source.range || decoded.inMetres)) return;
        throw InputError{fmt::format(
            "it has {}x{} samples, but the JSON beside it says {}x{}; give --heightmap-cell and --heightmap-range",
            decoded.grid.columns, decoded.grid.rows, sidecar.size.x, sidecar.size.y)};
    }
    if (sidecar.isSouthRowFirst) decoded.grid.flipRows();
    decoded.cellMetres = glm::dvec2{sidecar.cell};
}

/// Metres between samples: the user's, or else the file's, or else a default.
glm::dvec2 cellOf(const HeightmapSource& source, DecodedHeightmap& decoded) {
    if (source.cell) return glm::dvec2{*source.cell};
    if (!decoded.cellMetres) {
        decoded.cellMetres = glm::dvec2{defaultCellMetres};
        decoded.notes.push_back(
            fmt::format("its samples were put {} m apart; --heightmap-cell says otherwise", decoded.cellMetres->x));
    }
    for (const double metres : {decoded.cellMetres->x, decoded.cellMetres->y}) {
        if (metres >= minCellMetres && metres <= maxCellMetres) continue;
        throw InputError{fmt::format("its cell, {} m, is outside {} to {}; give --heightmap-cell", metres,
                                     minCellMetres, maxCellMetres)};
    }
    return *decoded.cellMetres;
}

/// Adds a note for each sign that the heights need a flag that the user has not given.
void noteOddHeights(const HeightmapSource& source, const terrain::Heightfield& field, DecodedHeightmap& decoded) {
    const auto [low, high] = field.range();
    const bool storedAsFloats = decoded.valueStep == 0;
    constexpr int highestLikelyMetres = 22'000;  // Olympus Mons, on Mars.
    if (storedAsFloats && !source.range && low >= 0 && high <= 1 && low < high)
        decoded.notes.emplace_back("its heights are all from 0 to 1 m; --heightmap-range stretches them");
    if (decoded.inMetres && decoded.hasWhiteLevel() && !source.range && high > highestLikelyMetres)
        decoded.notes.push_back(fmt::format(
            "it is {:.0f} km high, so its numbers may not be metres; --heightmap-range says what they stand for",
            high / 1000));
    const std::vector<float>& heights = field.grid().values;
    const auto sunken =
        std::ranges::count_if(heights, [&](float height) { return height < (decoded.hasVoidFilledAsSea ? -6 : 0); });
    // Warn if over 0.5% lies below 0. The floor given to a void that was taken for sea, at -5 m, does not count.
    if (decoded.inMetres && !source.range && sunken * 200 > std::ssize(heights)) {
        decoded.notes.push_back(fmt::format(
            "{:.0f}% of it lies below 0, and so under the sea; if that is dry land, give --set=sea_level={:.0f}",
            std::ceil(100.0 * static_cast<double>(sunken) / static_cast<double>(heights.size())),
            std::max(std::floor(double{low}) - 5, terrain::lowestSeaLevel)));
    }
}

std::optional<Sidecar> checkedSidecar(const HeightmapSource& source, std::string_view json) {
    const std::optional<Sidecar> sidecar = json.empty() ? std::nullopt : sidecarFrom(json);
    if (sidecar && sidecar->layer != Layer::height && !source.range) {
        throw InputError{fmt::format("it was exported with --layer={}; to use it as heights, give --heightmap-range",
                                     layerNames.at(static_cast<std::size_t>(sidecar->layer)))};
    }
    return sidecar;
}

/// Turns decoded numbers into land: fills samples that have no data, scales them to metres, and places them.
Heightmap heightmapOf(const HeightmapSource& source, DecodedHeightmap decoded, const std::optional<Sidecar>& sidecar) {
    // For land that is read in pieces, `grid` is only an overview. A sidecar is the JSON beside one of our exports.
    if (!decoded.pagedSource) decoded.size = {decoded.grid.columns, decoded.grid.rows};
    if (sidecar) applySidecar(source, *sidecar, decoded);
    if (!source.crs.empty() && !decoded.mapFrame) {
        throw InputError{
            "it has no coordinates for --heightmap-crs to apply to; put a world file, such as a .pgw, beside it"};
    }
    const glm::dvec2 cell = cellOf(source, decoded);
    const bool isCellGiven = source.cell || sidecar;
    const GridPlacement placement = placeGrid(decoded, cell, isCellGiven, source.origin);
    if (decoded.inMetres && !decoded.hasWhiteLevel() && !sidecar) markUndeclaredVoids(decoded);
    fillMissingHeights(decoded);
    if (source.isMask ? decoded.hasWhiteLevel() : source.range || !decoded.inMetres)
        stretchToRange(decoded, source.range.value_or(sidecar ? sidecar->range : pictureRange));
    if (!source.range && !decoded.inMetres && !sidecar) {
        decoded.notes.push_back(fmt::format("black was put at {} m and white at {} m; --heightmap-range says otherwise",
                                            pictureRange.low, pictureRange.high));
    }

    using terrain::Heightfield;
    const Heightfield::Cell metres{cell.x, cell.y};
    if (decoded.pagedSource) decoded.overview.grid = std::move(decoded.grid);
    const auto field =
        decoded.pagedSource
            ? std::make_shared<Heightfield>(decoded.pagedSource, std::move(decoded.overview), metres)
            : std::make_shared<Heightfield>(std::move(decoded.grid), metres, static_cast<float>(decoded.valueStep));
    const glm::dvec2 middle = (glm::dvec2{decoded.size - 1} / 2.0 - placement.originSample) * placement.cell;
    field->place({middle.x, middle.y}, {placement.cell.x, placement.cell.y});
    if (!sidecar) noteOddHeights(source, *field, decoded);
    Heightmap map{.source = source,
                  .field = field,
                  .digest = field->digest(),
                  .notes = std::move(decoded.notes),
                  .files = std::move(decoded.files)};
    map.source.origin = placement.origin;
    if (decoded.mapFrame) map.globe = Globe::of(*decoded.mapFrame, placement.originSample, placement.cell);
    if (sidecar) {
        map.seaLevel = sidecar->seaLevel;
        map.exportedPeakHeight = sidecar->peakHeight;
    }
    const Box box = field->extent();
    map.summary = fmt::format("{}x{} samples, {:.4g} by {:.4g} km, {:.0f} to {:.0f} m", decoded.size.x, decoded.size.y,
                              (box.east - box.west) / 1000, (box.south - box.north) / 1000, field->range().low,
                              field->range().high);
    return map;
}

/// Puts the file's name before the cause of a failure.
template <class Work>
Heightmap withFileNameInErrors(const HeightmapSource& source, const Work& work) {
    const std::string name = source.extraPaths.empty()
                                 ? source.path.string()
                                 : fmt::format("{} and {} more", source.path.string(), source.extraPaths.size());
    try {
        return prefixErrorsWith(name, work);
    } catch (const std::bad_alloc&) {
        throw std::runtime_error{name + ": there is not enough memory for a heightmap this large"};
    }
}

void requireReadable(const fs::path& path) {
    std::error_code cause;
    if (fs::is_directory(path, cause)) return;
    const bool isFile = fs::is_regular_file(path, cause);
    if (isFile && std::ifstream{path}.is_open()) return;
    if (isFile) cause = {errno, std::generic_category()};
    throw InputError{fmt::format("cannot read {}: {}", path.string(), cause ? cause.message() : "not a file")};
}

/// The absolute path, with any ".." resolved, since that would depend on a folder that may later be removed.
fs::path resolvedAbsolutePath(const fs::path& typed) {
    fs::path path = fs::absolute(typed);
    if (std::ranges::count(path, "..") > 0)
        path = fs::is_directory(path) ? fs::canonical(path) : fs::canonical(path.parent_path()) / typed.filename();
    path = path.lexically_normal();
    return path.has_filename() ? path : path.parent_path();
}

/// A world stored with no origin comes from a release that did not search subfolders. If the source has subfolders,
/// this reads it without them, and returns the result if it has the stored digest.
template <class Read>
std::optional<Heightmap> withoutSubfolders(const HeightmapSource& source, std::uint64_t digest, const Read& read) try {
    const auto hasSubfolder = [](const fs::path& path) {
        std::error_code ignored;
        return std::ranges::any_of(fs::directory_iterator{path, ignored},
                                   [&](const fs::directory_entry& entry) { return entry.is_directory(ignored); });
    };
    if (std::ranges::none_of(source.paths(), hasSubfolder)) return std::nullopt;
    Heightmap map = read(Subfolders::leftOut);
    return map.digest == digest ? std::optional{std::move(map)} : std::nullopt;
} catch (const InputError&) {
    return std::nullopt;
}

/// Metres: about where snow lies all year, at each ten degrees from the equator.
double snowLineAt(double latitude) {
    constexpr std::array<double, 10> heights{4800, 4900, 5200, 4900, 3500, 2200, 1400, 700, 200, 0};
    const double tens = std::min(std::abs(latitude), 89.9) / 10;
    const auto index = static_cast<std::size_t>(tens);
    return heights.at(index) + (heights.at(index + 1) - heights.at(index)) * (tens - std::floor(tens));
}

}  // namespace

void Heightmap::adaptRecipe(Recipe& recipe) const {
    // "weathering" is the strength of erosion, "drain" turns rivers on, and earthworks are the ground that is levelled
    // for villages and roads. Erosion changes the file's heights anyway, so a recipe that has it may have those too.
    if (recipe.get("weathering") > 0) {
        recipe.set("drain", 1);
    } else {
        recipe.clearEarthworks();
    }
    recipe.set("peak_height", terrain::neutralPeakHeight(*field));
    if (seaLevel) recipe.set("sea_level", *seaLevel);
}

Terrain Heightmap::terrain(const Recipe& recipe) const {
    terrain::ImportHints hints{
        .isRealMap = isRealMap, .exportedPeakHeight = exportedPeakHeight, .realSnowLine = std::nullopt};
    if (isRealMap && globe->isEarth())
        hints.realSnowLine = snowLineAt(globe->latLonAt({0, 0}).value_or(LatLon{}).latitude);
    return terrain::makeTerrain(recipe, terrain::landFromImport(recipe, field, hints));
}

bool Heightmap::covers(glm::dvec2 place) const {
    return field->extent().grown(std::max(field->cell().east, field->cell().south) / 2).holds({place.x, place.y});
}

void Heightmap::requireGlobe(const Heightmap* land, std::string_view neededBy) {
    if (land != nullptr && land->globe) return;
    // Only a heightmap that lies on some map has an origin.
    const bool hasCoordinates = land != nullptr && land->source.origin;
    throw InputError{fmt::format(
        "{} needs land that has a place on the globe{}", neededBy,
        hasCoordinates ? ", and this heightmap names no coordinate system; give one, as in --heightmap-crs=EPSG:27700"
                       : ", such as an SRTM tile or a GeoTIFF")};
}

std::string Heightmap::boundsText() const {
    RIDGELINE_ASSERT(globe != nullptr);
    const Box box = field->extent();
    return fmt::format("from {} to {}", globe->latLonAt({box.west, box.south}).value_or(LatLon{}).text(),
                       globe->latLonAt({box.east, box.north}).value_or(LatLon{}).text());
}

Heightmap readHeightmap(const HeightmapSource& source, std::istream& bytes, std::string_view json) {
    return withFileNameInErrors(source, [&] {
        const Input input{bytes,
                          static_cast<std::uint64_t>(bytes.seekg(0, std::ios::end).tellg()),
                          {source.path.filename().string()}};
        input.rewind();
        const std::optional<Sidecar> sidecar = checkedSidecar(source, json);
        return heightmapOf(source, decodeInput(source, input, sidecar), sidecar);
    });
}

std::shared_ptr<const Heightmap> loadHeightmap(const HeightmapSource& source, std::optional<std::uint64_t> digest,
                                               const Progress& progress) {
    for (const fs::path& path : source.paths()) requireReadable(path);
    std::string json;
    std::error_code ignored;
    if (const fs::path beside = sidecarPath(source.path);
        source.extraPaths.empty() && fs::is_regular_file(beside, ignored)) {
        json = io::firstBytesOf(beside, maxSidecarBytes);
        if (json.empty()) throw InputError{beside.string() + " is empty or cannot be read; restore it, or remove it"};
    }
    const auto read = [&](Subfolders subfolders) {
        return withFileNameInErrors(source, [&] {
            const std::optional<Sidecar> sidecar = checkedSidecar(source, json);
            return heightmapOf(source, decodeFiles(source, sidecar, subfolders, progress), sidecar);
        });
    };
    std::optional<Heightmap> topOnly =
        digest && !source.origin ? withoutSubfolders(source, *digest, read) : std::nullopt;
    Heightmap map = topOnly ? std::move(*topOnly) : read(Subfolders::searched);
    map.source.path = resolvedAbsolutePath(source.path);
    for (fs::path& path : map.source.extraPaths) path = resolvedAbsolutePath(path);
    if (digest && digest != map.digest) {
        map.notes.push_back(source.path.filename().string() +
                            " does not give the heights that this world was stored with; it, or a file beside it, has "
                            "changed or gone, or is now read correctly");
    }
    return std::make_shared<const Heightmap>(std::move(map));
}

}  // namespace ridgeline::importer
