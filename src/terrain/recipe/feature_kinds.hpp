// The one table of the kinds of feature: what each takes, and how far it reaches.
#pragma once

#include <array>

#include "core/vector.hpp"
#include "ridgeline/edits.hpp"

namespace ridgeline::terrain {

struct FeatureRules {
    std::string_view name;
    bool isLine;
    bool hasHeight;
    bool shapesGround;
    double leastRadius;  ///< Metres. All three are 0 for a kind that has none.
    double usualRadius;
    double mostRadius;
};

/// In the order of FeatureKind. Stored worlds depend on the usual radii.
// clang-format off
inline constexpr std::array<FeatureRules, 10> featureRules{{
//   name        line   height ground radius
    {"peak",     false, true,  true,  20, 800, 5000},
    {"ridge",    true,  true,  true,  20, 500, 5000},
    {"lake",     false, true,  true,  10, 200, 5000},
    {"bay",      false, false, true,  20, 400, 5000},
    {"flat",     false, true,  true,  5,  100, 5000},
    {"river",    true,  false, true,  1,  5,   50},
    {"road",     true,  false, false, 0,  0,   0},
    {"village",  false, true,  true,  50, 130, 220},
    {"forest",   false, false, false, 5,  300, 5000},
    {"clearing", false, false, false, 5,  80,  5000},
}};
// clang-format on

inline constexpr std::array<std::string_view, 6> brushNames{"raise", "lower", "smooth", "flatten", "plant", "clear"};

inline constexpr double lowestEdit = -2000;  ///< Metres.
inline constexpr double highestEdit = 12000;
inline constexpr double shortestLine = 80;
inline constexpr double longestLine = 50000;
inline constexpr double smallestBrush = 1;
inline constexpr double largestBrush = 500;

[[nodiscard]] inline const FeatureRules& rulesOf(FeatureKind kind) {
    return featureRules.at(static_cast<std::size_t>(kind));
}

[[nodiscard]] inline double radiusOf(const Feature& feature) {
    return feature.radius.value_or(rulesOf(feature.kind).usualRadius);
}

[[nodiscard]] inline Vector middleOf(const Feature& feature) {
    return {feature.points.front().x, feature.points.front().z};
}

/// Its middle, or a smooth curve through its points, in pieces of at most `step` metres.
[[nodiscard]] std::vector<Vector> lineOf(const Feature& feature, double step);

/// These throw InputError, which starts with the key that is wrong.
void requireValid(const Feature& feature);
void requireValid(const Dab& dab);

}  // namespace ridgeline::terrain
