// Where villages may stand, and which are joined by roads.
//
// The settings `villages` and `roads` are the shares of cells that are searched for a site, and of links that are kept.
// Channel::damp is the nearness to a river or lake, from 0 to 1. docs/contributors/settlements.md has the method.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/cache.hpp"
#include "ridgeline/places.hpp"
#include "terrain/recipe/parameters.hpp"
#include "terrain/sampling/land.hpp"

namespace ridgeline::terrain {

/// A candidate position for a village, found by sampling its cell coarsely.
struct VillageSite {
    Cell cell;
    Vector place;
};

/// Two sites that a road may join. `from` is the one whose cell comes first in row-major order.
struct VillageLink {
    VillageSite from;
    VillageSite to;

    [[nodiscard]] double distanceTo(Vector place) const { return distanceToSegment(place, from.place, to.place); }
    /// A cache key that no other link has. Its ends are under 4 cells apart, so their offset fits in a span of 8.
    [[nodiscard]] Cell key() const {
        return {from.cell.i * 8 + to.cell.i - from.cell.i, from.cell.j * 8 + to.cell.j - from.cell.j};
    }
};

/// A site whose ground, sampled in full detail, suits a village.
struct Settlement {
    Place place;  ///< The middle of its green, which is the level open ground at its centre.
    Region region = Region::meadow;
    std::uint64_t hash = 0;
    float radius = 0;  ///< Metres, if it was placed by hand.

    [[nodiscard]] Vector centre() const { return {place.x, place.z}; }
};

/// Chooses at most one village in each cell of a square lattice, and which of them are neighbours.
class VillageSites {
public:
    static constexpr double cellSize = 2000;      ///< Metres.
    static constexpr double farthestShift = 140;  ///< Metres from a site to its settlement.
    static constexpr double dryRadius = 40;       ///< Metres of dry, gentle ground about a green.
    static constexpr double longestLink = 4600;   ///< Metres.
    static constexpr double roadReach = 800;      ///< Metres that a road may stray from its link.

    /// `land` must outlive this. No site lies where `isTaken` says so, and no village lies by a clearing.
    VillageSites(const Settings& settings, const HeightSource& land, ClearingTest isClearing,
                 std::function<bool(Vector)> isTaken);

    /// A cell's candidate position, if it has one. It is cached.
    [[nodiscard]] std::optional<VillageSite> siteIn(Cell cell) const;
    /// The village at a cell's site. The pointer is never null, but the optional is empty if there is no village.
    [[nodiscard]] std::shared_ptr<const std::optional<Settlement>> settlementIn(Cell cell) const;

    /// A site's edges in Toussaint's relative neighbourhood graph: two sites are linked unless a third is nearer to
    /// both. A third site that lies across water does not count.
    [[nodiscard]] std::shared_ptr<const std::vector<VillageLink>> linksOf(Cell cell) const;

    /// Each link that comes within `metres` of a place, once.
    [[nodiscard]] std::vector<VillageLink> linksNear(Vector place, double metres) const;

private:
    [[nodiscard]] std::optional<Vector> findSite(Cell cell) const;
    [[nodiscard]] std::optional<Settlement> settle(const VillageSite& site) const;
    /// Whether less than about a quarter of the straight line between two sites lies over deep water. It is cached.
    [[nodiscard]] bool isOverland(const VillageSite& a, const VillageSite& b) const;
    /// Computes what `linksOf` caches.
    [[nodiscard]] std::vector<VillageLink> findLinks(const VillageSite& site) const;

    Settings settings_;
    std::uint64_t seed_;
    const HeightSource* land_;
    ClearingTest isClearing_;
    std::function<bool(Vector)> isTaken_;
    Cache<std::optional<Vector>> sites_{4096};
    Cache<std::optional<Settlement>> settlements_{1024};
    Cache<bool> crossings_{4096};
    Cache<std::vector<VillageLink>> links_{2048};
};

}  // namespace ridgeline::terrain
