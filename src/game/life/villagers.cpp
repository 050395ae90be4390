#include "game/life/villagers.hpp"

#include <algorithm>

#include "core/assert.hpp"
#include "game/life/village_paths.hpp"
#include "models/wonders/wonder_models.hpp"
#include "terrain/places/place_index.hpp"

namespace ridgeline::game {
namespace {

constexpr std::size_t mostPeople = 14;
constexpr int villageReach = 90;     ///< Metres from the green within which they live.
constexpr double walkingPace = 1.2;  ///< Steps a second.

constexpr std::array<std::string_view, 31> givenNames{
    "Ada",  "Bram",  "Cora", "Dov",  "Edda", "Finn",  "Greta", "Hob",  "Ines",  "Jory", "Kit",
    "Lark", "Mabel", "Ned",  "Orla", "Pip",  "Quill", "Rhoda", "Sim",  "Tansy", "Ulla", "Vik",
    "Wren", "Yara",  "Zeb",  "Amir", "Bea",  "Cass",  "Demir", "Elke", "Farah"};

Villager personOf(std::uint64_t communityHash, std::size_t index, std::vector<glm::dvec2> path) {
    // Seven trades, since the eighth is the hermit's. The stride through the 31 names gives no name twice in a village.
    const auto trade = static_cast<Trade>((communityHash % 7 + index) % 7);
    const std::uint64_t hash = mixBits(communityHash + index);
    return {.figure = {.kind = models::FigureKind::villager,
                       .hash = hash,
                       .size = trade == Trade::child ? 0.68f : 1 + 0.07f * signedFloat(hash)},
            .name = std::string{givenNames.at((communityHash % 31 + 7 * index) % givenNames.size())},
            .trade = trade,
            .path = std::move(path)};
}

std::vector<Place> neighboursOf(const Terrain& terrain, const Place& village) {
    std::vector<Place> found;
    for (const auto& route : terrain::routesIn(terrain, Box::around({village.x, village.z}, 1))) {
        if (route->from == village || route->to == village)
            found.push_back(route->from == village ? route->to : route->from);
    }
    std::ranges::stable_sort(found, {},
                             [&](const Place& other) { return std::hypot(other.x - village.x, other.z - village.z); });
    return found;
}

Community communityOf(const Terrain& terrain, const terrain::Village& village) {
    const glm::dvec2 green = fromVector(village.settlement.centre());
    Community community{village.settlement.place, GroundPatch{terrain, green, villageReach}};
    community.neighbours = neighboursOf(terrain, community.place);
    const VillagePaths paths{community.ground, green,
                             terrain::structuresIn(terrain, Box::around(toVector(green), villageReach + 15))};
    for (const terrain::Structure& house : village.structures) {
        if (house.kind != terrain::StructureKind::house || community.people.size() == mostPeople) continue;
        const Plot step = house.plot.grown(1.5f);
        const std::size_t index = community.people.size();
        // They stand about the green in pairs, which the golden angle spreads evenly.
        const std::size_t pair = index / 2;
        const glm::dvec2 spot =
            green + aheadOf(static_cast<double>(pair) * goldenDegrees) * (index % 2 == 0 ? 7.0 : 9.0);
        // The path starts 1.5 m outside the door, which is in the house's end or in its side.
        std::vector<glm::dvec2> path = paths.between(fromVector(house.doorAtEnd ? step.at(1, 0) : step.at(0, 1)), spot);
        if (!path.empty()) community.people.push_back(personOf(village.settlement.hash, index, std::move(path)));
    }
    return community;
}

/// The lone hermit of a hut, which is one of the wonders (rare landmarks).
Community hermitageOf(const Terrain& terrain, const terrain::Wonder& hut) {
    const glm::dvec2 place = fromVector(models::hermitPlace(hut));
    Villager hermit = personOf(hut.hash, 0, {place, place + fromVector(hut.axis)});
    hermit.trade = Trade::hermit;
    hermit.figure.size = 1;
    return {
        {PlaceKind::village, hut.name, hut.place.x, hut.place.z, hut.height}, GroundPatch{terrain, place, 6}, {hermit}};
}

glm::dvec2 pointAlong(const std::vector<glm::dvec2>& path, double steps) {
    const std::size_t index = std::min(static_cast<std::size_t>(std::max(steps, 0.0)), path.size() - 2);
    return glm::mix(path[index], path[index + 1], std::clamp(steps - static_cast<double>(index), 0.0, 1.0));
}

/// Moves a villager between their door and the green, by the time of day. The first villager, who has the parcel, stays
/// out all night.
void stepVillager(const Community& community, Villager& person, const Observer& observer, double seconds) {
    constexpr double stepsPerGaitCycle = 1.1;
    constexpr double sitterTemperament = 0.7;  // Those above it sit down on the green.
    constexpr double nearestWave = 3.5;        // Metres.
    constexpr double farthestWave = 14;
    constexpr double waverTemperament = 0.5;  // Those below it wave to the player.
    models::Figure& figure = person.figure;
    const bool first = &person == community.people.data();
    const double temperament = unitFloat(figure.hash, 1);
    // Each is up for 7 to 8.5 hours either side of 13:00, and spends 60% of every 2.3 hours on the green.
    const bool isBedtime = !first && std::abs(observer.hours - 13) > 7 + 1.5 * temperament;
    const bool onGreen = first || (!isBedtime && glm::fract(observer.hours / 2.3 + 7 * temperament) < 0.6);
    const auto end = static_cast<double>(person.path.size() - 1);
    const double goal = onGreen ? end : 0;
    // On the first step, a third of them are placed part of the way along their path.
    if (!person.along) person.along = figure.hash % 3 == 0 && !isBedtime && !first ? end * temperament : goal;

    const double distance = glm::distance(figure.place, observer.feet);
    constexpr double attentionReach = 5;  // Metres within which they stop and face the player.
    const bool facesPlayer = distance < attentionReach && !person.indoors;
    const double pace = walkingPace * (person.trade == Trade::child ? 2 : 1) * seconds;
    const bool walks = !facesPlayer && *person.along != goal;
    if (walks) person.along = std::clamp(goal, *person.along - pace, *person.along + pace);
    const glm::dvec2 place = pointAlong(person.path, *person.along);
    const double onward = *person.along + (walks == onGreen ? 1 : -1);
    glm::dvec2 looksAt = pointAlong(person.path, onward);
    if (!walks) looksAt = onGreen ? glm::dvec2{community.place.x, community.place.z} : person.path[1];
    // The inner one of each pair turns their back on the middle of the green, to face the other.
    if (!walks && onGreen && (&person - community.people.data()) % 2 == 0) looksAt = 2.0 * place - looksAt;
    if (facesPlayer) looksAt = flat(observer.feet);

    const bool placed = figure.place != glm::dvec3{0};
    const auto ease = [&](float& share, float wanted) {
        share = glm::mix(share, wanted, placed ? static_cast<float>(dampFactor(5, seconds)) : 1);
    };
    figure.heading =
        static_cast<float>(lerpYaw(figure.heading, yawOf(looksAt - place), placed ? dampFactor(6, seconds) : 1));
    figure.place = {place.x, community.ground.heightAt(place), place.y};
    figure.strides = glm::fract(figure.strides + static_cast<float>(walks ? pace / stepsPerGaitCycle : 0));
    ease(figure.speedFraction, walks ? 0.5f : 0);
    ease(figure.stoopAmount, !walks && !facesPlayer && !onGreen ? 1 : 0);
    ease(figure.restAmount, !walks && !facesPlayer && onGreen && !first && temperament > sitterTemperament ? 1 : 0);
    ease(figure.greeting,
         distance > nearestWave && distance < farthestWave && (first || temperament < waverTemperament) ? 1 : 0);
    person.indoors = isBedtime && *person.along == 0;
}

}  // namespace

std::vector<Community> communitiesIn(const Terrain& terrain, Cell cell) {
    const terrain::PlaceIndex* index = terrain::landOf(terrain).places;
    const Box square = squareOf(cell, communityCell);
    std::vector<Community> found;
    if (index == nullptr) return found;
    for (const auto& village : index->settlements().villagesIn(square)) {
        if (square.holds(village->settlement.centre())) found.push_back(communityOf(terrain, *village));
    }
    for (const terrain::Wonder& wonder : index->wondersIn(square)) {
        if (wonder.kind == terrain::WonderKind::hut) found.push_back(hermitageOf(terrain, wonder));
    }
    return found;
}

void step(Community& community, const Observer& observer, double seconds) {
    RIDGELINE_ASSERT(seconds >= 0);
    for (Villager& person : community.people) stepVillager(community, person, observer, seconds);
}

}  // namespace ridgeline::game
