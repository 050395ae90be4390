// The rounds of erosion. `p` indexes a node of the window, row by row, and `i` a node within one row. `windowSteps`
// holds the index offsets of a node's six neighbours.
//
// `Floats` is a SIMD vector of `lanes` floats (noise/lanes-inl.hpp).
#include "terrain/erosion/erosion_rounds.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "terrain/erosion/erosion_rounds.cpp"
#include <hwy/foreach_target.h>

#include "noise/lanes-inl.hpp"
#include "noise/simd.hpp"

HWY_BEFORE_NAMESPACE();
namespace ridgeline::HWY_NAMESPACE {
namespace {

using namespace terrain;

/// Keeps a pit's sum of weights from 0, and sediment from decaying into denormals, which are slow.
constexpr float tiny = 1e-18f;

/// The ground about a node.
struct Slopes {
    Floats fall;          ///< Metres down to the lowest neighbour; negative in a pit.
    Floats gradientFall;  ///< Metres of fall in one step, estimated from all lower neighbours so that it favours no
                          ///< direction.
    Floats concavity;     ///< The neighbours' mean height, less the node's.
    Floats weights;  ///< The sum of the fourth powers of the falls, by which water is shared among lower neighbours.
};

/// Measures the vector of nodes at `heights`, which must point into a Plane, against their six neighbours.
HWY_INLINE Slopes slopesAt(const float* heights) {
    const Floats here = load(heights);
    Floats fall = -1e9f;
    Floats falls = 0.0f;
    Floats squares = 0.0f;
    Floats weights = tiny;
    for (const std::ptrdiff_t step : windowSteps) {
        const Floats drop = here - load(heights + step);
        const Floats squared = square(max(drop, 0.0f));
        fall = max(fall, drop);
        falls += drop;
        squares += squared;
        weights += square(squared);
    }
    // On a plane, the lower neighbours' squared falls sum to 3/2 of the squared gradient, hence the 2/3.
    return {fall, sqrt(squares * (2.0f / 3)), falls * (-1.0f / 6), weights};
}

/// The planes that one round reads and writes. Water and sediment are stored divided by the node's sum of weights, so a
/// neighbour finds its share with one product. Those weights came from the previous round's heights, which lets a
/// single pass do a whole round.
struct Round {
    const float* before;  ///< The heights of the previous round.
    const float* height;
    const float* water;
    const float* sediment;
    float* nextHeight;
    float* nextWater;
    float* nextSediment;
};

/// What a row's nodes receive, and the ground about them. It is passed between three short loops, which the processor
/// pipelines better than one long one.
struct alignas(64) RowTerms {
    using Row = std::array<float, windowStride>;
    Row carried;   ///< Sediment that arrives from uphill.
    Row sqrtArea;  ///< The square root of the drainage area.
    Row fall;      ///< This and the next two are as in Slopes.
    Row gradientFall;
    Row concavity;
    Row share;  ///< 1 over Slopes::weights.
};

/// Multiple flow direction routing: each node collects water and sediment from all its higher neighbours.
HWY_INLINE void gatherFlow(const Round round, std::size_t first, std::size_t count, ErosionWindow& window,
                           RowTerms& row) {
    for (std::size_t i = 0, p = first; i < count; i += lanes, p += lanes) {
        const Floats before = load(round.before + p);
        Floats area = 1.0f;
        Floats carried = tiny;
        for (const std::ptrdiff_t step : windowSteps) {
            const Floats weight = square(square(max(load(round.before + p + step) - before, 0.0f)));
            area += load(round.water + p + step) * weight;
            carried += load(round.sediment + p + step) * weight;
        }
        store(area, &window.area[p]);
        store(sqrt(area), &row.sqrtArea[i]);
        store(carried, &row.carried[i]);
    }
}

/// Stores the Slopes of `count` nodes of a row, from `heights` on.
HWY_INLINE void measureSlopes(const float* heights, std::size_t count, RowTerms& row) {
    for (std::size_t i = 0; i < count; i += lanes) {
        const auto [fall, gradientFall, concavity, weights] = slopesAt(heights + i);
        store(fall, &row.fall[i]);
        store(gradientFall, &row.gradientFall[i]);
        store(concavity, &row.concavity[i]);
        store(1.0f / weights, &row.share[i]);
    }
}

/// Metres cut from a node whose fall is more than `stableFall`. It is never cut below its lowest neighbour, so no pit
/// is dug, and never by more than `room`.
HWY_INLINE Floats streamPowerCut(Floats fall, Floats gradientFall, Floats stableFall, Floats room, float rate) {
    // On a plane, the true fall is between 1 and 2 / sqrt(3) times the fall to the lowest neighbour.
    const Floats trueFall = min(max(gradientFall, fall), fall * 1.155f);
    const Floats excess = min(trueFall - stableFall, fall * 0.9f);
    return max(min(excess * rate, room), 0.0f);
}

/// Metres of sediment that settle, out of what exceeds the flow's transport capacity.
HWY_INLINE Floats deposition(Floats carried, Floats gradientFall, Floats sqrtArea, Floats concavity,
                             const ErosionRates& rates) {
    const Floats excess = max(carried - gradientFall * sqrtArea * rates.capacity, 0.0f);
    return min(excess * rates.settling, max(concavity, 0.0f) * 0.5f + rates.maxDeposit);
}

/// Applies cutting, deposition and creep to one row, and passes its water and sediment on to the next round.
HWY_INLINE void moveGround(const Round round, std::size_t first, std::size_t count, const RowTerms& row,
                           const ErosionRates rates, ErosionWindow& window) {
    for (std::size_t i = 0, p = first; i < count; i += lanes, p += lanes) {
        const Floats fall = load(&row.fall[i]);
        const Floats gradientFall = load(&row.gradientFall[i]);
        const Floats concavity = load(&row.concavity[i]);
        const Floats sqrtArea = load(&row.sqrtArea[i]);
        const Floats carried = load(&row.carried[i]);
        const Floats stableFall =
            load(&window.talus[p]) / (1.0f + min(sqrtArea, rates.maxSqrtArea) * load(&window.slopeEasing[p]));
        const Floats height = load(round.height + p);
        const Floats cut =
            streamPowerCut(fall, gradientFall, stableFall, height - load(&window.floor[p]), rates.cutting);
        const Floats settled = deposition(carried, gradientFall, sqrtArea, concavity, rates);
        const Floats pitFill = fall * -1.05f;  // It raises a pit just above its lowest neighbour.
        const Floats creep = concavity * select(concavity > 0.0f, load(&window.infill[p]), load(&window.creep[p]));
        const Floats change = max(settled, pitFill) - cut + creep;
        const Floats erodible = load(&window.erodible[p]);
        const Floats share = load(&row.share[i]);
        store(height + change * erodible, round.nextHeight + p);
        store(load(&window.area[p]) * share, round.nextWater + p);
        store((carried - settled + cut) * erodible * share, round.nextSediment + p);
        store(load(&window.deposited[p]) + settled * erodible, &window.deposited[p]);
    }
}

/// Each round skips one more ring of the margin, as far as whole vectors allow. The ends of a row read whatever lies
/// beside them, which spoils only the margin. Heights rotate through three planes, and water and sediment alternate
/// between two.
void runRounds(ErosionWindow& window, const WindowShape& shape, const ErosionRates& rates) {
    for (std::size_t j = 1; j < shape.rows - 1; ++j) {
        const WindowShape::Run run = shape.runOf(j);
        for (std::size_t p = j * windowStride + run.first; p < j * windowStride + run.end; p += lanes) {
            store(load(&window.area[p]) / slopesAt(&window.height[p]).weights, &window.water[0][p]);
            store(0.0f, &window.sediment[0][p]);
            store(0.0f, &window.deposited[p]);
        }
    }
    RowTerms row;
    const std::array heights{&window.height, window.heights.data(), &window.heights[1]};
    std::array<Round, erosionRounds> rounds{};
    for (std::size_t turn = 0; turn < erosionRounds; ++turn) {
        rounds[turn] = {.before = heights[turn == 0 ? 0 : (turn - 1) % 3]->data(),
                        .height = heights[turn % 3]->data(),
                        .water = window.water[turn % 2].data(),
                        .sediment = window.sediment[turn % 2].data(),
                        .nextHeight = heights[(turn + 1) % 3]->data(),
                        .nextWater = window.water[1 - turn % 2].data(),
                        .nextSediment = window.sediment[1 - turn % 2].data()};
    }
    // Each round follows one row behind the last, so that the rows in use stay in the processor's cache.
    for (std::size_t lead = 2; lead < shape.rows - 2; ++lead) {
        for (std::size_t turn = 0; turn < erosionRounds && lead >= 2 * turn + 2; ++turn) {
            const Round& round = rounds[turn];
            const std::size_t skipped = (turn + 2) / lanes * lanes;
            const WindowShape::Run run = shape.runOf(lead - turn);
            if (run.first == run.end) continue;
            const std::size_t first = (lead - turn) * windowStride + run.first + skipped;
            const std::size_t count = run.end - run.first - 2 * skipped;
            gatherFlow(round, first, count, window, row);
            measureSlopes(round.height + first, count, row);
            moveGround(round, first, count, row, rates, window);
        }
    }
    shape.copy(*heights[erosionRounds % 3], window.height);
}

}  // namespace
}  // namespace ridgeline::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ridgeline::terrain {

void erode(ErosionWindow& window, const WindowShape& shape, const ErosionRates& rates) {
    // RIDGELINE_KERNEL makes a callable that runs the function's version for the active SIMD instruction set.
    static constexpr auto kernel = RIDGELINE_KERNEL(runRounds);
    kernel(window, shape, rates);
}

}  // namespace ridgeline::terrain
#endif
