#include "ui/hud/encounter_hud.hpp"

#include <fmt/format.h>

#include <numbers>

#include "game/journey/summit_routes.hpp"
#include "game/movement/effort.hpp"
#include "game/movement/moves.hpp"
#include "ui/hud/hud.hpp"
#include "ui/widgets/text_drawing.hpp"

namespace ridgeline::ui {
namespace {

using input::Action;

constexpr float moveHintOpacity = 0.75f;

void showRace(const UiState& ui, const Status& status, const game::Racing::Run& run) {
    const game::Character& body = status.player().character();
    // `run.rings` counts the rings passed, so it is also the index of the next. `below` is metres under that ring.
    const double below = run.course->rings.at(run.rings).middle.y - body.feet.y;
    constexpr double heightToleranceMetres = 9;
    constexpr double needsThermalMetres = 35;
    const bool inRisingAir = body.glide.lift > noticeableLift;
    const std::string gold = fmt::format("gold is {:.0f} s", run.course->timeFor(game::Medal::gold));
    const std::string_view advice = inRisingAir ? "Rising air" : "Find the birds, and circle under them";
    showHints(ui, status,
              {{fmt::format("{} of {}", run.rings, run.course->rings.size()), "rings"},
               {fmt::format("{:.0f} s", run.seconds), gold},
               {std::abs(below) > heightToleranceMetres ? fmt::format("{:.0f} m", std::abs(below)) : "",
                below > 0 ? "too low" : "too high"},
               {inRisingAir || below > needsThermalMetres ? std::string{advice} : "", ""},
               {status.label(Action::talk), "again"}});
}

/// On a journey, it sets a tall wall's height beside the height that the player's stamina would last for.
std::string climbWords(const Status& status) {
    constexpr double leastToldMetres = 12;
    const game::Character& body = status.player().character();
    const game::Tuning& tuning = status.player().tuning();
    const game::Ground& ground = status.game->ground();
    const std::optional<game::Face> face = game::faceInReach(body, tuning, ground);
    const double height = face && tuning.isStrenuous ? game::wallHeightAbove(body, *face, tuning, ground) : 0;
    if (height < leastToldMetres) return "climb";
    return fmt::format("climb {:.0f} m. Your breath lasts {:.0f} m", height,
                       game::climbableMetresOf(body, tuning, ground));
}

bool isBeforeGap(const Status& status) {
    constexpr double toldWithin = 22;  // Metres.
    return std::ranges::any_of(game::summitRoutesOf(status.game->world().recipe, status.journal()),
                               [&](const game::SummitRoute& route) {
                                   return route.metresToGap(status.here()).value_or(toldWithin) < toldWithin;
                               });
}

/// Shows the keys of the special move that is under way or could begin here. Returns whether there is one.
bool showMoveKeys(const UiState& ui, const Status& status) {
    const game::Character& body = status.player().character();
    const std::string& use = status.label(Action::use);
    const std::string& jump = status.label(Action::jump);
    switch (body.mode) {
    case game::MovementMode::climbing:
        showHints(
            ui, status,
            {{moveKeys(status), "climb"},
             {jump, "lunge"},
             {use, "let go"},
             {status.player().tuning().abilities.hasRope && body.ropeRestSeconds < game::longestRopeRest ? "No key"
                                                                                                         : "",
              "rest on the rope"}},
            moveHintOpacity);
        return true;
    case game::MovementMode::boating:
        showHints(ui, status, {{status.label(Action::sprint), "haul in the sail"}, {jump, "jump out"}},
                  moveHintOpacity);
        return true;
    case game::MovementMode::glissading:
        showHints(ui, status, {{moveKeys(status), "carve, brake"}, {jump, "hop; again to glide"}, {use, "step off"}},
                  moveHintOpacity);
        return true;
    default: break;
    }
    if (isBeforeGap(status)) {
        showHints(ui, status,
                  {{status.label(Action::sprint), "run at the gap"},
                   {jump, "jump at its edge"},
                   {use, "flap each time you drop"},
                   {isFarFromCamp(status, /*metres=*/40) ? status.label(Action::talk) : "", "pitch camp first"}});
        return true;
    }
    const std::optional<game::Move> move = game::availableMove(body, status.player().tuning(), status.game->ground());
    // How steeply the ground drops ahead. A glissade is a slide down it.
    constexpr double minSlideSlope = 0.3;
    const double downhillSlope = -glm::dot(status.game->ground().at(flat(body.feet)).slope, aheadOf(body.heading));
    if (!move || move == game::Move::flap || (move == game::Move::glissade && downhillSlope < minSlideSlope))
        return false;
    // The offer of a slide gives way to any hint that says how to go on.
    const bool hasBetterHint = status.player().launching() || status.game->local().detour.pointAhead();
    if (move == game::Move::glissade && hasBetterHint) return false;
    const bool offersCamp = move == game::Move::climb && isFarFromCamp(status, /*metres=*/40);
    const std::string action =
        move == game::Move::climb ? climbWords(status) : (move == game::Move::boat ? "take the boat" : "slide down");
    showHints(ui, status, {{use, action}, {offersCamp ? status.label(Action::talk) : "", "pitch camp first"}},
              /*opacity=*/0.85f);
    return true;
}

}  // namespace

void showStamina(const Status& status) {
    const game::Character& body = status.player().character();
    if (body.staminaUsedSeconds <= 0 || status.player().flying()) return;
    constexpr int circleSegments = 40;
    constexpr float lowStaminaShare = 0.25f;
    constexpr ImU32 warningRed = IM_COL32(240, 90, 60, 255);
    constexpr float top = -std::numbers::pi_v<float> / 2;
    constexpr float fullTurn = -4 * top;
    const auto left = static_cast<float>(game::staminaShareOf(body, status.player().tuning()));
    const ImVec2 middle = im(displaySize() / 2.0f + glm::vec2{ems(4), 0});
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddCircle(middle, ems(1.1f), faded(slate, 0.7f), circleSegments, ems(0.62f));
    list.PathArcTo(middle, ems(1.1f), top, top + fullTurn * left, circleSegments);
    const bool isLow = left < lowStaminaShare || body.isWinded;
    list.PathStroke(isLow ? warningRed : amber, ImDrawFlags_None, ems(0.4f));
    if (isLow) drawText(vec(middle), "!", {.pivot = {0.5f, 0.5f}, .halo = slate});
}

void showSpeech(const UiState& ui) {
    const std::optional<game::Speech>& speech = ui.notices.speech();
    if (!speech) return;
    const float width = std::max(ems(4), std::min(ems(30), displaySize().x - panelEdge(ui) - ems(4)));
    ImGui::SetNextWindowPos({(panelEdge(ui) + displaySize().x) / 2, ems(5.8f)}, ImGuiCond_Always, /*pivot=*/{0.5f, 0});
    beginWindow("speech", ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_NoScrollbar);
    ImGui::TextColored(accent, "%s", speech->speaker.c_str());
    paragraph(speech->words, width);
    ImGui::End();
}

bool showEncounterHints(const UiState& ui, const Status& status) {
    const game::Encounters& encounters = status.game->local().encounters;
    if (status.game->local().comingJourney) {
        showHints(ui, status, {{"Looking for a mountain…", ""}});
        return true;
    }
    if (status.player().flying() || status.game->local().sculptor.settings.brush) return false;
    if (const std::optional<game::Racing::Run>& run = encounters.racing.run()) {
        showRace(ui, status, *run);
        return true;
    }
    const std::string prompt = encounters.prompt(status.player(), status.game->simulation().life);
    // The keys of a move that is under way matter more than a chance to talk.
    if (prompt.empty() || status.player().character().mode == game::MovementMode::climbing)
        return showMoveKeys(ui, status);
    showHints(ui, status,
              {{status.label(Action::talk), prompt},
               {status.player().launching() ? status.label(Action::jump) : "", "launch the glider"}});
    return true;
}

}  // namespace ridgeline::ui
