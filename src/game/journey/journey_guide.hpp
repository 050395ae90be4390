// Leads a player through a journey: it plans it, offers each leg, moves the rival, and lights the mountain's fire.
//
// On a journey, the player lights six beacons and then the fire of a mountain. That fire's hearth is in a shrine on the
// summit. A leg is the way to one of them.
#pragma once

#include "game/journey/journey_plan.hpp"
#include "game/journey/offers.hpp"
#include "game/journey/rival.hpp"
#include "game/movement/player.hpp"
#include "jobs/scheduler.hpp"
#include "models/wonders/shrine.hpp"

namespace ridgeline::game {

/// Metres from a journey's summit within which a player is at its hearth.
inline constexpr double summitRadius = 12;

/// Returns where a mountain's shrine stands, which is beside the summit's cairn.
[[nodiscard]] inline glm::dvec3 shrineFootOn(const Place& mountain) {
    return {mountain.x - 5, mountain.height, mountain.z};
}

/// What the next leg will be travelled in. In the evening and at night it is the air of the morning after a sleep.
[[nodiscard]] TravelConditions conditionsOn(const Journal& journal, Environment environment, std::uint64_t seed,
                                            glm::dvec2 place, bool isOvercast);

/// The places that a journey leads to now: the beacons on offer, or the summit, or nothing once its fire is lit.
[[nodiscard]] std::vector<Place> goalsOf(const Journal& journal);

/// A few words on an offer, such as "bold, by thermals, par 4:50".
[[nodiscard]] std::string offerText(const Offer& offer, const Journey& journey);

class JourneyGuide {
public:
    /// `scheduler` must outlive it.
    explicit JourneyGuide(jobs::Scheduler& scheduler) : scheduler_(&scheduler) {}

    /// Forgets the last journey, and any answer that was awaited for it.
    void reset() { *this = JourneyGuide{*scheduler_}; }

    /// Starts the job if it has not begun. Once that ends it returns true, with what was found in `plan`.
    bool plan(const Terrain& terrain, int grade, std::optional<JourneyPlan>& plan);

    /// Call it once a frame, after the player has moved.
    void update(const Player& player, Ground& ground, const Environment& environment, Journal& journal, double seconds,
                std::vector<Event>& events);

    /// Takes the offers that a friend's game has found, in place of any of its own.
    void takeOffers(std::vector<Offer> offers, Journal& journal, std::vector<Event>& events);

    /// In company there is no rival, and each leg is offered from the last beacon, whoever lit it.
    void setInCompany(bool isInCompany) { isInCompany_ = isInCompany; }

    [[nodiscard]] std::vector<models::ShrineView> shrines(const Logbook& logbook) const;
    [[nodiscard]] const Rival& rival() const { return rival_; }

    /// Seconds since a mountain's fire was lit, in this run.
    [[nodiscard]] std::optional<double> secondsSinceFire() const { return secondsSinceFire_; }
    [[nodiscard]] bool busy() const { return planning_.valid() || offering_.valid(); }

private:
    /// Where the player was, and how many beacons were lit, when legs were last asked for.
    struct Asking {
        glm::dvec2 place;
        int lit;
    };

    void askForLegs(const Player& player, const Terrain& terrain, const Environment& environment,
                    const Journal& journal);
    void announceLegs(OfferedLegs legs, Journal& journal, std::vector<Event>& events);
    void standAtHearth(Journey& journey, std::vector<Event>& events);

    jobs::Scheduler* scheduler_;
    jobs::Job<std::optional<JourneyPlan>> planning_;
    jobs::Job<OfferedLegs> offering_;
    std::optional<Asking> asked_;  ///< It is kept while the answer is awaited, and after an empty one.
    Rival rival_;
    std::optional<double> secondsSinceFire_;
    bool atHearth_ = false;
    bool isInCompany_ = false;
};

}  // namespace ridgeline::game
