// The small changes that a world can undergo. Applying one gives another that takes it back.
//
// The recipe is a world's seed, parameters and edits. An edit is a feature, which is a thing placed by hand, or a
// stroke of a brush. A dab is one touch of the brush. The document holds the world that is being edited.
#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "game/document/opening.hpp"

namespace ridgeline::game {

/// Names one feature, or one stroke of a brush, whatever is added or removed about it.
enum class EditId : std::uint64_t {};

/// A run of the recipe's dabs.
struct Stroke {
    EditId id{};
    std::size_t dabs = 0;

    friend bool operator==(const Stroke&, const Stroke&) = default;
};

/// A world, and the ids of its edits in the order of its recipe.
struct DocumentContents {
    OpenWorld open;
    std::vector<EditId> features;
    std::vector<Stroke> strokes;

    friend bool operator==(const DocumentContents&, const DocumentContents&) = default;
};

namespace operations {

struct SetParameter {
    std::string key;
    double value = 0;
};

/// Replaces the feature with that id. If there is none, it is added in front of `before`, or else last.
struct PutFeature {
    EditId id{};
    Feature feature;
    std::optional<EditId> before;
};

/// It does nothing if there is no such feature, as when another player has removed it.
struct RemoveFeature {
    EditId id{};
};

/// Lengthens the stroke with that id. If there is none, it is added in front of `before`, or else last.
struct AddDabs {
    EditId id{};
    std::vector<Dab> dabs;
    std::optional<EditId> before;
};

/// Keeps only a stroke's first dabs. With none left, the stroke is gone.
struct TrimStroke {
    EditId id{};
    std::size_t kept = 0;
};

/// Puts another world in the document.
struct Replace {
    DocumentContents contents;
};

}  // namespace operations

using Operation = std::variant<operations::SetParameter, operations::PutFeature, operations::RemoveFeature,
                               operations::AddDabs, operations::TrimStroke, operations::Replace>;

}  // namespace ridgeline::game
