#include "terrain/features/valley_forms.hpp"

#include "core/smoothstep.hpp"
#include "terrain/features/form_sketch.hpp"

namespace ridgeline::terrain {
namespace {

using reshape::mix;
using reshape::update;

constexpr float trenchSlope = 0.6f;  ///< Of the sides of the trench that is eroded.
constexpr float trenchFloor = 10;    ///< Metres. It only keeps the trench above the sea.

/// The metres along a line to each of its points.
std::vector<double> metresAlong(const std::vector<Vector>& line) {
    std::vector<double> metres{0};
    for (std::size_t i = 1; i < line.size(); ++i) metres.push_back(metres.back() + (line[i] - line[i - 1]).length());
    return metres;
}

/// Smooths a profile, and keeps its ends.
void smoothProfile(std::vector<float>& heights, int passes) {
    for (int pass = 0; pass < passes; ++pass) {
        float before = heights.front();
        for (std::size_t i = 1; i + 1 < heights.size(); ++i)
            before = std::exchange(heights[i], 0.5f * heights[i] + 0.25f * (before + heights[i + 1]));
    }
}

/// The share of the way from the floor up to the rim, at `outward`, which runs from 0 at the line to 1 at the rim.
float crossSection(ValleyProfile profile, float outward) {
    switch (profile) {
    case ValleyProfile::u: {
        // A flat floor, then sides that steepen like a parabola, and a rounded shoulder.
        const float side = smoothstep(0.12f, 1, outward);
        return 0.04f * std::min(outward, 1.0f) + 0.96f * side * std::sqrt(side);
    }
    case ValleyProfile::canyon:
        // A narrow floor, an inner cliff, a sloping bench, and an upper cliff.
        return 0.2f * smoothstep(0.08f, 1, outward) + 0.42f * smoothstep(0.14f, 0.32f, outward) +
               0.38f * smoothstep(0.66f, 0.82f, outward);
    case ValleyProfile::v: break;
    }
    const float side = std::clamp((outward - 0.03f) / 0.97f, 0.0f, 1.0f);
    return side + 0.6f * side * side * side * (1 - side);
}

}  // namespace

std::vector<float> givenFloor(const Footprint& footprint) {
    const Feature& valley = footprint.feature;
    const std::vector<double> metres = metresAlong(footprint.line);
    std::vector<float> floor(metres.size(), static_cast<float>(valley.heights.back()));
    // The line passes exactly through each of the valley's points, in order.
    std::size_t from = 0;
    for (std::size_t point = 1; point < valley.points.size(); ++point) {
        const Vector place{valley.points[point].x, valley.points[point].z};
        std::size_t to = from;
        while (to + 1 < metres.size() && (footprint.line[to] - place).length() > 0.011) ++to;
        for (std::size_t i = from; i < to; ++i) {
            const double share = (metres[i] - metres[from]) / (metres[to] - metres[from]);
            floor[i] = static_cast<float>(valley.heights[point - 1] +
                                          (valley.heights[point] - valley.heights[point - 1]) * share);
        }
        from = to;
    }
    return floor;
}

std::vector<float> floorUnder(const Footprint& footprint, std::vector<float> ground, float seaLevel) {
    const float radius = footprint.radius;
    const std::vector<double> metres = metresAlong(footprint.line);
    const float mouth = ground.back();
    // The head is cut into the ground, as far as the valley can still fall from there.
    const float head = ground.front() - std::clamp(0.5f * (ground.front() - mouth), 0.0f, 0.3f * radius);
    smoothProfile(ground, /*passes=*/16);
    std::vector<float> floor;
    for (std::size_t i = 0; i < ground.size(); ++i) {
        const float even = mix(head, mouth, static_cast<float>(metres[i] / metres.back()));
        const auto fromEnd = static_cast<float>(std::min(metres[i], metres.back() - metres[i]));
        const float leastDepth = 0.12f * radius * smoothstep(0, 2 * radius, fromEnd);
        const float height = std::clamp(even, ground[i] - 0.9f * radius, ground[i] - leastDepth);
        floor.push_back(std::max(height, std::min(seaLevel + 2, ground[i])));
    }
    smoothProfile(floor, /*passes=*/6);
    return floor;
}

Block<float> floorAbreast(const Footprint& footprint, const std::vector<float>& floor, const Points& points) {
    // Shepard's weighted mean over the pieces of the line, which unlike the nearest piece has no step inside a bend.
    Block<float> sums{};
    Block<float> weights{};
    const float influence = 1.1f * footprint.width;
    const Box near = points.bounds.grown(double{influence} * 1.001);
    for (std::size_t piece = 1; piece < footprint.line.size(); ++piece) {
        const Vector from = footprint.line[piece - 1];
        const Vector run = footprint.line[piece] - from;
        if (!Box::around(from).joined(Box::around(from + run)).overlaps(near)) continue;
        for (std::size_t i = 0; i < points.count; ++i) {
            const Vector away = Vector{points.x[i], points.z[i]} - from;
            const double abreast = away.dot(run) / run.dot(run);
            const Vector across = away - run * std::clamp(abreast, 0.0, 1.0);
            // Each piece's slope is carried a little past its ends, or the floor would be a flight of steps.
            const double along = std::clamp(abreast, piece == 1 ? 0.0 : -1.0, piece + 1 == floor.size() ? 1.0 : 2.0);
            const float squaredShare = static_cast<float>(across.dot(across)) / (influence * influence);
            const float closeness = std::max(1 - squaredShare, 0.0f) / (squaredShare + 0.001f);
            const float weight = closeness * closeness * closeness;
            sums[i] += weight * mix(floor[piece - 1], floor[piece], static_cast<float>(along));
            weights[i] += weight;
        }
    }
    for (std::size_t i = 0; i < points.count; ++i) sums[i] = weights[i] > 0 ? sums[i] / weights[i] : 0;
    return sums;
}

ValleyForms::ValleyForms(const Settings& settings) : settings_(settings) {
    // The noise between the solved nodes, which a valley needs whatever the recipe says of heightmaps.
    settings_.detail = 0.25f;
    settings_.weathering = 0;
    settings_.seaLevel = 0;
}

std::shared_ptr<const reshape::ReshapedGround> ValleyForms::solve(const Footprint& footprint) const {
    const float radius = footprint.radius;
    reshape::Sketch sketch =
        sketchOver(footprint, 1.5 * double{radius}, /*mostValleys=*/48, hashOf(settings_.seed, "placed valleys"));
    reshape::Field trench = reshape::leastLattice(sketch).field();
    trench.values = valuesOver(gridOf(sketch), [&](const Points& points) {
        Block<float> distances;
        footprint.measure(points, distances);
        return distances;
    });
    // The floor is held, and the sides drain to it.
    const float floorWidth = std::max(0.06f * radius, static_cast<float>(0.8 * gridOf(sketch).step));
    reshape::Field mask = trench;
    update(mask, [&](float distance) { return distance > floorWidth && distance < footprint.width ? 1.0f : 0.0f; });
    update(trench, [&](float distance) { return trenchFloor + trenchSlope * std::min(distance, footprint.width); });
    sketch.heights = trench;
    sketch.mask = mask;
    const reshape::NodeLattice solved = reshape::samplingLattice(sketch, /*wantedCell=*/8, /*mostNodes=*/700'000);
    return std::make_shared<const reshape::ReshapedGround>(settings_, sketch, solved.columns, solved.rows);
}

void ValleyForms::sample(const Footprint& footprint, Cell key, const Points& points, const Block<float>& distances,
                         const Detail& detail, Samples& out) const {
    const ValleyProfile profile = footprint.feature.profile.value_or(ValleyProfile::v);
    // Ice leaves smoother sides than water does.
    const float erosion = profile == ValleyProfile::u ? 0.6f : 1;
    forms_.getOnce(key, [&] { return solve(footprint); })->sample(points, detail, out);
    for (std::size_t i = 0; i < points.count; ++i) {
        float& value = out[Channel::height][i];
        const float even = distances[i] / footprint.radius;
        const float eroded = (value - trenchFloor) / (trenchSlope * footprint.radius);
        const float outward = mix(even, eroded, erosion * smoothstep(0.02f, 0.14f, even));
        value = mix(1, crossSection(profile, outward), footprint.windowAt(distances[i], 1.2f * footprint.radius));
    }
}

}  // namespace ridgeline::terrain
