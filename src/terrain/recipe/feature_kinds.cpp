#include "terrain/recipe/feature_kinds.hpp"

#include <string>
#include <tuple>

#include "core/checks.hpp"
#include "core/curve.hpp"
#include "core/text.hpp"
#include "ridgeline/error.hpp"

namespace ridgeline {
namespace {

template <class Enum, class Names>
Enum named(std::string_view name, const Names& names, std::string_view key) {
    return static_cast<Enum>(indexAmong(name, {names.begin(), names.end()}, key));
}

}  // namespace

std::string_view nameOf(FeatureKind kind) {
    requireWithin("kind", static_cast<int>(kind), /*low=*/0, terrain::featureRules.size() - 1);
    return terrain::rulesOf(kind).name;
}

std::string_view nameOf(Brush brush) {
    requireWithin("brush", static_cast<int>(brush), /*low=*/0, terrain::brushNames.size() - 1);
    return terrain::brushNames[static_cast<std::size_t>(brush)];
}

FeatureKind featureKindNamed(std::string_view name) {
    std::array<std::string_view, terrain::featureRules.size()> names;
    std::ranges::transform(terrain::featureRules, names.begin(), &terrain::FeatureRules::name);
    return named<FeatureKind>(name, names, "kind");
}

Brush brushNamed(std::string_view name) { return named<Brush>(name, terrain::brushNames, "brush"); }

ValleyProfile valleyProfileNamed(std::string_view name) {
    return named<ValleyProfile>(name, terrain::valleyProfileNames, "profile");
}

double usualRadiusOf(Brush brush) { return brush == Brush::mountain ? terrain::radiiOf(brush).usual : Dab{}.radius; }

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

Vector placeOf(const FeaturePoint& point) { return {point.x, point.z}; }

double perimeterOf(const std::vector<FeaturePoint>& points) {
    double metres = 0;
    for (std::size_t i = 0; i < points.size(); ++i)
        metres += (placeOf(points[(i + 1) % points.size()]) - placeOf(points[i])).length();
    return metres;
}

/// Whether the segments from `a` to `b`, and from `c` to `d`, cross each other.
bool cross(Vector a, Vector b, Vector c, Vector d) {
    const auto areOnBothSides = [](Vector from, Vector to, Vector one, Vector other) {
        const Vector across = (to - from).perpendicular();
        return across.dot(one - from) * across.dot(other - from) < 0;
    };
    return areOnBothSides(a, b, c, d) && areOnBothSides(c, d, a, b);
}

/// Throws InputError unless a feature's points enclose one area, of an allowed size.
void requireOutline(const Feature& feature, const std::string& name) {
    const std::vector<FeaturePoint>& points = feature.points;
    if (points.size() < 3 || points.size() > mostFeaturePoints) {
        throw InputError{"points: the outline of a " + name + " takes 3 to " + std::to_string(mostFeaturePoints) +
                         ", and this has " + std::to_string(points.size())};
    }
    if (perimeterOf(points) > longestOutline)
        throw InputError{"points: this outline is longer than " + toText(longestOutline) + " m"};
    const auto corner = [&](std::size_t i) { return placeOf(points[i % points.size()]); };
    for (std::size_t i = 0; i < points.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            if (cross(corner(i), corner(i + 1), corner(j), corner(j + 1)))
                throw InputError{"points: the outline crosses itself, after " + placeText(corner(j)) + " and " +
                                 placeText(corner(i))};
        }
    }
    const double thinnest = thinnestOutline * (feature.kind == FeatureKind::range ? 10 : 1);
    if (!(areaOverPerimeter(feature) >= thinnest))
        throw InputError{"points: this outline is too thin; a " + name + " must be at least " + toText(4 * thinnest) +
                         " m across"};
    if (feature.radius) throw InputError{"radius: an outline has none"};
}

/// Throws InputError for a bad `profile`, `heights`, `route` or `name`.
void requireExtras(const Feature& feature, const std::string& name) {
    const bool isValley = feature.kind == FeatureKind::valley;
    if (feature.profile && !isValley) throw InputError{"profile: a " + name + " has none"};
    if (feature.profile)
        requireWithin("profile", static_cast<int>(*feature.profile), /*low=*/0, valleyProfileNames.size() - 1);
    if (!feature.heights.empty() && !isValley) throw InputError{"heights: a " + name + " has none"};
    if (!feature.heights.empty() && feature.heights.size() != feature.points.size()) {
        throw InputError{"heights: there are " + std::to_string(feature.heights.size()) + ", and the valley has " +
                         std::to_string(feature.points.size()) + " points"};
    }
    for (const double height : feature.heights) requireWithin("heights", height, lowestEdit, highestEdit);
    if (feature.route && feature.kind != FeatureKind::road) throw InputError{"route: only a road finds its own way"};
    if (feature.name.size() > longestName)
        throw InputError{"name: it is longer than " + std::to_string(longestName) + " bytes"};
    if (printable(feature.name) != feature.name)
        throw InputError{"name: it must be one line, with no control characters"};
}

/// A polygon whose corners are each cut by a parabola. It starts and ends at one point.
std::vector<Vector> roundedOutline(const std::vector<Vector>& corners) {
    constexpr int piecesPerCorner = 4;
    std::vector<Vector> outline;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vector back = corners[(i + corners.size() - 1) % corners.size()] - corners[i];
        const Vector on = corners[(i + 1) % corners.size()] - corners[i];
        const double cut = 0.35 * std::min(back.length(), on.length());
        for (int piece = 0; piece <= piecesPerCorner; ++piece) {
            const double t = 1.0 * piece / piecesPerCorner;
            outline.push_back(corners[i] + (back.unit() * ((1 - t) * (1 - t)) + on.unit() * (t * t)) * cut);
        }
    }
    outline.push_back(outline.front());
    return outline;
}

}  // namespace

double areaOverPerimeter(const Feature& feature) {
    // The shoelace formula.
    double twiceArea = 0;
    for (std::size_t i = 2; i < feature.points.size(); ++i)
        twiceArea += (placeOf(feature.points[i - 1]) - middleOf(feature))
                         .perpendicular()
                         .dot(placeOf(feature.points[i]) - middleOf(feature));
    return std::abs(twiceArea) / 2 / perimeterOf(feature.points);
}

double radiusOf(const Feature& feature) {
    constexpr double widestBlend = 200;  // Metres.
    if (feature.kind == FeatureKind::range) return widestBlend;
    if (isOutline(feature)) return std::clamp(areaOverPerimeter(feature), 2 * thinnestOutline, widestBlend);
    return feature.radius.value_or(rulesOf(feature.kind).usualRadius);
}

std::vector<Vector> lineOf(const Feature& feature, double step) {
    std::vector<Vector> points;
    for (const FeaturePoint& point : feature.points) {
        // Drop a point that is within a centimetre of the one before.
        if (points.empty() || (Vector{point.x, point.z} - points.back()).length() > 0.01)
            points.push_back({point.x, point.z});
    }
    if (!isOutline(feature)) return curveThrough(points, step);
    // An outline is often typed with its first point again at the end.
    if (points.size() > 1 && (points.back() - points.front()).length() <= 0.01) points.pop_back();
    return roundedOutline(points);
}

void requireValid(const Feature& feature) {
    const std::string name{nameOf(feature.kind)};
    const FeatureRules& rules = rulesOf(feature.kind);
    const bool hasOutline = feature.kind == FeatureKind::range || (rules.takesOutline && feature.points.size() > 1);
    const bool hasPoints = rules.isLine || hasOutline;
    for (const FeaturePoint& point : feature.points) {
        for (const double metres : {point.x, point.z})
            // Errors name the key in a world file: `points` for a line, and `at` for one place.
            requireWithin(hasPoints ? "points" : "at", metres, -worldReach, worldReach);
    }
    if (rules.isLine) requireLine(feature.points, name);
    if (hasOutline) requireOutline(feature, name);
    if (!hasPoints && feature.points.size() != 1) throw InputError{"at: a " + name + " takes one place"};
    if (feature.radius && rules.mostRadius == 0) throw InputError{"radius: a " + name + " has none"};
    if (feature.radius) requireWithin("radius", *feature.radius, rules.leastRadius, rules.mostRadius);
    if (feature.height && !rules.hasHeight) throw InputError{"height: a " + name + " has none"};
    if (feature.height) requireWithin("height", *feature.height, lowestEdit, highestEdit);
    requireExtras(feature, name);
}

void requireValid(const Dab& dab) {
    // This is called only to throw for an invalid brush.
    std::ignore = nameOf(dab.brush);
    requireWithin("x", dab.x, -worldReach, worldReach);
    requireWithin("z", dab.z, -worldReach, worldReach);
    requireWithin("radius", dab.radius, radiiOf(dab.brush).least, radiiOf(dab.brush).most);
    requireWithin("strength", dab.strength, /*low=*/0, /*high=*/1);
    requireWithin("height", dab.height, lowestEdit, highestEdit);
    for (const double slope : {dab.slopeX, dab.slopeZ}) requireWithin("slope", slope, /*low=*/-10, /*high=*/10);
}

}  // namespace terrain
}  // namespace ridgeline
