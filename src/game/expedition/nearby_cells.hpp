// Keeps what stands in the cells of a lattice about the players, each made by a job.
#pragma once

#include <algorithm>
#include <functional>
#include <span>
#include <vector>

#include "core/assert.hpp"
#include "core/bearing.hpp"
#include "core/cell.hpp"
#include "jobs/scheduler.hpp"
#include "terrain/sampling/land.hpp"

namespace ridgeline::game {

template <class Thing>
class NearbyCells {
public:
    using Maker = std::vector<Thing> (*)(const Terrain&, Cell);

    /// `size` and `reach` are in metres. `scheduler` must outlive it.
    NearbyCells(jobs::Scheduler& scheduler, double size, double reach, Maker make)
        : scheduler_(&scheduler), size_(size), reach_(reach), make_(make) {
        RIDGELINE_ASSERT(size > 0 && reach >= 0 && make != nullptr);
    }

    /// It never waits. After the land has changed, each cell keeps its old contents until the new ones are ready.
    void update(const Terrain& terrain, glm::dvec2 here) {
        constexpr double hysteresis = 60;  // Metres beyond the reach within which a cell is still kept.
        const Box wanted = Box::around(toVector(here), reach_);
        std::erase_if(slots_,
                      [&](const Slot& slot) { return !squareOf(slot.cell, size_).overlaps(wanted.grown(hysteresis)); });
        forEachCell(wanted, size_, [&](Cell cell) {
            if (std::ranges::count(slots_, cell, &Slot::cell) == 0) slots_.push_back({cell});
        });
        for (Slot& slot : slots_) {
            if (slot.job.ready()) slot.things = slot.job.take();
            if (slot.job.valid() || slot.land.is(terrain)) continue;
            slot.land = terrain;
            const double order = (squareOf(slot.cell, size_).middle() - toVector(here)).length();
            slot.job = scheduler_->submit({jobs::Urgency::props, order},
                                          [make = make_, terrain, cell = slot.cell] { return make(terrain, cell); });
        }
    }

    void clear() { slots_.clear(); }

    [[nodiscard]] bool busy() const {
        return std::ranges::any_of(slots_, [](const Slot& slot) { return slot.job.valid(); });
    }

    template <class Visitor>
    void forEach(const Visitor& visit) {
        for (Slot& slot : slots_) std::ranges::for_each(slot.things, visit);
    }
    template <class Visitor>
    void forEach(const Visitor& visit) const {
        for (const Slot& slot : slots_) std::ranges::for_each(slot.things, visit);
    }

private:
    struct Slot {
        Cell cell;
        WeakLand land;
        jobs::Job<std::vector<Thing>> job;
        std::vector<Thing> things;
    };

    jobs::Scheduler* scheduler_;
    double size_;
    double reach_;
    Maker make_;
    std::vector<Slot> slots_;
};

}  // namespace ridgeline::game
