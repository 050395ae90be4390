#include "ui/hud/brush_ring.hpp"

#include "ui/hud/hud.hpp"
#include "ui/widgets/theme.hpp"

namespace ridgeline::ui {

void showBrushRing(const Status& status) {
    const game::Sculptor& sculptor = status.game->local().sculptor;
    if (!sculptor.target()) return;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const std::vector<glm::dvec3>& ring = sculptor.ring();
    const ImU32 colour = sculptor.stroking() ? amber : paper;
    // A wide, dark outline first, and then the line itself.
    for (const auto& [ink, width] : {std::pair{faded(slate, 0.45f), ems(0.26f)}, {colour, ems(0.12f)}}) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const std::optional<glm::vec2> from = onScreen(ring[i], status.camera);
            const std::optional<glm::vec2> to = onScreen(ring[(i + 1) % ring.size()], status.camera);
            if (from && to) list.AddLine(im(*from), im(*to), ink, width);
        }
        if (const auto middle = onScreen(*sculptor.target(), status.camera))
            list.AddCircleFilled(im(*middle), width, ink);
    }
}

}  // namespace ridgeline::ui
