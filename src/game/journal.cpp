#include "game/journal.hpp"

#include <algorithm>
#include <cmath>

namespace ridgeline::game {

bool isSamePlace(const Place& a, const Place& b) {
    constexpr double farthestMove = 2000;
    return a.kind == b.kind && std::abs(a.x - b.x) < farthestMove && std::abs(a.z - b.z) < farthestMove &&
           a.name == b.name;
}

const Entry* Journal::find(const Place& place) const {
    const auto found =
        std::ranges::find_if(entries, [&](const Entry& entry) { return isSamePlace(entry.place, place); });
    return found == entries.end() ? nullptr : &*found;
}

bool Journal::isLit(const Place& beacon) const {
    const Entry* entry = find(beacon);
    return entry != nullptr && entry->known == Acquaintance::lit;
}

int Journal::beaconsLit() const {
    return static_cast<int>(std::ranges::count(entries, Acquaintance::lit, &Entry::known));
}

bool Journal::note(const Place& place, Acquaintance known) {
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
    for (const Entry& entry : older.entries) newer.note(entry.place, entry.known);
    newer.walked = std::max(newer.walked, older.walked);
    newer.longestGlide = std::max(newer.longestGlide, older.longestGlide);
    if (older.highestSummit && (!newer.highestSummit || older.highestSummit->height > newer.highestSummit->height)) {
        newer.highestSummit = older.highestSummit;
    }
    if (!newer.lastBeacon) newer.lastBeacon = older.lastBeacon;
    if (newer.nextBeacon && newer.isLit(*newer.nextBeacon)) newer.nextBeacon.reset();
    return newer;
}

}  // namespace ridgeline::game
