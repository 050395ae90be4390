// The villages and roads that were placed by hand.
//
// A `feature` parameter is an index into the recipe's list of things placed by hand. A village's green is the flat,
// open ground at its centre. A road's grade is its rise over run.
#pragma once

#include <string>

#include "core/lazy.hpp"
#include "terrain/recipe/edits.hpp"
#include "terrain/settlements/road_spline.hpp"

namespace ridgeline::terrain {

/// Each village or road is fitted to the ground when it is first asked for. It is thread-safe.
class PlacedWorks {
public:
    /// The result for one feature: a village, a road, or the reason why it could not be built.
    struct Work {
        std::optional<Settlement> village;
        std::optional<RoadSpline> road;
        std::string problem;
    };

    /// `land` must outlive this.
    PlacedWorks(const Settings& settings, const HeightSource& land, Features features);

    [[nodiscard]] bool any() const { return !entries_.empty(); }

    /// The indices, in the recipe's features, of those of a kind that may reach into a box.
    [[nodiscard]] std::vector<std::size_t> near(FeatureKind kind, const Box& box) const;

    /// Whether any of them may reach a place.
    [[nodiscard]] bool reaches(Vector place) const {
        return std::ranges::any_of(entries_, [&](const Entry& entry) { return entry.bounds.holds(place); });
    }

    [[nodiscard]] const Work& workOf(std::size_t feature) const;

    /// Whether a generated village at this site would touch one that was placed.
    [[nodiscard]] bool isNearPlacedVillage(Vector site) const;

    /// The placed village that a road's end leads into, or a place with no name.
    [[nodiscard]] Place endAt(const RoadNode& end) const;

private:
    struct Entry {
        std::size_t feature;
        Box bounds;
    };

    [[nodiscard]] const Work& villageOf(std::size_t feature) const;
    /// Gives a placed village its height, region and name, unless its middle is under water.
    [[nodiscard]] Work settle(const Feature& village) const;
    /// Builds a placed road, along its drawn line or by its own way, at the gentlest limit on its grade that succeeds.
    [[nodiscard]] Work build(const Feature& road) const;

    std::uint64_t seed_;
    float seaLevel_;
    const HeightSource* land_;
    Features features_;
    std::vector<Entry> entries_;
    std::vector<Lazy<Work>> works_;
};

}  // namespace ridgeline::terrain
