// Undo and redo for changes of world.
#pragma once

#include <vector>

#include "game/opening.hpp"

namespace ridgeline::game {

/// The worlds that undo and redo step through.
class History {
public:
    static constexpr std::size_t maxSteps = 500;

    /// Makes `open` a step, unless it is the present one. Leaving a heightmap starts afresh, so that it is freed.
    void record(const OpenWorld& open);

    [[nodiscard]] bool canUndo() const { return present_ > 0; }
    [[nodiscard]] bool canRedo() const { return present_ + 1 < steps_.size(); }

    /// These give the world to go to, which is the same one if there is no such step.
    [[nodiscard]] OpenWorld undo(const OpenWorld& present);
    [[nodiscard]] OpenWorld redo(const OpenWorld& present);

private:
    std::vector<OpenWorld> steps_;
    std::size_t present_ = 0;
};

}  // namespace ridgeline::game
