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
    Floats fall;     ///< To the lowest neighbour; negative in a pit.
    Floats steep;    ///< The same for a plane, whichever way it faces.
    Floats hollow;   ///< The neighbours' mean height, less the node's.
    Floats weights;  ///< Water is shared among lower neighbours by the fourth power of the fall.
};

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
    return {fall, sqrt(squares * (2.0f / 3)), falls * (-1.0f / 6), weights};
}

/// Water and sediment are kept as amounts for each unit of weight, so that a neighbour finds its share by a product.
/// They were shared out by the heights of the round before, which lets one pass do a whole round.
struct Round {
    const float* before;
    const float* height;
    const float* water;
    const float* sediment;
    float* nextHeight;
    float* nextWater;
    float* nextSediment;
};

/// What a row's nodes receive, and the ground about them. The processor overlaps more turns of three short loops than
/// of one long one.
struct alignas(64) RowTerms {
    using Row = std::array<float, windowSide>;
    Row carried;
    Row power;
    Row fall;
    Row steep;
    Row hollow;
    Row share;
};

HWY_INLINE void gatherFlow(const Round round, std::size_t first, ErosionWindow& window, RowTerms& row) {
    for (std::size_t i = 0, p = first; i < windowSide; i += lanes, p += lanes) {
        const Floats before = load(round.before + p);
        Floats area = 1.0f;
        Floats carried = tiny;
        for (const std::ptrdiff_t step : windowSteps) {
            const Floats weight = square(square(max(load(round.before + p + step) - before, 0.0f)));
            area += load(round.water + p + step) * weight;
            carried += load(round.sediment + p + step) * weight;
        }
        store(area, &window.area[p]);
        store(sqrt(area), &row.power[i]);
        store(carried, &row.carried[i]);
    }
}

HWY_INLINE void measureSlopes(const float* heights, RowTerms& row) {
    for (std::size_t i = 0; i < windowSide; i += lanes) {
        const auto [fall, steep, hollow, weights] = slopesAt(heights + i);
        store(fall, &row.fall[i]);
        store(steep, &row.steep[i]);
        store(hollow, &row.hollow[i]);
        store(1.0f / weights, &row.share[i]);
    }
}

HWY_INLINE void moveGround(const Round round, std::size_t first, const RowTerms& row, const ErosionRates rates,
                           ErosionWindow& window) {
    for (std::size_t i = 0, p = first; i < windowSide; i += lanes, p += lanes) {
        const Floats fall = load(&row.fall[i]);
        const Floats steep = load(&row.steep[i]);
        const Floats hollow = load(&row.hollow[i]);
        const Floats power = load(&row.power[i]);
        const Floats carried = load(&row.carried[i]);
        const Floats limit = load(&window.talus[p]) / (1.0f + min(power, rates.maxPower) * load(&window.easing[p]));
        // Nothing is cut below its lowest neighbour, so no pit is dug; and one that is there is filled.
        const Floats height = load(round.height + p);
        const Floats over = min(min(max(steep, fall), fall * 1.155f) - limit, fall * 0.9f);
        const Floats cut = max(min(over * rates.cutting, height - load(&window.floor[p])), 0.0f);
        const Floats excess = max(carried - steep * power * rates.capacity, 0.0f);
        const Floats settled = min(excess * rates.settling, max(hollow, 0.0f) * 0.5f + rates.maxLaid);
        const Floats change = max(settled, fall * -1.05f) - cut +
                              hollow * select(hollow > 0.0f, load(&window.infill[p]), load(&window.creep[p]));
        const Floats free = load(&window.free[p]);
        const Floats share = load(&row.share[i]);
        store(height + change * free, round.nextHeight + p);
        store(load(&window.area[p]) * share, round.nextWater + p);
        store((carried - settled + cut) * free * share, round.nextSediment + p);
        store(load(&window.laid[p]) + settled * free, &window.laid[p]);
    }
}

/// Each round leaves out one more row at the top and the bottom. A row's ends read the next row's, to no purpose.
void runRounds(ErosionWindow& window, const ErosionRates& rates) {
    for (std::size_t p = windowSide; p < windowNodes - windowSide; p += lanes) {
        store(load(&window.area[p]) / slopesAt(&window.height[p]).weights, &window.water[0][p]);
        store(0.0f, &window.sediment[0][p]);
        store(0.0f, &window.laid[p]);
    }
    RowTerms row;
    const std::array heights{&window.height, window.heights.data(), &window.heights[1]};
    std::array<Round, erosionRounds> rounds{};
    for (std::size_t turn = 0; turn < erosionRounds; ++turn) {
        rounds[turn] = {heights[turn == 0 ? 0 : (turn - 1) % 3]->data(),
                        heights[turn % 3]->data(),
                        window.water[turn % 2].data(),
                        window.sediment[turn % 2].data(),
                        heights[(turn + 1) % 3]->data(),
                        window.water[1 - turn % 2].data(),
                        window.sediment[1 - turn % 2].data()};
    }
    // Each round follows one row behind the last, so that the rows in use stay in the processor's cache.
    for (std::size_t lead = 2; lead < windowSide - 2; ++lead) {
        for (std::size_t turn = 0; turn < erosionRounds && lead >= 2 * turn + 2; ++turn) {
            const Round& round = rounds[turn];
            const std::size_t j = lead - turn;
            gatherFlow(round, j * windowSide, window, row);
            measureSlopes(round.height + j * windowSide, row);
            moveGround(round, j * windowSide, row, rates, window);
        }
    }
    window.height = *heights[erosionRounds % 3];
}

}  // namespace
}  // namespace ridgeline::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ridgeline::terrain {

void erode(ErosionWindow& window, const ErosionRates& rates) {
    static constexpr auto kernel = RIDGELINE_KERNEL(runRounds);
    kernel(window, rates);
}

}  // namespace ridgeline::terrain
#endif
