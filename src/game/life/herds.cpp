#include "game/life/herds.hpp"

#include <algorithm>

#include "terrain/places/place_index.hpp"

namespace ridgeline::game {
namespace {

using models::FigureKind;
using terrain::Channel;

constexpr int pastureReach = 44;  ///< Metres.

struct Habits {
    int most;
    double amble;     ///< Metres a second.
    double gallop;    ///< Metres a second.
    double wariness;  ///< Metres at which it runs from someone who runs.
    double steepest;  ///< Rise over run.
    double depth;     ///< Metres of water that it needs; 0 on land.
    double stride;    ///< Metres, at a walk.
};

/// In the order of FigureKind.
constexpr std::array<Habits, 7> habits{{{11, 0.6, 4.5, 9, 0.7, 0, 0.8},
                                        {6, 0.9, 10, 24, 0.8, 0, 1.3},
                                        {6, 0.8, 6, 14, 1.7, 0, 0.9},
                                        {1, 1.6, 8, 16, 0.8, 0, 0.7},
                                        {4, 0.9, 3.5, 7, 0.6, 0, 1.9},
                                        {9, 0.8, 4, 5, 9, 0.7, 0.5},
                                        {1, 0.7, 1.4, 9, 9, 1.6, 1}}};

const Habits& habitsOf(FigureKind kind) { return habits.at(static_cast<std::size_t>(kind)); }

std::optional<FigureKind> kindAt(const Terrain& terrain, glm::dvec2 place, float chance) {
    const auto land = terrain::samplePoint(*terrain::landOf(terrain).ground, place.x, place.y, true);
    const float depth = land[Channel::water] - land[Channel::height];
    if (depth > 0) return depth > 2.2f && chance < 0.35f ? FigureKind::boat : FigureKind::fish;
    if (chance > 0.5f || land[Channel::glacier] > 0.5f) return std::nullopt;
    const auto rise = [&](double east, double south) {
        return terrain.heightAt(place.x + east, place.y + south) - land[Channel::height];
    };
    if (land[Channel::snow] > 0.3f || std::hypot(rise(16, 0), rise(0, 16)) > 8) return FigureKind::goat;
    if (chance < 0.07f) return FigureKind::fox;
    if (land[Channel::desert] > 0.5f) return chance < 0.3f ? std::optional{FigureKind::camel} : std::nullopt;
    return land[Channel::forest] > 0.15f || chance < 0.13f ? FigureKind::deer : FigureKind::sheep;
}

bool suits(const Herd& herd, glm::dvec2 place) {
    const Habits& habit = habitsOf(herd.kind);
    if (!herd.ground.holds(place)) return false;
    const double depth = herd.ground.depthAt(place);
    return habit.depth > 0 ? depth > habit.depth
                           : depth < 0 && glm::length(herd.ground.slopeAt(place)) < habit.steepest;
}

bool isOutAt(FigureKind kind, double hours) {
    const double fromNoon = std::abs(hours - 12);
    if (kind == FigureKind::fox) return fromNoon > 3;
    return kind != FigureKind::boat || fromNoon < 6.5;
}

bool restsAt(FigureKind kind, double hours) {
    const double fromNoon = std::abs(hours - 12);
    if (kind == FigureKind::deer) return fromNoon < 1.5;
    return kind != FigureKind::fox && habitsOf(kind).depth == 0 && fromNoon > 8;
}

glm::dvec2 scatteredAbout(glm::dvec2 middle, double metres, std::uint64_t hash) {
    return middle + glm::dvec2{signedFloat(hash, 0), signedFloat(hash, 1)} * metres;
}

/// A fish leaps for a moment in every few seconds.
void seat(const Herd& herd, Animal& animal, glm::dvec2 place) {
    models::Figure& figure = animal.figure;
    figure.place = {place.x, herd.ground.at(habitsOf(herd.kind).depth > 0 ? Channel::water : Channel::height, place),
                    place.y};
    if (herd.kind == FigureKind::fish) {
        const double leap = animal.choices % 2 == 0 ? std::min(animal.untilChoice / 0.8, 1.0) : 1;
        figure.place.y += 4.5 * leap * (1 - leap) - 0.3;
        figure.pitch = leap < 1 ? static_cast<float>(2.4 * leap - 1.2) : 0;
    } else if (herd.kind != FigureKind::boat) {
        figure.pitch = static_cast<float>(std::atan(glm::dot(herd.ground.slopeAt(place), aheadOf(figure.heading))));
    }
}

void move(const Herd& herd, Animal& animal, const Passer& passer, double seconds) {
    const Habits& habit = habitsOf(herd.kind);
    models::Figure& figure = animal.figure;
    const glm::dvec2 place = flat(figure.place);
    const double distance = glm::distance(figure.place, passer.feet);
    // Someone who keeps still is only watched.
    const bool flees = distance < habit.wariness * glm::mix(0.2, 1.0, std::min(passer.speed / 6, 1.0));
    const bool watches = distance < 2 * habit.wariness;
    const bool rests = restsAt(herd.kind, passer.hours) && !flees;
    animal.untilChoice -= seconds;
    if (flees) {
        const double swerve = animal.speed < 0.5 ? 110 : 30;
        animal.goal =
            place + aheadOf(yawOf(place - flat(passer.feet)) + swerve * double{signedFloat(animal.choices)}) * 12.0;
    }
    if (animal.untilChoice <= 0) {
        animal.choices = mixBits(animal.choices);
        animal.untilChoice = 4 + 10 * double{unitFloat(animal.choices, 2)};
        const double range = habit.depth > 0 || herd.kind == FigureKind::fox ? 16 : 5;
        if (!watches || habit.depth > 0)
            animal.goal = scatteredAbout(glm::mix(place, herd.home, 0.2), range, animal.choices);
    }
    const bool going = glm::distance(animal.goal, place) > 1 && !rests;
    const double wanted = flees || (watches && animal.speed > 2 * habit.amble) ? habit.gallop : habit.amble;
    animal.speed = glm::mix(animal.speed, going ? wanted : 0, easing(4, seconds));
    if (going)
        figure.heading =
            static_cast<float>(turnedToward(figure.heading, yawOf(animal.goal - place),
                                            easing(herd.kind == FigureKind::boat ? 0.3 : 2 + animal.speed, seconds)));
    glm::dvec2 next = place + aheadOf(figure.heading) * (animal.speed * seconds);
    if (!suits(herd, next)) {
        next = place;
        animal.speed = 0;
        animal.choices = mixBits(animal.choices);
        animal.goal = scatteredAbout(herd.home, 10, animal.choices);
    }
    const auto ease = [&](float& share, bool on) {
        share = glm::mix(share, on ? 1.0f : 0.0f, static_cast<float>(easing(3, seconds)));
    };
    figure.pace = static_cast<float>(std::sqrt(animal.speed / habit.gallop));
    figure.strides = glm::fract(
        figure.strides + static_cast<float>(animal.speed * seconds / (habit.stride * (1 + 0.22 * animal.speed))));
    ease(figure.stoop, !going && !watches && !rests && herd.kind != FigureKind::boat);
    ease(figure.rest, rests);
    ease(figure.greeting, watches);
    seat(herd, animal, next);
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

    Herd herd{*kind, GroundPatch{terrain, home, pastureReach}, home};
    const int most = habitsOf(*kind).most;
    const int count = most - static_cast<int>(unitFloat(hash, 3) * static_cast<float>(most) / 2);
    for (int i = 0; i < count; ++i) {
        const std::uint64_t own = hashOf(hash, i, 0);
        const glm::dvec2 place = scatteredAbout(home, 2.0 + count, own);
        if (!suits(herd, place)) continue;
        const float size = i > 1 && own % 4 == 0 ? 0.62f : 1 + 0.1f * signedFloat(own, 3);
        Animal& animal = herd.animals.emplace_back(models::Figure{.kind = *kind,
                                                                  .hash = own,
                                                                  .heading = 180 * signedFloat(own, 2),
                                                                  .size = size,
                                                                  .stoop = own % 3 == 0 ? 0.0f : 1.0f},
                                                   place, 0, 1 + 8 * unitFloat(own, 3), own);
        seat(herd, animal, place);
    }
    if (herd.animals.empty()) return {};
    return {std::move(herd)};
}

void step(Herd& herd, const Passer& passer, double seconds) {
    const double distance = glm::distance(herd.home, flat(passer.feet));
    if (!herd.about || distance > 200) herd.about = isOutAt(herd.kind, passer.hours);
    if (!*herd.about || distance > double{rangeOf(herd.kind)} + pastureReach) return;
    for (Animal& animal : herd.animals) move(herd, animal, passer, seconds);
}

}  // namespace ridgeline::game
