#include "app/viewpoint.hpp"

#include <algorithm>

namespace ridgeline::app {
namespace {

/// Metres. Below this the levels of detail ignore the camera's height, so that skimming over bumps does not shift them.
constexpr double ignoredAltitude = 40;

stream::Camera cameraAt(const glm::dvec3& eye, const Look& look, double fieldOfView, double aspect) {
    const glm::dvec2 right = rightOf(look.yaw);
    const double across = std::min(std::tan(glm::radians(fieldOfView / 2)) * aspect, game::maxTanHalfView);
    return {.eye = eye,
            .forward = directionOf(look),
            .right = {right.x, 0, right.y},
            .tanHalfFov = {across, across / aspect}};
}

}  // namespace

stream::Viewpoint viewpointOf(const game::GameState& game, double aspect) {
    const game::Player& player = game.player();
    stream::Viewpoint view{cameraAt(player.eye(), player.view(), player.fieldOfView(), aspect),
                           flat(player.shown().feet)};
    if (player.flying()) {
        view.focus = flat(player.eye());
        view.altitude = std::max(0.0, player.eye().y - game.ground().at(view.focus).height - ignoredAltitude);
    }
    return view;
}

stream::Viewpoint viewpointAt(const game::Placement& placement, double fieldOfView, double aspect) {
    // The ground's height there is not known yet. Looking from too high up only loads a little more.
    constexpr int assumedGroundHeight = 3000;  // Metres.
    const double altitude = placement.altitude.value_or(0);
    const glm::dvec3 eye{placement.place.x, assumedGroundHeight + altitude, placement.place.y};
    return {.camera = cameraAt(eye, placement.look, fieldOfView, aspect),
            .focus = placement.place,
            .altitude = std::max(0.0, altitude - ignoredAltitude)};
}

}  // namespace ridgeline::app
