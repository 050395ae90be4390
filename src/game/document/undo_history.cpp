#include "game/document/undo_history.hpp"

#include <ranges>
#include <utility>

namespace ridgeline::game {
namespace {

/// Whether the inverse operation `first` makes the next one, `second`, redundant. This keeps a drag to one inverse.
bool makesRedundant(const Operation& first, const Operation& second) {
    using namespace operations;
    if (const auto* later = std::get_if<SetParameter>(&second)) {
        const auto* earlier = std::get_if<SetParameter>(&first);
        return earlier != nullptr && earlier->key == later->key;
    }
    if (const auto* later = std::get_if<PutFeature>(&second)) {
        const auto* earlier = std::get_if<PutFeature>(&first);
        return earlier != nullptr && earlier->id == later->id && !later->before;
    }
    const auto* earlier = std::get_if<TrimStroke>(&first);
    const auto* later = std::get_if<TrimStroke>(&second);
    return earlier != nullptr && later != nullptr && earlier->id == later->id;
}

}  // namespace

void UndoHistory::apply(WorldDocument& document, const Operation& operation) {
    if (!beforePresent_) beforePresent_ = document.contents().open;
    Operation inverse = document.apply(operation);
    // Putting back a feature that was removed also gives its place in the order, so that is never left out.
    const bool removes = std::holds_alternative<operations::RemoveFeature>(operation);
    if (removes || present_.empty() || !makesRedundant(present_.back(), inverse))
        present_.push_back(std::move(inverse));
}

void UndoHistory::endStep(const WorldDocument& document) {
    const std::optional<OpenWorld> before = std::exchange(beforePresent_, std::nullopt);
    Step step = std::exchange(present_, {});
    if (step.empty() || before == document.contents().open) return;
    redoSteps_.clear();
    undoSteps_.push_back(std::move(step));
    if (undoSteps_.size() > maxSteps) undoSteps_.pop_front();
    if (before->world.heightmap && before->world.heightmap != document.world().heightmap) undoSteps_.clear();
}

void UndoHistory::takeBack(WorldDocument& document, std::deque<Step>& from, std::deque<Step>& to) {
    if (from.empty()) return;
    const Step step = std::move(from.back());
    from.pop_back();
    Step& inverses = to.emplace_back();
    for (const Operation& operation : std::views::reverse(step)) inverses.push_back(document.apply(operation));
}

void UndoHistory::undo(WorldDocument& document) {
    endStep(document);
    takeBack(document, undoSteps_, redoSteps_);
}

void UndoHistory::redo(WorldDocument& document) {
    endStep(document);
    takeBack(document, redoSteps_, undoSteps_);
}

}  // namespace ridgeline::game
