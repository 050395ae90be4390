#include "terrain/drain/river_tracing.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "core/assert.hpp"
#include "core/curve.hpp"
#include "terrain/hydrology/river_network.hpp"

namespace ridgeline::terrain {
namespace {

constexpr std::size_t noNode = SIZE_MAX;
constexpr float highestFill = 2;           ///< Metres that a river may be raised over a pit, to spare a cut further on.
constexpr double longestPiece = 24;        ///< Metres.
constexpr std::size_t shortestCourse = 4;  ///< Cells.

/// One cell of a river.
struct RiverNode {
    CellIndex cell;
    std::size_t below = noNode;       ///< The next node downstream.
    std::size_t mainSource = noNode;  ///< The node upstream that drains the most land.
    CoursePoint point;
    bool atWater = false;  ///< Whether it takes its level from other water.
    bool open = false;     ///< As in Waterside.
    bool kept = false;     ///< Whether it is part of a course that has been traced.
};

/// A node for each cell that drains enough land, with each listed before those upstream of it.
std::vector<RiverNode> riverNodesOf(const FlowGrid& flow, const Tracing& tracing) {
    constexpr float greatestHalfWidth = 120;  // Metres.
    const float size = tracing.widths * 0.9f * std::sqrt(std::sqrt(tracing.riverThreshold * 1e-6f));
    std::vector<RiverNode> nodes;
    std::unordered_map<CellIndex, std::size_t> indices;
    for (const CellIndex cell : flow.order) {
        if (tracing.drained[cell] < tracing.riverThreshold) continue;
        // The width grows with the square root of the area drained. `size` is in metres, at the threshold area.
        const float halfWidth =
            std::min(0.7f + size * std::sqrt(tracing.drained[cell] / tracing.riverThreshold), greatestHalfWidth);
        // `riverBankHeight` is the metres by which a river lies below the ground beside it.
        RiverNode node{.cell = cell, .point = {flow.placeOf(cell), flow.heights[cell] - riverBankHeight, halfWidth}};
        if (const std::optional<Waterside> water = tracing.waterAt(cell)) {
            node.point = {water->point.place, water->point.level, halfWidth};
            node.atWater = true;
            node.open = water->open;
        }
        if (flow.receiver[cell] != cell) {
            node.below = indices.at(flow.receiver[cell]);
            std::size_t& source = nodes[node.below].mainSource;
            if (source == noNode || tracing.drained[cell] > tracing.drained[nodes[source].cell]) source = nodes.size();
        }
        indices.emplace(cell, nodes.size());
        nodes.push_back(node);
    }
    return nodes;
}

/// Makes every river's level fall all the way downstream. It cuts through each rise, and then raises whatever lies
/// below the water that it runs to.
void levelRivers(const FlowGrid& flow, std::vector<RiverNode>& nodes) {
    constexpr float springHalfWidth = 0.4f;  // Metres.
    for (std::size_t i = nodes.size(); i-- > 0;) {
        RiverNode& node = nodes[i];
        if (!node.atWater && node.mainSource == noNode) node.point.halfWidth = springHalfWidth;
        if (node.below == noNode || nodes[node.below].atWater) continue;
        // Going downstream: raise a node in a pit by up to `highestFill`, and lower the next node to this one.
        const float eased = std::clamp(flow.spill[node.cell] - flow.heights[node.cell], 0.0f, highestFill);
        if (!node.atWater && node.point.level >= flow.heights[node.cell] - riverBankHeight) node.point.level += eased;
        nodes[node.below].point.level = std::min(nodes[node.below].point.level, node.point.level);
    }
    for (std::size_t i = nodes.size(); i-- > 0;) {
        // No node may stand above its main source.
        if (nodes[i].mainSource != noNode && !nodes[i].atWater)
            nodes[i].point.level = std::min(nodes[i].point.level, nodes[nodes[i].mainSource].point.level);
    }
    for (RiverNode& node : nodes) {
        // Going upstream: no node may lie below the one that it runs to.
        if (node.below != noNode && !node.atWater)
            node.point.level = std::max(node.point.level, nodes[node.below].point.level);
    }
}

/// Splits a stem (a river's nodes, from source to mouth) into courses. It breaks wherever the stem crosses a lake or
/// the sea, or its level rises.
void addStretches(const std::vector<RiverNode>& nodes, const std::vector<std::size_t>& stem, float levelDistance,
                  std::vector<Course>& courses) {
    Course stretch;
    const auto finish = [&](float levelAtEnd) {
        if (stretch.size() > 1) courses.push_back(subdivided(stretch, levelAtEnd));
        stretch.clear();
    };
    for (std::size_t i = 0; i < stem.size(); ++i) {
        const RiverNode& node = nodes[stem[i]];
        const bool submerged = i > 0 && node.open && nodes[stem[i - 1]].open;
        if (submerged || (!stretch.empty() && node.point.level > stretch.back().level)) finish(/*levelAtEnd=*/0);
        stretch.push_back(node.point);
    }
    finish(levelDistance);
}

/// Narrows the last few points of a river that ends on dry ground.
void taper(Course& course) {
    constexpr std::size_t points = 5;
    for (std::size_t back = 0; back < std::min(points, course.size()); ++back) {
        float& halfWidth = course[course.size() - 1 - back].halfWidth;
        halfWidth = std::min(halfWidth, 0.1f + halfWidth * static_cast<float>(back) / points);
    }
}

}  // namespace

std::vector<Course> traceRivers(const FlowGrid& flow, const Tracing& tracing) {
    RIDGELINE_ASSERT(tracing.drained.size() == flow.size() && tracing.riverThreshold > 0 && tracing.waterAt);
    std::vector<RiverNode> nodes = riverNodesOf(flow, tracing);
    levelRivers(flow, nodes);
    std::vector<Course> courses;
    for (std::size_t mouth = 0; mouth < nodes.size(); ++mouth) {
        // A stem starts at an outlet, or where a tributary joins a river that was kept, and follows the main sources
        // up.
        const std::size_t joint = nodes[mouth].below;
        if (joint != noNode && (nodes[joint].mainSource == mouth || !nodes[joint].kept)) continue;
        std::vector<std::size_t> stem;
        for (std::size_t node = mouth; node != noNode; node = nodes[node].mainSource) stem.push_back(node);
        if (stem.size() < shortestCourse) continue;
        std::ranges::reverse(stem);

        Course line;
        for (const std::size_t node : stem) line.push_back(nodes[node].point);
        if (joint != noNode) line.push_back(nodes[joint].point);
        roundCorners(line);
        if (joint == noNode && !nodes[mouth].atWater && tracing.narrowsDryEnds) taper(line);
        for (std::size_t i = 0; i < stem.size(); ++i) {
            nodes[stem[i]].point = line[i];
            nodes[stem[i]].kept = true;
        }
        if (joint == noNode) {
            const bool joinsRiver = nodes[mouth].atWater && !nodes[mouth].open;
            addStretches(nodes, stem, /*levelDistance=*/joinsRiver ? 12 : 0, courses);
            continue;
        }
        // Give the confluence the tributary's width while its course is copied out, and then restore it.
        const float wide = std::exchange(nodes[joint].point.halfWidth, nodes[mouth].point.halfWidth);
        stem.push_back(joint);
        addStretches(nodes, stem, levelDistanceBefore(wide), courses);
        nodes[joint].point.halfWidth = wide;
    }
    return courses;
}

void roundCorners(Course& course) {
    RIDGELINE_ASSERT(!course.empty());
    for (int pass = 0; pass < 2; ++pass) {
        Vector before = course.front().place;
        for (std::size_t i = 1; i + 1 < course.size(); ++i) {
            const Vector here = course[i].place;
            course[i].place = here + ((before - here) + (course[i + 1].place - here)) * 0.25;
            before = here;
        }
    }
}

Course subdivided(const Course& course, float levelDistance) {
    RIDGELINE_ASSERT(!course.empty());
    std::vector<Vector> places;
    for (const CoursePoint& point : course) places.push_back(point.place);
    Course pieces;
    for (std::size_t i = 0; i + 1 < course.size(); ++i) {
        const CoursePoint& from = course[i];
        const CoursePoint& to = course[i + 1];
        const int count = std::min(static_cast<int>((to.place - from.place).length() / longestPiece) + 1, 8);
        for (int piece = 0; piece < count; ++piece) {
            const float t = static_cast<float>(piece) / static_cast<float>(count);
            pieces.push_back({alongCurve(places, i, double{t}),
                              std::max(from.level + (to.level - from.level) * t, to.level),
                              from.halfWidth + (to.halfWidth - from.halfWidth) * t});
        }
    }
    pieces.push_back(course.back());
    // Walk back from the end, levelling the water. The first point keeps its own level.
    for (std::size_t i = pieces.size() - 1; levelDistance > 0 && i > 1; --i) {
        pieces[i - 1].level = pieces.back().level;
        levelDistance -= static_cast<float>((pieces[i].place - pieces[i - 1].place).length());
    }
    return pieces;
}

}  // namespace ridgeline::terrain
