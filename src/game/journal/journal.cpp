#include "game/journal/journal.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>

#include "core/hash.hpp"
#include "terrain/recipe/edits.hpp"
#include "terrain/recipe/parameters.hpp"

namespace ridgeline::game {

namespace {

constexpr std::size_t maxGoals = 64;

template <class Entries>
auto entryFor(Entries& entries, const Place& place) {
    return std::ranges::find_if(entries, [&](const Entry& entry) { return isSamePlace(entry.place, place); });
}

int litAmong(const std::vector<Entry>& entries) {
    return static_cast<int>(std::ranges::count(entries, Discovery::lit, &Entry::known));
}

/// Adds the entries of one of `from`'s lists to the same list of `into`. A place that `into` already has, in either
/// list, keeps the higher Discovery.
void mergeEntries(Journal& into, std::vector<Entry> Journal::* list, const Journal& from) {
    // Reserve first, so that appending cannot invalidate the pointers in `named`.
    (into.*list).reserve((into.*list).size() + (from.*list).size());
    std::multimap<std::string_view, Entry*> named;
    for (std::vector<Entry>* entries : {&into.entries, &into.elsewhere}) {
        for (Entry& entry : *entries) named.emplace(entry.place.name, &entry);
    }
    for (const Entry& entry : from.*list) {
        const auto [first, last] = named.equal_range(entry.place.name);
        const auto same =
            std::find_if(first, last, [&](const auto& each) { return isSamePlace(each.second->place, entry.place); });
        if (same != last) {
            same->second->known = std::max(same->second->known, entry.known);
        } else {
            named.emplace(entry.place.name, &(into.*list).emplace_back(entry));
        }
    }
}

/// Keeps at most `maxGoals`, as a long drag of a slider passes through many lands. The oldest goal stays, since it is
/// most likely the unchanged land's.
void limitGoals(std::vector<Goal>& goals) {
    if (goals.size() > maxGoals) goals.erase(goals.begin() + 1, goals.end() - (maxGoals - 1));
}

}  // namespace

LandId landIdOf(const Recipe& recipe) {
    // A key at its standard value does not count, so that the table of parameters may grow.
    std::uint64_t id = RecipeAccess::editsOf(recipe).landformDigest();
    for (const terrain::Parameter& parameter : terrain::parameters()) {
        const double value = recipe.get(parameter.key);
        if (value != parameter.standard) id += hashOf(std::bit_cast<std::uint64_t>(value + 0.0), parameter.key);
    }
    return LandId{id};
}

bool isSamePlace(const Place& a, const Place& b) {
    return a.kind == b.kind && std::abs(a.x - b.x) < farthestMove && std::abs(a.z - b.z) < farthestMove &&
           a.name == b.name;
}

const Entry* Journal::find(const Place& place) const {
    const auto found = entryFor(entries, place);
    return found == entries.end() ? nullptr : &*found;
}

bool Journal::isLit(const Place& beacon) const {
    const Entry* entry = find(beacon);
    return entry != nullptr && entry->known == Discovery::lit;
}

int Journal::beaconsLit() const { return litAmong(entries); }

int Journal::giftsEarned() const { return litAmong(entries) + litAmong(elsewhere); }

std::optional<Place> Journal::lastBeaconHere() const {
    if (lastBeacon && isLit(*lastBeacon)) return find(*lastBeacon)->place;
    const auto latest = std::ranges::find(entries.rbegin(), entries.rend(), Discovery::lit, &Entry::known);
    return latest == entries.rend() ? std::nullopt : std::optional{latest->place};
}

void Journal::changeLand(LandId from, LandId to) {
    if (from == to) return;
    const auto left = std::ranges::find(goalsElsewhere, from, &Goal::land);
    if (nextBeacon && left != goalsElsewhere.end()) {
        left->beacon = *nextBeacon;
    } else if (nextBeacon) {
        goalsElsewhere.push_back({from, *nextBeacon});
    }
    const auto entered = std::ranges::find(goalsElsewhere, to, &Goal::land);
    if (entered != goalsElsewhere.end() && !isLit(entered->beacon)) nextBeacon = entered->beacon;
    limitGoals(goalsElsewhere);
}

void Journal::locate(const Place& known, const std::optional<Place>& here) {
    const auto shown = entryFor(entries, known);
    const auto away = entryFor(elsewhere, known);
    if (shown != entries.end() && here) {
        shown->place = *here;
    } else if (shown != entries.end()) {
        elsewhere.push_back(*shown);
        entries.erase(shown);
    } else if (away != elsewhere.end() && here) {
        entries.push_back({*here, away->known});
        elsewhere.erase(away);
    }
}

bool Journal::note(const Place& place, Discovery known) {
    locate(place, place);
    const Entry* entry = find(place);
    if (entry == nullptr) {
        entries.push_back({place, known});
        return true;
    }
    if (entry->known >= known) return false;
    entries[static_cast<std::size_t>(entry - entries.data())] = {place, known};
    return true;
}

Journal merged(Journal newer, const Journal& older) {
    mergeEntries(newer, &Journal::entries, older);
    mergeEntries(newer, &Journal::elsewhere, older);
    for (const Goal& goal : older.goalsElsewhere) {
        if (std::ranges::count(newer.goalsElsewhere, goal.land, &Goal::land) == 0 &&
            newer.goalsElsewhere.size() < maxGoals)
            newer.goalsElsewhere.push_back(goal);
    }
    newer.logbook = merged(std::move(newer.logbook), older.logbook);
    newer.walked = std::max(newer.walked, older.walked);
    newer.longestGlide = std::max(newer.longestGlide, older.longestGlide);
    if (older.highestSummit && (!newer.highestSummit || older.highestSummit->height > newer.highestSummit->height)) {
        newer.highestSummit = older.highestSummit;
    }
    if (!newer.trackStart) newer.trackStart = older.trackStart;
    if (!newer.lastBeacon) newer.lastBeacon = older.lastBeacon;
    if (newer.nextBeacon && newer.isLit(*newer.nextBeacon)) newer.nextBeacon.reset();
    return newer;
}

}  // namespace ridgeline::game
