#include "game/expedition/next_beacon.hpp"

#include <algorithm>

#include "game/expedition/footpath.hpp"
#include "terrain/places/place_index.hpp"
#include "terrain/sampling/sampler.hpp"

namespace ridgeline::game {
namespace {

using terrain::Channel;

constexpr double shortestLeg = 145;  ///< Seconds.
constexpr double longestLeg = 310;
constexpr int maxSearches = 14;  ///< The most footpaths that are searched for in each range of distances.

struct LegCandidate {
    Leg leg;
    double score = 0;
};

/// Estimates the kind and the time of a leg from what the straight line to its beacon passes over.
Leg estimateLeg(const Terrain& terrain, const LegStart& legStart, const Place& beacon, const Tuning& tuning,
                LegKind wanted) {
    constexpr double stride = 20;
    constexpr float riverDampness = 0.6f;  // Ground that is damper than this is beside a river.
    constexpr double leastClimb = 75;      // Metres.
    constexpr double leastGlideShare = 0.55;
    constexpr double leastGlide = 1100;  // Metres.
    const Vector from{legStart.feet.x, legStart.feet.z};
    const Vector line = Vector{beacon.x, beacon.z} - from;
    const auto count = static_cast<std::size_t>(line.length() / stride) + 1;
    std::vector<double> x(count);
    std::vector<double> z(count);
    for (std::size_t i = 0; i < count; ++i) {
        x[i] = from.x + line.unit().x * stride * static_cast<double>(i);
        z[i] = from.z + line.unit().z * stride * static_cast<double>(i);
    }
    terrain::PerChannel<std::vector<float>> values;
    terrain::Planes planes{};
    for (const Channel channel : {Channel::height, Channel::water, Channel::damp, Channel::road}) {
        values[channel].resize(count);
        planes[channel] = values[channel].data();
    }
    terrain::sampleBatch(*terrain::landOf(terrain).ground, x, z, planes);

    const auto surface = [&](std::size_t i) {
        return double{std::max(values[Channel::height][i], values[Channel::water][i])};
    };
    const auto glideHeightAt = [&](std::size_t i) {
        return legStart.feet.y + tuning.launchHeight - stride * static_cast<double>(i) / tuning.glideRatio;
    };
    // Follow a straight glide from the top of the launch until it comes within 4 m of the surface.
    std::size_t landing = 0;
    while (legStart.atBeacon && landing + 1 < count && glideHeightAt(landing + 1) > surface(landing + 1) + 4) ++landing;
    double lowest = 1e9;
    bool river = false;
    bool road = false;
    for (std::size_t i = landing; i < count; ++i) {
        lowest = std::min(lowest, surface(i));
        river = river || values[Channel::damp][i] > riverDampness;
        road = road ||
               (i % 4 == 0 &&
                terrain::landOf(terrain).places->settlements().covers({x[i], z[i]}, double{terrain::Terrace::reach})) ||
               values[Channel::road][i] > 0;
    }
    const double glided = stride * static_cast<double>(landing);
    const double climb = double{beacon.height} - lowest;
    // These are in the order of LegKind. The wanted kind is chosen if it applies, and otherwise the first that does.
    const std::array kindApplies{climb > leastClimb, glided > leastGlideShare * line.length() && glided > leastGlide,
                                 river, road, true};
    const auto kind = kindApplies.at(static_cast<std::size_t>(wanted))
                          ? wanted
                          : static_cast<LegKind>(std::ranges::find(kindApplies, true) - kindApplies.begin());
    // The run is taken as 12% longer than the straight line, plus half a metre for each metre climbed.
    const double seconds =
        glided / tuning.cruiseSpeed + (std::max(0.0, line.length() - glided) * 1.12 + climb * 0.5) / tuning.runSpeed;
    return {beacon, kind, {x[landing], z[landing]}, seconds};
}

/// Metres within which someone on foot is told of a beacon that they cannot see. Where beacons are few, it is further.
double unseenReach(const Terrain& terrain) { return terrain::landOf(terrain).hasSparseBeacons ? 6500 : 2400; }

/// Scores the unlit beacons between `nearest` and `farthest` metres away, and returns them best first. It uses only
/// straight-line estimates, and searches for no footpath.
std::vector<LegCandidate> candidatesFrom(const Terrain& terrain, const LegStart& legStart, const Journal& journal,
                                         double nearest, double farthest) {
    constexpr double wantedKindBonus = 2.5;
    constexpr double varietyBonus = 0.7;
    constexpr double seenFromTowerBonus = 2.5;
    constexpr double seenFromGroundBonus = 0.6;
    constexpr double seenOnFootBonus = 40;
    constexpr double aheadCosine = 0.8;
    constexpr double aheadBonus = 20;
    const Vector from{legStart.feet.x, legStart.feet.z};
    // Climb, glide, river and road are wanted in turn.
    const auto wanted = static_cast<LegKind>(journal.beaconsLit() % 4);
    const Tuning tuning = tuningAfter(journal.giftsEarned());
    const double eye = legStart.feet.y + (legStart.atBeacon ? double{terrain::beaconHeight} : 2.5);
    const double farthestUnseen = unseenReach(terrain);
    std::vector<LegCandidate> candidates;
    for (const Place& beacon : terrain::placesIn(terrain, Box::around(from, farthest), {PlaceKind::beacon})) {
        const Vector line = Vector{beacon.x, beacon.z} - from;
        const bool inWorld = std::max(std::abs(beacon.x), std::abs(beacon.z)) < worldReach;
        if (line.length() < nearest || line.length() >= farthest || !inWorld || journal.isLit(beacon)) continue;
        // From a beacon, one that is visible only from the top of the launch is accepted. On foot, a near one is
        // accepted unseen, since the player may be in a wood or a hollow.
        const bool seen = isInSight(terrain, from, eye, beacon);
        if (!seen && (legStart.atBeacon ? !isInSight(terrain, from, legStart.feet.y + tuning.launchHeight, beacon)
                                        : line.length() > farthestUnseen))
            continue;
        const Leg leg = estimateLeg(terrain, legStart, beacon, tuning, wanted);
        constexpr double secondsPerPoint = 45;  // By which the leg misses its ideal time.
        const double idealSeconds = legStart.atBeacon ? 215 : 170;
        double score = -std::abs(leg.seconds - idealSeconds) / secondsPerPoint;
        if (legStart.atBeacon) {
            score += (leg.kind == wanted ? wantedKindBonus : 0) + (leg.kind != LegKind::ramble ? varietyBonus : 0) +
                     (seen ? seenFromTowerBonus : 0) +
                     (seen && isInSight(terrain, from, legStart.feet.y + 3, beacon) ? seenFromGroundBonus : 0);
        } else {
            const glm::dvec2 ahead = aheadOf(legStart.yaw);
            score += (seen ? seenOnFootBonus : 0) +
                     (seen && line.unit().dot({ahead.x, ahead.y}) > aheadCosine ? aheadBonus : 0);
        }
        candidates.push_back({leg, score});
    }
    std::ranges::stable_sort(candidates, std::greater{}, &LegCandidate::score);
    return candidates;
}

/// Seconds by which a leg is too short or too long.
double timeErrorOf(const Leg& leg) { return std::max({0.0, shortestLeg - leg.seconds, leg.seconds - longestLeg}); }

/// A leg for which a footpath has been found.
struct TimedLeg {
    Leg leg;
    double cost = 0;  ///< Seconds: timeErrorOf(), plus a penalty for a long swim, which is dull.
};

/// Whether the way to a beacon is nearly straight, and neither it nor the straight line has more than a river to cross.
bool isEasyFirstLeg(const Terrain& terrain, Vector from, Vector goal) {
    constexpr double stride = 8;
    constexpr double widestRiver = 40;  // Metres.
    const double length = (goal - from).length();
    double deep = 0;
    for (int step = 1; step * stride < length && deep <= widestRiver; ++step) {
        const Vector place = from + (goal - from) * (step * stride / length);
        if (terrain.waterAt(place.x, place.z).depth > 1) deep += stride;
    }
    if (deep > widestRiver) return false;
    const std::optional<Footpath> path = findFootpath(terrain, from, goal, {.maxMetres = 1.7 * length + 100});
    return path && path->swum <= widestRiver;
}

/// Times a leg along its footpath, or returns nothing if it has none. The glide is dropped from the leg if no footpath
/// leads on from its landing.
std::optional<TimedLeg> timedOnFoot(const Terrain& terrain, const LegStart& legStart, Leg leg, const Tuning& tuning) {
    constexpr double launchSeconds = 4;
    constexpr double pushAheadSpeed = 2.5;  // Metres a second that pressing ahead adds to a glide.
    constexpr double freeSwim = 120;        // Metres that cost nothing.
    constexpr double swumMetresPerPenaltySecond = 12;
    const Vector goal{leg.beacon.x, leg.beacon.z};
    const std::optional<Footpath> whole = findFootpath(terrain, {legStart.feet.x, legStart.feet.z}, goal);
    if (!whole) return std::nullopt;
    const double glided = glm::distance(leg.landing, flat(legStart.feet));
    const auto rest = glided > 0 ? findFootpath(terrain, {leg.landing.x, leg.landing.y}, goal) : std::nullopt;
    leg.seconds = rest ? launchSeconds + glided / (tuning.cruiseSpeed + pushAheadSpeed) + rest->metres / tuning.runSpeed
                       : whole->metres / tuning.runSpeed;
    if (!rest) leg.landing = flat(legStart.feet);
    const double cost =
        timeErrorOf(leg) + std::max(0.0, (rest ? rest : whole)->swum - freeSwim) / swumMetresPerPenaltySecond;
    return TimedLeg{std::move(leg), cost};
}

/// Returns the first candidate that takes the right time. If none does, it returns the closest of them and `best`.
std::optional<TimedLeg> bestOf(const Terrain& terrain, const LegStart& legStart, const Journal& journal,
                               const std::vector<LegCandidate>& candidates, std::optional<TimedLeg> best) {
    constexpr double mostScoreLost = 12;
    int searches = 0;
    double bestScore = -1e9;
    for (const LegCandidate& candidate : candidates) {
        // On foot, keep to the beacons that the player faces, even if another would take a better time.
        if (!legStart.atBeacon && candidate.score < bestScore - mostScoreLost) break;
        // Skip the slow search where the estimate is over 40 s worse than the best so far.
        if (best && timeErrorOf(candidate.leg) > best->cost + 40) continue;
        if (++searches > maxSearches) break;
        std::optional<TimedLeg> trial =
            timedOnFoot(terrain, legStart, candidate.leg, tuningAfter(journal.giftsEarned()));
        if (!trial) continue;
        if (trial->cost == 0) return trial;
        bestScore = std::max(bestScore, candidate.score);
        if (!best || trial->cost < best->cost) best = std::move(trial);
    }
    return best;
}

}  // namespace

std::optional<Leg> chooseLeg(const Terrain& terrain, const LegStart& legStart, const Journal& journal) {
    const double near = legStart.atBeacon ? 3400 : 2400;
    std::vector<LegCandidate> candidates = candidatesFrom(terrain, legStart, journal, 20, near);
    // Before any beacon has been lit, keep only the best one that is easy to reach, if there is one.
    if (!legStart.atBeacon && journal.giftsEarned() == 0) {
        const auto easy = std::ranges::find_if(candidates, [&](const LegCandidate& candidate) {
            return isEasyFirstLeg(terrain, toVector(flat(legStart.feet)), toVector(flatOf(candidate.leg.beacon)));
        });
        if (easy != candidates.end()) candidates = {LegCandidate{*easy}};
    }
    std::optional<TimedLeg> best = bestOf(terrain, legStart, journal, candidates, {});
    // Look out to 6.5 km if nothing was found, or if the best leg from a beacon has a cost of 25 s or more.
    if (!best || (best->cost >= 25 && legStart.atBeacon))
        best = bestOf(terrain, legStart, journal, candidatesFrom(terrain, legStart, journal, near, 6500), best);
    return best ? std::optional{best->leg} : std::nullopt;
}

}  // namespace ridgeline::game
