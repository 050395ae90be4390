#include "import/heightmap.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <fstream>

#include "core/text.hpp"
#include "import/heightmap_readers.hpp"
#include "import/sidecar.hpp"
#include "io/bytes.hpp"
#include "terrain/heightmap/heightmap_shape.hpp"
#include "terrain/pipeline.hpp"

namespace ridgeline::importer {
namespace {

constexpr Range pictureRange{0, 1000};  ///< Metres, where nothing says.
constexpr double usualCell = 30;

double peakOf(const terrain::Heightfield& field) { return std::clamp(double{field.range().high}, 1300.0, 4000.0); }

/// By its first bytes, unless it is a kind that has no header.
Scan scanOf(const HeightmapSource& source, const Input& input, const std::optional<Sidecar>& sidecar) {
    if (input.size == 0) throw InputError{"the file is empty"};
    const std::string ending = lowered(source.path.extension().string());
    const bool headerless = ending == ".r16" || ending == ".r32" || ending == ".raw";
    std::string start(std::min<std::size_t>(input.size, 8), '\0');
    input.read({reinterpret_cast<std::uint8_t*>(start.data()), start.size()});
    input.rewind();

    const bool png = start == io::pngSignature;
    if (png && source.raw) throw InputError{"it is a PNG, and --heightmap-raw is for files with no header"};
    if (png) return readPng(input, source.encoding);
    const bool headed = !source.raw && !headerless && ending != ".hgt";
    if (headed && start.starts_with("\xff\xd8\xff")) return readJpeg(input, source.encoding);
    if (source.encoding.value_or(Encoding::grey) != Encoding::grey)
        throw InputError{"that --heightmap-encoding is for PNG pictures, and this is not one"};
    if (source.raw) return readRaw(input, *source.raw);
    if (ending == ".hgt") return readHgt(input, source.path.filename().string());
    if (headerless && sidecar)
        return readRaw(input,
                       {sidecar->size.x, sidecar->size.y, ending == ".r32" ? SampleType::f32le : SampleType::u16le});
    if (headerless) return readSquareRaw(input, ending);
    if (start.starts_with("P5") || start.starts_with("P2")) return readPgm(input);
    if (start.starts_with("II") || start.starts_with("MM")) return readTiff(input);
    if (start.starts_with("PK") || start.starts_with("\x1f\x8b")) throw InputError{"it is an archive; unpack it first"};
    if (input.size < 8) throw InputError{"the file is cut off"};
    throw InputError{
        "this kind of file is not supported; heightmaps are PNG, JPEG, PGM, TIFF, .hgt, .r16, .r32 or .raw, or any "
        "rows of numbers with --heightmap-raw=WxH:TYPE"};
}

/// Returns how many there were.
std::size_t mendVoids(Scan& scan) {
    std::size_t voids = 0;
    const auto limit = static_cast<float>(scan.inMetres ? greatestHeight : scan.white);
    for (float& value : scan.grid.values) {
        if (std::abs(value) <= limit) continue;
        value = std::nanf("");
        ++voids;
    }
    if (voids == scan.grid.values.size()) throw InputError{"it holds no heights: every sample is a void"};
    if (voids > 0) terrain::fillVoids(scan.grid);
    return voids;
}

/// Black and white become exactly the range's ends. Numbers that have neither are taken from least to greatest.
void stretch(Scan& scan, Range range) {
    Range stored{0, scan.white};
    if (scan.white == 0) {
        const auto [low, high] = std::ranges::minmax(scan.grid.values);
        stored = {double{low}, double{high}};
    }
    const double span = stored.high > stored.low ? stored.high - stored.low : 1;
    for (float& value : scan.grid.values) {
        const double share = (double{value} - stored.low) / span;
        value = static_cast<float>(range.low * (1 - share) + range.high * share);
    }
    scan.step *= (range.high - range.low) / span;
}

void applySidecar(const HeightmapSource& source, const Sidecar& sidecar, Scan& scan) {
    if (sidecar.size != glm::ivec2{scan.grid.columns, scan.grid.rows}) {
        if (source.cell && (source.range || scan.inMetres)) return;
        throw InputError{fmt::format(
            "it has {}x{} samples, but the JSON beside it says {}x{}; give --heightmap-cell and --heightmap-range",
            scan.grid.columns, scan.grid.rows, sidecar.size.x, sidecar.size.y)};
    }
    if (sidecar.southFirst) scan.grid.flipRows();
    scan.cell = glm::dvec2{sidecar.cell};
}

glm::dvec2 cellOf(const HeightmapSource& source, Scan& scan) {
    if (source.cell) return glm::dvec2{*source.cell};
    if (!scan.cell) {
        scan.cell = glm::dvec2{usualCell};
        scan.notes.push_back(
            fmt::format("its samples were put {} m apart; --heightmap-cell says otherwise", scan.cell->x));
    }
    for (const double metres : {scan.cell->x, scan.cell->y}) {
        if (metres >= finestCell && metres <= coarsestCell) continue;
        throw InputError{fmt::format("its cell, {} m, is outside {} to {}; give --heightmap-cell", metres, finestCell,
                                     coarsestCell)};
    }
    return *scan.cell;
}

Heightmap heightmapOf(const HeightmapSource& source, const Input& input, std::string_view json) {
    const std::optional<Sidecar> sidecar = json.empty() ? std::nullopt : sidecarFrom(json);
    if (sidecar && sidecar->layer != Layer::height && !source.range) {
        throw InputError{fmt::format("it was exported with --layer={}; to use it as heights, give --heightmap-range",
                                     layerNames.at(static_cast<std::size_t>(sidecar->layer)))};
    }
    Scan scan = scanOf(source, input, sidecar);
    if (sidecar) applySidecar(source, *sidecar, scan);
    const glm::dvec2 cell = cellOf(source, scan);
    if (const std::size_t voids = mendVoids(scan); voids > 0)
        scan.notes.push_back(fmt::format("{} {} filled from around", voids, voids == 1 ? "void was" : "voids were"));
    if (source.range || !scan.inMetres) stretch(scan, source.range.value_or(sidecar ? sidecar->range : pictureRange));
    if (!source.range && !scan.inMetres && !sidecar) {
        scan.notes.push_back(fmt::format("black was put at {} m and white at {} m; --heightmap-range says otherwise",
                                         pictureRange.low, pictureRange.high));
    }

    const auto field = std::make_shared<const terrain::Heightfield>(
        std::move(scan.grid), terrain::Heightfield::Cell{cell.x, cell.y}, static_cast<float>(scan.step));
    const auto [low, high] = field->range();
    if (scan.step == 0 && !source.range && !sidecar && low >= 0 && high <= 1 && low < high)
        scan.notes.emplace_back("its heights are all from 0 to 1 m; --heightmap-range stretches them");
    Heightmap map{.source = source, .field = field, .digest = field->digest(), .notes = std::move(scan.notes)};
    if (sidecar) {
        map.seaLevel = sidecar->seaLevel;
        map.snowPeak = sidecar->peakHeight;
    }
    map.summary = fmt::format("{}x{} samples, {:.4g} by {:.4g} km, {:.0f} to {:.0f} m", field->grid().columns,
                              field->grid().rows, field->extent().east / 500, field->extent().south / 500, low, high);
    return map;
}

}  // namespace

void Heightmap::suit(Recipe& recipe) const {
    // A preset that erodes changes the file's heights anyway, so it also gets rivers and keeps its villages.
    if (recipe.get("weathering") > 0) {
        recipe.set("drain", 1);
    } else {
        recipe.clearEarthworks();
    }
    recipe.set("peak_height", peakOf(*field));
    if (seaLevel) recipe.set("sea_level", *seaLevel);
}

Terrain Heightmap::terrain(const Recipe& recipe) const {
    terrain::Settings settings = terrain::settingsOf(recipe);
    // Real land has snow from about 2700 m and trees to 1900 m, as in the Alps, and higher among greater mountains.
    // `peak_height` moves both from there.
    const double earthly = std::max(5500.0, 1.15 * double{field->range().high});
    settings.peakHeight = static_cast<float>(snowPeak.value_or(earthly) + recipe.get("peak_height") - peakOf(*field));
    // Woods and meadows still take turns, but no desert or ice falls on it by chance.
    settings.moisture += 0.07f * settings.regions;
    settings.regions *= 0.22f;
    const Box box = field->extent();
    const double cell = std::min(field->cell().east, field->cell().south);
    const auto samplesAlong = [&](double metres) { return static_cast<int>(std::min(metres / cell + 1.001, 1e9)); };
    auto shape = terrain::drainedIfAsked(
        settings, std::make_unique<terrain::HeightmapShape>(settings, field),
        {box.west, box.north, cell, samplesAlong(box.east - box.west), samplesAlong(box.south - box.north)});
    return TerrainAccess::withLand(recipe,
                                   terrain::makeLand(settings, std::move(shape), RecipeAccess::editsOf(recipe)));
}

Heightmap readHeightmap(const HeightmapSource& source, std::istream& bytes, std::string_view json) {
    const auto refusal = [&](std::string_view cause) {
        return InputError{fmt::format("{}: {}", source.path.string(), cause)};
    };
    const std::streamoff size = bytes.seekg(0, std::ios::end).tellg();
    if (size < 0) throw refusal("it must be a file, and not a pipe");
    const Input input{bytes, static_cast<std::uint64_t>(size)};
    input.rewind();
    try {
        return heightmapOf(source, input, json);
    } catch (const InputError& error) {
        throw refusal(error.what());
    } catch (const std::bad_alloc&) {
        throw std::runtime_error{source.path.string() + ": there is not enough memory for a heightmap this large"};
    }
}

std::shared_ptr<const Heightmap> loadHeightmap(const HeightmapSource& source, std::optional<std::uint64_t> digest) {
    namespace fs = std::filesystem;
    std::error_code cause;
    const bool isFile = fs::is_regular_file(source.path, cause);
    std::ifstream bytes;
    if (isFile) bytes.open(source.path, std::ios::binary);
    if (!bytes.is_open()) {
        if (isFile) cause = {errno, std::generic_category()};
        throw InputError{
            fmt::format("cannot read {}: {}", source.path.string(), cause ? cause.message() : "not a file")};
    }
    std::string json;
    if (const fs::path beside = sidecarPath(source.path); fs::is_regular_file(beside, cause)) {
        json = io::firstBytesOf(beside, longestSidecar);
        if (json.empty()) throw InputError{beside.string() + " is empty or cannot be read; restore it, or remove it"};
    }
    Heightmap map = readHeightmap(source, bytes, json);
    // With no ".." in it, which would depend on a folder that may go.
    map.source.path = fs::absolute(source.path);
    if (std::ranges::count(map.source.path, "..") > 0)
        map.source.path = fs::canonical(map.source.path.parent_path()) / source.path.filename();
    map.source.path = map.source.path.lexically_normal();
    if (digest && digest != map.digest) {
        map.notes.push_back(source.path.filename().string() +
                            " does not give the heights that this world was stored with; the file, or the JSON beside "
                            "it, has changed or gone");
    }
    return std::make_shared<const Heightmap>(std::move(map));
}

}  // namespace ridgeline::importer
