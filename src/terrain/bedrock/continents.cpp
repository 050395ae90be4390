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

/// How badly a candidate suits the origin, which should lie in foothills with a crest and a coast nearby. `about`
/// holds the candidate, and then points around it.
float costAsOrigin(std::span<const Continents::Site> about) {
    constexpr Continents::Site ideal{.land = 0.3f, .belt = 0.25f};
    const float missingCrest = 1 - std::ranges::max(about, {}, &Continents::Site::belt).belt;
    const float missingCoast = std::max(0.0f, std::ranges::min(about, {}, &Continents::Site::land).land);
    return std::abs(about[0].land - ideal.land) + std::abs(about[0].belt - ideal.belt) + missingCrest +
           0.6f * missingCoast;
}

}  // namespace

Continents::Continents(const Settings& settings)
    : settings_(settings),
      coasts_(slowNoise(settings, "coasts", /*wavelength=*/continentSize, /*octaves=*/6)),
      axes_(slowNoise(settings, "belt axes", /*wavelength=*/beltSpacing, /*octaves=*/1)),
      strengths_(slowNoise(settings, "belt strengths", /*wavelength=*/beltLength, /*octaves=*/2)),
      bends_(slowNoise(settings, "belt bends", /*wavelength=*/bendLength, /*octaves=*/2)) {
    if (settings.ranges > 0) shift_ = homeShift();
}

/// Picks the best of many random places to be the origin. It uses fixed values for the sliders, because otherwise
/// moving one would shift the whole land.
Vector Continents::homeShift() const {
    Continents usual = *this;
    usual.settings_ = {.warp = 0.7f, .ridgeMask = 0.5f, .land = 0.62f};
    constexpr std::size_t candidates = 192;
    constexpr double around = 14'000;  // Metres.
    constexpr std::array<Vector, 5> offsets{{{0, 0}, {around, 0}, {0, around}, {-around, 0}, {0, -around}}};
    const std::uint64_t seed = hashOf(settings_.seed, "home");
    std::vector<Vector> places;
    for (std::size_t i = 0; i < candidates; ++i) {
        const std::uint64_t hash = mixBits(seed + i);
        const Vector middle =
            Vector{double{signedFloat(hash, /*part=*/0)}, double{signedFloat(hash, /*part=*/1)}} * 2e6;
        for (const Vector offset : offsets) places.push_back(middle + offset);
    }
    const std::vector<Site> sites = usual.at(places);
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
        x[i] = places[i].x + shift_.x;
        z[i] = places[i].z + shift_.z;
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

    const float share = settings_.ridgeMask;
    const float halfWidth = 0.12f + share * (0.5f + 0.9f * share * share);  // Of a belt, in units of the axes' noise.
    std::vector<Site> sites(count);
    for (std::size_t i = 0; i < count; ++i) {
        const float strength = smoothstep(-0.35f, 0.3f, strengths[i] + (share - 0.4f) * 1.5f);
        // A belt is strongest along the zero line of `axes`, and ends `halfWidth` to either side.
        const float belt = strength * smoothstep(halfWidth, 0.08f * halfWidth, std::abs(axes[i]));
        // A belt lifts the land a little, so it may run out to sea as a peninsula.
        sites[i] = {.land = coasts[i] * 1.7f + (settings_.land - 0.58f) * 1.8f + 0.2f * belt, .belt = belt};
    }
    return sites;
}

}  // namespace ridgeline::terrain
