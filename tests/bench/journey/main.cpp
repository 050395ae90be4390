// ridgeline-journey [FIRST_SEED [SEEDS [GRADE]]]: measures how much the land matters on the journeys of one
// grade, in changing weather. A planning pilot plays each whole journey with the real controls. A naive pilot plays
// the first leg, the later ones and the mountain, each from where the planner began it and with the planner's tools.
#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <string>

#include "game/journey/grades.hpp"
#include "support/naive_pilot.hpp"
#include "support/planning_pilot.hpp"

using namespace ridgeline;

namespace {

constexpr int firstLaterLeg = 2;          ///< Counting from 0.
constexpr double naiveLimit = 20 * 60.0;  ///< Seconds for one leg. One that takes longer counts as this long.

struct Tally {
    std::vector<double> minutes;
    std::vector<double> runningShares;
    std::vector<double> naiveRatios;
    std::vector<double> parRatios;
    double leastElevation = 90;  ///< Degrees.
    int naiveFirstBeacons = 0;
    int naiveSummits = 0;
    int legs = 0;
    int legsThatChange = 0;
};

double medianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return values.empty() ? 0 : values[values.size() / 2];
}

/// Metres: the farthest that `a` strays from `b`.
double strayOf(const game::Route& a, const game::Route& b) {
    double farthest = 0;
    for (const game::RouteStep& step : a.steps) {
        double nearest = 1e9;
        for (std::size_t i = 1; i < b.steps.size(); ++i) {
            nearest = std::min(nearest, distanceToSegment(toVector(flat(step.to)), toVector(flat(b.steps[i - 1].to)),
                                                          toVector(flat(b.steps[i].to))));
        }
        farthest = std::max(farthest, nearest);
    }
    return farthest;
}

/// Whether the best route moves by over 150 m when the wind is reversed, or when any one tool is taken away.
bool routeChanges(const test::PlanningPilot& pilot, glm::dvec2 goal) {
    const game::RouteMap map{pilot.terrain, game::routeBoxOf(pilot.state.here(), goal)};
    const auto routeIn = [&](const game::TravelConditions& conditions) {
        return game::RouteSearch{map, conditions, pilot.routeStart(), {goal}}.routeTo(goal);
    };
    const auto conditionsWith = [&](const game::Journal& journal) {
        return game::conditionsOn(journal, pilot.state.environment(), pilot.terrain.recipe().seed(), pilot.state.here(),
                                  pilot.journey().isOvercast());
    };
    const game::TravelConditions usual = conditionsWith(pilot.state.journal());
    std::vector<game::TravelConditions> others{usual};
    others.front().wind.downwind = usual.wind.downwind * -1.0;
    for (std::size_t tool = 0; tool < pilot.journey().tools.size(); ++tool) {
        game::Journal journal = pilot.state.journal();
        std::erase(journal.logbook.journey->tools, pilot.journey().tools[tool]);
        others.push_back(conditionsWith(journal));
    }
    const std::optional<game::Route> best = routeIn(usual);
    return best && std::ranges::any_of(others, [&](const game::TravelConditions& conditions) {
               const std::optional<game::Route> other = routeIn(conditions);
               return !other || std::max(strayOf(*best, *other), strayOf(*other, *best)) > 150;
           });
}

/// The seconds that the naive pilot takes from where the planner is, or nothing if it does not get there.
std::optional<double> naiveSeconds(const test::PlanningPilot& pilot, const Place& goal) {
    test::HeadlessGame naive{{Recipe::fromSeed(0)}, {}};
    naive.takeOver(pilot);
    return test::playNaively(naive, game::flatOf(goal), naiveLimit, [&] {
        return goal.kind == PlaceKind::beacon ? naive.state.journal().isLit(goal) : naive.journey().isFireLit();
    });
}

bool playLegs(test::PlanningPilot& pilot, Tally& tally) {
    double naiveLater = 0;
    double plannedLater = 0;
    while (pilot.journey().lit < game::Journey::beacons) {
        const int leg = pilot.journey().lit;
        const std::optional<Place> goal = pilot.chooseGoal();
        if (!goal) return false;
        const game::Offer offer = *std::ranges::find(pilot.journey().offers, *goal, &game::Offer::goal);
        const double began = pilot.seconds;
        ++tally.legs;
        tally.legsThatChange += routeChanges(pilot, game::flatOf(*goal)) ? 1 : 0;
        if (leg == 0) tally.naiveFirstBeacons += naiveSeconds(pilot, *goal) ? 1 : 0;
        const double naive = leg >= firstLaterLeg ? naiveSeconds(pilot, *goal).value_or(naiveLimit) : 0;
        if (!pilot.reachBeacon(*goal)) {
            std::cout << fmt::format(" {} to {:.0f},{:.0f} failed", game::offerText(offer, pilot.journey()), goal->x,
                                     goal->z);
            return false;
        }
        naiveLater += naive;
        plannedLater += leg >= firstLaterLeg ? pilot.seconds - began : 0;
        if (offer.par > 0) tally.parRatios.push_back((pilot.seconds - began) / offer.par);
        std::cout << fmt::format(" {}{} {:.0f}/{:.0f}/{:.0f}", offer.isOvercast ? "overcast " : "",
                                 game::legMoveNames.at(static_cast<std::size_t>(offer.move)), offer.par,
                                 pilot.seconds - began, naive)
                  << std::flush;
    }
    if (plannedLater > 0) tally.naiveRatios.push_back(naiveLater / plannedLater);
    return true;
}

bool playMountain(test::PlanningPilot& pilot, Tally& tally) {
    std::ignore = pilot.chooseGoal();
    const bool naiveGotUp = naiveSeconds(pilot, pilot.journey().mountain).has_value();
    tally.naiveSummits += naiveGotUp ? 1 : 0;
    const double began = pilot.seconds;
    if (!pilot.lightFire()) return false;
    const double fireLit = pilot.seconds;
    if (!pilot.flyHome()) return false;
    std::cout << fmt::format("; mountain {:.0f}{}, flight {:.0f} to {:.0f} m from home", fireLit - began,
                             naiveGotUp ? " (naive too)" : "", pilot.seconds - fireLit,
                             glm::distance(pilot.state.here(), pilot.journey().start));
    return true;
}

void playJourney(std::uint64_t seed, int grade, Tally& tally) {
    test::PlanningPilot pilot{game::worldOfGrade(grade, seed)};
    pilot.state.apply(game::commands::ChooseSky{{WeatherKind::changing, Season::changing}});
    std::cout << "seed " << seed << ':';
    if (!pilot.beginJourney({.journey = {.grade = grade}})) {
        std::cout << " no journey\n";
        return;
    }
    const game::Journey& journey = pilot.journey();
    const auto distance = [&] { return glm::distance(pilot.state.here(), game::flatOf(journey.mountain)); };
    const double rise = double{journey.mountain.height} - pilot.state.player().eye().y;
    tally.leastElevation = std::min(tally.leastElevation, glm::degrees(std::atan2(rise, distance())));
    if (playLegs(pilot, tally) && playMountain(pilot, tally)) {
        tally.minutes.push_back(journey.seconds() / 60);
        tally.runningShares.push_back(journey.secondsByPace.at(static_cast<std::size_t>(game::Pace::run)) /
                                      journey.seconds());
        std::cout << fmt::format("; {:.0f} min, {:.0f}% running", tally.minutes.back(),
                                 100 * tally.runningShares.back());
    } else {
        std::cout << fmt::format("; stuck at {:.0f},{:.0f}, {:.0f} m from the mountain", pilot.state.here().x,
                                 pilot.state.here().y, distance());
    }
    std::cout << ", " << journey.falls << " falls\n" << std::flush;
}

}  // namespace

int main(int argc, char** argv) try {
    const std::uint64_t first = argc > 1 ? Recipe::seedFromText(argv[1]) : 1;
    const int seeds = argc > 2 ? std::stoi(argv[2]) : 20;
    const int grade = argc > 3 ? std::clamp(std::stoi(argv[3]), 0, game::Journey::hardestGrade) : 0;
    std::cout << "Each leg: its move, and the seconds of its par, the planner and the naive pilot\n";
    Tally tally;
    for (int index = 0; index < seeds; ++index) playJourney(first + static_cast<std::uint64_t>(index), grade, tally);
    if (tally.minutes.empty()) return 1;
    std::cout << fmt::format(
        "\nThe planner finished {} of {}, in {:.0f} to {:.0f} min (median {:.0f}), running for {:.0f}% to {:.0f}% of "
        "it "
        "(median {:.0f}%). Its median leg took {:.2f} times par.\n"
        "The naive pilot reached {} first beacons and {} summits. Over the later legs it took {:.1f} times as long, at "
        "the median.\nThe best route changed on {} of {} legs. The lowest mountain stood {:.1f} degrees up.\n",
        tally.minutes.size(), seeds, std::ranges::min(tally.minutes), std::ranges::max(tally.minutes),
        medianOf(tally.minutes), 100 * std::ranges::min(tally.runningShares),
        100 * std::ranges::max(tally.runningShares), 100 * medianOf(tally.runningShares), medianOf(tally.parRatios),
        tally.naiveFirstBeacons, tally.naiveSummits, medianOf(tally.naiveRatios), tally.legsThatChange, tally.legs,
        tally.leastElevation);
    return std::ssize(tally.minutes) == seeds ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << "\nusage: ridgeline-journey [FIRST_SEED [SEEDS [GRADE]]]\n";
    return 2;
}
