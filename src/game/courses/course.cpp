#include "game/courses/course.hpp"

#include <algorithm>

#include "game/movement/glider.hpp"

namespace ridgeline::game {
namespace {

constexpr double leastClearance = 24;  ///< Metres: above the trees.
constexpr double leastRidgeGain = 30;  ///< Metres. It is twice a ring's reach, so that the lift is needed.
constexpr double thermalClimb = 75;    ///< Metres that a course climbs in its thermal.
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

    /// Steers toward the strongest lift ahead without doubling back. Returns whether the flight gained enough height.
    bool followRidge() {
        constexpr double degreesPerStick = 50;  // How far a turn is expected to swing the heading.
        constexpr double turnPenalty = 0.6;
        constexpr double freeStray = 60;  // Degrees from the first heading.
        constexpr double penaltyPerDegree = 0.1;
        for (int i = 0; i < 3 * ticksBetweenRings; ++i) {
            const auto scoreOfTurn = [&](double turn) {
                const double heading = body_.heading + degreesPerStick * turn;
                const double strayed = std::abs(std::remainder(heading - course_.start.heading, 360.0));
                return liftAt(aheadBy(heading, 50)) + liftAt(aheadBy(heading, 110)) - turnPenalty * std::abs(turn) -
                       std::max(0.0, strayed - freeStray) * penaltyPerDegree;
            };
            if (!tick(std::ranges::max({0.0, -0.3, 0.3}, {}, scoreOfTurn), /*fliesOnward=*/true)) return false;
        }
        return course_.ridgeGain >= leastRidgeGain;
    }

    /// Flies to a thermal, circles up it, and leaves by the clearest heading. Returns whether all of that succeeded.
    bool climb(const Thermal& thermal) {
        constexpr double circlingStick = 0.55;
        const glm::dvec2 middle = fromVector(thermal.place);
        for (int i = 0; glm::distance(flat(body_.feet), middle) > 40; ++i) {
            // Give up if the thermal is not reached in about 110 ticks.
            if (i > 110 || !tick(turnTo(yawOf(middle - flat(body_.feet))), /*fliesOnward=*/true)) return false;
        }
        if (sinceRing_ > 5) addRing();
        const double top = body_.feet.y + thermalClimb;
        const auto room = [&](double heading) {
            return std::min(clearanceAt(aheadBy(heading, 250)), clearanceAt(aheadBy(heading, 500)) - 30);
        };
        const double away = std::ranges::max({0.0, 60.0, 120.0, 180.0, 240.0, 300.0}, {}, room);
        // Circle until high enough and within 63 degrees of `away`, for about 70 ticks at most.
        for (int i = 0; body_.feet.y < top || std::abs(turnTo(away)) > 0.9; ++i) {
            const glm::dvec2 inward = middle - flat(body_.feet);
            // Circle clockwise at a radius of 26 m: fly along the tangent, corrected by 2 degrees a metre of error.
            const double tangent = yawOf(inward) - 90 + std::clamp((glm::length(inward) - 26) * 2, -40.0, 70.0);
            if (i > 70 || !tick(std::clamp(circlingStick + turnTo(tangent), -1.0, 1.0), /*fliesOnward=*/false))
                return false;
        }
        sinceRing_ = 0;
        for (int i = 0; i < 3 * ticksBetweenRings; ++i) {
            if (!tick(turnTo(away), /*fliesOnward=*/true)) return false;
        }
        return true;
    }

    /// Returns the thermals within gliding range whose tops leave room for the climb, nearest first.
    [[nodiscard]] std::vector<Thermal> thermalsInReach() const {
        const auto distanceTo = [&](const Thermal& thermal) {
            return glm::distance(fromVector(thermal.place), flat(body_.feet));
        };
        std::vector<Thermal> found;
        forEachCell(Box::around(toVector(flat(body_.feet)), 800), thermalCell, [&](Cell cell) {
            const std::optional<Thermal> thermal = thermalIn(ground_->terrain(), cell);
            // The glider is assumed to lose a metre of height for every 9 m on the way there.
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

    /// Metres above the ground or the water.
    [[nodiscard]] double clearanceAt(const glm::dvec3& point) const {
        const Ground::Contact below = ground_->at(flat(point));
        return point.y - std::max(below.height, below.waterLevel);
    }

    /// Scores a point for steering: its updraft in metres a second, less a penalty for being near the ground.
    [[nodiscard]] double liftAt(const glm::dvec3& point) const {
        constexpr double penaltyPerMetre = 0.3;
        constexpr double safetyMargin = 12;  // Metres.
        const double clearance = clearanceAt(point);
        return ground_->updrafts().updraftAt(point, clearance) -
               penaltyPerMetre * std::max(0.0, leastClearance + safetyMargin - clearance);
    }

    /// Returns the stick's position, from -1 to 1, that turns toward `heading`. An error of 70 degrees is full stick.
    [[nodiscard]] double turnTo(double heading) const {
        return std::clamp(std::remainder(heading - body_.heading, 360.0) / 70, -1.0, 1.0);
    }

    /// Adds a ring a little below the glider, so that a less skilful flight still passes through it.
    void addRing() {
        course_.rings.push_back(
            {body_.feet - glm::dvec3{0, 4, 0}, glm::normalize(body_.velocity * glm::dvec3{1, 0, 1})});
        sinceRing_ = 0;
    }

    /// Flies one tick, and returns whether the glider kept clear of the ground. Unless `fliesOnward` is set, it
    /// circles slowly and adds no ring.
    bool tick(double turn, bool fliesOnward) {
        course_.sticks.emplace_back(turn, fliesOnward ? 1 : 0);
        for (long i = 0; i < std::lround(ghostInterval / stepSeconds); ++i) {
            const double clearance = clearanceAt(body_.feet);
            if (clearance < leastClearance) return false;
            const double lift = ground_->updrafts().updraftAt(body_.feet, clearance);
            (ground_->updrafts().thermalAt(body_.feet) >= lift ? course_.thermalGain : course_.ridgeGain) +=
                lift * stepSeconds;
            steerGlider(body_, {.move = course_.sticks.back(), .yaw = body_.heading}, Tuning{}, lift);
            body_.feet += body_.velocity * stepSeconds;
        }
        course_.ghost.push_back(course_.toGhostUnits(body_.feet));
        if (fliesOnward && ++sinceRing_ == ticksBetweenRings) addRing();
        return true;
    }

    const Ground* ground_;
    Character body_;
    Course course_;
    int sinceRing_ = 0;
};

}  // namespace

double Course::timeFor(Medal medal) const {
    // A medal allows a multiple of the time that the test flight took.
    constexpr double silverAllowance = 1.2;
    constexpr double bronzeAllowance = 3;
    const double flown = ghostInterval * static_cast<double>(sticks.size());
    return std::ceil(flown * (medal == Medal::gold ? 1 : (medal == Medal::silver ? silverAllowance : bronzeAllowance)));
}

Medal Course::medalFor(double seconds) const {
    if (seconds <= timeFor(Medal::gold)) return Medal::gold;
    return seconds <= timeFor(Medal::silver) ? Medal::silver : Medal::bronze;
}

std::optional<Course> courseFrom(const Terrain& terrain, const Place& summit) {
    const Ground ground{terrain};
    const double upwind = yawOf(-fromVector(Wind{}.downwind));
    // Try headings at these degrees from straight into the wind.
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
