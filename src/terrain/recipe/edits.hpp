// A recipe's features and dabs, held so that a copy with one dab more shares nearly all of them.
//
// A feature is something placed by hand, such as a peak or a road. A dab is one touch of a brush. A digest is a hash
// that stands for them when recipes or cached results are compared.
#pragma once

#include <memory>
#include <span>

#include "core/box.hpp"
#include "ridgeline/recipe.hpp"

namespace ridgeline::terrain {

[[nodiscard]] inline Box boundsOf(const Dab& dab) { return Box::around({dab.x, dab.z}, dab.radius); }

/// Dabs in their order. Full blocks are shared between copies.
class DabList {
public:
    void append(std::span<const Dab> dabs);

    /// Keeps only the first `count`.
    void truncate(std::size_t count);

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] const Dab& operator[](std::size_t index) const {
        return blocks_[index / blockDabs]->dabs[index % blockDabs];
    }

    /// A hash of the first `count` dabs. It is the same on every machine, and 0 for none.
    [[nodiscard]] std::uint64_t digest(std::size_t count) const {
        return count == 0 ? 0 : blocks_[(count - 1) / blockDabs]->digests[(count - 1) % blockDabs];
    }

    /// The box around all the dabs, if there are any.
    [[nodiscard]] const std::optional<Box>& bounds() const { return bounds_; }

    /// The index of the first dab, from `from` on, whose bounds overlap `box`, or size() if there is none.
    [[nodiscard]] std::size_t nextTouching(const Box& box, std::size_t from) const;

    /// The dabs of the mountain brush, in their order, and a hash of them, which is 0 for none.
    [[nodiscard]] std::vector<Dab> mountainDabs() const;
    [[nodiscard]] std::uint64_t mountainDigest() const { return blocks_.empty() ? 0 : blocks_.back()->mountainDigest; }
    [[nodiscard]] std::size_t mountainCount() const { return blocks_.empty() ? 0 : blocks_.back()->mountainCount; }

    /// Where the two lists may give different land, if anywhere.
    [[nodiscard]] std::optional<Box> differenceFrom(const DabList& other) const;

private:
    static constexpr std::size_t blockDabs = 256;

    struct DabBlock {
        std::vector<Dab> dabs;
        std::vector<std::uint64_t> digests;  ///< The digest of the whole list, up to and including each dab.
        Box bounds;
        std::uint64_t mountainDigest = 0;  ///< Of the whole list, up to the end of this block.
        std::size_t mountainCount = 0;     ///< Likewise.
    };

    std::vector<std::shared_ptr<const DabBlock>> blocks_;
    std::size_t size_ = 0;
    std::optional<Box> bounds_;
};

using Features = std::shared_ptr<const std::vector<Feature>>;

struct Edits {
    Features features = std::make_shared<const std::vector<Feature>>();
    std::uint64_t featureDigest = 0;  ///< 0 for none.
    DabList dabs;

    /// The features must already have passed `requireValid`.
    void setFeatures(std::vector<Feature> all);

    /// Throws InputError for a bad one, or for too many.
    void addDabs(std::span<const Dab> more);

    [[nodiscard]] bool empty() const { return features->empty() && dabs.size() == 0; }

    /// A hash of the edits that rivers and roads are routed over: the features, and the dabs of the mountain brush.
    [[nodiscard]] std::uint64_t landformDigest() const { return featureDigest + dabs.mountainDigest(); }

    /// It is the same on every machine, and 0 for none.
    [[nodiscard]] std::uint64_t digest() const { return featureDigest + dabs.digest(dabs.size()); }
};

}  // namespace ridgeline::terrain

namespace ridgeline {

/// Gives the library access to the edits inside the public Recipe class.
struct RecipeAccess {
    [[nodiscard]] static const terrain::Edits& editsOf(const Recipe& recipe) {
        static const terrain::Edits none;
        return recipe.edits_ ? *recipe.edits_ : none;
    }

    /// `edits` are valid.
    static void setEdits(Recipe& recipe, terrain::Edits edits) {
        recipe.edits_ = std::make_shared<const terrain::Edits>(std::move(edits));
    }
};

}  // namespace ridgeline
