#include "terrain/places/feature_names.hpp"

#include "terrain/recipe/feature_kinds.hpp"
#include "terrain/sampling/sampler.hpp"

namespace ridgeline::terrain {
namespace {

PlaceKind placeKindOf(FeatureKind kind) {
    if (kind == FeatureKind::peak || kind == FeatureKind::range || kind == FeatureKind::horn) return PlaceKind::summit;
    if (kind == FeatureKind::lake) return PlaceKind::lake;
    return kind == FeatureKind::river ? PlaceKind::river : PlaceKind::locality;
}

}  // namespace

FeatureNames::FeatureNames(Features features, const HeightSource& land, AnchorOf anchorOf)
    : features_(std::move(features)), land_(&land), anchorOf_(std::move(anchorOf)), places_(features_->size()) {
    constexpr double margin = 300;  // Metres by which a name may lie outside a feature's line.
    for (std::size_t i = 0; i < features_->size(); ++i) {
        const Feature& feature = (*features_)[i];
        if (feature.name.empty() || feature.kind == FeatureKind::village) continue;
        Box bounds = Box::around(middleOf(feature));
        for (const Vector point : lineOf(feature, /*step=*/100)) bounds = bounds.joined(Box::around(point));
        named_.push_back({i, placeKindOf(feature.kind), bounds.grown(margin)});
    }
}

const Place& FeatureNames::placeOf(const Named& named) const {
    return places_[named.feature].get([&] {
        const Feature& feature = (*features_)[named.feature];
        const std::vector<Vector> line = lineOf(feature, /*step=*/100);
        const Vector place = anchorOf_(named.feature).value_or(line[line.size() / 2]);
        const PerChannel<float> at = samplePoint(*land_, place.x, place.z);
        return Place{named.kind, feature.name, place.x, place.z, std::max(at[Channel::height], at[Channel::water])};
    });
}

std::vector<Place> FeatureNames::placesIn(const Box& box) const {
    std::vector<Place> places;
    for (const Named& named : named_) {
        if (named.bounds.overlaps(box) && box.holds({placeOf(named).x, placeOf(named).z}))
            places.push_back(placeOf(named));
    }
    return places;
}

std::optional<std::string> FeatureNames::nameOver(PlaceKind kind, Vector place) const {
    constexpr double samePlace = 80;  // Metres.
    for (const Named& named : named_) {
        if (named.kind != kind || !named.bounds.holds(place)) continue;
        const Place& own = placeOf(named);
        // A river's name covers all of its line.
        const std::vector<Vector> line = kind == PlaceKind::river ? lineOf((*features_)[named.feature], /*step=*/40)
                                                                  : std::vector{Vector{own.x, own.z}};
        if (std::ranges::any_of(line, [&](Vector point) { return (point - place).length() < samePlace; }))
            return own.name;
    }
    return std::nullopt;
}

}  // namespace ridgeline::terrain
