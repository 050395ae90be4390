// Steps the character at a fixed rate, and switches to the free camera and back.
#pragma once

#include <optional>
#include <utility>

#include "game/movement/camera.hpp"
#include "game/movement/pose.hpp"
#include "world/world.hpp"

namespace ridgeline::game {

inline constexpr double slowestFlight = 2;     ///< Metres a second.
inline constexpr double fastestFlight = 1000;  ///< Metres a second.

/// Seconds. After a longer stall the game slows, rather than race to catch up.
inline constexpr double longestFrame = 0.5;

/// What the player asked for during one frame.
struct Input {
    glm::dvec2 move{0};  ///< To the right and ahead.
    bool sprint = false;
    bool jump = false;  ///< The key went down, however briefly.
    bool toggleFlight = false;
    Look turn;
    double wheel = 0;   ///< Notches. Up brings the camera closer, or flies faster.
    bool use = false;   ///< Like `jump`, for the move that is at hand.
    bool talk = false;  ///< Likewise. With no one and nothing near, the character sits down.
};

/// Where a player is put.
struct Placement {
    glm::dvec2 place{0};
    Look look;
    std::optional<double> altitude;  ///< Metres above ground or water, to fly there.
};

struct Comfort {
    double fieldOfView = game::fieldOfView;  ///< Degrees, at rest.
    bool cameraFollows = false;              ///< Whether the camera eases in behind the direction of travel.
    bool fixedFieldOfView = false;           ///< Otherwise the view widens with speed.
    bool cameraSways = true;                 ///< Whether it tilts and draws back by itself.

    [[nodiscard]] bool cameraTilts() const { return cameraFollows && cameraSways; }
};

/// The character and the camera: turns frames of any length into fixed steps.
class Player {
public:
    void place(const Placement& placement, const Ground& ground);

    /// Keeps the player as far above `after` as they were above `before`, and out of its water.
    void moveToNewGround(const Ground& before, const Ground& after);

    void update(const Input& input, double seconds, const Ground& ground);

    /// Throws the character upward at `speed` metres a second. The glider opens at the top.
    void throwUpward(double speed);

    /// Replaces the character's state with `body`, and puts the camera behind it.
    void restart(const Character& body, const Ground& ground);

    void setLook(const Look& look);
    void setFlightSpeed(double speed);
    void setComfort(const Comfort& comfort) { comfort_ = comfort; }
    void setTuning(const Tuning& tuning) { tuning_ = tuning; }
    /// Returns what has gone wrong since the last call, if anything.
    [[nodiscard]] Mishap takeMishap() { return std::exchange(current_.mishap, Mishap::none); }
    /// Whether a jump would be a beacon's launch.
    void setLaunching(bool launching) { launching_ = launching; }

    [[nodiscard]] const Look& look() const { return look_; }
    /// Where the camera points, which down a hill is a little below look().
    [[nodiscard]] Look view() const { return flying_ ? look_ : camera_.viewFor(look_); }
    [[nodiscard]] const glm::dvec3& eye() const { return camera_.eye; }
    [[nodiscard]] bool flying() const { return flying_; }
    [[nodiscard]] bool launching() const { return launching_; }
    /// Degrees from the top of the picture to the bottom. It widens with the glider's speed.
    [[nodiscard]] double fieldOfView() const { return std::min(comfort_.fieldOfView + viewWideningDegrees_, 110.0); }
    [[nodiscard]] double flightSpeed() const { return flightSpeed_; }
    [[nodiscard]] const Character& character() const { return current_; }
    [[nodiscard]] const Tuning& tuning() const { return tuning_; }
    [[nodiscard]] const Pose& pose() const { return pose_; }

    /// The position of the feet, or of the eye in a free flight.
    [[nodiscard]] const glm::dvec3& position() const { return flying_ ? camera_.eye : current_.feet; }
    [[nodiscard]] const glm::dvec3& velocity() const { return flying_ ? flightVelocity_ : current_.velocity; }

    /// Returns the ground to ask about the player's surroundings. High in a free flight, it has no earthworks.
    [[nodiscard]] const Ground& groundBelow(const Ground& ground) const {
        return flying_ ? ground.seenFrom(camera_.eye) : ground;
    }

    /// Returns the character interpolated between its last two steps, as it should be drawn.
    [[nodiscard]] Character shown() const;

private:
    void run(const Input& input, double seconds, const Ground& ground);
    void fly(const Input& input, double seconds, const Ground& ground);
    void snapCamera(const Ground& ground);
    /// Eases the camera's yaw toward the body's heading and adjusts its pitch, unless the player has just turned it.
    void turnCameraBehind(const Input& input, double seconds);
    void lookUpSlope(const Input& input, double seconds, const Ground& ground);

    Tuning tuning_;
    Comfort comfort_;
    bool launching_ = false;
    Character previous_;
    Character current_;
    Pose pose_;
    double accumulator_ = 0;  ///< Seconds not yet stepped through.
    Command pending_;         ///< The presses that no step has taken yet.
    Look look_;
    FollowCamera camera_;
    double turnFollowSecondsLeft_ = 0;  ///< Seconds for which the camera still follows a turn that has ended.
    double slopeTiltDegrees_ = 0;       ///< Degrees that the view has been lowered for a slope, and will rise again.
    double uphillTiltDegrees_ = 0;      ///< Degrees that it has been raised for a slope ahead.
    double viewWideningDegrees_ = 0;    ///< Degrees.
    double sinceTurned_ = 0;            ///< Seconds since the player last turned the camera.
    bool lookedUp_ = false;  ///< Whether the player has looked up since being placed, which lets the camera dive.
    bool flying_ = false;
    double flightSpeed_ = 60;
    glm::dvec3 flightVelocity_{0};
};

}  // namespace ridgeline::game
