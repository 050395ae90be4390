#include "game/courses/course.hpp"

#include <algorithm>

#include "game/movement/glider.hpp"

namespace ridgeline::game {
namespace {

constexpr double leastClearance = 24;  ///< Metres: above the trees.
constexpr double leastRidgeGain = 30;  ///< Metres. It is twice a ring's reach, so that the lift is needed.
constexpr double thermalClimb = 75;
constexpr int ticksBetweenRings = 15;

/// Flies the glider as the character's step does in free air, one tick of `ghostInterval` at a time.
class TestFlight {
public:
    TestFlight(const Ground& ground, const Place& summit, double heading) : ground_(&ground) {
        body_ = {.feet = {summit.x, double{summit.height} + leastClearance + 6, summit.z},
                 .heading = heading,
                 .mode = MovementMode::gliding};
        body_.glide = {.speed = Tuning{}.cruiseSpeed, .ceiling = body_.feet.y, .seconds = 2};
        course_ = {.summit = summit, .start = body_, .ghost = {{0, 0, 0}}};
    }

    /// It feels for the lift to either side, and does not double back.
    bool followRidge() {
        for (int i = 0; i < 3 * ticksBetweenRings; ++i) {
            const auto promise = [&](double turn) {
                const double heading = body_.heading + 50 * turn;
                const double strayed = std::abs(std::remainder(heading - course_.start.heading, 360.0));
                return liftAt(aheadBy(heading, 50)) + liftAt(aheadBy(heading, 110)) - 0.6 * std::abs(turn) -
                       std::max(0.0, strayed - 60) * 0.1;
            };
            if (!tick(std::ranges::max({0.0, -0.3, 0.3}, {}, promise), true)) return false;
        }
        return course_.ridgeGain >= leastRidgeGain;
    }

    bool climb(const Thermal& thermal) {
        const glm::dvec2 middle = fromVector(thermal.place);
        for (int i = 0; glm::distance(flat(body_.feet), middle) > 40; ++i) {
            if (i > 110 || !tick(turnTo(yawOf(middle - flat(body_.feet))), true)) return false;
        }
        if (sinceRing_ > 5) addRing();
        const double top = body_.feet.y + thermalClimb;
        const auto room = [&](double heading) {
            return std::min(clearanceAt(aheadBy(heading, 250)), clearanceAt(aheadBy(heading, 500)) - 30);
        };
        const double away = std::ranges::max({0.0, 60.0, 120.0, 180.0, 240.0, 300.0}, {}, room);
        for (int i = 0; body_.feet.y < top || std::abs(turnTo(away)) > 0.9; ++i) {
            const glm::dvec2 inward = middle - flat(body_.feet);
            const double tangent = yawOf(inward) - 90 + std::clamp((glm::length(inward) - 26) * 2, -40.0, 70.0);
            if (i > 70 || !tick(std::clamp(0.55 + turnTo(tangent), -1.0, 1.0), false)) return false;
        }
        sinceRing_ = 0;
        for (int i = 0; i < 3 * ticksBetweenRings; ++i) {
            if (!tick(turnTo(away), true)) return false;
        }
        return true;
    }

    /// Those within a glide, whose tops leave room for the climb. The nearest come first.
    [[nodiscard]] std::vector<Thermal> thermalsInReach() const {
        const auto distanceTo = [&](const Thermal& thermal) {
            return glm::distance(fromVector(thermal.place), flat(body_.feet));
        };
        std::vector<Thermal> found;
        forEachCell(Box::around(toVector(flat(body_.feet)), 800), thermalCell, [&](Cell cell) {
            const std::optional<Thermal> thermal = thermalIn(ground_->terrain(), cell);
            if (thermal && double{thermal->top} > body_.feet.y - distanceTo(*thermal) / 9 + thermalClimb + 30)
                found.push_back(*thermal);
        });
        std::ranges::stable_sort(found, {}, distanceTo);
        return found;
    }

    [[nodiscard]] const Course& course() const { return course_; }

private:
    [[nodiscard]] glm::dvec3 aheadBy(double heading, double metres) const {
        const glm::dvec2 place = withinWorld(flat(body_.feet) + aheadOf(heading) * metres);
        return {place.x, body_.feet.y, place.y};
    }

    [[nodiscard]] double clearanceAt(const glm::dvec3& point) const {
        const Ground::Contact below = ground_->at(flat(point));
        return point.y - std::max(below.height, below.waterLevel);
    }

    [[nodiscard]] double liftAt(const glm::dvec3& point) const {
        const double clearance = clearanceAt(point);
        return ground_->updrafts().updraftAt(point, clearance) - 0.3 * std::max(0.0, leastClearance + 12 - clearance);
    }

    [[nodiscard]] double turnTo(double heading) const {
        return std::clamp(std::remainder(heading - body_.heading, 360.0) / 70, -1.0, 1.0);
    }

    /// It lies a little below the flight, so that a poorer one still finds it.
    void addRing() {
        course_.rings.push_back(
            {body_.feet - glm::dvec3{0, 4, 0}, glm::normalize(body_.velocity * glm::dvec3{1, 0, 1})});
        sinceRing_ = 0;
    }

    /// Returns whether it kept clear of the ground. It circles slowly, and lays no ring then.
    bool tick(double turn, bool onward) {
        course_.sticks.emplace_back(turn, onward ? 1 : 0);
        for (long i = 0; i < std::lround(ghostInterval / stepSeconds); ++i) {
            const double clearance = clearanceAt(body_.feet);
            if (clearance < leastClearance) return false;
            const double lift = ground_->updrafts().updraftAt(body_.feet, clearance);
            (ground_->updrafts().thermalAt(body_.feet) >= lift ? course_.thermalGain : course_.ridgeGain) +=
                lift * stepSeconds;
            steerGlider(body_, {.move = course_.sticks.back(), .yaw = body_.heading}, Tuning{}, lift);
            body_.feet += body_.velocity * stepSeconds;
        }
        course_.ghost.push_back(course_.onGhost(body_.feet));
        if (onward && ++sinceRing_ == ticksBetweenRings) addRing();
        return true;
    }

    const Ground* ground_;
    Character body_;
    Course course_;
    int sinceRing_ = 0;
};

}  // namespace

double Course::timeFor(Medal medal) const {
    const double flown = ghostInterval * static_cast<double>(sticks.size());
    return std::ceil(flown * (medal == Medal::gold ? 1 : (medal == Medal::silver ? 1.2 : 3)));
}

Medal Course::medalFor(double seconds) const {
    if (seconds <= timeFor(Medal::gold)) return Medal::gold;
    return seconds <= timeFor(Medal::silver) ? Medal::silver : Medal::bronze;
}

std::optional<Course> courseFrom(const Terrain& terrain, const Place& summit) {
    const Ground ground{terrain};
    const double upwind = yawOf(-fromVector(Wind{}.downwind));
    for (const double turn : {60, -60, 30, -30, 85, -85, 0}) {
        TestFlight alongRidge{ground, summit, upwind + turn};
        if (!alongRidge.followRidge()) continue;
        for (const Thermal& thermal : alongRidge.thermalsInReach()) {
            TestFlight whole = alongRidge;
            if (whole.climb(thermal)) return whole.course();
        }
    }
    return std::nullopt;
}

}  // namespace ridgeline::game
