// The `map` command.
#include <fmt/format.h>

#include <algorithm>
#include <iostream>

#include "app/cli/commands.hpp"
#include "app/cli/progress.hpp"
#include "map/map_picture.hpp"
#include "platform/process.hpp"

#include "map/map_overlay.hpp"

namespace ridgeline::app {

void drawMap(const Options& options) {
    platform::noteInterrupts();
    const MapOptions& map = options.map;
    if (map.cell && map.size) throw InputError{"--cell and --size both say how wide the map is; give one of them"};
    raster::Area area = options.area;
    const Terrain terrain = world::terrainOf(options.world);
    const std::optional<Box> file = options.world.heightmap ? TerrainAccess::landOf(terrain).extent() : std::nullopt;
    const double whole =
        file ? std::max({file->east - file->west, file->south - file->north, 1.0}) : MapOptions::usualSize;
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
    const double dry = map::writeMap(terrain, area, settings, options.out, {&scheduler, progressOnTerminal("map")});
    std::cout << fmt::format("land {:.1f}%\n", dry * 100);
}

}  // namespace ridgeline::app
