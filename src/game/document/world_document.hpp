// The world that is being played and shaped. Only operations change it.
//
// An operation is one small change, such as setting a parameter. The recipe is the world's seed, parameters and edits.
// An edit is a feature placed by hand, or a stroke, which is a run of dabs (touches of a brush). An opening is one stay
// in a world, from entering it until another is opened.
#pragma once

#include <functional>

#include "game/document/operation.hpp"

namespace ridgeline::game {

class WorldDocument {
public:
    explicit WorldDocument(const OpenWorld& open);

    /// Returns the operation that takes this one back. Throws InputError for a bad one, and then changes nothing.
    Operation apply(const Operation& operation);

    /// One that no edit of this document has ever had.
    [[nodiscard]] EditId newId() { return EditId{++lastId_}; }

    /// Makes `newId` give only ids that are this player's, so that several can add edits to one world at once.
    void useIdsOf(std::uint32_t player) {
        if (lastId_ >> playerShift != player) lastId_ = std::uint64_t{player} << playerShift;
    }

    /// `open`, with new ids for its edits, ready for a Replace.
    [[nodiscard]] DocumentContents withNewIds(const OpenWorld& open);

    [[nodiscard]] const DocumentContents& contents() const { return contents_; }
    [[nodiscard]] const world::World& world() const { return contents_.open.world; }
    [[nodiscard]] const std::shared_ptr<Opening>& opening() const { return contents_.open.opening; }

    /// Told of each operation once it has been applied, and so of undoing too. With a Replace of the present contents
    /// to begin from, these are all that another document needs to stay the same as this one.
    std::function<void(const Operation&)> onApplied;

private:
    // Each applies one kind of operation, and returns its inverse.
    Operation change(const operations::SetParameter& operation);
    Operation change(const operations::PutFeature& operation);
    Operation change(const operations::RemoveFeature& operation);
    Operation change(const operations::AddDabs& operation);
    Operation change(const operations::TrimStroke& operation);
    Operation change(const operations::Replace& operation);

    /// Puts `added` in the place of `removed` dabs from the index `first` on, and returns those.
    std::vector<Dab> spliceDabs(std::size_t first, std::size_t removed, std::span<const Dab> added);
    /// Makes sure that `newId` never gives this id.
    void noteId(EditId id) {
        const auto number = static_cast<std::uint64_t>(id);
        if (number >> playerShift == lastId_ >> playerShift) lastId_ = std::max(lastId_, number);
    }
    [[nodiscard]] Recipe& recipe() { return contents_.open.world.recipe; }

    static constexpr unsigned playerShift = 32;  ///< An id is its maker's number, above a count of this many bits.

    std::uint64_t lastId_ = 0;
    DocumentContents contents_;
};

}  // namespace ridgeline::game
