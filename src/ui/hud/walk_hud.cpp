#include "ui/hud/walk_hud.hpp"

#include <map>
#include <ranges>

#include "ui/widgets/distances.hpp"
#include "ui/widgets/text_drawing.hpp"

namespace ridgeline::ui {

void showWaypointNames(const Status& status) {
    // A name floats above its post, and higher when it is far away.
    constexpr double minRaiseMetres = 3.0;
    constexpr double raisePerMetreAway = 0.024;
    constexpr std::size_t mostNamed = 8;
    const game::WalkGuide& guide = status.game->local().walkGuide;
    if (!guide.trail()) return;
    const stream::Camera& camera = status.camera;
    std::multimap<double, std::pair<glm::vec2, std::size_t>> inView;
    for (std::size_t i = 0; i < guide.trail()->posts.size(); ++i) {
        glm::dvec3 line = guide.trail()->posts[i] - camera.eye;
        const double distance = glm::length(line);
        line.y += std::max(minRaiseMetres, raisePerMetreAway * distance);
        const double depth = glm::dot(line, camera.forward);
        const glm::dvec2 share =
            glm::dvec2{glm::dot(line, camera.right), -glm::dot(line, camera.up())} / (depth * camera.tanHalfFov);
        if (depth > 1 && std::max(std::abs(share.x), std::abs(share.y)) < 1)
            inView.emplace(distance, std::pair{(glm::vec2{share} + 1.0f) / 2.0f * displaySize(), i});
    }
    for (const auto& [distance, seen] : inView | std::views::take(mostNamed))
        drawText(seen.first, guide.walk()->waypoints.at(seen.second).name + "  ·  " + distanceText(distance),
                 {.pivot = {0.5f, 1}, .halo = slate});
}

}  // namespace ridgeline::ui
