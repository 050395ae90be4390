#include "ui/screens/map_tiles.hpp"

#include <algorithm>
#include <utility>

#include "core/assert.hpp"
#include "core/hash.hpp"
#include "map/map_overlay.hpp"
#include "ui/widgets/theme.hpp"

namespace ridgeline::ui {
namespace {

constexpr int tilePixels = 128;
constexpr int paintedPixels = tilePixels + 2;  ///< One more all round, so that filtering leaves no seam.
constexpr int sketchLevels = 2;                ///< How much coarser the first pass is.
constexpr int standInLevels = 7;  ///< How many levels coarser a tile may be, to stand in for a missing one.

/// Returns the level whose cell, of 2^level metres, is about one unit of the screen.
int levelFor(const Projection& projection) {
    constexpr double roundingBias = 0.6;  // A little over a half, which favours the coarser level.
    return static_cast<int>(std::floor(std::log2(projection.metresPerUnit) + roundingBias));
}

double tileSize(int level) { return std::ldexp(tilePixels, level); }

glm::dvec2 cornerOf(int level, std::int64_t i, std::int64_t j) { return glm::dvec2{i, j} * tileSize(level); }

}  // namespace

std::vector<glm::i64vec2> Projection::cellsInView(double size) const {
    RIDGELINE_ASSERT(size > 0);
    const glm::i64vec2 first{glm::floor(withinWorld(toWorld({0, 0})) / size)};
    const glm::i64vec2 last{glm::floor(withinWorld(toWorld(displaySize())) / size)};
    std::vector<glm::i64vec2> cells;
    for (std::int64_t j = first.y; j <= last.y; ++j) {
        for (std::int64_t i = first.x; i <= last.x; ++i) cells.emplace_back(i, j);
    }
    std::ranges::sort(cells, {},
                      [&](glm::i64vec2 cell) { return glm::distance((glm::dvec2{cell} + 0.5) * size, centre); });
    return cells;
}

std::vector<MapTiles::TileKey> MapTiles::inView(int level, const Projection& projection) {
    std::vector<TileKey> keys;
    for (const glm::i64vec2 cell : projection.cellsInView(tileSize(level))) keys.emplace_back(level, cell.x, cell.y);
    return keys;
}

bool MapTiles::request(const std::vector<TileKey>& keys, bool withRoads, UiJobs& uiJobs) {
    constexpr int maxAsked = 48;
    int asked = 0;
    for (const TileKey& key : keys) {
        const auto held = sheet_->tiles.find(key);
        const bool isPainted = held != sheet_->tiles.end();
        const bool isNeeded = withRoads ? isPainted && !held->second.hasRoads : !isPainted;
        if (!isNeeded) continue;
        if (++asked > maxAsked) break;
        const auto [level, i, j] = key;
        const raster::Area area{cornerOf(level, i, j) + tileSize(level) / 2, std::ldexp(1, level), paintedPixels};
        const map::MapLook look{.style = sheet_->style,
                                .range = *sheet_->relief,
                                .contourInterval = sheet_->contours ? map::contourIntervalFor(area.cell) : 0,
                                .roads = withRoads};
        const auto paint = [terrain = sheet_->terrain, area, look, key, owner = std::weak_ptr{sheet_}] {
            map::MapRows rows = map::paintMap(terrain, area, {0, paintedPixels}, look);
            decltype(Tile::dry) dry{};
            constexpr std::size_t side = tilePixels / blocks;
            for (std::size_t y = 0; y < tilePixels; ++y) {
                for (std::size_t x = 0; x < tilePixels; ++x)
                    dry[y / side * blocks + x / side] += rows.dry[(y + 1) * paintedPixels + x + 1];
            }
            return [owner, key, dry, roads = look.roads, colours = std::move(rows.colours)] {
                if (const auto sheet = owner.lock())
                    sheet->tiles.insert_or_assign(key, Tile{{paintedPixels, colours}, dry, roads});
            };
        };
        uiJobs.request(hashOf(hashOf(sheet_->number, level, 0), i, j), paint);
    }
    return asked == 0;
}

bool MapTiles::drawBest(Sheet& sheet, const TileKey& key, const Projection& projection) const {
    const auto [level, i, j] = key;
    const glm::dvec2 corner = cornerOf(level, i, j);
    for (int up = 0; up <= standInLevels; ++up) {
        const auto found = sheet.tiles.find({level + up, i >> up, j >> up});
        if (found == sheet.tiles.end()) continue;
        found->second.lastDrawn = frame_;
        const auto within = [&](glm::dvec2 place) {
            const glm::dvec2 share = (place - std::apply(cornerOf, found->first)) / tileSize(level + up);
            return im((share * double{tilePixels} + 1.0) / double{paintedPixels});
        };
        const glm::dvec2 opposite = cornerOf(level, i + 1, j + 1);
        ImGui::GetWindowDrawList()->AddImage(textureOf(found->second.image), im(projection.toScreen(corner)),
                                             im(projection.toScreen(opposite)), within(corner), within(opposite));
        return true;
    }
    return false;
}

void MapTiles::countLand(const std::vector<TileKey>& keys, const Projection& projection) {
    const glm::dvec2 northWest = projection.toWorld({0, 0});
    const glm::dvec2 southEast = projection.toWorld(displaySize());
    double dry = 0;
    double all = 0;
    for (const TileKey& key : keys) {
        Tile& tile = sheet_->tiles.at(key);
        const double side = tileSize(std::get<0>(key)) / blocks;
        const glm::dvec2 corner = std::apply(cornerOf, key);
        for (std::size_t block = 0; block < tile.dry.size(); ++block) {
            const glm::dvec2 from = corner + glm::dvec2{block % blocks, block / blocks} * side;
            const glm::dvec2 seen = glm::max(glm::min(from + side, southEast) - glm::max(from, northWest), 0.0);
            dry += seen.x * seen.y * tile.dry[block];
            all += seen.x * seen.y;
        }
        tile.lastDrawn = frame_;
    }
    constexpr double side = double{tilePixels} / blocks;
    if (all > 0) landShare_ = dry / (all * side * side);
}

void MapTiles::forgetOldest(std::size_t kept) {
    if (sheet_->tiles.size() <= kept + kept / 4) return;
    std::vector<std::uint64_t> ages;
    for (const auto& [key, tile] : sheet_->tiles) ages.push_back(tile.lastDrawn);
    std::ranges::sort(ages, std::greater{});
    std::erase_if(sheet_->tiles, [&](const auto& entry) {
        return entry.second.lastDrawn <= ages[kept] && entry.second.lastDrawn != frame_;
    });
}

void MapTiles::keepUntouched(const stream::Scene& scene) {
    if (!former_ || former_->style != sheet_->style || former_->contours != sheet_->contours) return;
    const std::optional<Box> changed = scene.changedSince(former_->version);
    if (!changed) return;
    sheet_->relief = former_->relief;
    for (const auto& [key, tile] : former_->tiles) {
        const auto [level, i, j] = key;
        // Its border, and the shading of that, read two cells further.
        if (!squareOf({i, j}, tileSize(level)).grown(std::ldexp(2, level)).overlaps(*changed))
            sheet_->tiles.emplace(key, tile);
    }
}

void MapTiles::draw(const Terrain& terrain, const stream::Scene& scene, const MapView& view,
                    const Projection& projection, UiJobs& uiJobs) {
    ++frame_;
    // A change waits for the last one's sketch, so that a drag that never pauses still shows progress.
    if (!sheet_ || (sketched_ && (!sameLand(sheet_->terrain, terrain) || sheet_->style != view.style ||
                                  sheet_->contours != view.contours))) {
        former_ = std::exchange(
            sheet_, std::make_shared<Sheet>(Sheet{terrain, view.style, view.contours, frame_, scene.version()}));
        keepUntouched(scene);
    }
    const int level = levelFor(projection);
    const std::vector<TileKey> sketch = inView(level + sketchLevels, projection);
    const std::vector<TileKey> sharp = inView(level, projection);
    contourInterval_ = map::contourIntervalFor(std::ldexp(1, level));
    // The relief is the range of heights that the colours span. No tile is painted until it is known.
    if (!sheet_->relief) {
        uiJobs.request(hashOf(sheet_->number, "relief"), [land = sheet_->terrain, owner = std::weak_ptr{sheet_}] {
            return [owner, relief = map::worldHeightRange(land)] {
                if (const auto sheet = owner.lock()) sheet->relief = relief;
            };
        });
    }
    sketched_ = sheet_->relief && request(sketch, /*withRoads=*/false, uiJobs);
    if (sheet_->relief) request(sharp, /*withRoads=*/false, uiJobs);
    if (sketched_) {
        former_.reset();
        countLand(sketch, projection);
    }
    for (const TileKey& key : sharp) {
        if (!drawBest(*sheet_, key, projection) && former_) drawBest(*former_, key, projection);
    }
    constexpr std::size_t fewestCachedTiles = 400;
    forgetOldest(std::max<std::size_t>(fewestCachedTiles, 2 * sharp.size()));
}

void MapTiles::addRoads(const Projection& projection, UiJobs& uiJobs) {
    if (sheet_->relief && projection.metresPerUnit <= map::coarsestRoadScale)
        request(inView(levelFor(projection), projection), /*withRoads=*/true, uiJobs);
}

}  // namespace ridgeline::ui
