#include "game/courses/racing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/assert.hpp"

namespace ridgeline::game {
namespace {

constexpr double flagReach = 500;  ///< Metres within which a summit gets its course, and a flag to show it.
constexpr double startReach = 20;  ///< Metres from a summit within which its course is offered.
constexpr double retryLasts = 20;  ///< Seconds after a run in which it can be started again from anywhere.

double distanceToFlownSegment(const glm::dvec3& point, const glm::dvec3& from, const glm::dvec3& to) {
    const glm::dvec3 line = to - from;
    return glm::distance(
        point, from + line * std::clamp(glm::dot(point - from, line) / (glm::dot(line, line) + 1e-9), 0.0, 1.0));
}

}  // namespace

/// Starts a job to lay the course of one nearby summit that has not been tried, and forgets summits left behind.
void Racing::layCourses(const Terrain& terrain, const std::vector<Place>& nearby, glm::dvec2 here) {
    if (!land_.is(terrain)) *this = Racing{*scheduler_};
    land_ = terrain;
    std::erase_if(summits_,
                  [&](const Summit& summit) { return glm::distance(flatOf(summit.place), here) > 2 * flagReach; });
    for (const Place& place : nearby) {
        if (laying_.valid() || place.kind != PlaceKind::summit || glm::distance(flatOf(place), here) > flagReach ||
            std::ranges::count(summits_, place, &Summit::place) > 0)
            continue;
        laying_ = scheduler_->submit({jobs::Urgency::props}, [terrain, place] {
            std::optional<Course> course = courseFrom(terrain, place);
            return Summit{place, course ? std::make_shared<const Course>(std::move(*course)) : nullptr};
        });
    }
}

/// Advances a run by one frame: records its ghost, checks the next ring, and ends the run if it is won or lost.
void Racing::fly(Run& run, const Player& player, double seconds, Logbook& logbook, std::vector<Event>& events) {
    const Course& course = *run.course;
    const Character& body = player.character();
    run.seconds += seconds;
    while (ghostInterval * static_cast<double>(run.flown.size()) <= run.seconds) {
        const double ago = run.seconds - ghostInterval * static_cast<double>(run.flown.size());
        run.flown.push_back(course.toGhostUnits(body.feet - body.velocity * ago));
    }
    if (distanceToFlownSegment(course.rings[run.rings].middle, run.last, body.feet) < ringReach) {
        ++run.rings;
        events.emplace_back(Event::Kind::ring);
    }
    run.last = body.feet;
    const bool aloft = !player.flying() && (body.mode == MovementMode::gliding || body.mode == MovementMode::airborne);
    if (run.rings == course.rings.size()) {
        const double time = std::round(run.seconds * 10) / 10;
        finishedIn_ = time;
        const Medal medal = course.medalFor(time);
        const bool best = logbook.keep({course.summit, time, medal, run.flown});
        events.push_back(Event::titled(Event::Kind::reward,
                                       fmt::format("A {} medal", medalNames.at(static_cast<std::size_t>(medal))),
                                       fmt::format("{:.1f} s{}  ·  gold is {:.0f} s", time, best ? ", your best" : "",
                                                   course.timeFor(Medal::gold))));
    } else if (!aloft || run.seconds > course.timeFor(Medal::bronze)) {
        events.push_back(
            Event::noted(fmt::format("The run is over, after {} of {} rings", run.rings, course.rings.size())));
    } else {
        return;
    }
    sinceRun_ = 0;
    run_.reset();
}

void Racing::update(Player& player, const Terrain& terrain, const std::vector<Place>& nearby, double seconds,
                    Logbook& logbook, std::vector<Event>& events) {
    if (laying_.ready()) summits_.push_back(laying_.take());
    if (!player.flying()) layCourses(terrain, nearby, flat(player.position()));
    sinceRun_ += seconds;
    if (!run_) return;
    // Everyone races the same glider.
    player.setTuning({.abilities = player.tuning().abilities});
    fly(*run_, player, std::min(seconds, longestFrame), logbook, events);
}

std::shared_ptr<const Course> Racing::offered(const Player& player) const {
    if (player.flying()) return nullptr;
    for (const Summit& summit : summits_) {
        const glm::dvec3 top{summit.place.x, summit.place.height, summit.place.z};
        if (summit.course && glm::distance(top, player.position()) < startReach) return summit.course;
    }
    return run_ || sinceRun_ < retryLasts ? lastFlown_ : nullptr;
}

void Racing::start(std::shared_ptr<const Course> course, Player& player, const Ground& ground, const Logbook& logbook,
                   Starter starter) {
    RIDGELINE_ASSERT(course != nullptr && !course->rings.empty());
    const CourseRecord* best = logbook.recordFrom(course->summit);
    player.restart(course->start, ground);
    player.setTuning({.abilities = player.tuning().abilities});
    run_ = Run{.course = course, .rival = best != nullptr ? best->ghost : course->ghost, .last = course->start.feet};
    lastFlown_ = std::move(course);
    ownStarts_ += starter == Starter::player ? 1 : 0;
    finishedIn_.reset();
}

void Racing::abandon() {
    run_.reset();
    lastFlown_.reset();
}

models::CourseView Racing::view() const {
    models::CourseView view;
    for (const Summit& summit : summits_) {
        if (summit.course) view.flags.emplace_back(summit.place.x, summit.place.height, summit.place.z);
    }
    if (!run_) return view;
    const Course& course = *run_->course;
    view.rings.assign(course.rings.begin() + static_cast<std::ptrdiff_t>(run_->rings), course.rings.end());
    const double ticks = run_->seconds / ghostInterval;
    if (const auto tick = static_cast<std::size_t>(ticks); tick + 1 < run_->rival.size()) {
        const glm::dvec3 from{run_->rival[tick]};
        const glm::dvec3 to{run_->rival[tick + 1]};
        view.ghost = {course.start.feet + glm::mix(from, to, glm::fract(ticks)) / 10.0, to - from};
    }
    return view;
}

}  // namespace ridgeline::game
