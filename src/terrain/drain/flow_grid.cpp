// signedFloat reads one of the four 16-bit parts of a hash, as a number from -1 to 1.
#include "terrain/drain/flow_grid.hpp"

#include <bit>
#include <functional>
#include <queue>

#include "core/assert.hpp"
#include "core/hash.hpp"

namespace ridgeline::terrain {
namespace {

/// Gives the lowest cell first. Equal cells come in the order they were pushed, so a flat drains by its shortest path.
class FloodQueue {
public:
    explicit FloodQueue(std::size_t cells) { pushed_.reserve(cells); }

    void push(CellIndex cell, float height) {
        // Turn the float into an integer that sorts the same way, and put the order of pushing below it.
        const auto bits = std::bit_cast<std::uint32_t>(height + 0.0f);
        const std::uint32_t key = (bits >> 31U) != 0 ? ~bits : bits | 0x80000000U;
        heap_.push(std::uint64_t{key} << 32U | pushed_.size());
        pushed_.push_back(cell);
    }

    [[nodiscard]] bool empty() const { return heap_.empty(); }

    CellIndex pop() {
        const CellIndex cell = pushed_[heap_.top() & 0xffffffffU];
        heap_.pop();
        return cell;
    }

private:
    std::priority_queue<std::uint64_t, std::vector<std::uint64_t>, std::greater<>> heap_;
    std::vector<CellIndex> pushed_;
};

enum class Flooding : std::uint8_t { unseen, queued, done };

/// Of the neighbours that are already routed, the one that lies most steeply below. A random bias tips the choice on an
/// even slope, so that streams wander and join, and do not run side by side along the grid's eight directions.
CellIndex steepestDescent(const FlowGrid& flow, const std::vector<Flooding>& states, CellIndex cell,
                          std::uint64_t seed) {
    // The bias is a random vector: part is shared by a square of 3 by 3 cells, and part is this cell's own.
    const std::uint64_t broad = hashOf(seed, cell % flow.columns() / 3, cell / flow.columns() / 3);
    const std::uint64_t own = hashOf(seed, cell, -1);
    const float biasX = 0.9f * signedFloat(broad, /*part=*/0) + 0.8f * signedFloat(own, /*part=*/0);
    const float biasZ = 0.9f * signedFloat(broad, /*part=*/1) + 0.8f * signedFloat(own, /*part=*/1);
    CellIndex best = flow.receiver[cell];
    float steepest = 0;
    flow.forNeighbours(cell, [&](CellIndex other, int di, int dj) {
        if (states[other] != Flooding::done) return;
        // A diagonal step is sqrt(2) cells long.
        const float perLength = di != 0 && dj != 0 ? 0.7071f : 1;
        const float along = (biasX * static_cast<float>(di) + biasZ * static_cast<float>(dj)) * perLength;
        // Above 1 for a step along the bias, and between 0 and 1 for a step against it.
        const float bias = along > 0 ? 1 + along : 1 / (1 - along);
        const float slope = (flow.heights[cell] - flow.heights[other]) * perLength * bias;
        if (slope <= steepest) return;
        steepest = slope;
        best = other;
    });
    // Skip a pit whose outlet is next to this cell, because a path into it and straight back would overlap itself.
    // 1.5 steps takes in the diagonal neighbours, and no others.
    const auto touches = [&](CellIndex other) {
        return (flow.placeOf(other) - flow.placeOf(cell)).length() < 1.5 * flow.grid.step;
    };
    while (flow.receiver[best] != best && flow.heights[flow.receiver[best]] >= flow.heights[best] &&
           touches(flow.receiver[best]))
        best = flow.receiver[best];
    return best;
}

}  // namespace

CellIndex FlowGrid::cellOf(Vector place) const {
    const auto along = [&](double metres, int count) {
        return static_cast<CellIndex>(std::clamp(std::floor(metres / grid.step + 0.5), 0.0, count - 1.0));
    };
    return along(place.z - grid.z, grid.rows) * columns() + along(place.x - grid.x, grid.columns);
}

void routeFlow(FlowGrid& flow, std::vector<bool> outlets, std::uint64_t seed) {
    RIDGELINE_ASSERT(outlets.size() == flow.size());
    flow.order.clear();
    flow.order.reserve(flow.size());
    flow.receiver.resize(flow.size());
    flow.spill.resize(flow.size());
    std::vector<Flooding> states(flow.size(), Flooding::unseen);
    FloodQueue queue{flow.size()};
    for (CellIndex cell = 0; cell < flow.size(); ++cell) {
        if (!outlets[cell] && !flow.isOnEdge(cell)) continue;
        outlets[cell] = true;
        flow.receiver[cell] = cell;
        states[cell] = Flooding::queued;
        queue.push(cell, flow.heights[cell]);
    }
    // The height that the flood has reached.
    float level = -1e30f;
    while (!queue.empty()) {
        const CellIndex cell = queue.pop();
        level = std::max(level, flow.heights[cell]);
        flow.spill[cell] = level;
        flow.order.push_back(cell);
        if (!outlets[cell]) flow.receiver[cell] = steepestDescent(flow, states, cell, seed);
        states[cell] = Flooding::done;
        flow.forNeighbours(cell, [&](CellIndex other, int, int) {
            if (states[other] != Flooding::unseen) return;
            states[other] = Flooding::queued;
            flow.receiver[other] = cell;
            queue.push(other, flow.heights[other]);
        });
    }
}

void accumulate(const FlowGrid& flow, std::vector<float>& values) {
    RIDGELINE_ASSERT(values.size() == flow.size() && flow.order.size() == flow.size());
    for (std::size_t i = flow.order.size(); i-- > 0;) {
        const CellIndex cell = flow.order[i];
        if (flow.receiver[cell] != cell) values[flow.receiver[cell]] += values[cell];
    }
}

}  // namespace ridgeline::terrain
