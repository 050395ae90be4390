#include "ui/widgets/map_symbols.hpp"

#include <algorithm>
#include <array>

#include "core/bearing.hpp"
#include "map/map_labels.hpp"
#include "ui/widgets/theme.hpp"

namespace ridgeline::ui {
namespace {

/// Fills and outlines a polygon, which must be a triangle fan from its first corner. The corners are in ems from
/// `point`, and go clockwise.
void drawOutlined(glm::vec2 point, std::span<const glm::vec2> corners, ImU32 fill, ImU32 edge) {
    std::vector<ImVec2> placed(corners.size());
    const auto count = static_cast<int>(corners.size());
    std::ranges::transform(corners, placed.begin(), [&](glm::vec2 corner) { return im(point + corner * ems(1)); });
    ImGui::GetWindowDrawList()->AddConvexPolyFilled(placed.data(), count, fill);
    ImGui::GetWindowDrawList()->AddPolyline(placed.data(), count, edge, ImDrawFlags_Closed, ems(0.1f));
}

}  // namespace

void drawArrow(glm::vec2 point, double yaw) {
    const glm::vec2 ahead{aheadOf(yaw)};
    const glm::vec2 right{rightOf(yaw)};
    drawOutlined(
        point, std::array{ahead * 0.62f, right * 0.42f - ahead * 0.46f, ahead * -0.2f, right * -0.42f - ahead * 0.46f},
        IM_COL32(226, 76, 52, 255), paper);
}

void drawWaypoint(glm::vec2 point) {
    drawOutlined(point, std::array<glm::vec2, 4>{{{0, -0.5f}, {0.38f, 0}, {0, 0.5f}, {-0.38f, 0}}},
                 IM_COL32(110, 214, 240, 255), slate);
}

void drawEmblem(glm::vec2 point, Emblem emblem) {
    struct Design {
        std::vector<glm::vec2> corners;
        ImU32 fill;
        ImU32 edge = slate;
    };
    static const std::vector<glm::vec2> star{{0.2f, -0.2f}, {0.66f, 0},  {0.2f, 0.2f},   {0, 0.66f},
                                             {-0.2f, 0.2f}, {-0.66f, 0}, {-0.2f, -0.2f}, {0, -0.66f}};
    // In the order of Emblem: a star, a hollow star, twin peaks, a chevron, a box, a kite and a flag.
    static const std::array<Design, 7> designs{{
        {star, amber},
        {star, slate, paper},
        {{{0.16f, -0.05f}, {0.38f, -0.3f}, {0.75f, 0.5f}, {-0.75f, 0.5f}, {-0.18f, -0.66f}},
         IM_COL32(190, 222, 255, 255)},
        {{{0, -0.05f}, {-0.55f, 0.5f}, {-0.55f, 0}, {0, -0.55f}, {0.55f, 0}, {0.55f, 0.5f}},
         IM_COL32(110, 225, 170, 255)},
        {{{-0.45f, -0.36f}, {0.45f, -0.36f}, {0.45f, 0.36f}, {-0.45f, 0.36f}}, parcelColour},
        {{{0, -0.45f}, {0.62f, -0.15f}, {0, 0.55f}, {-0.62f, -0.15f}}, IM_COL32(70, 130, 255, 255), paper},
        {{{0.1f, 0}, {0.1f, 0.4f}, {-0.1f, 0.4f}, {-0.1f, -0.7f}, {0.65f, -0.3f}}, trackColour},
    }};
    const Design& design = designs.at(static_cast<std::size_t>(emblem));
    drawOutlined(point, design.corners, design.fill, design.edge);
}

void drawSign(glm::vec2 point, const Place& place, const game::Journal& journal, float opacity) {
    const map::Sign& sign = map::signOf(place.kind);
    if (sign.corners.empty()) return;
    const bool lit = place.kind == PlaceKind::beacon && journal.isLit(place);
    constexpr ImU32 boldRed = IM_COL32(255, 70, 50, 255);
    const game::Offer* bold = journal.logbook.boldOffer();
    const bool isBold = bold != nullptr && game::isSamePlace(bold->goal, place);
    if (isBold || (journal.nextBeacon && game::isSamePlace(*journal.nextBeacon, place))) {
        ImGui::GetWindowDrawList()->AddCircleFilled(im(point), ems(0.72f), faded(slate, 0.55f * opacity));
        ImGui::GetWindowDrawList()->AddCircle(im(point), ems(0.72f), faded(isBold ? boldRed : amber, opacity),
                                              /*num_segments=*/isBold ? 4 : 0, ems(0.13f));
    }
    if (lit)
        ImGui::GetWindowDrawList()->AddCircleFilled(im(point - glm::vec2{0, ems(0.5f)}), ems(0.3f),
                                                    faded(IM_COL32(255, 132, 40, 255), opacity));
    drawOutlined(point, sign.corners, faded(lit ? amber : packed(sign.fill), opacity),
                 faded(packed(map::haloColour), opacity));
}

}  // namespace ridgeline::ui
