#include "game/journal/logbook.hpp"

#include <algorithm>

namespace ridgeline::game {
namespace {

template <class Item, class Key = std::identity>
void addMissing(std::vector<Item>& into, const std::vector<Item>& from, Key key = {}) {
    for (const Item& item : from) {
        if (std::ranges::find(into, std::invoke(key, item), key) == into.end()) into.push_back(item);
    }
}

}  // namespace

void Logbook::extendRoute(glm::dvec2 place) {
    if (!route.empty() && glm::distance(glm::dvec2{route.back()}, place) < routeStep) return;
    if (route.size() >= longestRoute) route.erase(route.begin(), route.begin() + longestRoute / 10);
    route.emplace_back(glm::round(place));
}

const FoundWonder* Logbook::wonderNamed(std::string_view name) const {
    const auto found = std::ranges::find(wonders, name, &FoundWonder::name);
    return found == wonders.end() ? nullptr : &*found;
}

const CourseRecord* Logbook::recordFrom(const Place& summit) const {
    const auto found = std::ranges::find(courses, summit, &CourseRecord::summit);
    return found == courses.end() ? nullptr : &*found;
}

bool Logbook::keep(CourseRecord record) {
    const CourseRecord* best = recordFrom(record.summit);
    if (best != nullptr && best->seconds <= record.seconds) return false;
    if (best != nullptr) {
        courses[static_cast<std::size_t>(best - courses.data())] = std::move(record);
    } else {
        courses.push_back(std::move(record));
    }
    return true;
}

int Logbook::feathers() const {
    const auto prizes = journey ? std::ranges::count(journey->tools, Tool::feather) : 0;
    return static_cast<int>(std::ranges::count_if(wonders, &FoundWonder::featherTaken) + std::ssize(parcelsFrom) +
                            prizes);
}

Logbook merged(Logbook newer, const Logbook& older) {
    // Take the older route if it is longer, unless the newer already has half the most points that are kept.
    if (newer.route.size() < std::min(older.route.size(), Logbook::longestRoute / 2)) newer.route = older.route;
    addMissing(newer.wonders, older.wonders, &FoundWonder::name);
    for (FoundWonder& wonder : newer.wonders) {
        const FoundWonder* before = older.wonderNamed(wonder.name);
        wonder.featherTaken = wonder.featherTaken || (before != nullptr && before->featherTaken);
    }
    addMissing(newer.rumours, older.rumours, &HeardRumour::wonder);
    addMissing(newer.animals, older.animals);
    addMissing(newer.photos, older.photos);
    addMissing(newer.parcelsFrom, older.parcelsFrom);
    for (const CourseRecord& record : older.courses) newer.keep(record);
    if (!newer.journey || (older.journey && older.journey->isAheadOf(*newer.journey))) newer.journey = older.journey;
    return newer;
}

}  // namespace ridgeline::game
