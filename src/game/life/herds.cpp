#include "game/life/herds.hpp"

#include <algorithm>

#include "core/assert.hpp"
#include "terrain/places/place_index.hpp"

namespace ridgeline::game {
namespace {

using models::FigureKind;
using terrain::Channel;

constexpr int pastureReach = 44;  ///< Metres from its home within which a herd stays.

/// How one kind of animal, or a fishing boat, moves.
struct Habits {
    int largestHerd = 1;
    double walkSpeed = 0;       ///< Metres a second.
    double fleeSpeed = 0;       ///< Metres a second.
    double flightDistance = 0;  ///< Metres at which it flees from a player who is running.
    double steepest = 0;        ///< Rise over run of the steepest ground that it walks on. It is unused in water.
    double leastDepth = 0;      ///< Metres of water that it needs. It is 0 for a land animal.
    double stride = 0;          ///< Metres, at a walk.
};

// clang-format off
constexpr Habits sheepHabits{.largestHerd = 11, .walkSpeed = 0.6, .fleeSpeed = 4.5, .flightDistance = 9,
                             .steepest = 0.7, .stride = 0.8};
constexpr Habits deerHabits{.largestHerd = 6, .walkSpeed = 0.9, .fleeSpeed = 10, .flightDistance = 24,
                            .steepest = 0.8, .stride = 1.3};
constexpr Habits goatHabits{.largestHerd = 6, .walkSpeed = 0.8, .fleeSpeed = 6, .flightDistance = 14,
                            .steepest = 1.7, .stride = 0.9};
constexpr Habits foxHabits{.largestHerd = 1, .walkSpeed = 1.6, .fleeSpeed = 8, .flightDistance = 16,
                           .steepest = 0.8, .stride = 0.7};
constexpr Habits camelHabits{.largestHerd = 4, .walkSpeed = 0.9, .fleeSpeed = 3.5, .flightDistance = 7,
                             .steepest = 0.6, .stride = 1.9};
constexpr Habits fishHabits{.largestHerd = 9, .walkSpeed = 0.8, .fleeSpeed = 4, .flightDistance = 5,
                            .leastDepth = 0.7, .stride = 0.5};
constexpr Habits boatHabits{.largestHerd = 1, .walkSpeed = 0.7, .fleeSpeed = 1.4, .flightDistance = 9,
                            .leastDepth = 1.6, .stride = 1};
// clang-format on

/// In the order of FigureKind.
constexpr std::array habits{sheepHabits, deerHabits, goatHabits, foxHabits, camelHabits, fishHabits, boatHabits};

const Habits& habitsOf(FigureKind kind) { return habits.at(static_cast<std::size_t>(kind)); }

/// Chooses what lives at a place, if anything does. `chance` is a random number from 0 to 1.
std::optional<FigureKind> kindAt(const Terrain& terrain, glm::dvec2 place, float chance) {
    constexpr float leastBoatDepth = 2.2f;  // Metres.
    constexpr float boatChance = 0.35f;
    constexpr float landAnimalChance = 0.5f;
    constexpr float foxChance = 0.07f;
    constexpr float camelChance = 0.3f;
    constexpr float leastDeerForest = 0.15f;  // Share of cover.
    constexpr float openDeerChance = 0.13f;
    // `true` asks for the cover channels too, such as forest.
    const auto land = terrain::samplePoint(*terrain::landOf(terrain).ground, place.x, place.y, true);
    const float depth = land[Channel::water] - land[Channel::height];
    if (depth > 0) return depth > leastBoatDepth && chance < boatChance ? FigureKind::boat : FigureKind::fish;
    if (chance > landAnimalChance || land[Channel::glacier] > 0.5f) return std::nullopt;
    const auto rise = [&](double east, double south) {
        return terrain.heightAt(place.x + east, place.y + south) - land[Channel::height];
    };
    // Goats take cold ground, and slopes steeper than 1 in 2.
    if (land[Channel::snow] > 0.3f || std::hypot(rise(16, 0), rise(0, 16)) > 8) return FigureKind::goat;
    if (chance < foxChance) return FigureKind::fox;
    if (land[Channel::desert] > 0.5f) return chance < camelChance ? std::optional{FigureKind::camel} : std::nullopt;
    return land[Channel::forest] > leastDeerForest || chance < openDeerChance ? FigureKind::deer : FigureKind::sheep;
}

bool isHabitable(const Herd& herd, glm::dvec2 place) {
    const Habits& habit = habitsOf(herd.kind);
    if (!herd.ground.holds(place)) return false;
    constexpr double bodyRoom = 0.45;  // Metres.
    const auto isInTheWay = [&](const Obstacle& obstacle) {
        return glm::distance(obstacle.place, place) < obstacle.radius + bodyRoom;
    };
    if (std::ranges::any_of(herd.obstacles, isInTheWay)) return false;
    const double depth = herd.ground.depthAt(place);
    return habit.leastDepth > 0 ? depth > habit.leastDepth
                                : depth < 0 && glm::length(herd.ground.slopeAt(place)) < habit.steepest;
}

bool isActiveAt(FigureKind kind, double hours) {
    const double fromNoon = std::abs(hours - 12);
    if (kind == FigureKind::fox) return fromNoon > 3;
    return kind != FigureKind::boat || fromNoon < 6.5;
}

bool restsAt(FigureKind kind, double hours) {
    const double fromNoon = std::abs(hours - 12);
    if (kind == FigureKind::deer) return fromNoon < 1.5;
    return kind != FigureKind::fox && habitsOf(kind).leastDepth == 0 && fromNoon > 8;
}

glm::dvec2 scatteredAbout(glm::dvec2 middle, double metres, std::uint64_t hash) {
    return middle + glm::dvec2{signedFloat(hash, 0), signedFloat(hash, 1)} * metres;
}

/// Puts an animal on the ground or the water at `place`. A fish also leaps for a moment every few seconds.
void placeAnimal(const Herd& herd, Animal& animal, glm::dvec2 place) {
    constexpr double leapScale = 4.5;  // Metres: four times the height of a leap.
    constexpr double swimDepth = 0.3;  // Metres.
    models::Figure& figure = animal.figure;
    figure.place = {
        place.x, herd.ground.at(habitsOf(herd.kind).leastDepth > 0 ? Channel::water : Channel::height, place), place.y};
    if (herd.kind == FigureKind::fish) {
        // `leap` runs from 1 down to 0 in the last 0.8 s before a new goal, and the height is a parabola in it.
        const double leap = animal.rng % 2 == 0 ? std::min(animal.untilNextGoal / 0.8, 1.0) : 1;
        figure.place.y += leapScale * leap * (1 - leap) - swimDepth;
        figure.pitch = leap < 1 ? static_cast<float>(2.4 * leap - 1.2) : 0;
    } else if (herd.kind != FigureKind::boat) {
        figure.pitch = static_cast<float>(std::atan(glm::dot(herd.ground.slopeAt(place), aheadOf(figure.heading))));
    }
}

/// Chooses whether to flee, wander or rest, moves the animal toward its goal, and updates its pose.
void stepAnimal(const Herd& herd, Animal& animal, const Observer& observer, double seconds) {
    constexpr double stillPlayerShare = 0.2;  // Of the flight distance.
    constexpr double runningSpeed = 6;        // Metres a second.
    constexpr double fleeMetres = 12.0;
    constexpr double shortestWait = 4;   // Seconds between goals.
    constexpr double waitSpread = 10;    // Seconds.
    constexpr double roamingRange = 16;  // Metres.
    constexpr double grazingRange = 5;   // Metres.
    constexpr double homewardPull = 0.2;
    constexpr double boatTurnRate = 0.3;    // Per second.
    constexpr double standingTurnRate = 2;  // Per second.
    constexpr double strideGrowthPerSpeed = 0.22;
    const Habits& habit = habitsOf(herd.kind);
    models::Figure& figure = animal.figure;
    const glm::dvec2 place = flat(figure.place);
    const double distance = glm::distance(figure.place, observer.feet);
    // The flight distance shrinks as the player slows, so an animal only watches a player who keeps still.
    const bool flees =
        distance < habit.flightDistance * glm::mix(stillPlayerShare, 1.0, std::min(observer.speed / runningSpeed, 1.0));
    const bool watches = distance < 2 * habit.flightDistance;
    const bool rests = restsAt(herd.kind, observer.hours) && !flees;
    animal.untilNextGoal -= seconds;
    if (flees) {
        // Degrees either side of straight away. A slow or blocked animal tries a wider range of directions.
        const double swerve = animal.speed < 0.5 ? 110 : 30;
        animal.goal =
            place + aheadOf(yawOf(place - flat(observer.feet)) + swerve * double{signedFloat(animal.rng)}) * fleeMetres;
    }
    if (animal.untilNextGoal <= 0) {
        animal.rng = mixBits(animal.rng);
        animal.untilNextGoal = shortestWait + waitSpread * double{unitFloat(animal.rng, 2)};
        const double range = habit.leastDepth > 0 || herd.kind == FigureKind::fox ? roamingRange : grazingRange;
        if (!watches || habit.leastDepth > 0)
            animal.goal = scatteredAbout(glm::mix(place, herd.home, homewardPull), range, animal.rng);
    }
    const bool going = glm::distance(animal.goal, place) > 1 && !rests;
    const double wanted = flees || (watches && animal.speed > 2 * habit.walkSpeed) ? habit.fleeSpeed : habit.walkSpeed;
    animal.speed = glm::mix(animal.speed, going ? wanted : 0, dampFactor(4, seconds));
    if (going)
        figure.heading = static_cast<float>(lerpYaw(
            figure.heading, yawOf(animal.goal - place),
            dampFactor(herd.kind == FigureKind::boat ? boatTurnRate : standingTurnRate + animal.speed, seconds)));
    glm::dvec2 next = place + aheadOf(figure.heading) * (animal.speed * seconds);
    if (!isHabitable(herd, next)) {
        next = place;
        animal.speed = 0;
        animal.rng = mixBits(animal.rng);
        animal.goal = scatteredAbout(herd.home, 10, animal.rng);
    }
    const auto ease = [&](float& share, bool on) {
        share = glm::mix(share, on ? 1.0f : 0.0f, static_cast<float>(dampFactor(3, seconds)));
    };
    figure.speedFraction = static_cast<float>(std::sqrt(animal.speed / habit.fleeSpeed));
    figure.strides =
        glm::fract(figure.strides + static_cast<float>(animal.speed * seconds /
                                                       (habit.stride * (1 + strideGrowthPerSpeed * animal.speed))));
    ease(figure.stoopAmount, !going && !watches && !rests && herd.kind != FigureKind::boat);
    ease(figure.restAmount, rests);
    ease(figure.greeting, watches);
    placeAnimal(herd, animal, next);
}

}  // namespace

std::vector<Herd> herdsIn(const Terrain& terrain, Cell cell) {
    const std::uint64_t hash = hashOf(hashOf(terrain.recipe().seed(), "herds"), cell.i, cell.j);
    const glm::dvec2 home =
        scatteredAbout(fromVector(squareOf(cell, herdCell).middle()), herdCell / 2 - pastureReach, hash);
    const terrain::PlaceIndex* index = terrain::landOf(terrain).places;
    const Box pasture = Box::around(toVector(home), pastureReach);
    if (index == nullptr || !Box::around({}, worldReach - 100).holds(toVector(home))) return {};
    const std::optional<FigureKind> kind = kindAt(terrain, home, unitFloat(hash, 2));
    if (!kind || !index->structuresIn(pasture.grown(10)).empty() || !terrain::wondersReaching(terrain, pasture).empty())
        return {};

    Herd herd{*kind, GroundPatch{terrain, home, pastureReach}, home, Obstacles{terrain}.within(pasture)};
    const int most = habitsOf(*kind).largestHerd;
    const int count = most - static_cast<int>(unitFloat(hash, 3) * static_cast<float>(most) / 2);
    for (int i = 0; i < count; ++i) {
        const std::uint64_t animalHash = hashOf(hash, i, 0);
        const glm::dvec2 place = scatteredAbout(home, 2.0 + count, animalHash);
        if (!isHabitable(herd, place)) continue;
        constexpr float youngSize = 0.62f;
        const float size = i > 1 && animalHash % 4 == 0 ? youngSize : 1 + 0.1f * signedFloat(animalHash, 3);
        // After the figure come its goal, its speed, the seconds until its next goal, and its random state.
        Animal& animal = herd.animals.emplace_back(models::Figure{.kind = *kind,
                                                                  .hash = animalHash,
                                                                  .heading = 180 * signedFloat(animalHash, 2),
                                                                  .size = size,
                                                                  .stoopAmount = animalHash % 3 == 0 ? 0.0f : 1.0f},
                                                   place, 0, 1 + 8 * unitFloat(animalHash, 3), animalHash);
        placeAnimal(herd, animal, place);
    }
    if (herd.animals.empty()) return {};
    return {std::move(herd)};
}

void step(Herd& herd, const Observer& observer, double seconds) {
    RIDGELINE_ASSERT(seconds >= 0);
    constexpr double unnoticedBeyond = 200;  // Metres at which a herd may appear or vanish.
    const double distance = glm::distance(herd.home, flat(observer.feet));
    if (!herd.active || distance > unnoticedBeyond) herd.active = isActiveAt(herd.kind, observer.hours);
    if (!*herd.active || distance > double{drawDistanceOf(herd.kind)} + pastureReach) return;
    for (Animal& animal : herd.animals) stepAnimal(herd, animal, observer, seconds);
}

}  // namespace ridgeline::game
