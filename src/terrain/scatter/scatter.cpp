#include "terrain/scatter/scatter.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "core/smoothstep.hpp"
#include "terrain/sampling/sampler.hpp"
#include "terrain/scatter/patchiness.hpp"
#include "terrain/scatter/weighted_choice.hpp"
#include "terrain/scatter/wild_scatter.hpp"

namespace ridgeline::terrain {
namespace {

float patchiness(std::uint64_t seed, double x, double z, double metres) { return Patchiness{seed, metres}.at(x, z); }

/// What decides which thing, if any, stands in a cell.
struct Site {
    float altitude;  ///< Metres above the sea.
    float dryness;   ///< Metres above the water.
    float forest;
    float desert;
    float cold;
    float damp;
    float stand;  ///< Changes from one wood to the next.
    float clump;  ///< Changes within a few strides.

    [[nodiscard]] float fertile() const { return smoothstep(1.8f, 3, altitude) * smoothstep(0.3f, 0.6f, dryness); }
    [[nodiscard]] float mild() const { return smoothstep(0.5f, 0.2f, desert) * smoothstep(0.36f, 0.15f, cold); }
    [[nodiscard]] float arid() const { return smoothstep(0.5f, 0.8f, desert) * smoothstep(0.3f, 0.1f, cold); }
};

struct Choice {
    Species species;
    float size;
};

Species treeFor(const Site& site, float random) {
    const float northern = site.cold * 4 + site.altitude / 520 + site.stand * 1.1f - site.damp * 0.5f + random * 0.4f;
    if (northern > 1.15f)
        return site.clump + random * 0.5f < 0.5f && site.cold < 0.4f ? Species::pine : Species::spruce;
    return site.clump + site.damp * 0.2f - random * 0.5f > 0.45f ? Species::birch : Species::oak;
}

std::optional<Choice> choose(ScatterLayer layer, const Site& site, std::uint64_t hash) {
    WeightedChoice lottery{unitFloat(hash, 0)};
    const float kind = unitFloat(hash, 1);
    const float growth = unitFloat(hash, 2);
    const float gathered = smoothstep(0.55f, 0.9f, site.clump);
    const float stony = smoothstep(0.4f, 0.1f, site.clump);
    if (layer == ScatterLayer::canopy) {
        const float copse =
            site.mild() * (0.003f + gathered * (0.07f * smoothstep(0.5f, 0.9f, site.stand) + 0.3f * site.damp));
        if (lottery.wins(site.fertile() *
                         ((0.5f + 0.38f * smoothstep(0.15f, 0.5f, site.clump)) * site.forest * site.forest + copse))) {
            const float stunted = 1 - 0.3f * smoothstep(0.1f, 0.4f, site.cold);
            return Choice{treeFor(site, kind), (0.58f + 0.5f * growth + 0.16f * site.forest) * stunted};
        }
        if (lottery.wins(site.fertile() * site.arid() * (0.025f + 0.09f * gathered))) {
            return Choice{kind + site.stand > 1.15f ? Species::yucca : Species::cactus, 0.6f + 0.7f * growth};
        }
        if (lottery.wins(0.0005f +
                         stony * (0.012f + 0.08f * smoothstep(0.1f, 0.4f, site.cold) + 0.03f * site.desert))) {
            return Choice{Species::boulder, 1.1f + 1.9f * growth * growth};
        }
    } else if (layer == ScatterLayer::undergrowth) {
        const float edge = 4 * site.forest * (1 - site.forest);
        const float green = site.fertile() * site.mild();
        if (lottery.wins(green *
                         (0.003f + 0.14f * edge + gathered * (0.05f + 0.16f * site.forest + 0.2f * site.damp)))) {
            return Choice{Species::bush, 0.55f + 0.85f * growth};
        }
        if (lottery.wins(green * site.forest * (0.75f - 0.7f * site.clump)))
            return Choice{Species::fern, 0.8f + 0.7f * growth};
        if (lottery.wins(site.fertile() * site.arid() * (0.04f + 0.22f * gathered))) {
            return Choice{Species::sage, 0.6f + 0.9f * growth};
        }
        if (lottery.wins(0.001f + stony * (0.025f + 0.12f * smoothstep(1.2f, 0.4f, site.dryness) * site.damp))) {
            return Choice{Species::boulder, 0.4f + 0.6f * growth};
        }
    } else if (lottery.wins((0.05f + 0.3f * stony + 0.25f * site.desert + 0.4f * smoothstep(1.5f, 0.3f, site.dryness)) *
                            smoothstep(0.52f, 0.45f, site.cold))) {
        return Choice{Species::pebble, 0.5f + 1.7f * growth * growth};
    }
    return std::nullopt;
}

/// Channels at scattered points.
class ProfileSamples {
public:
    void add(double x, double z) {
        x_.push_back(x);
        z_.push_back(z);
    }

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

/// Puts each prop on the mesh's triangle below it, and keeps those whose ground is dry and gentle enough.
void seat(const HeightSource& land, const std::vector<Prop>& chosen, std::vector<Prop>& out) {
    ProfileSamples corners;
    for (const Prop& prop : chosen) {
        for (const double south : {0.0, 1.0}) {
            for (const double east : {0.0, 1.0}) corners.add(std::floor(prop.x) + east, std::floor(prop.z) + south);
        }
    }
    corners.take(land, {Channel::height, Channel::water});
    std::size_t first = 0;
    for (Prop prop : chosen) {
        std::array<float, 4> h{};
        bool wet = false;
        for (float& height : h) {
            height = corners.at(Channel::height, first);
            wet = wet || height < corners.at(Channel::water, first) + 0.05f;
            ++first;
        }
        const float east = std::max(std::abs(h[1] - h[0]), std::abs(h[3] - h[2]));
        const float south = std::max(std::abs(h[2] - h[0]), std::abs(h[3] - h[1]));
        const float slope = std::sqrt(east * east + south * south);
        if (wet || slope > (prop.species == Species::boulder ? 0.7f : steepestWood)) continue;
        prop.y = heightInCell(h[0], h[1], h[2], h[3], static_cast<float>(prop.x - std::floor(prop.x)),
                              static_cast<float>(prop.z - std::floor(prop.z))) -
                 0.4f * slope * sizeOf(prop.species).solidRadius * prop.size;
        out.push_back(prop);
    }
}

}  // namespace

void scatter(const Terrain& terrain, ScatterLayer layer, Cell first, int across, std::vector<Prop>& out) {
    if (layer > scatterLayers.back()) {
        scatterWild(terrain, layer, first, across, out);
        return;
    }
    const HeightSource& land = TerrainAccess::landOf(terrain);
    const std::uint64_t seed = hashOf(terrain.recipe().seed(), "scatter");
    const std::uint64_t layerSeed = hashOf(seed, static_cast<std::int64_t>(layer), 0);
    const auto seaLevel = static_cast<float>(terrain.recipe().get("sea_level"));

    std::vector<Prop> props;
    std::vector<std::uint64_t> hashes;
    ProfileSamples survey;
    for (std::int64_t j = first.j; j < first.j + across; ++j) {
        for (std::int64_t i = first.i; i < first.i + across; ++i) {
            const std::uint64_t hash = hashOf(layerSeed, i, j);
            // The margin keeps a way open between neighbouring trunks.
            const auto place = [&](std::int64_t index, unsigned part) {
                return (static_cast<double>(index) + 0.125 + 0.75 * double{unitFloat(hash, part)}) * cellSizeOf(layer);
            };
            props.push_back(
                {.x = place(i, 0), .z = place(j, 1), .turn = unitFloat(hash, 2), .tint = unitFloat(hash, 3)});
            hashes.push_back(mixBits(hash));
            survey.add(props.back().x, props.back().z);
        }
    }
    survey.take(land,
                {Channel::height, Channel::water, Channel::damp, Channel::forest, Channel::desert, Channel::snow});

    std::vector<Prop> chosen;
    for (std::size_t k = 0; k < props.size(); ++k) {
        Prop prop = props[k];
        const float height = survey.at(Channel::height, k);
        if (height <= survey.at(Channel::water, k)) continue;
        const Site site{height - seaLevel,
                        height - survey.at(Channel::water, k),
                        survey.at(Channel::forest, k),
                        survey.at(Channel::desert, k),
                        survey.at(Channel::snow, k),
                        survey.at(Channel::damp, k),
                        patchiness(seed, prop.x, prop.z, 310),
                        patchiness(seed + 1, prop.x, prop.z, 37)};
        const std::optional<Choice> choice = choose(layer, site, hashes[k]);
        if (!choice || land.isClearing(prop.x, prop.z)) continue;
        prop.species = choice->species;
        prop.size = choice->size;
        prop.variant = static_cast<std::uint8_t>((hashes[k] >> 48U) % variantCount);
        prop.tint = 0.65f * prop.tint + 0.35f * patchiness(seed + 2, prop.x, prop.z, 90);
        prop.climate = smoothstep(0.42f, 0.58f, site.cold) - site.arid();
        chosen.push_back(prop);
    }
    seat(land, chosen, out);
}

}  // namespace ridgeline::terrain
