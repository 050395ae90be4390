#include "ui/hud/walk_hud.hpp"

#include <map>
#include <ranges>

#include "ui/hud/hud.hpp"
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
        glm::dvec3 post = guide.trail()->posts[i];
        const double distance = glm::distance(post, camera.eye);
        post.y += std::max(minRaiseMetres, raisePerMetreAway * distance);
        if (const std::optional<glm::vec2> point = onScreen(post, camera); point && isWithinDisplay(*point))
            inView.emplace(distance, std::pair{*point, i});
    }
    for (const auto& [distance, seen] : inView | std::views::take(mostNamed))
        drawText(seen.first, guide.walk()->waypoints.at(seen.second).name + "  ·  " + distanceText(distance),
                 {.pivot = {0.5f, 1}, .halo = slate});
}

}  // namespace ridgeline::ui
