// The one table of the kinds of feature: what each takes, and how far it reaches.
//
// A feature is something that is placed on the land by hand. A dab is one touch of a brush.
#pragma once

#include <array>

#include "core/vector.hpp"
#include "ridgeline/edits.hpp"

namespace ridgeline::terrain {

struct FeatureRules {
    std::string_view name;
    bool isLine = false;        ///< Whether it takes a line of points, and not one place.
    bool hasHeight = false;     ///< Whether it may be given a height.
    bool shapesGround = false;  ///< Whether the feature layer reshapes the ground for it.
    double leastRadius = 0;     ///< Metres. All three are 0 for a kind that has none.
    double usualRadius = 0;
    double mostRadius = 0;
};

/// In the order of FeatureKind. Stored worlds depend on the usual radii.
inline constexpr std::array<FeatureRules, 10> featureRules{{
    {.name = "peak",
     .hasHeight = true,
     .shapesGround = true,
     .leastRadius = 20,
     .usualRadius = 800,
     .mostRadius = 5000},
    {.name = "ridge",
     .isLine = true,
     .hasHeight = true,
     .shapesGround = true,
     .leastRadius = 20,
     .usualRadius = 500,
     .mostRadius = 5000},
    {.name = "lake",
     .hasHeight = true,
     .shapesGround = true,
     .leastRadius = 10,
     .usualRadius = 200,
     .mostRadius = 5000},
    {.name = "bay", .shapesGround = true, .leastRadius = 20, .usualRadius = 400, .mostRadius = 5000},
    {.name = "flat", .hasHeight = true, .shapesGround = true, .leastRadius = 5, .usualRadius = 100, .mostRadius = 5000},
    {.name = "river", .isLine = true, .shapesGround = true, .leastRadius = 1, .usualRadius = 5, .mostRadius = 50},
    {.name = "road", .isLine = true},
    {.name = "village",
     .hasHeight = true,
     .shapesGround = true,
     .leastRadius = 50,
     .usualRadius = 130,
     .mostRadius = 220},
    {.name = "forest", .leastRadius = 5, .usualRadius = 300, .mostRadius = 5000},
    {.name = "clearing", .leastRadius = 5, .usualRadius = 80, .mostRadius = 5000},
}};

inline constexpr std::array<std::string_view, 6> brushNames{"raise", "lower", "smooth", "flatten", "plant", "clear"};

inline constexpr double lowestEdit = -2000;  ///< Metres, like the rest of these limits.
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

/// A feature's first point, which is its centre unless it is a line.
[[nodiscard]] inline Vector middleOf(const Feature& feature) {
    return {feature.points.front().x, feature.points.front().z};
}

/// Its middle, or a smooth curve through its points, in pieces of at most `step` metres.
[[nodiscard]] std::vector<Vector> lineOf(const Feature& feature, double step);

/// These throw InputError, which starts with the key that is wrong.
void requireValid(const Feature& feature);
void requireValid(const Dab& dab);

}  // namespace ridgeline::terrain
