// The layer that puts placed features into the ground and its water.
//
// A feature is something placed by hand, such as a peak, a lake or a river (recipe/feature_kinds.hpp). Its footprint is
// the ground that it may reshape (footprint.hpp). A Box called `reach` bounds all that something can change, whereas a
// Reach is a short piece of a river. The land's "own" rivers are those that it has without any features.
#pragma once

#include <deque>

#include "terrain/features/group_drainage.hpp"
#include "terrain/recipe/edits.hpp"

namespace ridgeline::terrain {

/// Features whose areas of influence overlap form a group. A group's rivers are routed when it is first sampled in
/// detail.
class FeatureLayer final : public HeightSource, public RiverNetwork {
public:
    /// `ground`, its `rivers` and `forms` must outlive it. `rivers` is null if the ground has none.
    FeatureLayer(const Settings& settings, const Edits& edits, const HeightSource& ground, const RiverNetwork* rivers,
                 const FeatureForms& forms);

    /// Whether no feature or painted range shapes the ground.
    [[nodiscard]] bool empty() const { return groups_.empty(); }

    void sample(const Points& points, const Detail& detail, Samples& out) const override;

    [[nodiscard]] std::vector<Reach> reachesIn(const Box& box) const override;
    [[nodiscard]] std::vector<Vector> lakeCentresIn(const Box& box) const override;
    [[nodiscard]] std::vector<Vector> riverMidpointsIn(const Box& box, float seaLevel) const override;

    /// Why the feature at this index in the recipe's features can do nothing. It is empty if the feature is there.
    [[nodiscard]] std::string problemOf(std::size_t feature) const;

    /// Where the name of the feature at that index belongs. Nothing, unless it shapes the ground.
    [[nodiscard]] std::optional<Vector> anchorOf(std::size_t feature) const;

private:
    /// Features that are near enough to affect each other, and so are shaped and drained together.
    struct Group {
        Group(const FeatureContext& context, std::vector<Footprint> footprints, std::vector<std::size_t> indexInRecipe);

        Landforms land;
        std::vector<std::size_t>
            features;  ///< Each footprint's index in the recipe's features, or past them if painted.
        Box reach;

        [[nodiscard]] const GroupDrainage& drainage() const {
            return drainage_.get([&] { return drainGroup(land); });
        }

    private:
        Lazy<GroupDrainage> drainage_;
    };

    /// The group that holds one of the recipe's features, which is null if none does, and its index there.
    [[nodiscard]] std::pair<const Group*, std::size_t> find(std::size_t feature) const;

    /// Applies one group's landforms and rivers to the samples in `out`.
    static void reshape(const Group& group, const Points& points, const Detail& detail, Samples& out);

    /// Whether a feature has removed the land's own rivers and lakes at a place.
    [[nodiscard]] bool replacesWaterAt(Vector place) const;

    Settings settings_;
    FeatureContext context_;
    std::deque<Group> groups_;
};

}  // namespace ridgeline::terrain
