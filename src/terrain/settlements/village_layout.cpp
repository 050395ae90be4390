#include "terrain/settlements/village_layout.hpp"

#include <algorithm>

#include "terrain/sampling/sampler.hpp"

namespace ridgeline::terrain {
namespace {

constexpr float laneHalfWidth = 1.4f;  ///< Metres.

/// A repeatable sequence of random numbers. Draw only once in an expression, since compilers order a call's arguments
/// freely.
class Rng {
public:
    explicit Rng(std::uint64_t hash) : hash_(hash) {}
    std::uint64_t bits() { return hash_ = mixBits(hash_); }
    float between(float low, float high) { return low + (high - low) * unitFloat(bits()); }
    bool chance(float share) { return between(0, 1) < share; }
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

/// A point on the middle of a way, which is a road or a lane.
struct WayPoint {
    Vector place;
    float height;
    float halfLevel;  ///< Metres of level ground to either side.
};

/// Rise over run of a roof in each Region, in its order: meadow, forest, desert and snow.
constexpr std::array roofPitches{1.0f, 0.62f, 0.0f, 0.85f};

/// Lays out one village. Every step draws from one sequence of random numbers, so their order must not change.
class Planner {
public:
    Planner(const HeightSource& land, const ClearingTest& isClearing, const Settlement& settlement,
            std::span<const RoadSpline* const> roads)
        : land_(&land),
          isClearing_(&isClearing),
          roads_(roads),
          centre_(settlement.centre()),
          rng_(settlement.hash),
          village_{settlement} {
        // The size runs from about 0 for a hamlet to 1 for a large village.
        const float size = settlement.radius > 0 ? (settlement.radius - 50) / 130 : rng_.between(0, 1);
        spread_ = 62 + 66 * size;
        buildingCount_ = 12 + static_cast<std::size_t>(34 * size * rng_.between(0.7f, 1)) + 2 * roads.size();
        spacing_ = rng_.between(1.5f, 4.5f);
        endOnShare_ = rng_.between(0.05f, 0.6f);
        for (const RoadSpline* road : roads) addWayPoints(*road);
    }

    /// Runs every step, and gives up the finished village.
    Village plan() && {
        layRadialLanes();
        laySideLanes();
        placeWell();
        placeLamps();
        placeBuildings();
        placeMill();
        layFields();
        return std::move(village_);
    }

private:
    /// Records points along a way near the village, half a stride apart, for the tests of clearance.
    void addWayPoints(const RoadSpline& way) {
        for (std::size_t i = 0; i + 1 < way.points.size(); ++i) {
            const RoadNode& a = way.points[i];
            const RoadNode& b = way.points[i + 1];
            if ((a.place - centre_).length() > Village::reach + 20) continue;
            for (const float share : {0.0f, 0.5f, 1.0f}) {
                if (share == 1 && i + 2 < way.points.size()) continue;
                wayPoints_.push_back({a.place + (b.place - a.place) * double{share},
                                      a.height + (b.height - a.height) * share, way.halfWidth + RoadSpline::shoulder});
            }
        }
    }

    /// Samples a grid of `across` by `across` points over a plot.
    [[nodiscard]] GroundStats measureGround(const Plot& plot, int across) const {
        Points points;
        for (int j = 0; j < across; ++j) {
            for (int i = 0; i < across; ++i) {
                const Vector place =
                    across == 1 ? plot.middle : plot.at(2.0 * i / (across - 1) - 1, 2.0 * j / (across - 1) - 1);
                points.add(place.x, place.z);
            }
        }
        points.seal();
        Samples samples;
        land_->sample(points, {}, samples);
        GroundStats ground;
        for (std::size_t i = 0; i < points.count; ++i) {
            const float height = samples[Channel::height][i];
            ground.low = std::min(ground.low, height);
            ground.high = std::max(ground.high, height);
            ground.mean += height / static_cast<float>(points.count);
            ground.buildable = ground.buildable && height > samples[Channel::water][i] + 0.55f &&
                               samples[Channel::damp][i] < 0.72f && !(*isClearing_)({points.x[i], points.z[i]});
        }
        return ground;
    }

    /// Grows a lane as a random walk of its curvature, until it meets water, a steep slope or another way. The room
    /// that it needs from other ways grows with each stride, as if it had already gone `apartAfter` strides.
    void growLane(RoadNode start, Vector heading, double length, int apartAfter) {
        constexpr float deepestLaneCut = 2.2f;  // Metres.
        constexpr std::size_t fewestPoints = 6;
        RoadSpline lane{laneHalfWidth, {start}};
        double curve = double{rng_.between(-0.06f, 0.06f)};
        for (int stride = 1; stride * RoadSpline::stride < length; ++stride) {
            curve = std::clamp(curve + double{rng_.between(-0.045f, 0.045f)}, -0.11, 0.11);
            if (stride > 2) heading = (heading + heading.turned() * curve).unit();
            const RoadNode last = lane.points.back();
            const Vector place = last.place + heading * RoadSpline::stride;
            const GroundStats ground = measureGround({place, heading, 3, 3}, /*across=*/2);
            // The lane stays flat on the green and for its first stride. After that it follows the ground, within its
            // grade.
            const bool level = (last.place - centre_).length() < double{greenRadius} || stride == 1;
            const float rise = level ? 0 : RoadSpline::steepest * static_cast<float>(RoadSpline::stride);
            const float height = std::clamp(ground.mean, last.height - rise, last.height + rise);
            const double room = std::min(16.0, 0.72 * RoadSpline::stride * (stride + apartAfter));
            const auto tooNear = [&](const WayPoint& wayPoint) { return (wayPoint.place - place).length() < room; };
            if (!ground.buildable || std::abs(height - ground.mean) > deepestLaneCut ||
                std::ranges::any_of(wayPoints_, tooNear) || (place - centre_).length() > double{spread_} + 15) {
                break;
            }
            lane.points.push_back({place, height});
        }
        if (lane.points.size() < fewestPoints) return;
        addWayPoints(lane);
        village_.lanes.push_back(std::move(lane));
    }

    /// Adds lanes from the green, until three or four ways leave it.
    void layRadialLanes() {
        const float height = village_.settlement.place.height;
        const auto spokes = static_cast<std::size_t>(rng_.between(3, 4.8f));
        for (int attempt = 0; attempt < 14 && roads_.size() + village_.lanes.size() < spokes; ++attempt) {
            const Vector heading = rng_.direction();
            growLane({centre_ + heading * 6, height}, heading, double{spread_ * rng_.between(0.6f, 1.1f)},
                     /*apartAfter=*/1);
        }
    }

    /// Adds lanes that branch off the existing ways at right angles.
    void laySideLanes() {
        for (int attempt = 0; attempt < static_cast<int>(buildingCount_) / 4; ++attempt) {
            const std::vector<const RoadSpline*> ways = allWays();
            if (ways.empty()) return;
            const RoadSpline& way = *ways[rng_.bits() % ways.size()];
            const auto fromGreen = static_cast<std::size_t>(rng_.between(7, spread_ / 7));
            if (fromGreen + 2 >= way.points.size()) continue;
            // A lane starts at the green, but a road may end there.
            const bool startsAtGreen = (way.points.front().place - centre_).length() < 10 || way.points.size() < 60;
            const std::size_t index = startsAtGreen ? fromGreen : way.points.size() - 1 - fromGreen;
            const RoadNode& fork = way.points[index];
            const Vector heading = way.headingAt(index).turned() * (rng_.chance(0.5f) ? 1 : -1);
            if (fork.bridge || (fork.place - centre_).length() > double{spread_}) continue;
            growLane({fork.place + heading * double{way.halfWidth + 0.6f}, fork.height}, heading,
                     double{rng_.between(40, 85)}, /*apartAfter=*/0);
        }
    }

    [[nodiscard]] std::vector<const RoadSpline*> allWays() const {
        std::vector<const RoadSpline*> ways{roads_.begin(), roads_.end()};
        for (const RoadSpline& lane : village_.lanes) ways.push_back(&lane);
        return ways;
    }

    /// A structure at the green's height, with a new hash. `walls` and `roof` are heights in metres.
    [[nodiscard]] Structure make(StructureKind kind, const Plot& plot, float walls, float roof) {
        const Settlement& settlement = village_.settlement;
        return {.kind = kind,
                .plot = plot,
                .base = settlement.place.height,
                .walls = walls,
                .roof = roof,
                .region = settlement.region,
                .hash = rng_.bits(),
                .villageHash = settlement.hash};
    }

    /// Metres to the nearest way's level ground; negative on it.
    [[nodiscard]] double distanceToWay(Vector place) const {
        double least = 1e9;
        for (const WayPoint& wayPoint : wayPoints_)
            least = std::min(least, (wayPoint.place - place).length() - double{wayPoint.halfLevel});
        return least;
    }

    /// The well stands on a ring about the green's middle, in the widest gap between the ways.
    void placeWell() {
        constexpr double ringRadius = 9;  // Metres.
        Vector best = centre_;
        for (int attempt = 0; attempt < 24; ++attempt) {
            const Vector place = centre_ + rng_.direction() * ringRadius;
            if (distanceToWay(place) > distanceToWay(best)) best = place;
        }
        village_.structures.push_back(make(StructureKind::well, {best, (centre_ - best).unit().turned(), 1.1f, 1.1f},
                                           /*walls=*/0.9f, /*roof=*/0));
    }

    /// Lamps stand along one side of each way, as far out as most of the houses.
    void placeLamps() {
        constexpr std::size_t stridesApart = 7;
        for (const RoadSpline* way : allWays()) {
            for (std::size_t i = 2; i + 1 < way->points.size(); i += stridesApart) {
                const RoadNode& point = way->points[i];
                const Vector heading = way->headingAt(i);
                const Vector place = point.place - heading.turned() * double{way->halfWidth + 0.6f};
                const double outward = (place - centre_).length();
                if (outward < 10 || outward > double{spread_} * 0.8 || point.bridge || distanceToWay(place) < -0.4)
                    continue;
                village_.structures.push_back(
                    make(StructureKind::lamp, {place, heading, 0.12f, 0.12f}, /*walls=*/3.1f, /*roof=*/0));
                village_.structures.back().base = point.height;
            }
        }
    }

    /// Adds a building if it fits, and returns whether it did. It must keep `closest` metres from other buildings, and
    /// its floor must be near enough in height to the green, the ways and its neighbours for a bank to join them.
    bool fit(Structure building, float closest) {
        constexpr float highestFill = 2.8f;  // Metres.
        constexpr float deepestDig = 3.2f;
        // The ground that will be made flat: the building and its yard.
        const Plot level = building.plot.grown(Village::yard);
        if ((level.middle - centre_).length() + level.radius() > Village::reach - 40) return false;
        float least = -1e9f;
        float most = 1e9f;
        // Narrows the range of the floor's height for a neighbour `gap` metres away, and says whether that gap is
        // enough.
        const auto allows = [&](double gap, float height, double nearest) {
            const float room = 0.25f + 0.5f * static_cast<float>(gap);
            least = std::max(least, height - room);
            most = std::min(most, height + room);
            return gap >= nearest;
        };
        if (!allows(level.distanceTo(centre_) - double{greenRadius}, village_.settlement.place.height, /*nearest=*/0.2))
            return false;
        for (const Structure& other : village_.structures) {
            const double gap = level.gapTo(other.plot.grown(Village::yard));
            if (other.isBuilding() && !allows(gap, other.base, double{closest})) return false;
        }
        for (const WayPoint& wayPoint : wayPoints_) {
            if (!allows(level.distanceTo(wayPoint.place) - double{wayPoint.halfLevel}, wayPoint.height,
                        /*nearest=*/0.1))
                return false;
        }
        const GroundStats ground = measureGround(level.grown(1), /*across=*/4);
        if (!ground.buildable || least > most) return false;
        building.base = std::clamp(ground.mean, least, most);
        if (building.base - ground.low > highestFill || ground.high - building.base > deepestDig) return false;
        // No floor is dug below the water beside it.
        if (building.base < ground.low - 0.2f) return false;
        village_.radius = std::max(village_.radius, static_cast<float>((level.middle - centre_).length()));
        village_.structures.push_back(std::move(building));
        return true;
    }

    /// Chooses the size of a building that stands `outward` metres from the green. Central houses more often have two
    /// floors.
    [[nodiscard]] Structure design(StructureKind kind, double outward) {
        const Region region = village_.settlement.region;
        const float halfWidth = kind == StructureKind::hall ? rng_.between(4, 4.8f) : rng_.between(2.7f, 3.9f);
        const float halfLength =
            halfWidth * (kind == StructureKind::house ? rng_.between(1.15f, 1.75f) : rng_.between(1.6f, 2));
        const bool upstairs = rng_.chance(outward < 55 ? 0.65f : 0.25f);
        float walls = upstairs ? rng_.between(5.3f, 5.9f) : rng_.between(2.9f, 3.5f);
        if (kind != StructureKind::house) walls = kind == StructureKind::hall ? 6 : 4;
        const float pitch = roofPitches.at(static_cast<std::size_t>(region)) * rng_.between(0.85f, 1.2f);
        return make(kind, {{}, {1, 0}, halfLength, halfWidth}, walls, halfWidth * pitch);
    }

    /// A place for a door, and the way that it faces.
    struct Frontage {
        Vector place;
        Vector facing;
        double order;  ///< Frontages are tried from the least up. It is roughly the metres from the green.
    };

    /// Tries to put a building behind a frontage, and returns whether it fitted.
    bool build(StructureKind kind, const Frontage& frontage) {
        Structure building = design(kind, (frontage.place - centre_).length());
        const bool endOn = kind == StructureKind::hall || rng_.chance(endOnShare_);
        const Vector facing = (frontage.facing + frontage.facing.turned() * double{rng_.between(-0.07f, 0.07f)}).unit();
        Plot& plot = building.plot;
        // Half the side of a hall's steeple in metres, or 0 for a building that has none.
        const float steeple = kind == StructureKind::hall ? 2.3f : 0;
        const float setBack = Village::yard + rng_.between(0.6f, 2.4f) + (endOn ? plot.halfLength : plot.halfWidth);
        plot.axis = endOn ? facing : facing.turned() * -1;
        building.endOn = endOn;
        plot.halfLength += steeple;
        plot.middle = frontage.place - facing * double{setBack + steeple};
        if (!fit(building, spacing_ * 0.3f)) return false;
        if (steeple == 0) return true;
        // The hall and its steeple were fitted as one plot. Split the steeple off its front.
        Structure& hall = village_.structures.back();
        const float walls = rng_.between(13, 18);
        Structure tower =
            make(StructureKind::steeple, {plot.at(1, 0) - facing * double{steeple}, facing, steeple, steeple}, walls,
                 rng_.between(5, 9));
        tower.base = hall.base;
        hall.plot = {plot.middle - facing * double{steeple}, facing, plot.halfLength - steeple, plot.halfWidth};
        village_.structures.push_back(std::move(tower));
        return true;
    }

    /// The frontages around the green and on both sides of every way, nearest first.
    [[nodiscard]] std::vector<Frontage> frontagesOnWays() {
        std::vector<Frontage> frontages;
        for (int attempt = 0; attempt < 30; ++attempt) {
            const Vector outward = rng_.direction();
            frontages.push_back({centre_ + outward * double{greenRadius}, outward * -1, 0});
        }
        for (const RoadSpline* way : allWays()) {
            for (std::size_t i = 0; i < way->points.size(); ++i) {
                const double outward = (way->points[i].place - centre_).length();
                if (outward > double{spread_} + 15 || way->points[i].bridge) continue;
                for (const double side : {-1.0, 1.0}) {
                    const Vector aside = way->headingAt(i).turned() * side;
                    frontages.push_back({way->points[i].place + aside * double{way->halfWidth + RoadSpline::shoulder},
                                         aside * -1, outward * double{rng_.between(0.8f, 1.3f)}});
                }
            }
        }
        std::ranges::stable_sort(frontages, {}, &Frontage::order);
        return frontages;
    }

    /// Builds a hall, if the village is large enough, and then houses and barns.
    void placeBuildings() {
        constexpr std::size_t fewestBuildings = 9;
        std::vector<Frontage> frontages = frontagesOnWays();
        // If too few fit along the ways, the rest stand on any ground that will take them.
        const std::size_t onWays = frontages.size();
        for (int attempt = 0; attempt < 160; ++attempt) {
            const Vector outward = rng_.direction();
            frontages.push_back({centre_ + outward * (20 + 0.45 * attempt), outward * -1, 0});
        }
        std::size_t built = 0;
        // Only a village of 20 buildings or more tries for a hall, and only on its first 12 frontages.
        int hallAttempts = buildingCount_ > 19 ? 12 : 0;
        for (const Frontage& frontage : frontages) {
            if (built >= fewestBuildings && &frontage >= &frontages[onWays]) return;
            if (hallAttempts > 0) {
                hallAttempts = build(StructureKind::hall, frontage) ? 0 : hallAttempts - 1;
                continue;
            }
            // Beyond about 60 m from the green, one building in five is a barn.
            const bool farm = frontage.order > 60 && rng_.chance(0.2f);
            if (build(farm ? StructureKind::barn : StructureKind::house, frontage) && ++built == buildingCount_) return;
        }
    }

    /// The mill stands on the highest of twenty random spots that will take it, and faces the west wind.
    void placeMill() {
        std::vector<std::pair<float, Vector>> spots;
        for (int attempt = 0; attempt < 20; ++attempt) {
            const Vector outward = rng_.direction();
            const Vector place = centre_ + outward * double{rng_.between(38, std::max(village_.radius, 50.0f) + 30)};
            spots.emplace_back(measureGround({place}, /*across=*/1).mean, place);
        }
        std::ranges::stable_sort(spots, std::greater{}, &std::pair<float, Vector>::first);
        for (const auto& [height, place] : spots) {
            const Vector axis = Vector{0.34, 0.94} + rng_.direction() * 0.4;
            if (fit(make(StructureKind::mill, {place, axis.unit(), 3.3f, 3.3f}, rng_.between(10, 12.5f), /*roof=*/2.8f),
                    /*closest=*/5))
                return;
        }
    }

    /// Whether a field would keep clear of the ways and the buildings, and lie on dry ground that is not too steep.
    [[nodiscard]] bool suitsField(const Plot& plot) const {
        constexpr float mostRelief = 11;  // Metres from its lowest point to its highest.
        const auto crosses = [&](const WayPoint& wayPoint) {
            return plot.distanceTo(wayPoint.place) < double{wayPoint.halfLevel} + 1.5;
        };
        const auto covers = [&](const Structure& other) { return plot.gapTo(other.plot) < 4; };
        if (std::ranges::any_of(wayPoints_, crosses) || std::ranges::any_of(village_.structures, covers)) return false;
        const GroundStats ground = measureGround(plot, /*across=*/4);
        return ground.buildable && ground.high - ground.low <= mostRelief;
    }

    /// Lays fields in rows like bricks, all along one direction.
    void layFields() {
        const Vector axis = rng_.direction();
        const Vector arable = rng_.direction();
        const double length = double{rng_.between(34, 50)};
        const double width = double{rng_.between(19, 26)};
        const double farthest = std::min(double{village_.radius} + 125, Village::reach - 45);
        for (int j = -11; j <= 11; ++j) {
            const double shift = double{rng_.between(0, 1)};
            for (int i = -7; i <= 6; ++i) {
                const Plot plot{centre_ + axis * ((i + shift) * length) + axis.turned() * (j * width), axis,
                                static_cast<float>(length / 2 - 2), static_cast<float>(width / 2 - 1.8)};
                const double outward = (plot.middle - centre_).length();
                // Fields reach farther out on the arable side, and a few are left fallow.
                constexpr float fallowShare = 0.06f;
                const double limit = farthest * (0.8 + 0.2 * (plot.middle - centre_).unit().dot(arable));
                if (outward > limit || outward < 50 || rng_.chance(fallowShare) || !suitsField(plot)) continue;
                village_.fields.push_back({plot, rng_.chance(0.55f) ? Crop::grain : Crop::rows});
                if (village_.fields.back().crop == Crop::grain && rng_.chance(0.3f)) stackHay(plot);
            }
        }
    }

    /// Puts a haystack in a field, unless the spot is near a way.
    void stackHay(const Plot& field) {
        const Vector offset = rng_.direction();
        const Vector place = field.at(offset.x * 0.8, offset.z * 0.5);
        if (distanceToWay(place) < 12) return;
        Structure stack =
            make(StructureKind::haystack, {place, rng_.direction(), 1.5f, 1.5f}, /*walls=*/1.5f, /*roof=*/1.7f);
        stack.base = measureGround(stack.plot, /*across=*/2).low;
        village_.structures.push_back(std::move(stack));
    }

    const HeightSource* land_;
    const ClearingTest* isClearing_;
    std::span<const RoadSpline* const> roads_;
    Vector centre_;
    Rng rng_;
    Village village_;
    std::vector<WayPoint> wayPoints_;
    float spread_ = 0;               ///< Metres that houses may stand from the green.
    std::size_t buildingCount_ = 0;  ///< How many houses and barns to aim for.
    float spacing_ = 0;              ///< Scales the least gap between buildings.
    float endOnShare_ = 0;           ///< The share of houses that turn an end to the way.
};

}  // namespace

Village layOutVillage(const HeightSource& land, const ClearingTest& isClearing, const Settlement& settlement,
                      std::span<const RoadSpline* const> roads) {
    return Planner{land, isClearing, settlement, roads}.plan();
}

}  // namespace ridgeline::terrain
