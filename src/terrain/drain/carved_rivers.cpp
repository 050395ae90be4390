// Carves valleys and beds. `riverBankHeight` is the metres from a river up to its valley's floor.
//
// `Floats` is a SIMD vector of `lanes` floats (noise/lanes-inl.hpp).
#include "terrain/drain/carved_rivers.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "terrain/drain/carved_rivers.cpp"
#include <hwy/foreach_target.h>

#include "core/assert.hpp"
#include "terrain/hydrology/water_carving-inl.hpp"
#include "terrain/sampling/coarse_erosion_view.hpp"
#include "terrain/sampling/sampler.hpp"

HWY_BEFORE_NAMESPACE();
namespace ridgeline::HWY_NAMESPACE {
namespace {

using namespace terrain;

/// Blends the level, width and current of the reaches at each point. The sums are still to be divided by their weight.
void sumAllRivers(const std::vector<Reach>& reaches, const Points& points, RiverSums& sums) {
    std::vector<const Reach*> pointers;
    pointers.reserve(reaches.size());
    for (const Reach& reach : reaches) pointers.push_back(&reach);
    sumRivers(pointers, SplitPoints{points}, sums);
}

/// Moves the ground toward the height of the nearest river's banks, fully at the river and not at all at its valley's
/// edge.
void shapeValleys(const std::vector<Reach>& valleys, float seaLevel, const Points& points, Samples& out) {
    RiverSums sums;
    sumAllRivers(valleys, points, sums);
    for (std::size_t i = 0; i < points.count; i += lanes) {
        const Mask near = load(&sums.weight[i]) > 1e-20f;
        const Floats level = load(&sums.level[i]) / select(near, load(&sums.weight[i]), 1.0f);
        const Floats ground = load(&out[Channel::height][i]);
        const Floats gap = level + riverBankHeight - ground;
        // A river's mouth builds no bank in the sea.
        const Floats allowed = select(gap > 0.0f, gap * smoothstep(0.0f, 2.0f, level - seaLevel), gap);
        // `nearness` is 1 at the river. `shore` rises to 1 beside water that is already there, whose banks are spared.
        const Floats share = square(load(&sums.nearness[i])) * (1.0f - load(&out[Channel::shore][i]));
        const Floats change = select(near, allowed * share, 0.0f);
        store(ground + change, &out[Channel::height][i]);
        store(max(load(&out[Channel::water][i]) + min(change, 0.0f), seaLevel), &out[Channel::water][i]);
    }
}

/// Lowers higher water, and its bed and banks with it, to the level of `lows`: fully at their banks, and not at all at
/// the edge of their influence.
void drawWaterDown(const std::vector<Reach>& lows, const Points& points, Samples& out) {
    RiverSums sums;
    sumAllRivers(lows, points, sums);
    for (std::size_t i = 0; i < points.count; i += lanes) {
        const Mask near = load(&sums.weight[i]) > 1e-20f;
        const Floats level = load(&sums.level[i]) / select(near, load(&sums.weight[i]), 1.0f);
        const Floats water = load(&out[Channel::water][i]);
        const Floats share = smoothstep(load(&sums.nearness[i]) * 1.25f) * load(&out[Channel::shore][i]);
        const Floats drop = select(near, max(water - level, 0.0f) * share, 0.0f);
        store(water - drop, &out[Channel::water][i]);
        store(load(&out[Channel::height][i]) - drop, &out[Channel::height][i]);
    }
}

/// The kernel of `cutBeds`.
void shapeBeds(const std::vector<Reach>& beds, float seaLevel, float spacing, const Points& points, Samples& out) {
    RiverSums sums;
    sumAllRivers(beds, points, sums);
    const Block<float> ground = out[Channel::height];
    const Block<float> water = out[Channel::water];
    const Block<float> shore = out[Channel::shore];
    cutRivers(sums, [](Floats level) HWY_ATTR { return level; }, seaLevel, spacing, points.count, out);
    // Outside its own bed, a river must not cut away the bank of any other water.
    for (std::size_t i = 0; i < points.count; i += lanes) {
        const Floats height = load(&out[Channel::height][i]);
        const Floats bank = min(load(&ground[i]), load(&water[i]));
        // `metresPastBank` is the metres outside the river's bank.
        const Floats kept =
            max(bank - height, 0.0f) * load(&shore[i]) * smoothstep(load(&sums.metresPastBank[i]) * 1.5f);
        store(height + kept, &out[Channel::height][i]);
        store(max(load(&out[Channel::water][i]), select(kept > 0.0f, height + kept - 0.01f, seaLevel)),
              &out[Channel::water][i]);
    }
}

}  // namespace
}  // namespace ridgeline::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ridgeline::terrain {
namespace {

constexpr float leastRoom = 40;              ///< Metres. Every river has this much room for its valley.
constexpr double shortestNamedRiver = 700;   ///< Metres.
constexpr float narrowestNamedRiver = 2.5f;  ///< Metres of half-width.

/// The ground's height at each point of a course, without the finest erosion.
std::vector<float> groundAlong(const Course& course, const HeightSource& ground) {
    std::vector<double> x;
    std::vector<double> z;
    for (const CoursePoint& point : course) {
        x.push_back(point.place.x);
        z.push_back(point.place.z);
    }
    std::vector<float> heights(course.size());
    Planes planes{};
    planes[Channel::height] = heights.data();
    sampleBatch(CoarseErosionView{ground}, x, z, planes);
    return heights;
}

/// The piece of river between two points. `metres` is its radius of influence.
Reach reachBetween(const CoursePoint& from, const CoursePoint& to, float metres) {
    Reach reach{segmentOf(from.place, to.place, from.level, to.level, metres), from.halfWidth,
                to.halfWidth - from.halfWidth};
    reach.speed = speedAlong(reach);
    return reach;
}

}  // namespace

CarvedRivers::CarvedRivers(const std::vector<Course>& courses, const HeightSource& ground, float seaLevel,
                           const std::function<float(Vector)>& roomAt)
    : seaLevel_(seaLevel) {
    std::vector<Reach> beds;
    std::vector<Reach> valleys;
    for (const Course& course : courses) {
        RIDGELINE_ASSERT(!course.empty());
        const std::vector<float> heights = groundAlong(course, ground);
        const auto gapAt = [&](std::size_t i) { return std::abs(heights[i] - course[i].level - riverBankHeight); };
        double length = 0;
        for (std::size_t i = 0; i + 1 < course.size(); ++i) {
            const float banks = riverInfluence(std::max(course[i].halfWidth, course[i + 1].halfWidth), /*spacing=*/0);
            beds.push_back(reachBetween(course[i], course[i + 1], banks));
            // A valley's sides slope at about 1 in 4. Every piece gets one, or a neighbour's would impose its own
            // level.
            float sides = banks + 4 * std::max(gapAt(i), gapAt(i + 1));
            if (roomAt && sides > leastRoom) sides = std::min(sides, roomAt(course[i].place));
            valleys.push_back(reachBetween(course[i], course[i + 1], std::max(banks, std::min(sides, widestValley))));
            length += (course[i + 1].place - course[i].place).length();
        }
        const CoursePoint& middle = course[course.size() / 2];
        // The more rivers a land has, the longer one must be to get a name.
        const auto longEnough =
            std::max(shortestNamedRiver, std::min(4000.0, 20 * static_cast<double>(courses.size())));
        if (length > longEnough && middle.halfWidth > narrowestNamedRiver) midpoints_.push_back(middle.place);
    }
    beds_ = ReachIndex{std::move(beds)};
    valleys_ = ReachIndex{std::move(valleys)};
}

void CarvedRivers::drawDownTo(const std::vector<Course>& pieces) {
    constexpr float rapidsLength = 16;  // Metres, beyond the river's own banks.
    std::vector<Reach> lows;
    lows.reserve(pieces.size());
    for (const Course& piece : pieces)
        lows.push_back(reachBetween(piece.front(), piece.back(),
                                    riverInfluence(piece.front().halfWidth, /*spacing=*/0) + rapidsLength));
    drawdowns_ = ReachIndex{std::move(lows)};
}

void CarvedRivers::cutValleys(const Points& points, Samples& out) const {
    // RIDGELINE_KERNEL makes a callable that runs the function's version for the active SIMD instruction set.
    static constexpr auto kernel = RIDGELINE_KERNEL(shapeValleys);
    std::vector<Reach> near;
    valleys_.gather(points.bounds, /*leastHalfWidth=*/0, near);
    if (!near.empty()) kernel(near, seaLevel_, points, out);
}

void CarvedRivers::cutBeds(const Points& points, const Detail& detail, Samples& out) const {
    static constexpr auto kernel = RIDGELINE_KERNEL(shapeBeds);
    const auto spacing = static_cast<float>(detail.spacing);
    // For coarse samples, widen each river's reach so that they do not miss its banks, and leave out narrow brooks.
    const float wider = std::max(0.0f, 0.9f * spacing - 10);
    std::vector<Reach> near;
    static constexpr auto drawdownKernel = RIDGELINE_KERNEL(drawWaterDown);
    drawdowns_.gather(points.bounds, /*leastHalfWidth=*/0, near);
    if (!near.empty()) drawdownKernel(near, points, out);
    near.clear();
    beds_.gather(points.bounds.grown(double{wider}), /*leastHalfWidth=*/spacing / 80, near);
    for (Reach& reach : near) {
        reach.influence += wider;
        reach.bounds = reach.bounds.grown(double{wider} * 1.001);
    }
    if (!near.empty()) kernel(near, seaLevel_, spacing, points, out);
}

void CarvedRivers::midpointsIn(const Box& box, std::vector<Vector>& out) const {
    std::ranges::copy_if(midpoints_, std::back_inserter(out), [&](Vector place) { return box.holds(place); });
}

}  // namespace ridgeline::terrain
#endif
