// What stands in a village: its well, lamps, buildings, mill and haystacks.
//
// The green is the flat, open ground at a village's centre, and a "way" is a road or a lane. A frontage is a place for
// a door. A Plot is a rectangle at any angle. `Vector::turned` is a quarter turn to the right. Lengths are in metres.
#include <algorithm>
#include <array>
#include <functional>
#include <utility>

#include "terrain/settlements/village_planner.hpp"

namespace ridgeline::terrain {
namespace {

Plot squarePlot(Vector middle, Vector axis, float halfSide) {
    return {.middle = middle, .axis = axis, .halfLength = halfSide, .halfWidth = halfSide};
}

}  // namespace

/// A structure at the green's height, with a new hash.
Structure VillagePlanner::newStructure(StructureKind kind, const Plot& plot, float bodyHeight, float roofHeight) {
    const Settlement& settlement = village_.settlement;
    return {.kind = kind,
            .plot = plot,
            .groundHeight = settlement.place.height,
            .bodyHeight = bodyHeight,
            .roofHeight = roofHeight,
            .region = settlement.region,
            .hash = rng_.bits(),
            .villageHash = settlement.hash};
}

/// The well stands on a ring about the green's middle, in the widest gap between the ways.
void VillagePlanner::placeWell() {
    constexpr double ringRadius = 9;
    constexpr int wellAttempts = 24;
    Vector best = centre_;
    for (int attempt = 0; attempt < wellAttempts; ++attempt) {
        const Vector place = centre_ + rng_.direction() * ringRadius;
        if (distanceToWay(place) > distanceToWay(best)) best = place;
    }
    const Plot plot = squarePlot(best, (centre_ - best).unit().perpendicular(), /*halfSide=*/1.1f);
    village_.structures.push_back(newStructure(StructureKind::well, plot, /*bodyHeight=*/0.9f, /*roofHeight=*/0));
}

/// Lamps stand along one side of each way, as far out as most of the houses.
void VillagePlanner::placeLamps() {
    constexpr std::size_t stridesApart = 7;
    constexpr double nearestLamp = 10;        // Metres from the green's middle.
    constexpr double mostOntoShoulder = 0.4;  // Metres that a lamp may stand within a way's level ground.
    const double farthestLamp = double{houseRadius_} * 0.8;
    for (const RoadSpline* way : allWays()) {
        for (std::size_t i = 2; i + 1 < way->points.size(); i += stridesApart) {
            const RoadNode& point = way->points[i];
            const Vector heading = way->headingAt(i);
            const Vector place = point.place - heading.perpendicular() * double{way->halfWidth + vergeWidth};
            const double fromGreen = (place - centre_).length();
            if (fromGreen < nearestLamp || fromGreen > farthestLamp || point.bridge ||
                distanceToWay(place) < -mostOntoShoulder)
                continue;
            const Plot plot = squarePlot(place, heading, /*halfSide=*/0.12f);
            village_.structures.push_back(
                newStructure(StructureKind::lamp, plot, /*bodyHeight=*/3.1f, /*roofHeight=*/0));
            village_.structures.back().groundHeight = point.height;
        }
    }
}

/// Adds a building if it fits, and returns whether it did. Its yard must keep `leastGap` metres from other yards, and
/// its floor must be near enough in height to the green, the ways and its neighbours for a bank to join them.
bool VillagePlanner::tryAddBuilding(Structure building, float leastGap) {
    constexpr float mostFloorFill = 2.8f;
    constexpr float deepestDig = 3.2f;
    constexpr float mostBelowLowest = 0.2f;
    constexpr float highestStep = 0.25f;                  // Between two pieces of level ground that touch.
    constexpr float bankGrade = 0.5f;                     // Rise over run.
    constexpr double farthestYard = Village::reach - 40;  // From the green, which leaves room for the banks.
    // The ground that will be made flat: the building and its yard.
    const Plot levelled = building.plot.grown(Village::yard);
    if ((levelled.middle - centre_).length() + levelled.radius() > farthestYard) return false;
    float lowestFloor = -1e9f;
    float highestFloor = 1e9f;
    // Narrows the range of the floor's height for a neighbour `gap` metres away, and says whether that gap is enough.
    const auto fitsBeside = [&](double gap, float height, double gapNeeded) {
        const float leeway = highestStep + bankGrade * static_cast<float>(gap);
        lowestFloor = std::max(lowestFloor, height - leeway);
        highestFloor = std::min(highestFloor, height + leeway);
        return gap >= gapNeeded;
    };
    if (!fitsBeside(levelled.distanceTo(centre_) - double{greenRadius}, village_.settlement.place.height,
                    /*gapNeeded=*/0.2))
        return false;
    for (const Structure& other : village_.structures) {
        const double gap = levelled.gapTo(other.plot.grown(Village::yard));
        if (other.isBuilding() && !fitsBeside(gap, other.groundHeight, double{leastGap})) return false;
    }
    for (const WayPoint& wayPoint : wayPoints_) {
        const double gap = levelled.distanceTo(wayPoint.place) - double{wayPoint.levelHalfWidth};
        if (!fitsBeside(gap, wayPoint.height, /*gapNeeded=*/0.1)) return false;
    }
    const GroundStats ground = measureGround(levelled.grown(1), /*across=*/4);
    if (!ground.buildable || lowestFloor > highestFloor) return false;
    building.groundHeight = std::clamp(ground.mean, lowestFloor, highestFloor);
    if (building.groundHeight - ground.low > mostFloorFill || ground.high - building.groundHeight > deepestDig)
        return false;
    // No floor is dug below the water beside it.
    if (building.groundHeight < ground.low - mostBelowLowest) return false;
    village_.radius = std::max(village_.radius, static_cast<float>((levelled.middle - centre_).length()));
    village_.structures.push_back(std::move(building));
    return true;
}

/// Chooses the size of a house, barn or hall that stands `fromGreen` metres from the green. It is not yet placed.
Structure VillagePlanner::randomBuilding(StructureKind kind, double fromGreen) {
    // Rise over run of a roof in each Region, in its order: meadow, forest, desert and snow.
    constexpr std::array roofPitches{1.0f, 0.62f, 0.0f, 0.85f};
    constexpr double centralRadius = 55;
    constexpr float hallWallHeight = 6;
    constexpr float barnWallHeight = 4;
    const Region region = village_.settlement.region;
    const float halfWidth = kind == StructureKind::hall ? rng_.between(4, 4.8f) : rng_.between(2.7f, 3.9f);
    const float lengthOverWidth = kind == StructureKind::house ? rng_.between(1.15f, 1.75f) : rng_.between(1.6f, 2);
    const float twoFloorChance = fromGreen < centralRadius ? 0.65f : 0.25f;
    const bool hasTwoFloors = rng_.chance(twoFloorChance);
    float wallHeight = hasTwoFloors ? rng_.between(5.3f, 5.9f) : rng_.between(2.9f, 3.5f);
    if (kind != StructureKind::house) wallHeight = kind == StructureKind::hall ? hallWallHeight : barnWallHeight;
    const float pitch = roofPitches.at(static_cast<std::size_t>(region)) * rng_.between(0.85f, 1.2f);
    const Plot plot{.middle = {}, .axis = {1, 0}, .halfLength = halfWidth * lengthOverWidth, .halfWidth = halfWidth};
    return newStructure(kind, plot, wallHeight, /*roofHeight=*/halfWidth * pitch);
}

/// Tries to put a building behind a frontage, and returns whether it fitted. A hall gets a steeple at its front.
bool VillagePlanner::tryBuildBehind(StructureKind kind, const Frontage& frontage) {
    constexpr float mostSkew = 0.07f;  // Radians by which it may turn from its frontage.
    Structure building = randomBuilding(kind, (frontage.place - centre_).length());
    const bool doorAtEnd = kind == StructureKind::hall || rng_.chance(doorAtEndShare_);
    const Vector facing =
        (frontage.facing + frontage.facing.perpendicular() * double{rng_.between(-mostSkew, mostSkew)}).unit();
    Plot& plot = building.plot;
    const float steepleHalfSide = kind == StructureKind::hall ? 2.3f : 0;
    const float frontGarden = rng_.between(0.6f, 2.4f);
    const float setBack = Village::yard + frontGarden + (doorAtEnd ? plot.halfLength : plot.halfWidth);
    plot.axis = doorAtEnd ? facing : facing.perpendicular() * -1;
    building.doorAtEnd = doorAtEnd;
    plot.halfLength += steepleHalfSide;
    plot.middle = frontage.place - facing * double{setBack + steepleHalfSide};
    if (!tryAddBuilding(building, leastYardGap_)) return false;
    if (steepleHalfSide == 0) return true;
    // The hall and its steeple were fitted as one plot. Split the steeple off its front.
    Structure& hall = village_.structures.back();
    const float towerHeight = rng_.between(13, 18);
    const float spireHeight = rng_.between(5, 9);
    const Vector frontEnd = plot.at(1, 0);
    const Plot towerPlot = squarePlot(frontEnd - facing * double{steepleHalfSide}, facing, steepleHalfSide);
    Structure tower = newStructure(StructureKind::steeple, towerPlot, towerHeight, spireHeight);
    tower.groundHeight = hall.groundHeight;
    hall.plot = {.middle = plot.middle - facing * double{steepleHalfSide},
                 .axis = facing,
                 .halfLength = plot.halfLength - steepleHalfSide,
                 .halfWidth = plot.halfWidth};
    village_.structures.push_back(std::move(tower));
    return true;
}

/// The frontages around the green and on both sides of every way, roughly nearest first.
std::vector<VillagePlanner::Frontage> VillagePlanner::frontagesOnWays() {
    constexpr int frontagesOnGreen = 30;
    std::vector<Frontage> frontages;
    for (int attempt = 0; attempt < frontagesOnGreen; ++attempt) {
        const Vector outward = rng_.direction();
        frontages.push_back(
            {.place = centre_ + outward * double{greenRadius}, .facing = outward * -1, .sortDistance = 0});
    }
    for (const RoadSpline* way : allWays()) {
        for (std::size_t i = 0; i < way->points.size(); ++i) {
            const double fromGreen = (way->points[i].place - centre_).length();
            if (fromGreen > double{houseRadius_} + outskirtsWidth || way->points[i].bridge) continue;
            for (const double side : {-1.0, 1.0}) {
                const Vector aside = way->headingAt(i).perpendicular() * side;
                frontages.push_back(
                    {.place = way->points[i].place + aside * double{way->halfWidth + RoadSpline::shoulder},
                     .facing = aside * -1,
                     .sortDistance = fromGreen * double{rng_.between(0.8f, 1.3f)}});
            }
        }
    }
    std::ranges::stable_sort(frontages, {}, &Frontage::sortDistance);
    return frontages;
}

/// Builds a hall, if the village is large enough, and then houses and barns.
void VillagePlanner::placeBuildings() {
    constexpr std::size_t fewestBuildings = 9;
    constexpr std::size_t fewestBuildingsForHall = 20;
    constexpr int mostHallAttempts = 12;
    constexpr int spareFrontages = 160;
    constexpr double nearestBarn = 60;  // Metres from the green, roughly.
    constexpr float barnShare = 0.2f;
    std::vector<Frontage> frontages = frontagesOnWays();
    // If too few fit along the ways, the rest stand on any ground that will take them, ever farther out.
    const std::size_t firstSpare = frontages.size();
    for (int attempt = 0; attempt < spareFrontages; ++attempt) {
        const Vector outward = rng_.direction();
        const double fromGreen = 20 + 0.45 * attempt;
        frontages.push_back({.place = centre_ + outward * fromGreen, .facing = outward * -1, .sortDistance = 0});
    }
    std::size_t built = 0;
    int hallAttempts = buildingCount_ >= fewestBuildingsForHall ? mostHallAttempts : 0;
    for (const Frontage& frontage : frontages) {
        if (built >= fewestBuildings && &frontage >= &frontages[firstSpare]) return;
        if (hallAttempts > 0) {
            hallAttempts = tryBuildBehind(StructureKind::hall, frontage) ? 0 : hallAttempts - 1;
            continue;
        }
        const bool isBarn = frontage.sortDistance > nearestBarn && rng_.chance(barnShare);
        if (tryBuildBehind(isBarn ? StructureKind::barn : StructureKind::house, frontage) && ++built == buildingCount_)
            return;
    }
}

/// The mill stands on the highest of some random spots that will take it, and faces the west wind.
void VillagePlanner::placeMill() {
    constexpr int millAttempts = 20;
    constexpr float nearestMill = 38;             // Metres from the green.
    constexpr Vector axisFacingWind{0.34, 0.94};  // Its front is to the right of this.
    constexpr double axisJitter = 0.4;
    const float farthestMill = std::max(village_.radius, 50.0f) + 30;
    std::vector<std::pair<float, Vector>> spots;
    for (int attempt = 0; attempt < millAttempts; ++attempt) {
        const Vector outward = rng_.direction();
        const Vector place = centre_ + outward * double{rng_.between(nearestMill, farthestMill)};
        spots.emplace_back(measureGround({place}, /*across=*/1).mean, place);
    }
    std::ranges::stable_sort(spots, std::greater{}, &std::pair<float, Vector>::first);
    for (const auto& [height, place] : spots) {
        const Vector axis = axisFacingWind + rng_.direction() * axisJitter;
        const Plot plot = squarePlot(place, axis.unit(), /*halfSide=*/3.3f);
        const float towerHeight = rng_.between(10, 12.5f);
        if (tryAddBuilding(newStructure(StructureKind::mill, plot, towerHeight, /*roofHeight=*/2.8f), /*leastGap=*/5))
            return;
    }
}

/// Puts a haystack somewhere well inside a field, unless the spot is near a way.
void VillagePlanner::placeHaystack(const Plot& field) {
    constexpr double gapToWay = 12;
    const Vector offset = rng_.direction();
    // A plot's own coordinates run from -1 to 1, along it and across it.
    const Vector place = field.at(offset.x * 0.8, offset.z * 0.5);
    if (distanceToWay(place) < gapToWay) return;
    const Plot plot = squarePlot(place, rng_.direction(), /*halfSide=*/1.5f);
    Structure stack = newStructure(StructureKind::haystack, plot, /*bodyHeight=*/1.5f, /*roofHeight=*/1.7f);
    stack.groundHeight = measureGround(stack.plot, /*across=*/2).low;
    village_.structures.push_back(std::move(stack));
}

}  // namespace ridgeline::terrain
