// The pose of a character who is moved by something other than this game's physics, such as a rival or a friend.
#pragma once

#include <optional>

#include "game/movement/pose.hpp"

namespace ridgeline::game {

/// Metres within which such a character is posed on the ground. The ground farther off might take long to sample.
inline constexpr double posedOnGroundWithin = 200;

class DrawnBody {
public:
    /// Call it once a frame. `viewer` is where the player is.
    void update(const Character& body, const glm::dvec3& viewer, const Ground& ground, double seconds);

    /// It is empty while they are too far away to be drawn.
    [[nodiscard]] const std::optional<Pose>& pose() const { return pose_; }

private:
    std::optional<Pose> pose_;
    double unposedSeconds_ = 0;
};

}  // namespace ridgeline::game
