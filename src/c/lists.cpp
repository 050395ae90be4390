// The C API's lists of what is on a land.
#include <deque>
#include <variant>

#include "c/boundary.hpp"
#include "c/lists.hpp"
#include "ridgeline/places.hpp"

using namespace ridgeline;
using namespace ridgeline::c;

struct rl_list {
    std::vector<std::variant<rl_plant, rl_structure, rl_place, rl_line, rl_river, rl_lake>> items;
    // What the items point to. A deque does not move what it holds.
    std::deque<std::string> names;
    std::deque<std::vector<double>> points;
    std::deque<std::vector<size_t>> sizes;

    const char* keep(std::string_view name) { return names.emplace_back(name).c_str(); }
};

namespace {

constexpr size_t valuesAPoint = 5;

/// `itemOf` takes the list, for what it must keep, and one of what `find` gave.
template <class Find, class ItemOf>
rl_list* listOf(const Find& find, const ItemOf& itemOf) {
    return guarded([&] {
        auto list = std::make_unique<rl_list>();
        for (const auto& found : find()) list->items.emplace_back(itemOf(*list, found));
        return list.release();
    });
}

/// One of the library's own names, which last for ever and end in a zero.
const char* lasting(std::string_view name) { return &name.front(); }  // NOLINT(readability-container-data-pointer)

}  // namespace

size_t rl_list_count(const rl_list* list) { return list == nullptr ? 0 : list->items.size(); }

const void* rl_list_at(const rl_list* list, size_t index) {
    if (index >= rl_list_count(list)) return nullptr;
    return std::visit([](const auto& item) -> const void* { return &item; }, list->items[index]);
}

void rl_list_free(rl_list* list) { delete list; }

rl_list* rl_plants_in(const rl_terrain* terrain, const rl_extent* extent, int32_t with_small) {
    const PlantSelection selection = with_small == 0 ? PlantSelection::large : PlantSelection::all;
    return listOf([&] { return plantsIn(terrainOf(terrain), extentOf(extent), selection); },
                  [](rl_list& /*list*/, const Plant& it) {
                      return rl_plant{lasting(it.species), it.x,           it.z,      it.y, it.yaw, it.scale,
                                      it.height,           it.solidRadius, it.variant};
                  });
}

rl_list* rl_structures_in(const rl_terrain* terrain, const rl_extent* extent) {
    return listOf([&] { return placedStructuresIn(terrainOf(terrain), extentOf(extent)); },
                  [](rl_list& /*list*/, const PlacedStructure& it) {
                      return rl_structure{lasting(it.kind), it.x,     it.z,     it.y,   it.yaw,
                                          it.length,        it.width, it.walls, it.roof};
                  });
}

rl_list* rl_places_near(const rl_terrain* terrain, double x, double z, double radius) {
    return listOf([&] { return placesNear(terrainOf(terrain), x, z, radius); },
                  [](rl_list& list, const Place& it) {
                      return rl_place{lasting(nameOf(it.kind)), list.keep(it.name), it.x, it.z, it.height};
                  });
}

rl_list* rl_wonders_in(const rl_terrain* terrain, const rl_extent* extent) {
    return listOf([&] { return placedWondersIn(terrainOf(terrain), extentOf(extent)); },
                  [](rl_list& list, const PlacedWonder& it) {
                      return rl_place{lasting(it.kind), list.keep(it.name), it.x, it.z, it.y};
                  });
}

rl_list* ridgeline::c::riverListOf(const std::vector<RiverCourse>& rivers) {
    auto list = std::make_unique<rl_list>();
    for (const RiverCourse& river : rivers) {
        std::vector<double>& values = list->points.emplace_back();
        for (const RiverPoint& it : river.points)
            values.insert(values.end(), {it.x, double{it.level}, it.z, double{it.width}, double{it.depth}});
        list->items.emplace_back(
            rl_river{{river.points.size(), values.data()}, river.id, river.downstream, double{river.discharge}});
    }
    return list.release();
}

rl_list* rl_rivers_in(const rl_terrain* terrain, const rl_extent* extent) {
    return guarded([&] { return riverListOf(riversIn(terrainOf(terrain), extentOf(extent))); });
}

rl_list* rl_roads_near(const rl_terrain* terrain, double x, double z, double radius) {
    return listOf([&] { return roadsNear(terrainOf(terrain), x, z, radius); },
                  [](rl_list& list, const Road& road) {
                      std::vector<double>& values = list.points.emplace_back();
                      for (const RoadPoint& it : road.points)
                          values.insert(values.end(), {it.x, double{it.height}, it.z, double{road.width}, 0});
                      return rl_line{values.size() / valuesAPoint, values.data()};
                  });
}

rl_list* rl_lakes_in(const rl_terrain* terrain, const rl_grid* grid) {
    return listOf([&] { return lakesIn(terrainOf(terrain), windowOf(grid)); },
                  [](rl_list& list, const LakeOutline& lake) {
                      std::vector<double>& values = list.points.emplace_back();
                      std::vector<size_t>& sizes = list.sizes.emplace_back();
                      for (const std::vector<ShorePoint>& ring : lake.rings) {
                          sizes.push_back(ring.size());
                          for (const ShorePoint& it : ring) values.insert(values.end(), {it.x, it.z});
                      }
                      return rl_lake{lake.area, lake.level, lake.depth, sizes.size(), sizes.data(), values.data()};
                  });
}
