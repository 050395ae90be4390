// ridgeline-digest: prints a digest of each layer of each preset, near the origin and at the world's edge.
// Every build on every machine must print what tests/format1/digests.txt holds.
#include <bit>
#include <cstdio>
#include <string>

#include "ridgeline/noise.hpp"
#include "ridgeline/places.hpp"
#include "terrain/country.hpp"
#include "terrain/sampler.hpp"
#include "terrain/scatter.hpp"

using namespace ridgeline;
using terrain::Channel;
using terrain::Vector;

namespace {

class Digest {
public:
    template <class... Numbers>
    void add(Numbers... numbers) {
        ((bits_ = noise::mix(bits_ ^ std::bit_cast<std::uint64_t>(static_cast<double>(numbers)))), ...);
    }
    void addText(const std::string& text) { bits_ = noise::hash(bits_, text); }
    void print(const char* name) const { std::printf(" %s %08x", name, static_cast<unsigned>(bits_ >> 32U)); }

private:
    std::uint64_t bits_ = 0;
};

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
    for (const terrain::Structure& built : terrain::structuresIn(terrain, terrain::Box::around(middle, 1700))) {
        places.add(built.plot.middle.x, built.plot.middle.z, built.plot.axis.x, built.base, built.walls, built.roof);
    }

    // A wide grid, and a close one over a village if there is one.
    Digest heights;
    Digest water;
    Digest regions;
    for (const Grid& grid : {Grid{middle.x - 2400, middle.z - 2400, 37.3, 129, 129},
                             Grid{closeBy.x - 100, closeBy.z - 100, 1.7, 120, 120}}) {
        terrain::Raster map;
        map.sample(TerrainAccess::landOf(terrain), grid, 0,
                   {Channel::height, Channel::water, Channel::flowX, Channel::region, Channel::forest});
        for (std::size_t i = 0; i < grid.count(); ++i) {
            heights.add(map.row(Channel::height, 0)[i]);
            water.add(map.row(Channel::water, 0)[i], map.row(Channel::flowX, 0)[i]);
            regions.add(map.row(Channel::region, 0)[i], map.row(Channel::forest, 0)[i]);
        }
    }
    Digest scatter;
    for (const terrain::Storey storey : terrain::storeys) {
        std::vector<terrain::Prop> props;
        terrain::scatter(terrain, storey, terrain::cellAt(closeBy, terrain::cellSizeOf(storey)), 48, props);
        for (const terrain::Prop& prop : props)
            scatter.add(prop.x, prop.y, prop.z, prop.size, prop.tint, static_cast<int>(prop.species));
    }
    heights.print("heights");
    water.print("water");
    regions.print("regions");
    scatter.print("scatter");
    places.print("places");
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
        digest.print(name);
    }
    std::printf("\n");
}

}  // namespace

int main(int argc, char** argv) {
    if (argc > 1 && std::string_view{argv[1]} == "--instruction-set")
        return std::puts(std::string{instructionSet()}.c_str()) < 0 ? 1 : 0;
    printNoises();
    for (const std::string& preset : Recipe::presets()) {
        for (const bool far : {false, true}) {
            std::printf("%-11s %-4s", preset.c_str(), far ? "far" : "near");
            printLayers(Terrain{Recipe::fromSeed(4, preset)},
                        far ? Vector{worldReach - 5000, 5000 - worldReach} : Vector{1500, 1500});
            std::printf("\n");
        }
    }
}
