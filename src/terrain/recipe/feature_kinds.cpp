#include "terrain/recipe/feature_kinds.hpp"

#include <string>
#include <tuple>

#include "core/checks.hpp"
#include "core/curve.hpp"
#include "ridgeline/error.hpp"

namespace ridgeline {

std::string_view nameOf(FeatureKind kind) {
    requireWithin("kind", static_cast<int>(kind), /*low=*/0, terrain::featureRules.size() - 1);
    return terrain::rulesOf(kind).name;
}

std::string_view nameOf(Brush brush) {
    requireWithin("brush", static_cast<int>(brush), /*low=*/0, terrain::brushNames.size() - 1);
    return terrain::brushNames[static_cast<std::size_t>(brush)];
}

namespace terrain {
namespace {

/// Throws InputError unless a line has an allowed number of points and length. `name` is its kind, for the message.
void requireLine(const std::vector<FeaturePoint>& points, const std::string& name) {
    if (points.size() < 2 || points.size() > mostFeaturePoints) {
        throw InputError{"points: a " + name + " takes 2 to " + std::to_string(mostFeaturePoints) + ", and this has " +
                         std::to_string(points.size())};
    }
    double length = 0;
    for (std::size_t i = 1; i < points.size(); ++i)
        length += Vector{points[i].x - points[i - 1].x, points[i].z - points[i - 1].z}.length();
    if (length < shortestLine || length > longestLine) {
        throw InputError{"points: this " + name + " is " + toText(std::floor(length)) + " m long, which is outside " +
                         toText(shortestLine) + " to " + toText(longestLine)};
    }
}

}  // namespace

std::vector<Vector> lineOf(const Feature& feature, double step) {
    std::vector<Vector> points;
    for (const FeaturePoint& point : feature.points) {
        // Drop a point that is within a centimetre of the one before.
        if (points.empty() || (Vector{point.x, point.z} - points.back()).length() > 0.01)
            points.push_back({point.x, point.z});
    }
    return curveThrough(points, step);
}

void requireValid(const Feature& feature) {
    const std::string name{nameOf(feature.kind)};
    const FeatureRules& rules = rulesOf(feature.kind);
    for (const FeaturePoint& point : feature.points) {
        for (const double metres : {point.x, point.z})
            // Errors name the key in a world file: `points` for a line, and `at` for one place.
            requireWithin(rules.isLine ? "points" : "at", metres, -worldReach, worldReach);
    }
    if (rules.isLine) requireLine(feature.points, name);
    if (!rules.isLine && feature.points.size() != 1) throw InputError{"at: a " + name + " takes one place"};
    if (feature.radius && rules.mostRadius == 0) throw InputError{"radius: a " + name + " has none"};
    if (feature.radius) requireWithin("radius", *feature.radius, rules.leastRadius, rules.mostRadius);
    if (feature.height && !rules.hasHeight) throw InputError{"height: a " + name + " has none"};
    if (feature.height) requireWithin("height", *feature.height, lowestEdit, highestEdit);
}

void requireValid(const Dab& dab) {
    // This is called only to throw for an invalid brush.
    std::ignore = nameOf(dab.brush);
    requireWithin("x", dab.x, -worldReach, worldReach);
    requireWithin("z", dab.z, -worldReach, worldReach);
    requireWithin("radius", dab.radius, smallestBrush, largestBrush);
    requireWithin("strength", dab.strength, /*low=*/0, /*high=*/1);
    requireWithin("height", dab.height, lowestEdit, highestEdit);
    for (const double slope : {dab.slopeX, dab.slopeZ}) requireWithin("slope", slope, /*low=*/-10, /*high=*/10);
}

}  // namespace terrain
}  // namespace ridgeline
