// The class behind `layOutVillage`. village_layout.cpp lays its lanes and fields, and village_structures.cpp places
// what stands among them.
//
// The green is the flat, open ground at a village's centre. A "way" is a road or a lane, and a stride is one piece of
// it, about 5 m long (road_spline.hpp). A Plot is a rectangle at any angle, and its values are {middle, axis, half
// length, half width}. `Vector::turned` is a quarter turn to the right. All lengths and heights are in metres.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/hash.hpp"
#include "terrain/settlements/village_layout.hpp"

namespace ridgeline::terrain {

/// Lays out one village. Every step draws from one sequence of random numbers, so their order must not change.
class VillagePlanner {
public:
    VillagePlanner(const HeightSource& land, const ClearingTest& isClearing, const Settlement& settlement,
                   std::span<const RoadSpline* const> roads);

    /// Runs every step, and gives up the finished village.
    Village plan() &&;

private:
    /// A repeatable sequence of random numbers. Draw only once in an expression, since compilers order a call's
    /// arguments freely.
    class RandomSequence {
    public:
        explicit RandomSequence(std::uint64_t hash) : hash_(hash) {}
        std::uint64_t bits() { return hash_ = mixBits(hash_); }
        float between(float low, float high) { return low + (high - low) * unitFloat(bits()); }
        bool chance(float share) { return between(0, 1) < share; }
        /// A unit vector. The small bias keeps it from being made of two zeros.
        Vector direction() {
            const std::uint64_t hash = bits();
            return Vector{double{signedFloat(hash, /*part=*/0)}, double{signedFloat(hash, /*part=*/1)} + 1e-3}.unit();
        }

    private:
        std::uint64_t hash_;
    };

    /// The heights of the ground over a plot, before anything is levelled.
    struct GroundStats {
        float low = 1e9f;
        float high = -1e9f;
        float mean = 0;
        bool buildable = true;  ///< Whether it is dry, well back from any bank, and clear of arenas.
    };

    /// A point on the middle of a way.
    struct WayPoint {
        Vector place;
        float height;
        float levelHalfWidth;  ///< Metres of level ground to either side.
    };

    /// A place for a door, and the way that it faces.
    struct Frontage {
        Vector place;
        Vector facing;
        double sortDistance;  ///< Frontages are tried from the least up. It is roughly the metres from the green.
    };

    /// Metres by which lanes and frontages may pass `houseRadius_`.
    static constexpr double outskirtsWidth = 15;
    /// Metres from a way's surface to a lamp, or to the start of a side lane.
    static constexpr float vergeWidth = 0.6f;

    // These are in village_layout.cpp.
    void addWayPoints(const RoadSpline& way);
    [[nodiscard]] std::vector<const RoadSpline*> allWays() const;
    /// Metres to the nearest way's level ground; negative on it.
    [[nodiscard]] double distanceToWay(Vector place) const;
    /// Samples a grid of `across` by `across` points over a plot.
    [[nodiscard]] GroundStats measureGround(const Plot& plot, int across) const;
    void growLane(RoadNode start, Vector heading, double length, int headStartStrides);
    void layRadialLanes();
    void laySideLanes();
    [[nodiscard]] bool suitsField(const Plot& plot) const;
    void layFields();

    // These are in village_structures.cpp.
    [[nodiscard]] Structure newStructure(StructureKind kind, const Plot& plot, float bodyHeight, float roofHeight);
    void placeWell();
    void placeLamps();
    bool tryAddBuilding(Structure building, float leastGap);
    [[nodiscard]] Structure randomBuilding(StructureKind kind, double fromGreen);
    bool tryBuildBehind(StructureKind kind, const Frontage& frontage);
    [[nodiscard]] std::vector<Frontage> frontagesOnWays();
    void placeBuildings();
    void placeMill();
    void placeHaystack(const Plot& field);

    const HeightSource* land_;
    const ClearingTest* isClearing_;
    std::span<const RoadSpline* const> roads_;
    Vector centre_;
    RandomSequence rng_;
    Village village_;
    std::vector<WayPoint> wayPoints_;
    float houseRadius_ = 0;          ///< Metres that houses may stand from the green.
    std::size_t buildingCount_ = 0;  ///< How many houses and barns to aim for.
    float leastYardGap_ = 0;         ///< Metres between the yards of two houses.
    float doorAtEndShare_ = 0;       ///< The share of houses that turn an end to the way.
};

}  // namespace ridgeline::terrain
