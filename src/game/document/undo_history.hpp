// Undo and redo of one player's own changes to the world.
//
// The document holds the world that is being edited. Applying an operation to it returns the inverse operation.
#pragma once

#include <deque>

#include "game/document/world_document.hpp"

namespace ridgeline::game {

/// A step is all that the player did between two calls of `endStep`, such as a whole drag of a slider.
class UndoHistory {
public:
    static constexpr std::size_t maxSteps = 500;

    /// Applies the operation as part of the present step. Throws as WorldDocument::apply does.
    void apply(WorldDocument& document, const Operation& operation);

    /// A step that changed nothing is dropped. One that replaced a heightmap clears the history, to free it.
    void endStep(const WorldDocument& document);

    [[nodiscard]] bool canUndo() const { return !undoSteps_.empty(); }
    [[nodiscard]] bool canRedo() const { return !redoSteps_.empty(); }

    /// These end the present step first, and do nothing if there is no step to take.
    void undo(WorldDocument& document);
    void redo(WorldDocument& document);

private:
    /// The operations that take a step back. They are applied from the last to the first.
    using Step = std::vector<Operation>;

    /// Applies the last step of `from`, and pushes its inverse onto `to`. It serves for both undo and redo.
    static void takeBack(WorldDocument& document, std::deque<Step>& from, std::deque<Step>& to);

    std::deque<Step> undoSteps_;
    std::deque<Step> redoSteps_;
    Step present_;
    std::optional<OpenWorld> beforePresent_;  ///< While a step is under way.
};

}  // namespace ridgeline::game
