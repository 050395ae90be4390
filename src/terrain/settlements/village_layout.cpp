// A village's ground plan: its lanes and its fields. village_planner.hpp declares the class and its members.
#include "terrain/settlements/village_layout.hpp"

#include <algorithm>

#include "terrain/sampling/sampler.hpp"
#include "terrain/settlements/village_planner.hpp"

namespace ridgeline::terrain {

VillagePlanner::VillagePlanner(const HeightSource& land, const ClearingTest& isClearing, const Settlement& settlement,
                               std::span<const RoadSpline* const> roads)
    : land_(&land),
      isClearing_(&isClearing),
      roads_(roads),
      centre_(settlement.centre()),
      rng_(settlement.hash),
      village_{settlement} {
    constexpr float hamletRadius = 50;  // Metres, for a village that was placed by hand.
    constexpr float largeVillageRadius = 180;
    constexpr float leastHouseRadius = 62;  // Metres.
    constexpr float mostExtraHouseRadius = 66;
    constexpr std::size_t hamletBuildings = 12;
    constexpr float mostExtraBuildings = 34;
    constexpr std::size_t buildingsPerRoad = 2;
    // The size runs from about 0 for a hamlet to 1 for a large village.
    const bool placedByHand = settlement.radius > 0;
    const float size =
        placedByHand ? (settlement.radius - hamletRadius) / (largeVillageRadius - hamletRadius) : rng_.between(0, 1);
    houseRadius_ = leastHouseRadius + mostExtraHouseRadius * size;
    buildingCount_ = hamletBuildings + static_cast<std::size_t>(mostExtraBuildings * size * rng_.between(0.7f, 1)) +
                     buildingsPerRoad * roads.size();
    leastYardGap_ = rng_.between(1.5f, 4.5f) * 0.3f;
    doorAtEndShare_ = rng_.between(0.05f, 0.6f);
    for (const RoadSpline* road : roads) addWayPoints(*road);
}

Village VillagePlanner::plan() && {
    layRadialLanes();
    laySideLanes();
    placeWell();
    placeLamps();
    placeBuildings();
    placeMill();
    layFields();
    return std::move(village_);
}

/// Records points along a way near the village, half a stride apart, for the tests of clearance.
void VillagePlanner::addWayPoints(const RoadSpline& way) {
    constexpr double farthestRecorded = Village::reach + 20;  // Metres from the green.
    for (std::size_t i = 0; i + 1 < way.points.size(); ++i) {
        const RoadNode& a = way.points[i];
        const RoadNode& b = way.points[i + 1];
        if ((a.place - centre_).length() > farthestRecorded) continue;
        for (const float share : {0.0f, 0.5f, 1.0f}) {
            // A stride's end is the next one's start, so only the last stride records it.
            if (share == 1 && i + 2 < way.points.size()) continue;
            wayPoints_.push_back({.place = a.place + (b.place - a.place) * double{share},
                                  .height = a.height + (b.height - a.height) * share,
                                  .levelHalfWidth = way.halfWidth + RoadSpline::shoulder});
        }
    }
}

std::vector<const RoadSpline*> VillagePlanner::allWays() const {
    std::vector<const RoadSpline*> ways{roads_.begin(), roads_.end()};
    for (const RoadSpline& lane : village_.lanes) ways.push_back(&lane);
    return ways;
}

double VillagePlanner::distanceToWay(Vector place) const {
    double least = 1e9;
    for (const WayPoint& wayPoint : wayPoints_)
        least = std::min(least, (wayPoint.place - place).length() - double{wayPoint.levelHalfWidth});
    return least;
}

/// Samples a grid of `across` by `across` points over a plot, whose own coordinates run from -1 to 1.
VillagePlanner::GroundStats VillagePlanner::measureGround(const Plot& plot, int across) const {
    constexpr float leastAboveWater = 0.55f;  // Metres.
    constexpr float bankDamp = 0.72f;         // Channel::damp rises to 1 at a river or lake.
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
        ground.buildable = ground.buildable && height > samples[Channel::water][i] + leastAboveWater &&
                           samples[Channel::damp][i] < bankDamp && !(*isClearing_)({points.x[i], points.z[i]});
    }
    return ground;
}

/// Grows a lane as a random walk of its curvature, until it meets water, a steep slope or another way. The room that it
/// needs from other ways grows with each stride, as if it had already gone `headStartStrides`.
void VillagePlanner::growLane(RoadNode start, Vector heading, double length, int headStartStrides) {
    constexpr float laneHalfWidth = 1.4f;   // Metres.
    constexpr float deepestLaneCut = 2.2f;  // Metres.
    constexpr std::size_t fewestPoints = 6;
    constexpr float sharpestFirstTurn = 0.06f;  // Radians in a stride, as are the next two.
    constexpr float mostTurnChange = 0.045f;
    constexpr double sharpestLaneTurn = 0.11;
    constexpr int straightStrides = 2;
    constexpr double roomPerMetre = 0.72;
    constexpr double mostRoom = 16;  // Metres.
    RoadSpline lane{.halfWidth = laneHalfWidth, .points = {start}};
    double turn = double{rng_.between(-sharpestFirstTurn, sharpestFirstTurn)};
    for (int stride = 1; stride * RoadSpline::stride < length; ++stride) {
        turn = std::clamp(turn + double{rng_.between(-mostTurnChange, mostTurnChange)}, -sharpestLaneTurn,
                          sharpestLaneTurn);
        if (stride > straightStrides) heading = (heading + heading.perpendicular() * turn).unit();
        const RoadNode last = lane.points.back();
        const Vector place = last.place + heading * RoadSpline::stride;
        const GroundStats ground =
            measureGround({.middle = place, .axis = heading, .halfLength = 3, .halfWidth = 3}, /*across=*/2);
        // The lane stays flat on the green and for its first stride. After that it follows the ground, within its
        // grade.
        const bool flat = (last.place - centre_).length() < double{greenRadius} || stride == 1;
        const float rise = flat ? 0 : RoadSpline::steepest * static_cast<float>(RoadSpline::stride);
        const float height = std::clamp(ground.mean, last.height - rise, last.height + rise);
        const double room = std::min(mostRoom, roomPerMetre * RoadSpline::stride * (stride + headStartStrides));
        const auto tooNear = [&](const WayPoint& wayPoint) { return (wayPoint.place - place).length() < room; };
        if (!ground.buildable || std::abs(height - ground.mean) > deepestLaneCut ||
            std::ranges::any_of(wayPoints_, tooNear) ||
            (place - centre_).length() > double{houseRadius_} + outskirtsWidth) {
            break;
        }
        lane.points.push_back({place, height});
    }
    if (lane.points.size() < fewestPoints) return;
    addWayPoints(lane);
    village_.lanes.push_back(std::move(lane));
}

/// Adds lanes from the green, until three or four ways leave it.
void VillagePlanner::layRadialLanes() {
    constexpr int laneAttempts = 14;
    constexpr double startRadius = 6;  // Metres from the green's middle.
    const float height = village_.settlement.place.height;
    const auto waysWanted = static_cast<std::size_t>(rng_.between(3, 4.8f));
    for (int attempt = 0; attempt < laneAttempts && roads_.size() + village_.lanes.size() < waysWanted; ++attempt) {
        const Vector heading = rng_.direction();
        const double length = double{houseRadius_ * rng_.between(0.6f, 1.1f)};
        growLane({centre_ + heading * startRadius, height}, heading, length, /*headStartStrides=*/1);
    }
}

/// Adds lanes that branch off the existing ways at right angles.
void VillagePlanner::laySideLanes() {
    constexpr int buildingsPerAttempt = 4;
    constexpr float nearestForkStrides = 7;
    constexpr double atGreenRadius = 10;  // Metres.
    constexpr std::size_t shortWayPoints = 60;
    const float farthestForkStrides = houseRadius_ / 7;  // About 70% of the way out.
    for (int attempt = 0; attempt < static_cast<int>(buildingCount_) / buildingsPerAttempt; ++attempt) {
        const std::vector<const RoadSpline*> ways = allWays();
        if (ways.empty()) return;
        const RoadSpline& way = *ways[rng_.bits() % ways.size()];
        const auto stridesFromGreen = static_cast<std::size_t>(rng_.between(nearestForkStrides, farthestForkStrides));
        if (stridesFromGreen + 2 >= way.points.size()) continue;
        // A short way is taken for a lane, and is counted from its start. A road may end at the green instead.
        const bool countFromStart =
            (way.points.front().place - centre_).length() < atGreenRadius || way.points.size() < shortWayPoints;
        const std::size_t index = countFromStart ? stridesFromGreen : way.points.size() - 1 - stridesFromGreen;
        const RoadNode& fork = way.points[index];
        const Vector heading = way.headingAt(index).perpendicular() * (rng_.chance(0.5f) ? 1 : -1);
        if (fork.bridge || (fork.place - centre_).length() > double{houseRadius_}) continue;
        const double length = double{rng_.between(40, 85)};
        growLane({fork.place + heading * double{way.halfWidth + vergeWidth}, fork.height}, heading, length,
                 /*headStartStrides=*/0);
    }
}

/// Whether a field would keep clear of the ways and the buildings, and lie on dry ground that is not too steep.
bool VillagePlanner::suitsField(const Plot& plot) const {
    constexpr float mostRelief = 11;  // Metres from its lowest point to its highest.
    constexpr double gapToWay = 1.5;  // Metres.
    constexpr double gapToStructure = 4;
    const auto crosses = [&](const WayPoint& wayPoint) {
        return plot.distanceTo(wayPoint.place) < double{wayPoint.levelHalfWidth} + gapToWay;
    };
    const auto covers = [&](const Structure& other) { return plot.gapTo(other.plot) < gapToStructure; };
    if (std::ranges::any_of(wayPoints_, crosses) || std::ranges::any_of(village_.structures, covers)) return false;
    const GroundStats ground = measureGround(plot, /*across=*/4);
    return ground.buildable && ground.high - ground.low <= mostRelief;
}

/// Lays fields in rows like bricks, all along one direction.
void VillagePlanner::layFields() {
    constexpr int rowsEachWay = 11;
    constexpr int columnsEachWay = 7;
    constexpr double nearestField = 50;    // Metres from the green.
    constexpr double farmlandWidth = 125;  // Metres beyond the houses.
    constexpr double fieldEndMargin = 2;   // Metres that are left unsown.
    constexpr double fieldSideMargin = 1.8;
    constexpr float fallowShare = 0.06f;
    constexpr float grainShare = 0.55f;
    constexpr float haystackChance = 0.3f;
    const Vector axis = rng_.direction();
    const Vector favouredSide = rng_.direction();
    const double length = double{rng_.between(34, 50)};
    const double width = double{rng_.between(19, 26)};
    const double farthest = std::min(double{village_.radius} + farmlandWidth, Village::reach - 45);
    for (int j = -rowsEachWay; j <= rowsEachWay; ++j) {
        const double rowShift = double{rng_.between(0, 1)};
        for (int i = -columnsEachWay; i < columnsEachWay; ++i) {
            const Plot plot{.middle = centre_ + axis * ((i + rowShift) * length) + axis.perpendicular() * (j * width),
                            .axis = axis,
                            .halfLength = static_cast<float>(length / 2 - fieldEndMargin),
                            .halfWidth = static_cast<float>(width / 2 - fieldSideMargin)};
            const double fromGreen = (plot.middle - centre_).length();
            // Fields reach the whole way out on the favoured side, and 60% of it on the other.
            const double limit = farthest * (0.8 + 0.2 * (plot.middle - centre_).unit().dot(favouredSide));
            if (fromGreen > limit || fromGreen < nearestField || rng_.chance(fallowShare) || !suitsField(plot))
                continue;
            village_.fields.push_back({plot, rng_.chance(grainShare) ? Crop::grain : Crop::rows});
            if (village_.fields.back().crop == Crop::grain && rng_.chance(haystackChance)) placeHaystack(plot);
        }
    }
}

Village layOutVillage(const HeightSource& land, const ClearingTest& isClearing, const Settlement& settlement,
                      std::span<const RoadSpline* const> roads) {
    return VillagePlanner{land, isClearing, settlement, roads}.plan();
}

}  // namespace ridgeline::terrain
