#include "digest.hpp"

#include <array>
#include <cstdio>
#include <vector>

#include "game/expedition/start.hpp"
#include "ridgeline/places.hpp"
#include "terrain/places/place_index.hpp"
#include "terrain/sampling/sampler.hpp"
#include "terrain/scatter/scatter.hpp"

namespace ridgeline::test {
namespace {

using terrain::Channel;

constexpr double digestReach = 3000;  ///< Metres.

void addPlace(Digest& digest, const Place& place) {
    digest.add(static_cast<int>(place.kind), place.x, place.z, place.height);
    digest.addText(place.name);
}

std::string groundDigests(const Terrain& terrain, const std::vector<Grid>& grids) {
    Digest heights;
    Digest water;
    Digest regions;
    for (const Grid& grid : grids) {
        terrain::Raster map;
        map.sample(*terrain::landOf(terrain).ground, grid, 0,
                   {Channel::height, Channel::water, Channel::flowX, Channel::flowZ, Channel::region, Channel::forest,
                    Channel::desert, Channel::snow, Channel::road, Channel::field});
        for (std::size_t i = 0; i < grid.count(); ++i) {
            const auto at = [&](Channel channel) { return map.row(channel, 0)[i]; };
            heights.add(at(Channel::height));
            water.add(at(Channel::water), at(Channel::flowX), at(Channel::flowZ));
            regions.add(at(Channel::region), at(Channel::forest), at(Channel::desert), at(Channel::snow),
                        at(Channel::road), at(Channel::field));
        }
        heights.add(terrain.groundHeight(grid.x + 0.3, grid.z + 0.6));
    }
    return heights.named("heights") + water.named("water") + regions.named("regions");
}

std::string scatterDigest(const Terrain& terrain, const std::vector<Vector>& places) {
    Digest digest;
    for (const Vector place : places) {
        for (const terrain::ScatterLayer layer : terrain::scatterLayers) {
            std::vector<terrain::Prop> props;
            terrain::scatter(terrain, layer, cellAt(place, terrain::cellSizeOf(layer)), 32, props);
            for (const terrain::Prop& prop : props) {
                digest.add(prop.x, prop.y, prop.z, prop.size, prop.turn, prop.tint, prop.climate,
                           static_cast<int>(prop.species), prop.variant);
            }
        }
    }
    return digest.named("scatter");
}

std::string roadDigest(const std::vector<Road>& roads) {
    Digest digest;
    for (const Road& road : roads) {
        addPlace(digest, road.from);
        addPlace(digest, road.to);
        digest.add(road.width);
        for (const RoadPoint& point : road.points) digest.add(point.x, point.z, point.height, point.bridge);
    }
    return digest.named("roads");
}

std::string structureDigest(const Terrain& terrain, Vector middle) {
    Digest digest;
    for (const terrain::Structure& built : terrain::structuresIn(terrain, Box::around(middle, digestReach))) {
        const Plot& plot = built.plot;
        digest.add(static_cast<int>(built.kind), plot.middle.x, plot.middle.z, plot.axis.x, plot.axis.z,
                   plot.halfLength, plot.halfWidth, built.groundHeight, built.bodyHeight, built.roofHeight,
                   static_cast<int>(built.region), built.doorAtEnd);
        digest.addBits(built.hash);
        digest.addBits(built.villageHash);
        for (const terrain::Sign& sign : built.signs) {
            digest.addText(sign.name);
            digest.add(sign.metres, sign.toward.x, sign.toward.z);
        }
    }
    return digest.named("structures");
}

}  // namespace

std::string Digest::named(std::string_view name) const {
    std::array<char, 9> digits{};
    std::snprintf(digits.data(), digits.size(), "%08x", static_cast<unsigned>(bits_ >> 32U));
    return " " + std::string{name} + " " + digits.data();
}

std::string worldDigests(const Terrain& terrain, double x, double z) {
    const std::vector<Road> roads = roadsNear(terrain, x, z, digestReach);

    // Looked at closely: the middle, the nearest place of each kind, and half-way along a road.
    std::vector<Vector> closeUps{{x, z}};
    Digest places;
    unsigned kindsSeen = 0;
    for (const Place& place : placesNear(terrain, x, z, digestReach)) {
        addPlace(places, place);
        const unsigned kind = 1U << static_cast<unsigned>(place.kind);
        if ((kindsSeen & kind) == 0) closeUps.push_back({place.x, place.z});
        kindsSeen |= kind;
    }
    if (!roads.empty()) {
        const RoadPoint& halfWay = roads.front().points[roads.front().points.size() / 2];
        closeUps.push_back({halfWay.x, halfWay.z});
    }
    std::vector<Grid> grids{{x - digestReach, z - digestReach, 46.7, 129, 129}};
    for (const Vector place : closeUps) grids.push_back({place.x - 90, place.z - 90, 2.3, 80, 80});

    const game::Start found = game::findStart(terrain);
    Digest start;
    start.add(found.x, found.z, found.yaw);
    return groundDigests(terrain, grids) + scatterDigest(terrain, closeUps) + places.named("places") +
           roadDigest(roads) + structureDigest(terrain, {x, z}) + start.named("start");
}

std::string format2Digests(const Terrain& terrain, double x, double z) {
    Digest wonders;
    for (const terrain::Wonder& wonder : terrain::wondersIn(terrain, Box::around({x, z}, digestReach))) {
        wonders.add(static_cast<int>(wonder.kind), wonder.place.x, wonder.place.z, wonder.height, wonder.axis.x,
                    wonder.axis.z, wonder.radius);
        wonders.addText(wonder.name);
    }
    return worldDigests(terrain, x, z) + wonders.named("wonders");
}

}  // namespace ridgeline::test
