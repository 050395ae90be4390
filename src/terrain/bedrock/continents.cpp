// Samples the noises of the coasts and the mountain belts.
//
// Settings holds the recipe's keys (recipe/parameters.cpp). Here, `ranges` is how far mountains gather into belts;
// `land` is how far continents spread; `ridgeMask` is how much of the land mountains claim; `warp` is how far noise
// bends ridges and valleys.
//
// signedFloat reads one of the four 16-bit parts of a hash, as a number from -1 to 1.
#include "terrain/bedrock/continents.hpp"

#include <algorithm>

#include "core/hash.hpp"
#include "core/smoothstep.hpp"
#include "noise/simd.hpp"

namespace ridgeline::terrain {
namespace {

constexpr double continentSize = 210'000;  ///< Metres: the wavelength of the coasts' noise.
constexpr double beltSpacing = 170'000;    ///< Metres: that of the noise whose zero lines are the belts' axes.
constexpr double beltLength = 130'000;     ///< Metres: that of the noise that fades belts in and out.
constexpr double bendLength = 26'000;      ///< Metres: that of the warp.
constexpr float bendReach = 5000;          ///< Metres that the warp moves a point, at a `warp` of 1.

/// How badly a candidate suits the origin, which should lie in foothills with a crest and a coast nearby. `sites`
/// holds the candidate, and then points around it.
float costAsOrigin(std::span<const Continents::Site> sites) {
    constexpr Continents::Site ideal{.continentality = 0.3f, .mountainBelt = 0.25f};
    constexpr float coastWeight = 0.6f;
    const float missingCrest = 1 - std::ranges::max(sites, {}, &Continents::Site::mountainBelt).mountainBelt;
    const float missingCoast =
        std::max(0.0f, std::ranges::min(sites, {}, &Continents::Site::continentality).continentality);
    return std::abs(sites[0].continentality - ideal.continentality) +
           std::abs(sites[0].mountainBelt - ideal.mountainBelt) + missingCrest + coastWeight * missingCoast;
}

}  // namespace

Continents::Continents(const Settings& settings)
    : settings_(settings),
      coasts_(slowNoise(settings, "coasts", /*wavelength=*/continentSize, /*octaves=*/6)),
      axes_(slowNoise(settings, "belt axes", /*wavelength=*/beltSpacing, /*octaves=*/1)),
      strengths_(slowNoise(settings, "belt strengths", /*wavelength=*/beltLength, /*octaves=*/2)),
      bends_(slowNoise(settings, "belt bends", /*wavelength=*/bendLength, /*octaves=*/2)) {
    if (settings.ranges > 0) originOffset_ = chooseOriginOffset();
}

/// Picks the best of many random places to be the origin. It uses fixed values for the sliders, because otherwise
/// moving one would shift the whole land.
Vector Continents::chooseOriginOffset() const {
    Continents withFixedSliders = *this;
    withFixedSliders.settings_ = {.warp = 0.7f, .ridgeMask = 0.5f, .land = 0.62f};
    constexpr double searchRadiusMetres = 2e6;
    constexpr std::size_t candidates = 192;
    constexpr double around = 14'000;  // Metres.
    constexpr std::array<Vector, 5> offsets{{{0, 0}, {around, 0}, {0, around}, {-around, 0}, {0, -around}}};
    const std::uint64_t seed = hashOf(settings_.seed, "home");
    std::vector<Vector> places;
    for (std::size_t i = 0; i < candidates; ++i) {
        const std::uint64_t hash = mixBits(seed + i);
        const Vector middle =
            Vector{double{signedFloat(hash, /*part=*/0)}, double{signedFloat(hash, /*part=*/1)}} * searchRadiusMetres;
        for (const Vector offset : offsets) places.push_back(middle + offset);
    }
    const std::vector<Site> sites = withFixedSliders.at(places);
    Vector best;
    float leastCost = 1e9f;
    for (std::size_t first = 0; first < sites.size(); first += offsets.size()) {
        const float cost = costAsOrigin(std::span{sites}.subspan(first, offsets.size()));
        if (cost >= leastCost) continue;
        leastCost = cost;
        best = places[first];
    }
    return best;
}

std::vector<Continents::Site> Continents::at(std::span<const Vector> places) const {
    const std::size_t count = places.size();
    std::vector<double> x(noise::padded(count));
    std::vector<double> z(x.size());
    for (std::size_t i = 0; i < count; ++i) {
        x[i] = places[i].x + originOffset_.x;
        z[i] = places[i].z + originOffset_.z;
    }
    for (std::size_t first = 0; first < count; first += blockSize)
        noise::warpBlock(bends_, bendReach * settings_.warp, &x[first], &z[first], std::min(blockSize, count - first));
    const auto sampled = [&](const noise::Octaves& octaves) {
        std::vector<float> values(x.size());
        noise::sampleBatch(octaves, x.data(), z.data(), count, values.data());
        return values;
    };
    const std::vector<float> coasts = sampled(coasts_);
    const std::vector<float> axes = sampled(axes_);
    const std::vector<float> strengths = sampled(strengths_);

    constexpr float coastNoiseWeight = 1.7f;
    constexpr float neutralLandSetting = 0.58f;  // The `land` at which about half of the world is sea.
    constexpr float landSettingWeight = 1.8f;
    constexpr float beltLift = 0.2f;
    constexpr float crestShareOfWidth = 0.08f;
    const float mountainShare = settings_.ridgeMask;
    // Of a belt, in units of the axes' noise.
    const float halfWidth = 0.12f + mountainShare * (0.5f + 0.9f * mountainShare * mountainShare);
    std::vector<Site> sites(count);
    for (std::size_t i = 0; i < count; ++i) {
        // Belts fade in and out along their length, and a larger `ridgeMask` shows more of them.
        const float presence = strengths[i] + (mountainShare - 0.4f) * 1.5f;
        const float strength = smoothstep(-0.35f, 0.3f, presence);
        // A belt is strongest along the zero line of `axes`, and ends `halfWidth` to either side.
        const float belt = strength * smoothstep(halfWidth, crestShareOfWidth * halfWidth, std::abs(axes[i]));
        // A belt lifts the land a little, so it may run out to sea as a peninsula.
        sites[i] = {.continentality = coasts[i] * coastNoiseWeight +
                                      (settings_.land - neutralLandSetting) * landSettingWeight + beltLift * belt,
                    .mountainBelt = belt};
    }
    return sites;
}

}  // namespace ridgeline::terrain
