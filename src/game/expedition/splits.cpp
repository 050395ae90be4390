#include "game/expedition/splits.hpp"

#include <fmt/format.h>

#include <utility>

#include "game/expedition/gifts.hpp"
#include "game/expedition/tools.hpp"
#include "game/journal/journal.hpp"

namespace ridgeline::game {

std::string clockText(double seconds) {
    const long whole = std::lround(seconds);
    return whole < 3600 ? fmt::format("{}:{:02}", whole / 60, whole % 60)
                        : fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

std::string splitText(const JourneyRun& run, std::size_t leg) {
    const Split& split = run.splits.at(leg);
    const double seconds = split.seconds - (leg == 0 ? 0 : run.splits.at(leg - 1).seconds);
    if (split.par == 0) return clockText(seconds);
    return fmt::format("{}, {} {} par", clockText(seconds), clockText(std::abs(seconds - split.par)),
                       seconds > split.par ? "over" : "under");
}

void finishLeg(const Place& goal, Journey& journey, std::vector<Event>& events) {
    const auto offered =
        std::ranges::find_if(journey.offers, [&](const Offer& each) { return isSamePlace(each.goal, goal); });
    const Offer taken = offered == journey.offers.end() ? Offer{} : *offered;
    journey.offers.clear();
    const bool isLate = taken.isBold() && journey.secondsOnLeg() > taken.deadline;
    const std::size_t leg = journey.run.splits.size();
    journey.run.splits.push_back({goal.name, std::round(journey.seconds()), taken.par});
    std::string words = "This leg took " + splitText(journey.run, leg);
    if (leg < journey.ghost.splits.size()) {
        const double lead = journey.ghost.splits[leg].seconds - journey.run.splits[leg].seconds;
        words += fmt::format(". You are {} {} the ghost", clockText(std::abs(lead)), lead < 0 ? "behind" : "ahead of");
    }
    events.push_back(Event::noted(words + (isLate ? ". That is too late for the prize" : "")));
    if (!taken.prize || isLate) return;
    giveTool(*taken.prize, journey, events);
    // Once there is no tool left to pay, the bold leg must still pay more than the safe one.
    if (taken.isBold() && taken.prize == Tool::feather) giveTool(Tool::feather, journey, events);
}

void extendDeadline(Journey& journey, std::vector<Event>& events) {
    constexpr double secondsForFind = 180;
    for (Offer& offer : journey.offers) {
        if (!offer.isBold()) continue;
        offer.deadline += secondsForFind;
        events.push_back(Event::noted("The find gives you three more minutes for the bold beacon"));
    }
}

void passBeacon(const Place& beacon, Journey& journey, std::vector<Event>& events) {
    // A lit beacon serves as a camp.
    journey.camp.reset();
    const auto gift = static_cast<std::size_t>(journey.giftsEarned());
    ++journey.lit;
    if (std::cmp_greater(journey.giftsEarned(), gift))
        events.emplace_back(Event::Kind::gift, beacon, std::string{journeyGifts.at(gift)});
    // Any further beacon is only a camp on the last leg.
    if (journey.lit > Journey::beacons) return;
    finishLeg(beacon, journey, events);
    if (!journey.has(Tool::lantern)) giveTool(Tool::lantern, journey, events);
    if (journey.lit == Journey::beacons)
        events.push_back(Event::titled(Event::Kind::heading, journey.mountain.name,
                                       "Launch from this beacon, and glide to one of its three ridges"));
}

}  // namespace ridgeline::game
