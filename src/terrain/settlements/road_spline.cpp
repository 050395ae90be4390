#include "terrain/settlements/road_spline.hpp"

#include <algorithm>
#include <variant>

#include "core/assert.hpp"
#include "terrain/sampling/sampler.hpp"

namespace ridgeline::terrain {
namespace {

constexpr float headroom = 1.9f;  ///< Metres from water up to a bridge's deck.
constexpr float highestBank = 7;  ///< Metres. A road any higher above the ground is carried on a bridge.
constexpr auto maxBridged = static_cast<std::size_t>(longestBridge / RoadSpline::stride);  ///< Strides in one bridge.

/// The same line, with its points equally spaced at about RoadSpline::stride.
std::vector<RouteCorner> resampled(std::span<const RouteCorner> line) {
    double length = 0;
    for (std::size_t i = 1; i < line.size(); ++i) length += (line[i].place - line[i - 1].place).length();
    const auto strides = static_cast<int>(length / RoadSpline::stride) + 1;
    std::vector<RouteCorner> points{line.front()};
    double behind = 0;
    std::size_t next = 1;
    for (int stride = 1; stride < strides; ++stride) {
        const double goal = length * stride / strides;
        double piece = (line[next].place - line[next - 1].place).length();
        while (behind + piece < goal && next + 1 < line.size()) {
            behind += piece;
            ++next;
            piece = (line[next].place - line[next - 1].place).length();
        }
        const RouteCorner& a = line[next - 1];
        const RouteCorner& b = line[next];
        points.push_back(
            {a.place + (b.place - a.place) * ((goal - behind) / piece), std::min(a.straightening, b.straightening)});
    }
    points.push_back(line.back());
    return points;
}

/// Laplacian smoothing. The first and last few passes round every corner, and those between straighten only the open
/// stretches.
std::vector<RouteCorner> smoothed(std::span<const RouteCorner> route) {
    constexpr int passes = 46;
    constexpr int roundingPasses = 3;
    std::vector<RouteCorner> points = resampled(route);
    for (int pass = 0; pass < passes; ++pass) {
        RouteCorner before = points.front();
        for (std::size_t i = 1; i + 1 < points.size(); ++i) {
            const RouteCorner here = points[i];
            const Vector pull = (before.place - here.place) + (points[i + 1].place - here.place);
            const bool rounding = pass < roundingPasses || pass >= passes - roundingPasses;
            points[i].place = here.place + pull * (rounding ? 0.25 : 0.25 * double{here.straightening});
            points[i].straightening =
                std::min(here.straightening, std::min(before.straightening, points[i + 1].straightening) + 0.2f);
            before = here;
        }
    }
    return resampled(points);
}

/// The first place where two points at least four strides apart along the road come within its level width plus 3 m.
std::optional<Vector> whereItTouchesItself(const std::vector<RouteCorner>& points) {
    constexpr double room = 2 * double{roadHalfWidth + RoadSpline::shoulder} + 3;
    for (std::size_t i = 0; i < points.size(); ++i) {
        for (std::size_t j = i + 4; j < points.size();) {
            const double apart = (points[j].place - points[i].place).length();
            if (apart < room) return points[i].place;
            // Skip the points that are too few strides farther on to have come back within `room`.
            j += 1 + static_cast<std::size_t>((apart - room) / (RoadSpline::stride * 1.01));
        }
    }
    return std::nullopt;
}

/// What lies under one stride of a road.
struct GroundUnderRoad {
    float ground = 0;     ///< Metres.
    float water = -1e9f;  ///< Metres: the highest water under it or close beside it.
    bool wet = false;     ///< Whether any of it is over open water.
};

/// The ground and water under each point of a road.
std::vector<GroundUnderRoad> sampleUnderRoad(const HeightSource& land, const std::vector<RouteCorner>& points,
                                             float seaLevel) {
    std::vector<double> x;
    std::vector<double> z;
    std::vector<float> heights;
    std::vector<float> waters;
    std::vector<float> damps;
    const auto add = [&](Vector place) {
        x.push_back(place.x);
        z.push_back(place.z);
    };
    const auto sampleAdded = [&] {
        for (auto* values : {&heights, &waters, &damps}) values->resize(x.size());
        Planes planes{};
        planes[Channel::height] = heights.data();
        planes[Channel::water] = waters.data();
        planes[Channel::damp] = damps.data();
        sampleBatch(land, x, z, planes);
        x.clear();
        z.clear();
    };
    for (const RouteCorner& point : points) add(point.place);
    sampleAdded();

    // Near water, the road's whole width is sampled closely enough to find the narrowest brook.
    constexpr std::size_t across = 9;
    constexpr std::size_t along = 7;
    std::vector<GroundUnderRoad> beneath;
    std::vector<std::size_t> stridesNearWater;
    for (std::size_t i = 0; i < points.size(); ++i) {
        // Beside a river or lake, the road must clear that water. Elsewhere it need only clear the sea.
        beneath.push_back({heights[i], damps[i] > 0.5f ? std::min(waters[i], heights[i] - 0.4f) : seaLevel});
        if (i + 1 == points.size()) break;
        // A stride that is away from rivers and lakes, and over 8 m above the sea, needs no closer look.
        if (std::max(damps[i], damps[i + 1]) < 0.6f && std::min(heights[i], heights[i + 1]) > seaLevel + 8) continue;
        stridesNearWater.push_back(i);
        const Vector stride = points[i + 1].place - points[i].place;
        // Seven rows, from just before the stride to just past it, each of nine points a metre apart across the road.
        for (std::size_t k = 0; k < across * along; ++k) {
            const std::size_t row = k / across;
            add(points[i].place + stride * (static_cast<double>(row) * 0.2 - 0.1) +
                stride.unit().perpendicular() * (static_cast<double>(k % across) - 4));
        }
    }
    sampleAdded();
    for (std::size_t k = 0; k < heights.size(); ++k) {
        GroundUnderRoad& under = beneath[stridesNearWater[k / (across * along)]];
        if (waters[k] <= heights[k] - 0.02f) continue;
        under.water = under.wet ? std::max(under.water, waters[k]) : waters[k];
        under.wet = true;
    }
    return beneath;
}

/// The least heights, no lower than these, that rise by at most `rise` a stride.
std::vector<float> raisedToGrade(std::vector<float> heights, float rise) {
    for (std::size_t i = 1; i < heights.size(); ++i) heights[i] = std::max(heights[i], heights[i - 1] - rise);
    for (std::size_t i = heights.size() - 1; i-- > 0;) heights[i] = std::max(heights[i], heights[i + 1] - rise);
    return heights;
}

std::vector<float> negated(std::vector<float> heights) {
    for (float& height : heights) height = -height;
    return heights;
}

/// The road's heights, which change by at most `rise` a stride. They start half-way between a profile that only fills
/// and one that only cuts, and are then smoothed, held above the water, and held level across both greens. Each of
/// those steps keeps the grade. If the water and the greens cannot both be satisfied, the result is the index of
/// the point that would have to be highest above what the greens allow.
std::variant<std::vector<float>, std::size_t> gradeProfile(const std::vector<GroundUnderRoad>& beneath, float rise,
                                                           float firstHeight, float lastHeight) {
    const std::size_t count = beneath.size();
    constexpr auto onGreen = static_cast<std::size_t>(double{greenRadius} / RoadSpline::stride) + 2;
    std::vector<float> ground(count);
    std::vector<float> least(count, -1e9f);
    std::vector<float> most(count, 1e9f);
    for (std::size_t i = 0; i < count; ++i) {
        ground[i] = beneath[i].ground;
        least[i] = std::max(least[i], beneath[i].water + (beneath[i].wet ? headroom : 0.4f));
        if (beneath[i].wet) least[i + 1] = beneath[i].water + headroom;
        if (i >= onGreen && count - i > onGreen) continue;
        most[i] = i < onGreen ? firstHeight : lastHeight;
        least[i] = std::max(least[i], most[i]);
    }
    // `least` and `most` bound each height. Spread them along the road, so that each can be met within the grade.
    // Negating before and after makes `raisedToGrade` lower heights instead.
    const std::vector<float> needed = least;
    least = raisedToGrade(least, rise);
    most = negated(raisedToGrade(negated(most), rise));
    const std::vector<float> fill = raisedToGrade(ground, rise);
    const std::vector<float> cut = negated(raisedToGrade(negated(ground), rise));
    std::vector<float> heights(count);
    for (std::size_t i = 0; i < count; ++i) {
        heights[i] = (fill[i] + cut[i]) / 2;
        if (least[i] <= most[i] + 0.001f) continue;
        std::size_t worst = 0;
        for (std::size_t k = 1; k < count; ++k) worst = needed[k] - most[k] > needed[worst] - most[worst] ? k : worst;
        return worst;
    }
    constexpr int smoothingPasses = 11;
    for (int pass = 0; pass < smoothingPasses; ++pass) {
        const std::vector<float> before = heights;
        for (std::size_t i = 0; i < count; ++i) {
            const float mean = (before[i - std::min<std::size_t>(i, 1)] + before[std::min(i + 1, count - 1)]) / 2;
            heights[i] = std::min(std::max((before[i] + mean) / 2, least[i]), most[i]);
        }
    }
    return heights;
}

/// Marks the strides over water or deep hollows as bridges. Returns where one grows too long, if any does.
std::optional<Vector> markBridges(const std::vector<GroundUnderRoad>& beneath, std::vector<RoadNode>& points) {
    constexpr float abutmentHeight = 2.5f;  // Metres.
    const std::size_t strides = points.size() - 1;
    const auto above = [&](std::size_t i) { return points[i].height - beneath[i].ground; };
    for (std::size_t i = 0; i < strides; ++i) {
        if (!beneath[i].wet && above(i) <= highestBank) continue;
        // Extend the bridge both ways, until the road is low enough for a bank.
        std::size_t first = i - std::min<std::size_t>(i, 1);
        std::size_t end = std::min(i + 2, strides);
        while (first > 0 && above(first) > abutmentHeight) --first;
        while (end < strides && above(end) > abutmentHeight) ++end;
        // Join two bridges that nearly meet.
        if (first >= 3 && (points[first - 2].bridge || points[first - 3].bridge)) first -= 2;
        for (std::size_t k = first; k < end; ++k) points[k].bridge = true;
    }
    std::size_t run = 0;
    for (const RoadNode& point : points) {
        run = point.bridge ? run + 1 : 0;
        if (run > maxBridged) return point.place;
    }
    return std::nullopt;
}

}  // namespace

double RoadSpline::length() const {
    double metres = 0;
    for (std::size_t i = 1; i < points.size(); ++i) metres += (points[i].place - points[i - 1].place).length();
    return metres;
}

Vector RoadSpline::headingAt(std::size_t index) const {
    return (points[std::min(index + 1, points.size() - 1)].place -
            points[index - std::min<std::size_t>(index, 1)].place)
        .unit();
}

BuiltRoad buildRoad(const HeightSource& land, std::span<const RouteCorner> route, float firstHeight, float lastHeight,
                    float seaLevel, float steepest) {
    RIDGELINE_ASSERT(steepest > 0);
    using enum BuiltRoad::Fault;
    if (route.empty()) return {.fault = noRoute};
    const std::vector<RouteCorner> line = smoothed(route);
    if (const std::optional<Vector> where = whereItTouchesItself(line))
        return {.fault = touchesItself, .where = *where};
    // The rise allowed in a stride is set by the shortest one, so that none exceeds the grade.
    double shortest = RoadSpline::stride;
    for (std::size_t i = 1; i < line.size(); ++i)
        shortest = std::min(shortest, (line[i].place - line[i - 1].place).length());
    const std::vector<GroundUnderRoad> beneath = sampleUnderRoad(land, line, seaLevel);
    const auto profile = gradeProfile(beneath, steepest * static_cast<float>(shortest), firstHeight, lastHeight);
    if (const auto* worst = std::get_if<std::size_t>(&profile)) return {.fault = tooSteep, .where = line[*worst].place};
    const auto& heights = std::get<std::vector<float>>(profile);
    RoadSpline way{roadHalfWidth};
    for (std::size_t i = 0; i < line.size(); ++i) {
        if (beneath[i].ground - heights[i] > deepestCutting) return {.fault = cuttingTooDeep, .where = line[i].place};
        way.points.push_back({line[i].place, heights[i]});
    }
    if (const std::optional<Vector> where = markBridges(beneath, way.points))
        return {.fault = bridgeTooLong, .where = *where};
    return {.road = std::move(way)};
}

}  // namespace ridgeline::terrain
