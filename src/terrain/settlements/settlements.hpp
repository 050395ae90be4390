// The layer that adds villages and roads to the land.
//
// A site is a candidate position for a village, and a Settlement is one whose ground has proved fit. A link is a pair
// of sites that a road may join (village_sites.hpp). "Placed" villages and roads were put there by hand, and `feature`
// is their index in the recipe. Earthworks are the ground that is cut and filled for all of these.
// docs/contributors/settlements.md has the method.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "terrain/settlements/earthworks.hpp"
#include "terrain/settlements/placed_works.hpp"

namespace ridgeline::terrain {

/// A road, with what stands along it.
struct Route {
    Place from;
    Place to;
    RoadSpline way;
    std::vector<Structure> signposts;
    Box bounds;
    Region region = Region::meadow;
};

/// Villages and the roads between them, made where they are asked for and remembered. It is thread-safe.
///
///     sites -> links -> roads -> lanes, plots and fields -> earthworks
class Settlements {
public:
    /// Metres. Samples further apart than this leave the earthworks out.
    static constexpr double coarsestSpacing = 4;

    /// `land` must outlive this. Villages and roads keep out of its clearings.
    Settlements(const Settings& settings, const HeightSource& land, const ClearingTest& isClearing,
                const Features& features);

    [[nodiscard]] const PlacedWorks& placed() const { return placed_; }

    [[nodiscard]] const VillageSites& sites() const { return sites_; }
    [[nodiscard]] bool any() const { return any_; }

    /// The roads, and the villages, that may reach into a box.
    [[nodiscard]] std::vector<std::shared_ptr<const Route>> routesIn(const Box& box) const;
    [[nodiscard]] std::vector<std::shared_ptr<const Village>> villagesIn(const Box& box) const;

    /// Cuts and fills the ground in `out` for roads and buildings, and paints roads and fields if cover is wanted.
    void level(const Points& points, const Detail& detail, Samples& out) const;

    /// Whether a place is within `metres` of the level ground of a road, lane, green or yard, or within half that of a
    /// field. `metres` must not exceed Terrace::reach.
    [[nodiscard]] bool covers(Vector place, double metres) const;

private:
    /// The line that a link's road would take, which is far cheaper to find than the road. It is empty if there is
    /// none.
    [[nodiscard]] std::shared_ptr<const std::vector<RouteCorner>> lineOf(const VillageLink& link) const;
    /// `routesIn`, for only the links that pass `isWanted`.
    [[nodiscard]] std::vector<std::shared_ptr<const Route>> routesIn(
        const Box& box, const std::function<bool(const VillageLink&)>& isWanted) const;
    /// The cached road of a link, or null if it has none. The pointers to roads and villages below may be null too.
    [[nodiscard]] std::shared_ptr<const Route> routeOf(const VillageLink& link) const;
    /// Routes and builds what `routeOf` caches. It is null unless both sites were settled and a road can join them.
    [[nodiscard]] std::shared_ptr<const Route> makeRoute(const VillageLink& link) const;
    [[nodiscard]] std::shared_ptr<const Village> villageIn(Cell cell) const;
    [[nodiscard]] std::shared_ptr<const Route> placedRoute(std::size_t feature) const;
    [[nodiscard]] std::shared_ptr<const Village> placedVillage(std::size_t feature) const;
    /// The cached earthworks that reach into one square patch of the world.
    [[nodiscard]] std::shared_ptr<const Earthworks> worksIn(Cell patch) const;

    const HeightSource* land_;
    ClearingTest isClearing_;
    float seaLevel_;
    PlacedWorks placed_;
    bool any_;
    VillageSites sites_;
    Cache<std::vector<RouteCorner>> lines_{384};
    Cache<Route> routes_{384};
    Cache<Village> villages_{256};
    Cache<Route> placedRoutes_{mostFeatures};
    Cache<Village> placedVillages_{256};
    Cache<Earthworks> patches_{2048};
};

}  // namespace ridgeline::terrain
