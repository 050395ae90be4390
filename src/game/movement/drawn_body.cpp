#include "game/movement/drawn_body.hpp"

#include "core/bearing.hpp"

namespace ridgeline::game {

void DrawnBody::update(const Character& body, const glm::dvec3& viewer, const Ground& ground, double seconds) {
    constexpr double seenInAirWithin = 1500;  // Metres.
    if (glm::distance(flat(body.feet), flat(viewer)) >
        (body.mode == MovementMode::gliding ? seenInAirWithin : posedOnGroundWithin)) {
        pose_.reset();
        return;
    }
    if (!pose_) pose_ = settledPose(body, ground);
    for (unposedSeconds_ += seconds; unposedSeconds_ >= stepSeconds; unposedSeconds_ -= stepSeconds)
        pose_ = step(*pose_, body, body, ground);
}

}  // namespace ridgeline::game
