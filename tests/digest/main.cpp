// ridgeline-digest: prints digests of the noises and of released worlds.
// Every build on every machine must print what digests.txt and then worlds.txt hold, in tests/format1, and with
// --format=2 what tests/format2/worlds.txt holds.
#include <array>
#include <cmath>
#include <cstdio>
#include <sstream>

#include "core/text.hpp"
#include "digest.hpp"
#include "released_worlds.hpp"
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
    } else {
        printFormat1();
    }
}
