#include "ui/hud/brush_ring.hpp"

#include "ui/widgets/theme.hpp"

namespace ridgeline::ui {
namespace {

/// Projects a point of the world onto the screen. Returns nothing if it is behind the camera or far off the screen.
std::optional<ImVec2> onScreen(const glm::dvec3& point, const stream::Camera& camera) {
    constexpr double nearPlaneMetres = 0.1;
    constexpr double minDepthPerMetreAcross = 0.05;
    const glm::dvec3 offset = point - camera.eye;
    const double depth = glm::dot(offset, camera.forward);
    const glm::dvec2 across{glm::dot(offset, camera.right), -glm::dot(offset, camera.up())};
    if (depth < minDepthPerMetreAcross * glm::length(across) + nearPlaneMetres) return std::nullopt;
    const glm::vec2 normalisedDevice{across / (camera.tanHalfFov * depth)};
    return im((normalisedDevice + 1.0f) / 2.0f * displaySize());
}

}  // namespace

void showBrushRing(const Status& status) {
    const game::Sculptor& sculptor = status.game->local().sculptor;
    if (!sculptor.target()) return;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const std::vector<glm::dvec3>& ring = sculptor.ring();
    const ImU32 colour = sculptor.stroking() ? amber : paper;
    // A wide, dark outline first, and then the line itself.
    for (const auto& [ink, width] : {std::pair{faded(slate, 0.45f), ems(0.26f)}, {colour, ems(0.12f)}}) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const std::optional<ImVec2> from = onScreen(ring[i], status.camera);
            const std::optional<ImVec2> to = onScreen(ring[(i + 1) % ring.size()], status.camera);
            if (from && to) list.AddLine(*from, *to, ink, width);
        }
        if (const auto middle = onScreen(*sculptor.target(), status.camera)) list.AddCircleFilled(*middle, width, ink);
    }
}

}  // namespace ridgeline::ui
