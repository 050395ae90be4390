#include "terrain/scatter/scatter.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "core/assert.hpp"
#include "core/smoothstep.hpp"
#include "terrain/sampling/sampler.hpp"
#include "terrain/scatter/patchiness.hpp"
#include "terrain/scatter/weighted_choice.hpp"
#include "terrain/scatter/wild_scatter.hpp"

namespace ridgeline::terrain {
namespace {

/// A smooth noise from 0 to 1, whose patches are about `metres` across.
float patchiness(std::uint64_t seed, double x, double z, double metres) { return Patchiness{seed, metres}.at(x, z); }

/// What decides which thing, if any, stands in a cell.
struct Site {
    float altitude;    ///< Metres above the sea.
    float aboveWater;  ///< Metres above the water.
    float forest;      ///< This and the next three run from 0 to 1.
    float desert;
    float cold;        ///< Snow lies above about 0.5.
    float damp;        ///< The nearness to a river or lake.
    float woodNoise;   ///< 0 to 1: a noise that changes from one wood to the next.
    float clumpNoise;  ///< 0 to 1: a noise that changes over tens of metres. Plants gather where it is high, and stones
                       ///< where it is low.

    // Each of these is a factor from 0 to 1 on the chance of some species.
    [[nodiscard]] float fertile() const { return smoothstep(1.8f, 3, altitude) * smoothstep(0.3f, 0.6f, aboveWater); }
    [[nodiscard]] float mild() const { return smoothstep(0.5f, 0.2f, desert) * smoothstep(0.36f, 0.15f, cold); }
    [[nodiscard]] float arid() const { return smoothstep(0.5f, 0.8f, desert) * smoothstep(0.3f, 0.1f, cold); }
    [[nodiscard]] float clustered() const { return smoothstep(0.55f, 0.9f, clumpNoise); }
    [[nodiscard]] float stony() const { return smoothstep(0.4f, 0.1f, clumpNoise); }
};

struct Choice {
    Species species;
    float size;  ///< Multiplies the usual size of the species.
};

/// Conifers take cold, high and dry ground, and broadleaved trees take the rest.
Species treeFor(const Site& site, float random) {
    constexpr float leastConiferScore = 1.15f;
    const float coniferScore =
        site.cold * 4 + site.altitude / 520 + site.woodNoise * 1.1f - site.damp * 0.5f + random * 0.4f;
    if (coniferScore > leastConiferScore) {
        const bool betweenClumps = site.clumpNoise + random * 0.5f < 0.5f;
        const bool mildEnoughForPine = site.cold < 0.4f;
        return betweenClumps && mildEnoughForPine ? Species::pine : Species::spruce;
    }
    const bool inClumpOrDamp = site.clumpNoise + site.damp * 0.2f - random * 0.5f > 0.45f;
    return inClumpOrDamp ? Species::birch : Species::oak;
}

/// The random numbers of one cell, each from 0 to 1.
struct CellRandom {
    float pick;    ///< Decides what stands there.
    float kind;    ///< Decides between related species.
    float growth;  ///< Decides its size.
};

/// Trees, desert plants and large boulders.
std::optional<Choice> chooseCanopy(const Site& site, CellRandom random) {
    WeightedChoice choice{random.pick};
    const float woodChance = (0.5f + 0.38f * smoothstep(0.15f, 0.5f, site.clumpNoise)) * site.forest * site.forest;
    const float copseChance =
        site.mild() * (0.003f + site.clustered() * (0.07f * smoothstep(0.5f, 0.9f, site.woodNoise) + 0.3f * site.damp));
    if (choice.wins(site.fertile() * (woodChance + copseChance))) {
        const float stunted = 1 - 0.3f * smoothstep(0.1f, 0.4f, site.cold);
        return Choice{.species = treeFor(site, random.kind),
                      .size = (0.58f + 0.5f * random.growth + 0.16f * site.forest) * stunted};
    }
    const float cactusChance = site.fertile() * site.arid() * (0.025f + 0.09f * site.clustered());
    const bool amongYuccas = random.kind + site.woodNoise > 1.15f;
    if (choice.wins(cactusChance))
        return Choice{.species = amongYuccas ? Species::yucca : Species::cactus, .size = 0.6f + 0.7f * random.growth};
    const float boulderChance =
        0.0005f + site.stony() * (0.012f + 0.08f * smoothstep(0.1f, 0.4f, site.cold) + 0.03f * site.desert);
    if (choice.wins(boulderChance))
        return Choice{.species = Species::boulder, .size = 1.1f + 1.9f * random.growth * random.growth};
    return std::nullopt;
}

/// Bushes at the edges of woods, ferns within them, sage in deserts, and small boulders.
std::optional<Choice> chooseUndergrowth(const Site& site, CellRandom random) {
    WeightedChoice choice{random.pick};
    // 1 at half cover, and 0 both in the open and deep in a wood.
    const float forestEdge = 4 * site.forest * (1 - site.forest);
    const float lushness = site.fertile() * site.mild();
    const float bushChance =
        lushness * (0.003f + 0.14f * forestEdge + site.clustered() * (0.05f + 0.16f * site.forest + 0.2f * site.damp));
    if (choice.wins(bushChance)) return Choice{.species = Species::bush, .size = 0.55f + 0.85f * random.growth};
    const float fernChance = lushness * site.forest * (0.75f - 0.7f * site.clumpNoise);
    if (choice.wins(fernChance)) return Choice{.species = Species::fern, .size = 0.8f + 0.7f * random.growth};
    const float sageChance = site.fertile() * site.arid() * (0.04f + 0.22f * site.clustered());
    if (choice.wins(sageChance)) return Choice{.species = Species::sage, .size = 0.6f + 0.9f * random.growth};
    const float nearWaterline = smoothstep(1.2f, 0.4f, site.aboveWater);
    const float boulderChance = 0.001f + site.stony() * (0.025f + 0.12f * nearWaterline * site.damp);
    if (choice.wins(boulderChance)) return Choice{.species = Species::boulder, .size = 0.4f + 0.6f * random.growth};
    return std::nullopt;
}

/// Pebbles, which are commonest on shores, and hidden by snow.
std::optional<Choice> chooseLitter(const Site& site, CellRandom random) {
    const float nearWaterline = smoothstep(1.5f, 0.3f, site.aboveWater);
    const float density = 0.05f + 0.3f * site.stony() + 0.25f * site.desert + 0.4f * nearWaterline;
    const float snowFree = smoothstep(0.52f, 0.45f, site.cold);
    if (!WeightedChoice{random.pick}.wins(density * snowFree)) return std::nullopt;
    return Choice{.species = Species::pebble, .size = 0.5f + 1.7f * random.growth * random.growth};
}

/// What stands in one cell of a layer, if anything. Each `part` of the cell's hash is a separate random number.
std::optional<Choice> choose(ScatterLayer layer, const Site& site, std::uint64_t hash) {
    const CellRandom random{.pick = unitFloat(hash, /*part=*/0),
                            .kind = unitFloat(hash, /*part=*/1),
                            .growth = unitFloat(hash, /*part=*/2)};
    if (layer == ScatterLayer::canopy) return chooseCanopy(site, random);
    if (layer == ScatterLayer::undergrowth) return chooseUndergrowth(site, random);
    return chooseLitter(site, random);
}

/// Channels at scattered points.
class PointSamples {
public:
    void add(double x, double z) {
        x_.push_back(x);
        z_.push_back(z);
    }

    /// Samples `channels` at every point that has been added.
    void take(const HeightSource& land, std::initializer_list<Channel> channels) {
        Planes planes{};
        for (const Channel channel : channels) {
            values_[channel].resize(x_.size());
            planes[channel] = values_[channel].data();
        }
        sampleBatch(land, x_, z_, planes);
    }

    [[nodiscard]] float at(Channel channel, std::size_t index) const { return values_[channel][index]; }

private:
    std::vector<double> x_;
    std::vector<double> z_;
    PerChannel<std::vector<float>> values_;
};

/// A prop at a random place in a cell, whose species is not yet chosen. It keeps an eighth of a cell from the edges, so
/// that there is a way between neighbouring trunks.
Prop jitteredProp(ScatterLayer layer, Cell cell, std::uint64_t hash) {
    const auto place = [&](std::int64_t index, unsigned part) {
        return (static_cast<double>(index) + 0.125 + 0.75 * double{unitFloat(hash, part)}) * cellSizeOf(layer);
    };
    return {.x = place(cell.i, /*part=*/0),
            .z = place(cell.j, /*part=*/1),
            .turn = unitFloat(hash, /*part=*/2),
            .tint = unitFloat(hash, /*part=*/3)};
}

/// Puts each prop on the mesh's triangle below it, and keeps those whose ground is dry and gentle enough.
void placeOnGround(const HeightSource& land, const std::vector<Prop>& chosen, std::vector<Prop>& out) {
    constexpr float leastAboveWater = 0.05f;    // Metres, at every corner of its metre square.
    constexpr float steepestForBoulder = 0.7f;  // Rise over run.
    PointSamples corners;
    for (const Prop& prop : chosen) {
        for (const double south : {0.0, 1.0}) {
            for (const double east : {0.0, 1.0}) corners.add(std::floor(prop.x) + east, std::floor(prop.z) + south);
        }
    }
    corners.take(land, {Channel::height, Channel::water});
    std::size_t first = 0;
    for (Prop prop : chosen) {
        std::array<float, 4> heights{};  // North-west, north-east, south-west and south-east.
        bool wet = false;
        for (float& height : heights) {
            height = corners.at(Channel::height, first);
            wet = wet || height < corners.at(Channel::water, first) + leastAboveWater;
            ++first;
        }
        const float east = std::max(std::abs(heights[1] - heights[0]), std::abs(heights[3] - heights[2]));
        const float south = std::max(std::abs(heights[2] - heights[0]), std::abs(heights[3] - heights[1]));
        const float slope = std::sqrt(east * east + south * south);
        if (wet || slope > (prop.species == Species::boulder ? steepestForBoulder : steepestWood)) continue;
        const float ground = heightInCell(heights[0], heights[1], heights[2], heights[3],
                                          static_cast<float>(prop.x - std::floor(prop.x)),
                                          static_cast<float>(prop.z - std::floor(prop.z)));
        // It is sunk so that its downhill side does not float.
        const float sunk = 0.4f * slope * sizeOf(prop.species).solidRadius * prop.size;
        prop.y = ground - sunk;
        out.push_back(prop);
    }
}

}  // namespace

void scatter(const Terrain& terrain, ScatterLayer layer, Cell first, int across, std::vector<Prop>& out) {
    RIDGELINE_ASSERT(across >= 0);
    // Thickets, heath and crags are chosen in wild_scatter.cpp.
    if (layer > scatterLayers.back()) {
        scatterWild(terrain, layer, first, across, out);
        return;
    }
    const Land& land = landOf(terrain);
    const std::uint64_t seed = hashOf(terrain.recipe().seed(), "scatter");
    const std::uint64_t layerSeed = hashOf(seed, static_cast<std::int64_t>(layer), 0);
    const auto seaLevel = static_cast<float>(land.seaLevel);

    std::vector<Prop> props;
    std::vector<std::uint64_t> hashes;
    PointSamples samples;
    for (std::int64_t j = first.j; j < first.j + across; ++j) {
        for (std::int64_t i = first.i; i < first.i + across; ++i) {
            const std::uint64_t hash = hashOf(layerSeed, i, j);
            props.push_back(jitteredProp(layer, {i, j}, hash));
            hashes.push_back(mixBits(hash));
            samples.add(props.back().x, props.back().z);
        }
    }
    samples.take(*land.ground,
                 {Channel::height, Channel::water, Channel::damp, Channel::forest, Channel::desert, Channel::snow});

    std::vector<Prop> chosen;
    for (std::size_t k = 0; k < props.size(); ++k) {
        Prop prop = props[k];
        const float height = samples.at(Channel::height, k);
        if (height <= samples.at(Channel::water, k)) continue;
        const Site site{.altitude = height - seaLevel,
                        .aboveWater = height - samples.at(Channel::water, k),
                        .forest = samples.at(Channel::forest, k),
                        .desert = samples.at(Channel::desert, k),
                        .cold = samples.at(Channel::snow, k),
                        .damp = samples.at(Channel::damp, k),
                        .woodNoise = patchiness(seed, prop.x, prop.z, /*metres=*/310),
                        .clumpNoise = patchiness(seed + 1, prop.x, prop.z, /*metres=*/37)};
        const std::optional<Choice> plant = choose(layer, site, hashes[k]);
        if (!plant || land.isClearing({prop.x, prop.z})) continue;
        prop.species = plant->species;
        prop.size = plant->size;
        prop.variant = static_cast<std::uint8_t>((hashes[k] >> 48U) % variantCount);
        // Neighbours share a part of their tint.
        prop.tint = 0.65f * prop.tint + 0.35f * patchiness(seed + 2, prop.x, prop.z, /*metres=*/90);
        // 1 in snow, -1 in desert, and 0 elsewhere.
        prop.climate = smoothstep(0.42f, 0.58f, site.cold) - site.arid();
        chosen.push_back(prop);
    }
    placeOnGround(*land.ground, chosen, out);
}

}  // namespace ridgeline::terrain
