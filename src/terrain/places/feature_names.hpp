// The places that are named by the `name` of a feature.
//
// A feature is something placed by hand (recipe/feature_kinds.hpp). A named village is left to placed_works.hpp.
#pragma once

#include <functional>

#include "core/lazy.hpp"
#include "ridgeline/places.hpp"
#include "terrain/recipe/edits.hpp"
#include "terrain/sampling/height_source.hpp"

namespace ridgeline::terrain {

/// It is thread-safe.
class FeatureNames {
public:
    /// Gives the place for the name of the feature at an index, if the feature has shaped the ground. It may be slow.
    using AnchorOf = std::function<std::optional<Vector>(std::size_t feature)>;

    /// `land` must outlive this.
    FeatureNames(Features features, const HeightSource& land, AnchorOf anchorOf);

    /// The named places for which `box.holds` is true.
    [[nodiscard]] std::vector<Place> placesIn(const Box& box) const;

    /// The name of a feature that is the same summit, lake or river as a place that the land would name itself.
    [[nodiscard]] std::optional<std::string> nameOver(PlaceKind kind, Vector place) const;

private:
    struct Named {
        std::size_t feature;
        PlaceKind kind;
        Box bounds;
    };

    [[nodiscard]] const Place& placeOf(const Named& named) const;

    Features features_;
    const HeightSource* land_;
    AnchorOf anchorOf_;
    std::vector<Named> named_;
    std::vector<Lazy<Place>> places_;  ///< For each feature.
};

}  // namespace ridgeline::terrain
