#include "ui/hud/company_hud.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <glm/gtc/color_space.hpp>

#include "game/company/help.hpp"
#include "ui/hud/hud.hpp"
#include "ui/widgets/distances.hpp"
#include "ui/widgets/map_symbols.hpp"
#include "ui/widgets/text_drawing.hpp"

namespace ridgeline::ui {
namespace {

constexpr double chirpSeconds = 1.5;

std::string labelOf(const game::Companion& companion) {
    const game::Character& body = companion.body.value();
    const bool rises = body.mode == game::MovementMode::gliding && body.glide.lift > 2 * noticeableLift;
    return companion.profile.name + (rises ? fmt::format(", rising {:.0f} m/s", body.glide.lift) : "");
}

void drawChirp(glm::vec2 point, const CompanyMark& mark) {
    if (mark.sinceChirp > chirpSeconds) return;
    const auto share = static_cast<float>(mark.sinceChirp / chirpSeconds);
    ImGui::GetWindowDrawList()->AddCircle(im(point), ems(0.6f + 2.4f * share), faded(mark.colour, 1 - share), 0,
                                          ems(0.2f));
}

void showRope(const Status& status) {
    constexpr glm::dvec3 toHands{0, 1.1, 0};
    const game::Player& player = status.player();
    const game::Companion* belayer =
        game::belayerOf(player.character(), player.tuning().abilities, status.game->company());
    if (belayer == nullptr) return;
    const std::optional<glm::vec2> from = onScreen(player.shown().feet + toHands, status.camera);
    const std::optional<glm::vec2> to = onScreen(belayer->body->feet + toHands, status.camera);
    if (from && to) ImGui::GetWindowDrawList()->AddLine(im(*from), im(*to), parcelColour, ems(0.16f));
    drawText(displaySize() / 2.0f + glm::vec2{ems(5.6f), 0}, belayer->profile.name + " holds you",
             {.pivot = {0, 0.5f}, .halo = slate});
}

}  // namespace

ImU32 markColourOf(game::PlayerNumber player) {
    const glm::vec3 colour = glm::mix(glm::convertLinearToSRGB(game::colourOf(player)), glm::vec3{1}, 0.4f);
    return ImGui::ColorConvertFloat4ToU32({colour.r, colour.g, colour.b, 1});
}

std::vector<CompanyMark> companyMarks(const Status& status) {
    const game::Company& company = status.game->company();
    std::vector<CompanyMark> marks;
    if (const std::optional<glm::dvec3>& own = status.game->local().marker)
        marks.push_back({*own, markColourOf(company.self), "Your marker", /*isMarker=*/true});
    for (const auto& [number, companion] : company.companions) {
        const game::Profile& profile = companion.profile;
        if (profile.marker)
            marks.push_back({*profile.marker, markColourOf(number), profile.name + "'s marker", /*isMarker=*/true});
        if (companion.body)
            marks.push_back({companion.body->feet, markColourOf(number), labelOf(companion), /*isMarker=*/false,
                             companion.sinceChirp});
    }
    return marks;
}

void drawCompanyMark(glm::vec2 point, const CompanyMark& mark) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (mark.isMarker) {
        const ImVec2 left = im(point - glm::vec2{ems(0.4f), ems(0.9f)});
        const ImVec2 right = im(point + glm::vec2{ems(0.4f), -ems(0.9f)});
        list.AddTriangleFilled(left, right, im(point), mark.colour);
        list.AddTriangle(left, right, im(point), slate, ems(0.09f));
        return;
    }
    list.AddCircleFilled(im(point), ems(0.56f), slate);
    list.AddCircleFilled(im(point), ems(0.47f), mark.colour);
    // The bytes that continue a character of UTF-8 are 10xxxxxx.
    const auto next = std::find_if(mark.label.begin() + (mark.label.empty() ? 0 : 1), mark.label.end(),
                                   [](char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80; });
    drawText(point, {mark.label.begin(), next}, {.colour = slate, .pivot = {0.5f, 0.5f}, .scale = 0.75f});
    drawChirp(point, mark);
}

void drawCompanyOnMap(const Status& status, const std::function<glm::vec2(glm::dvec2)>& toScreen) {
    std::vector<glm::vec2> labels;
    for (const CompanyMark& mark : companyMarks(status)) {
        const glm::vec2 point = toScreen(flat(mark.point));
        drawCompanyMark(point, mark);
        // The names of those who are close together are listed one below another.
        glm::vec2 label = point + glm::vec2{0, ems(0.6f)};
        const auto overlaps = [&](glm::vec2 other) {
            return std::abs(other.x - label.x) < ems(6) && std::abs(other.y - label.y) < ems(1);
        };
        while (std::ranges::any_of(labels, overlaps)) label.y += ems(1.05f);
        drawText(labels.emplace_back(label), mark.label, {.colour = mark.colour, .pivot = {0.5f, 0}, .halo = slate});
    }
}

void showCompanyOverLand(const Status& status) {
    constexpr std::size_t mostNamed = 12;
    constexpr double distanceToldBeyond = 60;  // Metres.
    std::vector<CompanyMark> marks = companyMarks(status);
    const auto distanceTo = [&](const CompanyMark& mark) {
        return glm::distance(mark.point, status.player().position());
    };
    std::ranges::sort(marks, {}, distanceTo);
    std::size_t named = 0;
    for (const CompanyMark& mark : marks) {
        const std::optional<glm::vec2> point =
            onScreen(mark.point + glm::dvec3{0, mark.isMarker ? 0 : 2.1, 0}, status.camera);
        if (!point || !isWithinDisplay(*point) || ++named > mostNamed) continue;
        mark.isMarker ? drawCompanyMark(*point, mark) : drawChirp(*point, mark);
        drawText(*point - glm::vec2{0, mark.isMarker ? ems(1) : 0},
                 mark.label + (distanceTo(mark) > distanceToldBeyond ? "  ·  " + distanceText(distanceTo(mark)) : ""),
                 {.colour = mark.colour, .pivot = {0.5f, 1}, .halo = slate});
    }
    showRope(status);
}

}  // namespace ridgeline::ui
