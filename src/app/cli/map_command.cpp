// The `map` command.
#include <fmt/format.h>

#include <algorithm>
#include <iostream>

#include "app/cli/commands.hpp"
#include "app/cli/progress.hpp"
#include "map/map_overlay.hpp"
#include "map/map_picture.hpp"
#include "platform/process.hpp"

namespace ridgeline::app {
namespace {

/// Returns a square that holds the whole walk with a margin, and is at least 2 km across.
Box frameOf(const gps::Walk& walk) {
    std::optional<Box> box;
    const auto include = [&](glm::dvec2 place) {
        const Box point = Box::around({place.x, place.y}, 0);
        box = box.value_or(point).joined(point);
    };
    for (const std::vector<glm::dvec2>& line : walk.lines) std::ranges::for_each(line, include);
    for (const gps::Walk::Waypoint& waypoint : walk.waypoints) include(waypoint.place);
    const Box all = box.value_or(Box{});
    constexpr double halfSideShare = 0.65;  // Of the walk's extent. What is over a half is the margin.
    constexpr double minHalfSideMetres = 1000.0;
    return Box::around(all.middle(), std::max({halfSideShare * (all.east - all.west),
                                               halfSideShare * (all.south - all.north), minHalfSideMetres}));
}

}  // namespace

void drawMap(const Options& options) {
    platform::installInterruptHandlers();
    const MapOptions& map = options.map;
    if (map.cell && map.size) throw InputError{"--cell and --size both say how wide the map is; give one of them"};
    raster::Area area = options.area;
    const Terrain terrain = world::terrainOf(options.world);
    const Box usual = Box::around({}, MapOptions::usualSize / 2);
    Box shown = options.world.heightmap ? terrain::landOf(terrain).extent.value_or(usual) : usual;
    if (!options.areaCentreGiven) {
        // A walk is a recorded route, from --track.
        if (options.walk) shown = frameOf(*options.walk);
        area.centre = {shown.middle().x, shown.middle().z};
    }
    const double whole = std::max({shown.east - shown.west, shown.south - shown.north, 1.0});
    area.cell = map.cell.value_or(map.size.value_or(whole) / std::max(1, area.pixels - 1));

    map::MapSettings settings = map.settings;
    if (!embedded::fonts().empty()) settings.typeFace = embedded::fonts().front().second;
    if (const importer::Globe* globe = world::globeOf(options.world)) settings.north = globe->northAt(area.centre);
    if (options.walk) {
        settings.track = options.walk->lines;
        for (const auto& [name, place] : options.walk->waypoints)
            settings.waypoints.push_back({.name = name, .x = place.x, .z = place.y});
    }
    jobs::Scheduler scheduler{options.threads};
    // The share of the map that is dry land, 0 to 1.
    const double dry = map::writeMap(terrain, area, settings, options.out, {&scheduler, progressOnTerminal("map")});
    std::cout << fmt::format("land {:.1f}%\n", dry * 100);
}

}  // namespace ridgeline::app
