#include "terrain/features/group_map.hpp"

#include <utility>

#include "terrain/drain/carved_rivers.hpp"

namespace ridgeline::terrain {
namespace {

/// Metres that a river keeps from the edge of a group's reach, besides the width of its widest valley.
constexpr float reachMargin = 30;

}  // namespace

Grid routingGridOf(const Footprint& footprint) {
    constexpr double finestStep = 14;  // Metres.
    constexpr double mostCells = 220;  // Along a side.
    const Box box = footprint.reach.grown(double{reachMargin - CarvedRivers::widestValley});
    // The step changes only in jumps, and cells are fixed in the world, so streams stay still while a feature is
    // dragged.
    double step = finestStep;
    while (std::max(box.east - box.west, box.south - box.north) > step * mostCells) step *= 1.25;
    const Cell first = cellAt({box.west, box.north}, step);
    const Cell last = cellAt({box.east, box.south}, step);
    return {static_cast<double>(first.i) * step, static_cast<double>(first.j) * step, step,
            static_cast<int>(last.i - first.i) + 3, static_cast<int>(last.j - first.j) + 3};
}

bool GroupMap::Site::isPassable() const { return beyond < detourWidth - CarvedRivers::widestValley - reachMargin; }

Cell GroupMap::cellOf(Vector place) const {
    const auto along = [&](double metres) { return static_cast<std::int64_t>(std::floor(metres / step_ + 0.5)); };
    return {along(place.x), along(place.z)};
}

Vector GroupMap::placeOf(Cell cell) const {
    return Vector{static_cast<double>(cell.i), static_cast<double>(cell.j)} * step_;
}

std::pair<GroupMap::Key, std::size_t> GroupMap::locate(Cell cell) {
    const std::int64_t column = cell.i & (tileSide - 1);
    const std::int64_t row = cell.j & (tileSide - 1);
    return {{cell.i - column, cell.j - row}, static_cast<std::size_t>(row * tileSide + column)};
}

GroupMap::Tile& GroupMap::tileAt(Key key) {
    const auto [found, isNew] = tiles_.try_emplace(key);
    if (isNew) {
        sampleTile(key, found->second);
        for (const WaterMark& mark : std::exchange(waitingMarks_[key], {})) applyMark(mark, found->second);
    }
    return found->second;
}

const GroupMap::Site& GroupMap::at(Cell cell) {
    const auto [key, index] = locate(cell);
    return tileAt(key).sites[index];
}

bool GroupMap::isCatchmentOf(std::size_t feature, Cell cell) {
    const auto [key, index] = locate(cell);
    const Tile& tile = tileAt(key);
    const auto found = tile.catchments.find(feature);
    return found != tile.catchments.end() && found->second[index];
}

/// Fills the sites of the tile whose first cell is `key`, from the ground as the features reshape it.
void GroupMap::sampleTile(Key key, Tile& tile) const {
    Points points;
    for (std::int64_t j = 0; j < tileSide; ++j) {
        for (std::int64_t i = 0; i < tileSide; ++i) {
            const Vector place = placeOf({key.first + i, key.second + j});
            points.add(place.x, place.z);
        }
    }
    points.seal();
    Landforms::Nearness near = land_->nearnessOf(points);
    if (std::ranges::min(near.beyond) >= detourWidth) return;
    const Detail detail{step_};
    Samples ground;
    land_->context().ground->sample(points, detail, ground);
    land_->shapeSlopes(points, detail, near, ground);
    for (std::size_t k = 0; k < near.features.size(); ++k) {
        // This leaves out only a mountain's very fringe. Islands are raised later, and so have no streams.
        std::bitset<tileCells> cells;
        for (std::size_t i = 0; i < tileCells; ++i) cells[i] = near.catchments[k][i] > 0.02f;
        if (cells.any()) tile.catchments.emplace(near.features[k], cells);
    }
    land_->shapeLevels(points, detail, near, ground);
    for (std::size_t i = 0; i < tileCells; ++i) {
        Site& site = tile.sites[i];
        site.height = ground[Channel::height][i];
        site.beyond = near.beyond[i];
        const bool still = ground[Channel::flowX][i] == 0 && ground[Channel::flowZ][i] == 0;
        // A lake or the sea can receive a river where it is more than 0.2 m deep.
        site.takesRivers = still && ground[Channel::water][i] > ground[Channel::height][i] + 0.2f;
        if (site.takesRivers) site.water = {{{points.x[i], points.z[i]}, ground[Channel::water][i]}, true};
        for (std::size_t k = 0; k < near.features.size(); ++k) {
            const Footprint& footprint = land_->footprints()[near.features[k]];
            const FeatureKind kind = footprint.feature.kind;
            if (kind == FeatureKind::flat || kind == FeatureKind::village)
                site.keptDry = site.keptDry || near.distances[k][i] < footprint.radius + 45;
        }
    }
}

void GroupMap::applyMark(const WaterMark& mark, Tile& tile) const {
    Site& site = tile.sites[locate(cellOf(mark.point.place)).second];
    if (site.water && site.water->open) return;
    site.water = {mark.point};
    site.takesRivers = mark.takesRivers;
}

void GroupMap::addMark(const WaterMark& mark) {
    const Key key = locate(cellOf(mark.point.place)).first;
    if (const auto found = tiles_.find(key); found != tiles_.end()) {
        applyMark(mark, found->second);
    } else {
        waitingMarks_[key].push_back(mark);
    }
}

void GroupMap::clearMarks() {
    waitingMarks_.clear();
    for (auto& [key, tile] : tiles_) {
        for (Site& site : tile.sites) {
            if (!site.water || site.water->open) continue;
            site.water.reset();
            site.takesRivers = false;
        }
    }
}

GroupMap& GroupMaps::of(std::size_t feature) {
    const double step = routingGridOf(land_->footprints()[feature]).step;
    const auto [found, isNew] = maps_.try_emplace(step, *land_, step);
    for (std::size_t i = 0; isNew && i < marks_.size(); ++i) found->second.addMark(marks_[i]);
    return found->second;
}

GroupMap& GroupMaps::near(Vector place) {
    std::size_t nearest = 0;
    float least = 1e9f;
    for (std::size_t feature = 0; feature < land_->footprints().size(); ++feature) {
        const Footprint& footprint = land_->footprints()[feature];
        const float beyond = footprint.reach.holds(place) ? footprint.distanceTo(place) - footprint.width : 1e9f;
        if (beyond >= least) continue;
        least = beyond;
        nearest = feature;
    }
    return of(nearest);
}

void GroupMaps::addMarks(std::span<const CoursePoint> points, bool takesRivers) {
    for (const CoursePoint& point : points) {
        marks_.push_back({point, takesRivers});
        for (auto& [step, map] : maps_) map.addMark(marks_.back());
    }
}

void GroupMaps::clearMarks() {
    marks_.clear();
    for (auto& [step, map] : maps_) map.clearMarks();
}

}  // namespace ridgeline::terrain
