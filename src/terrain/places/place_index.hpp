// Finds and caches the named places of a land.
//
// A district is a square of coarse height samples (district_heights.hpp). A landmark is a summit with its cairn, or a
// beacon with its tower. An arena is a flat, round clearing with a stone circle, and a wonder is a rarity such as an
// arch or a ruin. Earthworks are the ground that is cut and filled for roads and
// villages: see docs/contributors/settlements.md.
#pragma once

#include <bitset>
#include <initializer_list>
#include <memory>
#include <vector>

#include "terrain/places/beacons.hpp"
#include "terrain/places/feature_names.hpp"
#include "terrain/sampling/land.hpp"
#include "terrain/settlements/arenas.hpp"
#include "terrain/settlements/settlements.hpp"
#include "terrain/wonders/wonder_sites.hpp"

namespace ridgeline::terrain {

inline constexpr std::size_t placeKindCount = 8;

/// A set of PlaceKind values.
class PlaceKinds {
public:
    PlaceKinds(std::initializer_list<PlaceKind> kinds) {
        for (const PlaceKind kind : kinds) bits_.set(static_cast<std::size_t>(kind));
    }
    [[nodiscard]] static PlaceKinds all() { return PlaceKinds{std::bitset<placeKindCount>{}.set()}; }
    [[nodiscard]] bool has(PlaceKind kind) const { return bits_[static_cast<std::size_t>(kind)]; }

private:
    explicit PlaceKinds(std::bitset<placeKindCount> bits) : bits_(bits) {}
    std::bitset<placeKindCount> bits_;
};

/// Everything that is named or built on a land. It is thread-safe. The first query in a district takes milliseconds, so
/// the main thread should ask only about places that a worker has already asked about.
class PlaceIndex {
public:
    /// `land` is the ground before earthworks. It, `rivers` and `arenas` must outlive this. `rivers` is null if
    /// the land has none, and `extent` is empty if it is endless.
    PlaceIndex(const Settings& settings, const HeightSource& land, ClearingTest isClearing, const RiverNetwork* rivers,
               const std::optional<Box>& extent, const Arenas& arenas, const Features& features,
               FeatureNames::AnchorOf anchorOf);

    [[nodiscard]] const HeightSource& beforeEarthworks() const { return *land_; }
    [[nodiscard]] const Settlements& settlements() const { return settlements_; }
    [[nodiscard]] const DistrictHeights& districtHeights() const { return districtHeights_; }

    /// The places of those kinds for which `box.holds` is true, so that adjacent boxes share none.
    [[nodiscard]] std::vector<Place> placesIn(const Box& box, PlaceKinds kinds) const;
    [[nodiscard]] std::vector<Structure> structuresIn(const Box& box) const;
    [[nodiscard]] std::vector<Structure> beaconsIn(const Box& box) const;

    /// The wonders for whose centres `box.holds` is true.
    [[nodiscard]] std::vector<Wonder> wondersIn(const Box& box) const;

    /// A footing is the ground under a stone, post or tower, which brushes do not move. They regain their full effect
    /// over this many metres beyond it.
    static constexpr float footingReach = 10;

    /// The footings within `footingReach` of a box. One may be listed twice.
    [[nodiscard]] std::vector<GroundCircle> footingsIn(const Box& box) const;

    /// Whether a place must be kept free of plants and stones.
    [[nodiscard]] bool isClearing(Vector place) const;

private:
    struct Landmark {
        Place place;
        Structure structure;
    };
    using Landmarks = std::vector<Landmark>;

    /// A place at `top`, with a name that is hashed from the seed, its kind and `cell`.
    [[nodiscard]] Place named(PlaceKind kind, const SurfacePoint& top, Cell cell) const;
    /// Pairs a place with the cairn or tower that marks it. `radius` and `height` are in metres.
    [[nodiscard]] Landmark withMarker(const Place& place, StructureKind kind, float radius, float height) const;
    [[nodiscard]] std::shared_ptr<const Landmarks> summitsOf(Cell district) const;
    [[nodiscard]] std::shared_ptr<const Landmarks> beaconOf(Cell district) const;
    [[nodiscard]] Landmarks landmarksIn(const Box& box, PlaceKinds kinds) const;
    [[nodiscard]] std::vector<Arena> arenasIn(const Box& box) const;
    /// Whether a wonder would stand on earthworks, or too near an arena, a beacon or a village.
    [[nodiscard]] bool isBuiltOn(const Wonder& wonder) const;
    /// Appends the named lakes, rivers and waterfalls in a box, as far as `kinds` asks for them.
    void addWaters(const Box& box, PlaceKinds kinds, std::vector<Place>& places) const;

    std::uint64_t seed_;
    Naming naming_;
    float seaLevel_;
    float beaconShare_;
    bool inventsPlaces_;  ///< False on a real map. See Settings::isRealMap.
    const HeightSource* land_;
    ClearingTest isNaturalClearing_;  ///< The clearings of `land_`, without those about what is built.
    const RiverNetwork* rivers_;
    std::optional<Box> extent_;
    const Arenas* arenas_;
    Settlements settlements_;
    DistrictHeights districtHeights_;
    FeatureNames featureNames_;
    Cache<Landmarks> summits_{1024};
    Cache<Landmarks> beacons_{1024};
    Cache<std::optional<Wonder>> wonders_{1024};
    Cache<std::vector<GroundCircle>> clearings_{1024};
    Cache<std::vector<GroundCircle>> footings_{1024};
};

// These give nothing for a land that has no PlaceIndex.
[[nodiscard]] std::vector<Place> placesIn(const Terrain& terrain, const Box& box, PlaceKinds kinds = PlaceKinds::all());
[[nodiscard]] std::vector<Structure> structuresIn(const Terrain& terrain, const Box& box);
[[nodiscard]] std::vector<Wonder> wondersIn(const Terrain& terrain, const Box& box);
/// The wonders of which any part may reach into the box.
[[nodiscard]] std::vector<Wonder> wondersReaching(const Terrain& terrain, const Box& box);
/// The whole of each road whose bounds overlap the box.
[[nodiscard]] std::vector<std::shared_ptr<const Route>> routesIn(const Terrain& terrain, const Box& box);

/// The same land with nothing built on it. It shares the caches, and never has to route a road.
[[nodiscard]] Terrain withoutEarthworks(const Terrain& terrain);

}  // namespace ridgeline::terrain
