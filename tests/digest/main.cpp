// ridgeline-digest: prints digests of the noises and of released worlds.
// Every build on every machine must print what digests.txt and then worlds.txt hold, in tests/format1, and with
// --format=2 or 3 what worlds.txt holds in tests/format2 or tests/format3.
#include <array>
#include <cmath>
#include <cstdio>
#include <sstream>

#include "core/text.hpp"
#include "digest.hpp"
#include "released_worlds.hpp"
#include "ridgeline/erode.hpp"
#include "ridgeline/heightmap.hpp"
#include "ridgeline/noise.hpp"
#include "ridgeline/places.hpp"
#include "terrain/places/place_index.hpp"
#include "terrain/sampling/sampler.hpp"
#include "terrain/scatter/scatter.hpp"

using namespace ridgeline;
using terrain::Channel;
using test::Digest;

namespace {

void print(const Digest& digest, const char* name) { std::printf("%s", digest.named(name).c_str()); }

void printLayers(const Terrain& terrain, Vector middle) {
    Digest places;
    Vector closeBy = middle;
    for (const Place& place : placesNear(terrain, middle.x, middle.z, 2500)) {
        places.add(static_cast<int>(place.kind), place.x, place.z, place.height);
        places.addText(place.name);
        if (place.kind == PlaceKind::village && closeBy == middle) closeBy = {place.x, place.z};
    }
    for (const Road& road : roadsNear(terrain, middle.x, middle.z, 2500)) {
        for (const RoadPoint& point : road.points) places.add(point.x, point.z, point.height, point.bridge);
    }
    for (const terrain::Structure& built : terrain::structuresIn(terrain, Box::around(middle, 1700))) {
        places.add(built.plot.middle.x, built.plot.middle.z, built.plot.axis.x, built.groundHeight, built.bodyHeight,
                   built.roofHeight);
    }

    // A wide grid, and a close one over a village if there is one.
    Digest heights;
    Digest water;
    Digest regions;
    for (const Grid& grid : {Grid{middle.x - 2400, middle.z - 2400, 37.3, 129, 129},
                             Grid{closeBy.x - 100, closeBy.z - 100, 1.7, 120, 120}}) {
        terrain::Raster map;
        map.sample(*terrain::landOf(terrain).ground, grid, 0,
                   {Channel::height, Channel::water, Channel::flowX, Channel::region, Channel::forest});
        for (std::size_t i = 0; i < grid.count(); ++i) {
            heights.add(map.row(Channel::height, 0)[i]);
            water.add(map.row(Channel::water, 0)[i], map.row(Channel::flowX, 0)[i]);
            regions.add(map.row(Channel::region, 0)[i], map.row(Channel::forest, 0)[i]);
        }
    }
    Digest scatter;
    for (const terrain::ScatterLayer layer : terrain::scatterLayers) {
        std::vector<terrain::Prop> props;
        terrain::scatter(terrain, layer, cellAt(closeBy, terrain::cellSizeOf(layer)), 48, props);
        for (const terrain::Prop& prop : props)
            scatter.add(prop.x, prop.y, prop.z, prop.size, prop.tint, static_cast<int>(prop.species));
    }
    print(heights, "heights");
    print(water, "water");
    print(regions, "regions");
    print(scatter, "scatter");
    print(places, "places");
}

/// Each kind, as both sums, plain and warped.
void printNoises() {
    std::printf("%-16s", "noise");
    for (const auto& [kind, name] : {std::pair{NoiseKind::simplex, "simplex"},
                                     {NoiseKind::perlin, "perlin"},
                                     {NoiseKind::value, "value"},
                                     {NoiseKind::white, "white"},
                                     {NoiseKind::cellular, "cellular"}}) {
        Digest digest;
        for (const NoiseSettings& settings :
             {NoiseSettings{.seed = 4, .kind = kind, .octaves = 6},
              {.seed = 5, .kind = kind, .fractal = Fractal::ridged, .octaves = 9, .lacunarity = 2.3, .warp = 40}}) {
            std::array<float, 400> values{};
            for (const double corner : {-30.0, worldReach - 100}) {
                Noise{settings}.sample({corner, -corner, 3.3, 20, 20}, values);
                for (const float value : values) digest.add(value);
            }
        }
        print(digest, name);
    }
    std::printf("\n");
}

using Digests = std::string (*)(const Terrain& terrain, double x, double z);

void printWorld(const test::ReleasedWorld& world, Digests digestsOf) {
    Recipe recipe = Recipe::fromSeed(world.seed, world.preset);
    std::istringstream sliders{std::string{world.sliders}};
    for (std::string key, value; std::getline(sliders >> std::ws, key, '=') && sliders >> value;)
        recipe.set(key, parseNumber(key, value));
    const std::string line = std::string{world.preset} + " " + std::to_string(world.seed) + ":" +
                             digestsOf(Terrain{recipe}, world.x, world.z);
    std::puts(line.c_str());
}

/// Land from a user's function: ridges that fall to a sea in the south, with and without earthworks.
void printGivenLand() {
    const auto ridges = [](double x, double z) {
        const auto zigzag = [](double turns) { return std::abs(turns - std::floor(turns) - 0.5); };
        return 40 - z / 40 + 150 * zigzag(x / 2900) * zigzag(z / 1700 + x / 9000);
    };
    for (const Levelling levelling : {Levelling::none, Levelling::fromRecipe})
        std::puts(("function:" + test::worldDigests(Terrain{ridges, Recipe::fromSeed(9), levelling}, 0, 0)).c_str());
}

/// Every kind of feature, and every brush.
Recipe edited(Recipe recipe) {
    recipe.setFeatures({{FeatureKind::peak, {{-300, -1500}}, 900, 700},
                        {FeatureKind::ridge, {{900, -1900}, {1700, -1200}, {1900, -300}}},
                        {FeatureKind::flat, {{0, 300}}, 700, 40},
                        {FeatureKind::lake, {{-250, -250}}, 160, 45},
                        {FeatureKind::bay, {{-400, 1900}}, 600},
                        {FeatureKind::river, {{-250, -250}, {-420, 500}, {-400, 1700}}},
                        {FeatureKind::village, {{250, 350}}},
                        {FeatureKind::road, {{250, 350}, {-100, 620}, {-560, 520}}},
                        {FeatureKind::forest, {{100, -60}}},
                        {FeatureKind::clearing, {{60, -40}}}});
    std::vector<Dab> dabs;
    for (const Brush brush : {Brush::raise, Brush::lower, Brush::smooth, Brush::flatten, Brush::plant, Brush::clear}) {
        const double x = -60.0 + 25 * static_cast<int>(brush);
        for (const double z : {-30.0, -21.5, 4.25}) dabs.push_back({brush, x, z, 35, 0.8, 44, 0.1, -0.05});
    }
    return recipe.addDabs(dabs);
}

void printFormat2() {
    for (const test::ReleasedWorld& world : test::format2Worlds) printWorld(world, test::format2Digests);
    for (const char* preset : {"default", "continent"}) {
        const Terrain terrain{edited(Recipe::fromSeed(6, preset))};
        std::puts(("edited " + std::string{preset} + ":" + test::format2Digests(terrain, 0, 0)).c_str());
    }
}

/// Every kind of feature and brush that format 3 added, about a place. `turn` picks among their options.
Recipe editedInFormat3(Recipe recipe, Vector middle, std::size_t turn) {
    const auto at = [&](double x, double z) { return FeaturePoint{middle.x + x, middle.z + z}; };
    const auto optional = [&](double value) { return turn % 2 == 0 ? std::optional{value} : std::nullopt; };
    recipe.setFeatures(
        {{.kind = FeatureKind::range,
          .points = {at(-2600, -200), at(-900, -1500), at(300, -900), at(-700, 500)},
          .height = optional(1900),
          .name = "The Teeth"},
         {.kind = FeatureKind::valley,
          .points = {at(-1200, -600), at(-600, 700), at(200, 1500)},
          .radius = optional(300),
          .profile = static_cast<ValleyProfile>(turn % 3),
          .heights = turn == 1 ? std::vector<double>{700, 400, 250} : std::vector<double>{}},
         {.kind = FeatureKind::horn, .points = {at(1500, -1300)}, .height = optional(2100)},
         {.kind = FeatureKind::lake, .points = {at(600, 300), at(1000, 250), at(1100, 700), at(700, 800)}},
         {.kind = FeatureKind::road, .points = {at(200, -100), at(900, -300)}, .route = true}});
    std::vector<Dab> dabs;
    for (const double x : {1200.0, 1400.0, 1650.0})
        dabs.push_back({Brush::mountain, middle.x + x, middle.z + 1500, 400, 0.6});
    return recipe.addDabs(dabs);
}

constexpr int sketchColumns = 97;
constexpr int sketchRows = 65;

/// Two lumps that rise from the sea, one of which has a hollow in its top.
std::vector<float> lumpySketch() {
    const auto lump = [](int i, int j, double radius) {
        return std::max(0.0, 1 - (i * i + j * j) / (radius * radius));
    };
    std::vector<float> heights;
    for (int j = 0; j < sketchRows; ++j) {
        for (int i = 0; i < sketchColumns; ++i) {
            heights.push_back(static_cast<float>(-30 + 1400 * lump(i - 33, j - 30, 29) +
                                                 800 * lump(i - 68, j - 38, 24) - 300 * lump(i - 68, j - 38, 7)));
        }
    }
    return heights;
}

void printEroded(const char* name, double cell, const ErodeSettings& settings) {
    const ErodedHeights eroded = erode(lumpySketch(), sketchColumns, sketchRows, cell, settings);
    Digest heights;
    Digest layers;
    Digest rivers;
    for (std::size_t k = 0; k < eroded.height.size(); ++k) {
        heights.add(eroded.height[k]);
        layers.add(eroded.flow[k], eroded.wear[k], eroded.deposit[k]);
    }
    for (const RiverCourse& river : eroded.rivers) {
        for (const RiverPoint& point : river.points)
            rivers.add(point.x, point.z, point.level, point.width, point.depth);
        rivers.add(river.downstream, river.discharge);
    }
    std::puts(("erode " + std::string{name} + ":" + heights.named("heights") + layers.named("layers") +
               rivers.named("rivers"))
                  .c_str());
}

void printFormat3() {
    std::size_t turn = 0;
    for (const char* preset : {"continent", "default", "canyonlands", "glacial", "classic", "plains"}) {
        const Vector middle = turn == 3 ? Vector{worldReach - 9000, 9000 - worldReach} : Vector{};
        const Terrain terrain{editedInFormat3(Recipe::fromSeed(11 + turn, preset), middle, turn)};
        std::puts(("edited " + std::string{preset} + ":" + test::format2Digests(terrain, middle.x, middle.z)).c_str());
        ++turn;
    }
    const Recipe reshaping = Recipe::fromSeed(8, "continent").set("reshape", 1);
    std::puts(("reshaped:" +
               test::format2Digests(terrainFromHeights(lumpySketch(), sketchColumns, sketchRows, 60, reshaping), 0, 0))
                  .c_str());

    std::vector<float> mask(std::size_t{sketchColumns} * sketchRows);
    for (std::size_t k = 0; k < mask.size(); ++k) mask[k] = static_cast<float>(k % sketchColumns) / (sketchColumns - 1);
    printEroded("as it comes", 60, {});
    printEroded("finer", 60, {.seed = 18446744073709551615U, .pixels = 700});
    printEroded("wide", 500, {.scale = 3000, .seed = 5, .seaLevel = 200, .pixels = 400});
    printEroded("masked", 25, {.amount = 0.6, .mask = mask, .seed = 6});
}

void printFormat1() {
    printNoises();
    for (const char* preset : test::releasedPresets) {
        for (const bool far : {false, true}) {
            std::printf("%-11s %-4s", preset, far ? "far" : "near");
            printLayers(Terrain{Recipe::fromSeed(4, preset)},
                        far ? Vector{worldReach - 5000, 5000 - worldReach} : Vector{1500, 1500});
            std::printf("\n");
        }
    }
    for (const test::ReleasedWorld& world : test::releasedWorlds) printWorld(world, test::worldDigests);
    printGivenLand();
}

}  // namespace

int main(int argc, char** argv) {
    const std::string_view flag = argc > 1 ? argv[1] : "";
    if (flag == "--instruction-set") {
        std::puts(std::string{instructionSet()}.c_str());
    } else if (flag == "--format=2") {
        printFormat2();
    } else if (flag == "--format=3") {
        printFormat3();
    } else {
        printFormat1();
    }
}
