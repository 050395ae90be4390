#include "game/undo_history.hpp"

namespace ridgeline::game {

void History::record(const OpenWorld& open) {
    if (!steps_.empty()) {
        if (steps_[present_] == open) return;
        const auto& held = steps_[present_].world.heightmap;
        steps_.resize(!held || held == open.world.heightmap ? present_ + 1 : 0);
    }
    if (steps_.size() > maxSteps) steps_.erase(steps_.begin());
    steps_.push_back(open);
    present_ = steps_.size() - 1;
}

OpenWorld History::undo(const OpenWorld& present) {
    record(present);
    if (canUndo()) --present_;
    return steps_[present_];
}

OpenWorld History::redo(const OpenWorld& present) {
    record(present);
    if (canRedo()) ++present_;
    return steps_[present_];
}

}  // namespace ridgeline::game
