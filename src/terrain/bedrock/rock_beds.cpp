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
    float strength;            ///< 0 to 1: the hardness of the cliff.
    float cliffMiddle;         ///< The height of its middle, before the ground is stepped.
    float cliffHalfThickness;  ///< Half its thickness.
    float steppedFoot;         ///< The heights to which stepping moves its bottom and top.
    float steppedTop;

    /// The height to which stepping moves the height `heightShare`. It is linear in each of the three parts.
    [[nodiscard]] float stepped(float heightShare) const {
        const float within = (heightShare - cliffMiddle) / cliffHalfThickness;
        if (within < -1) return steppedFoot * heightShare / (cliffMiddle - cliffHalfThickness);
        if (within > 1) return 1 - (1 - steppedTop) * (1 - heightShare) / (1 - cliffMiddle - cliffHalfThickness);
        return steppedFoot + (steppedTop - steppedFoot) * (within + 1) / 2;
    }

    /// 0 to 1 at the height `heightShare`: `strength` on the cliff, ramping to 0 at its foot and just above its top.
    [[nodiscard]] float hardness(float heightShare) const {
        constexpr float caprockThickness = 0.04f;
        constexpr float rampSteepness = 12;
        return strength * std::clamp(std::min(heightShare - steppedFoot, steppedTop + caprockThickness - heightShare) *
                                         rampSteepness,
                                     0.0f, 1.0f);
    }
};

/// A random pair. The harder its cliff, the lower stepping moves the cliff's foot, and the higher its top.
BedProfile randomBedProfile(std::uint64_t hash) {
    constexpr float footDrop = 0.5f;  // The share of the slope below that the hardest cliff takes.
    constexpr float topRise = 0.85f;  // The same for the bench above.
    const float strength = 0.2f + 0.8f * unitFloat(hash, /*part=*/1);
    const float cliffMiddle = 0.55f + 0.25f * unitFloat(hash, /*part=*/2);
    const float cliffHalfThickness = 0.05f + 0.07f * unitFloat(hash, /*part=*/3);
    return {.strength = strength,
            .cliffMiddle = cliffMiddle,
            .cliffHalfThickness = cliffHalfThickness,
            .steppedFoot = (cliffMiddle - cliffHalfThickness) * (1 - footDrop * strength),
            .steppedTop = 1 - (1 - cliffMiddle - cliffHalfThickness) * (1 - topRise * strength)};
}

}  // namespace

RockBeds::RockBeds(const Settings& settings) : step(thickness + 1), hardness(thickness + 1) {
    const std::uint64_t seed = hashOf(settings.seed, "rock beds");
    for (int pairBottom = 0; pairBottom < thickness;) {
        const std::uint64_t hash = hashOf(seed, pairBottom, 0);
        const double roll{unitFloat(hash, /*part=*/0)};
        int pairThickness = static_cast<int>(thinnestPair + (thickestPair - thinnestPair) * roll * roll);
        // The last pair takes in any remainder that is too thin to be a pair itself.
        if (thickness - pairBottom - pairThickness < thinnestPair) pairThickness = thickness - pairBottom;
        const BedProfile profile = randomBedProfile(hash);
        for (int metre = 0; metre < pairThickness; ++metre) {
            const float heightShare = static_cast<float>(metre) / static_cast<float>(pairThickness);
            const auto index = static_cast<std::size_t>(pairBottom) + static_cast<std::size_t>(metre);
            step[index] = (profile.stepped(heightShare) - heightShare) * static_cast<float>(pairThickness);
            hardness[index] = profile.hardness(heightShare);
        }
        pairBottom += pairThickness;
    }
}

}  // namespace ridgeline::terrain
