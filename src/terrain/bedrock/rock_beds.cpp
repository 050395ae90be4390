// Builds the column from the bottom, one pair of beds at a time. Stepping moves heights so that the hard bed is
// steeper.
//
// unitFloat reads one of the four 16-bit parts of a hash, as a number from 0 to 1.
#include "terrain/bedrock/rock_beds.hpp"

#include <algorithm>

#include "core/hash.hpp"

namespace ridgeline::terrain {
namespace {

/// Metres from one bench to the next. Most are thin, and a few make great cliffs.
constexpr double thinnestPair = 14;
constexpr double thickestPair = 190;

/// The profile of one soft bed and the hard bed above it: a long slope of scree, a cliff, and a nearly level top.
/// Heights are shares of the pair's thickness.
struct BedProfile {
    float strength;   ///< 0 to 1: the hardness of the cliff.
    float cliff;      ///< The height of its middle, before the ground is stepped.
    float halfCliff;  ///< Half its thickness.
    float foot;       ///< The heights to which stepping moves its bottom and top.
    float brink;

    /// The height to which stepping moves the height `up`. It is linear in each of the three parts.
    [[nodiscard]] float stepped(float up) const {
        const float within = (up - cliff) / halfCliff;
        if (within < -1) return foot * up / (cliff - halfCliff);
        if (within > 1) return 1 - (1 - brink) * (1 - up) / (1 - cliff - halfCliff);
        return foot + (brink - foot) * (within + 1) / 2;
    }

    /// 0 to 1 at the height `up`: `strength` on the cliff, ramping to 0 at its foot and just above its brink.
    [[nodiscard]] float hardness(float up) const {
        return strength * std::clamp(std::min(up - foot, brink + 0.04f - up) * 12, 0.0f, 1.0f);
    }
};

/// A random pair. The harder its cliff, the lower stepping moves the cliff's foot, and the higher its brink.
BedProfile randomBedProfile(std::uint64_t hash) {
    const float strength = 0.2f + 0.8f * unitFloat(hash, /*part=*/1);
    const float cliff = 0.55f + 0.25f * unitFloat(hash, /*part=*/2);
    const float halfCliff = 0.05f + 0.07f * unitFloat(hash, /*part=*/3);
    return {.strength = strength,
            .cliff = cliff,
            .halfCliff = halfCliff,
            .foot = (cliff - halfCliff) * (1 - 0.5f * strength),
            .brink = 1 - (1 - cliff - halfCliff) * (1 - 0.85f * strength)};
}

}  // namespace

RockBeds::RockBeds(const Settings& settings) : step(thickness + 1), hardness(thickness + 1) {
    const std::uint64_t seed = hashOf(settings.seed, "rock beds");
    for (int bench = 0; bench < thickness;) {
        const std::uint64_t hash = hashOf(seed, bench, 0);
        const double roll{unitFloat(hash, /*part=*/0)};
        int rise = static_cast<int>(thinnestPair + (thickestPair - thinnestPair) * roll * roll);
        // The last pair takes in any remainder that is too thin to be a pair itself.
        if (thickness - bench - rise < thinnestPair) rise = thickness - bench;
        const BedProfile profile = randomBedProfile(hash);
        for (int metre = 0; metre < rise; ++metre) {
            const float up = static_cast<float>(metre) / static_cast<float>(rise);
            const auto index = static_cast<std::size_t>(bench) + static_cast<std::size_t>(metre);
            step[index] = (profile.stepped(up) - up) * static_cast<float>(rise);
            hardness[index] = profile.hardness(up);
        }
        bench += rise;
    }
}

}  // namespace ridgeline::terrain
