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
    bool takesOutline = false;  ///< Whether it may take an outline. It must, if it has no radius.
    bool hasHeight = false;     ///< Whether it may be given a height.
    bool shapesGround = false;  ///< Whether the feature layer reshapes the ground for it.
    double leastRadius = 0;     ///< Metres. All three are 0 for a kind that has none.
    double usualRadius = 0;
    double mostRadius = 0;
};

/// In the order of FeatureKind. Stored worlds depend on the usual radii.
inline constexpr std::array<FeatureRules, 13> featureRules{{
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
     .takesOutline = true,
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
    {.name = "range", .takesOutline = true, .hasHeight = true, .shapesGround = true},
    {.name = "valley", .isLine = true, .shapesGround = true, .leastRadius = 30, .usualRadius = 400, .mostRadius = 3000},
    {.name = "horn",
     .hasHeight = true,
     .shapesGround = true,
     .leastRadius = 150,
     .usualRadius = 750,
     .mostRadius = 1500},
}};

inline constexpr std::array<std::string_view, 7> brushNames{"raise", "lower", "smooth",  "flatten",
                                                            "plant", "clear", "mountain"};
inline constexpr std::array<std::string_view, 3> valleyProfileNames{"v", "u", "canyon"};

inline constexpr double lowestEdit = -2000;  ///< Metres, like the rest of these limits.
inline constexpr double highestEdit = 12000;
inline constexpr double shortestLine = 80;
inline constexpr double longestLine = 50000;
inline constexpr double longestOutline = 150'000;
inline constexpr double thinnestOutline = 5;  ///< An outline's area over its perimeter, which is half a ribbon's width.
inline constexpr std::size_t longestName = 120;  ///< Bytes.

/// Metres: the radii that a brush may have, and the one that the game starts it at.
struct BrushRadii {
    double least;
    double usual;
    double most;
};

[[nodiscard]] constexpr BrushRadii radiiOf(Brush brush) {
    return brush == Brush::mountain ? BrushRadii{50, 600, 3000} : BrushRadii{1, 10, 500};
}

[[nodiscard]] inline const FeatureRules& rulesOf(FeatureKind kind) {
    return featureRules.at(static_cast<std::size_t>(kind));
}

/// Whether a kind is always drawn through several points.
[[nodiscard]] inline bool needsPoints(FeatureKind kind) { return rulesOf(kind).isLine || kind == FeatureKind::range; }

[[nodiscard]] inline bool isOutline(const Feature& feature) {
    return rulesOf(feature.kind).takesOutline && feature.points.size() > 2;
}

/// Metres. It is half a disc's radius, and about half a ribbon's width. The feature is an outline.
[[nodiscard]] double areaOverPerimeter(const Feature& feature);

/// Metres: its own, or the default for its kind. For an outline, it is the size of the zone that blends into the land.
[[nodiscard]] double radiusOf(const Feature& feature);

/// A feature's first point, which is its centre unless it is a line.
[[nodiscard]] inline Vector middleOf(const Feature& feature) {
    return {feature.points.front().x, feature.points.front().z};
}

/// Its middle, or a smooth curve through its points, in pieces of at most `step` metres. An outline is
/// a polygon with rounded corners instead, and ends where it began.
[[nodiscard]] std::vector<Vector> lineOf(const Feature& feature, double step);

/// These throw InputError, which starts with the key that is wrong.
void requireValid(const Feature& feature);
void requireValid(const Dab& dab);

}  // namespace ridgeline::terrain
