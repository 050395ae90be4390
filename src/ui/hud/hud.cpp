#include "ui/hud/hud.hpp"

#include <fmt/format.h>
#include <imgui_internal.h>

#include <algorithm>

#include "game/journey/mountain.hpp"
#include "ui/hud/on_screen_controls.hpp"
#include "ui/widgets/distances.hpp"
#include "ui/widgets/text_drawing.hpp"

namespace ridgeline::ui {
namespace {

using input::Action;

/// A player whose longest glide is shorter than this is still shown the keys for gliding.
constexpr double practisedGlideMetres = 500;

/// A box that takes no input, in front of all but an open menu, and centred across the space beside the panel if there
/// is room. `down` runs from 0 at the top to 1.
template <class Contents>
void overlay(const char* name, const UiState& ui, const Status& status, float down, const Contents& contents) {
    constexpr float narrowestSpaceEms = 14;
    constexpr float roomToCentreEms = 52;
    constexpr float widestTextEms = 44;
    const glm::vec2 display = displaySize();
    const float left = display.x - panelEdge(ui) < ems(narrowestSpaceEms) ? 0 : panelEdge(ui);
    const float margin = display.y > ems(20) ? ems(4.2f) : ems(0.7f);
    // Along the bottom it keeps clear of the small map and the on-screen controls, and where there is room stays in the
    // middle.
    const bool hasControls =
        ui.pointerControls.isShown && display.x - left > ems(narrowestSpaceEms + 2 * onScreenControlsEms);
    const float cornerMapWidth = down * (hasControls ? ems(onScreenControlsEms) : 2.2f * cornerMapRadius(ui, status));
    const float right = display.x - (display.x - left < ems(roomToCentreEms) && !hasControls ? cornerMapWidth : 0);
    const float width = right == display.x ? display.x - left - 2 * cornerMapWidth : right - left;
    ImGui::SetNextWindowPos({(left + right) / 2, margin + (display.y - 2 * margin) * down}, ImGuiCond_Always,
                            /*pivot=*/{0.5f, down});
    beginWindow(name, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoInputs);
    if (ImGui::GetCurrentContext()->OpenPopupStack.empty()) ImGui::BringWindowToDisplayFront(ImGui::GetCurrentWindow());
    contents(std::max(ems(4), std::min(width - ems(3), ems(widestTextEms))));
    ImGui::End();
}

std::vector<Hint> keyRows(const Status& status) {
    std::vector<Hint> rows{{moveKeys(status), "Move"},
                           {status.onGamepad ? "Right stick" : "Drag", "Look around"},
                           {status.onGamepad ? "Up, Down" : "Wheel", "Zoom; flight speed"}};
    for (auto i = static_cast<std::size_t>(Action::sprint); i <= static_cast<std::size_t>(Action::fullScreen); ++i) {
        using enum Action;
        const bool forSandbox =
            std::ranges::count(std::array{fly, noise, tint, brush, paint, panel}, static_cast<Action>(i)) > 0;
        if (!forSandbox || status.game->freedoms().shaping)
            rows.push_back({status.keyLabels.at(i), input::actions.at(i).meaning});
    }
    if (!status.onGamepad) {
        rows.insert(rows.end(), {{"Arrows, Enter", "Work any menu"},
                                 {"Ctrl+Z, Y", "Undo, redo"},
                                 {"Ctrl+C, V", "Copy, paste a code"},
                                 {"Esc", "Close, or save and exit"}});
    }
    std::erase_if(rows, [](const Hint& row) { return row.key.empty(); });
    return rows;
}

/// Lists every key, in whichever number of columns allows the largest text. The text shrinks if none fits.
void showKeyList(const UiState& ui, const Status& status) {
    const std::vector<Hint> rows = keyRows(status);
    glm::vec2 widths{0};  // Of the keys, and of what they do.
    for (const Hint& row : rows)
        widths = glm::max(widths, glm::vec2{textSize(row.key).x, textSize(row.action).x} + ems(0.9f));
    const glm::vec2 cell{widths.x + widths.y, ems(1.4f)};
    const glm::vec2 margin{ems(0.9f), ems(0.7f)};
    const auto rowsIn = [&](std::size_t columns) { return (rows.size() + columns - 1) / columns; };
    const auto sizeIn = [&](std::size_t columns) { return glm::vec2{columns, rowsIn(columns)} * cell + 2.0f * margin; };
    const auto scaleIn = [&](std::size_t columns) {
        const glm::vec2 ratios = displaySize() * 0.98f / sizeIn(columns);
        return std::min({ratios.x, ratios.y, 1.0f});
    };
    constexpr std::size_t longestSingleColumn = 14;
    const std::array<std::size_t, 3> columnsByPreference{rows.size() > longestSingleColumn ? 2U : 1U, 3, 1};
    const std::size_t columns = std::ranges::max(columnsByPreference, {}, scaleIn);
    const float scale = scaleIn(columns);
    const glm::vec2 size = sizeIn(columns) * scale;
    const float left = displaySize().x - panelEdge(ui) < size.x ? 0 : panelEdge(ui);
    const glm::vec2 corner = (displaySize() + glm::vec2{left, 0} - size) / 2.0f;

    ImGui::SetNextWindowPos(im(corner));
    ImGui::SetNextWindowSize(im(size));
    beginWindow("keys", ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoInputs);
    ImGui::BringWindowToDisplayFront(ImGui::GetCurrentWindow());
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const glm::vec2 place = corner + (margin + glm::vec2{i / rowsIn(columns), i % rowsIn(columns)} * cell) * scale;
        drawText(place, rows[i].key, {.colour = amber, .scale = scale});
        drawText(place + glm::vec2{widths.x * scale, 0}, rows[i].action, {.scale = scale});
    }
    ImGui::End();
}

void listNotices(const UiState& ui, const FileJobStatus& fileJobs, float width) {
    constexpr double fadePerSecond = 2;
    for (const game::Notice& notice : ui.notices.shown()) {
        const ImU32 colour = notice.kind == game::Notice::Kind::trouble ? errorColour : paper;
        ImGui::PushStyleColor(ImGuiCol_Text, faded(colour, static_cast<float>(notice.secondsLeft * fadePerSecond)));
        // The sign says what the colour does.
        paragraph((notice.kind == game::Notice::Kind::trouble ? "(!) " : "") + notice.text, width);
        ImGui::PopStyleColor();
    }
    if (!fileJobs.opening.empty()) {
        const std::string share = fileJobs.opened.share > 0 ? ", " + fileJobs.opened.text() : "…";
        paragraph("Opening " + fileJobs.opening + share, width);
    }
    if (fileJobs.exported && !ui.panelVisible()) text("Exporting, " + fileJobs.exported->text());
}

/// Says in words where a place lies, relative to the way the camera faces.
std::string_view directionTo(glm::dvec2 place, const Status& status) {
    constexpr double aheadDegrees = 25;
    constexpr double behindDegrees = 135;
    const double turn = std::remainder(yawOf(place - status.here()) - status.player().look().yaw, 360.0);
    if (std::abs(turn) < aheadDegrees) return "straight on";
    if (std::abs(turn) > behindDegrees) return "behind you";
    return turn < 0 ? "to your left" : "to your right";
}

bool isTimeToSleep(const Status& status) {
    return game::isTimeToSleep(status.game->local(), status.game->environment()) &&
           game::canPitchCamp(status.game->local()) && status.player().character().mode == game::MovementMode::standing;
}

bool isNearNextBeacon(const Status& status) {
    constexpr double nearMetres = 250;
    return std::ranges::any_of(game::goalsOf(status.journal()), [&](const Place& goal) {
        return goal.kind == PlaceKind::beacon && glm::distance(status.here(), game::flatOf(goal)) < nearMetres;
    });
}

}  // namespace

bool isFarFromCamp(const Status& status, double metres) {
    const game::PlayerState& player = status.game->local();
    return game::canPitchCamp(player) && glm::distance(status.here(), game::campOf(player).place.value()) > metres;
}

bool isFlyingHome(const Status& status) {
    return status.journal().logbook.onJourney() && status.journal().logbook.journey->isHomeward();
}

void showHomewardHints(const UiState& ui, const Status& status) {
    if (status.player().launching() && status.player().character().mode == game::MovementMode::standing)
        showHints(ui, status, {{status.label(Action::jump), "fly home, to the shaft of gold"}});
}

float panelEdge(const UiState& ui) {
    constexpr float panelAndMarginEms = 23;
    return ui.panelVisible() ? ems(panelAndMarginEms) : 0;
}

float cornerMapRadius(const UiState& ui, const Status& status) {
    // With the on-screen controls, it stands above their buttons.
    const bool roomy =
        displaySize().y >= ems(ui.pointerControls.isShown ? 37 : 25) && displaySize().x - panelEdge(ui) >= ems(32);
    return roomy && status.game->settings().cornerMap && ui.screen == Screen::none ? ems(5) : 0;
}

std::optional<glm::vec2> onScreen(const glm::dvec3& point, const stream::Camera& camera) {
    constexpr double nearPlaneMetres = 0.1;
    constexpr double minDepthPerMetreAcross = 0.05;
    const glm::dvec3 offset = point - camera.eye;
    const double depth = glm::dot(offset, camera.forward);
    const glm::dvec2 across{glm::dot(offset, camera.right), -glm::dot(offset, camera.up())};
    if (depth < minDepthPerMetreAcross * glm::length(across) + nearPlaneMetres) return std::nullopt;
    return (glm::vec2{across / (camera.tanHalfFov * depth)} + 1.0f) / 2.0f * displaySize();
}

bool isWithinDisplay(glm::vec2 point) { return glm::clamp(point, glm::vec2{0}, displaySize()) == point; }

std::string moveKeys(const Status& status) {
    if (status.movesByStick()) return status.label(Action::forward);
    return fmt::format("{} {} {} {}", status.label(Action::forward), status.label(Action::strafeLeft),
                       status.label(Action::back), status.label(Action::strafeRight));
}

void showHints(const UiState& ui, const Status& status, std::initializer_list<Hint> hints, float opacity) {
    const auto widthOf = [](const Hint& hint) { return textSize(hint.key).x + textSize(hint.action).x + ems(1.5f); };
    const float room = displaySize().x - panelEdge(ui);
    const float margins = ems(2) + (ui.pointerControls.isShown ? 0 : 2 * cornerMapRadius(ui, status));
    std::vector<Hint> fitting;
    float width = ems(0.7f);
    for (const Hint& hint : hints) {
        if (hint.key.empty() || width + widthOf(hint) > room - margins) continue;
        fitting.push_back(hint);
        width += widthOf(hint);
    }
    if (fitting.empty() || opacity <= 0) return;
    // In the middle, unless the small map is in the way.
    glm::vec2 pen{panelEdge(ui) + std::min((room - width) / 2, room - margins - width + ems(0.7f)),
                  displaySize().y - ems(3.1f)};
    ImGui::GetWindowDrawList()->AddRectFilled(im(pen), im(pen + glm::vec2{width, ems(2.1f)}),
                                              faded(slate, 0.78f * opacity), ems(1.05f));
    pen += glm::vec2{ems(0.9f), ems(0.55f)};
    for (const Hint& hint : fitting) {
        drawText(pen, hint.key, {.colour = faded(amber, opacity)});
        drawText(pen + glm::vec2{textSize(hint.key).x + ems(0.4f), 0}, hint.action, {.colour = faded(paper, opacity)});
        pen.x += widthOf(hint);
    }
}

void showBanner(const UiState& ui) {
    const game::Banner* banner = ui.notices.banner();
    if (banner == nullptr || displaySize().x - panelEdge(ui) < ems(14)) return;
    constexpr double fadeInSeconds = 0.7;
    constexpr double fadeOutSeconds = 1.2;
    const double fade = std::min(banner->age / fadeInSeconds, (game::Banner::lasts - banner->age) / fadeOutSeconds);
    const float opacity = glm::smoothstep(0.0f, 1.0f, static_cast<float>(fade));
    const glm::vec2 middle{(panelEdge(ui) + displaySize().x) / 2,
                           std::max(ems(ui.notices.speech() ? 14 : 7.5f), displaySize().y * 0.3f)};
    const float ruleHalfWidth =
        std::max(textSize(banner->title, /*large=*/true).x, textSize(banner->subtitle).x) / 2 + ems(1);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImU32 halo = faded(slate, 0.75f * opacity);
    drawText(middle - glm::vec2{0, ems(0.3f)}, banner->title,
             {.colour = faded(paper, opacity), .pivot = {0.5f, 1}, .halo = halo, .large = true});
    list.AddLine({middle.x - ruleHalfWidth * opacity, middle.y}, {middle.x + ruleHalfWidth * opacity, middle.y},
                 faded(amber, 0.9f * opacity), ems(0.08f));
    drawText(middle + glm::vec2{0, ems(0.5f)}, banner->subtitle,
             {.colour = faded(paper, opacity), .pivot = {0.5f, 0}, .halo = halo});
}

void showGlideHints(const UiState& ui, const Status& status) {
    const game::Character& body = status.player().character();
    const bool canFlap = body.flapsUsed < status.player().tuning().abilities.flaps;
    // The keys are shown until the player has made a long glide, and then only the figures.
    const bool learning = status.journal().longestGlide < practisedGlideMetres;
    const auto key = [&](const std::string& label) { return learning ? label : ""; };
    const std::string speed = fmt::format("from take-off, at {:.0f} m/s", glm::length(body.velocity));
    const double headroom = status.game->ground().updrafts().thermalHeadroomAt(body.feet);
    const std::string climb = fmt::format("{:.1f} m/s", std::abs(body.glide.lift)) +
                              (headroom > 0 && body.glide.lift > 0
                                   ? fmt::format(". Hold {} to circle, up to {:.0f} m higher",
                                                 status.movesByStick() ? "a turn" : status.label(Action::strafeRight),
                                                 std::floor(headroom / 10) * 10)
                                   : "");
    showHints(ui, status,
              {{distanceText(std::floor(status.game->local().expedition.glided() / 10) * 10), speed},
               {isNearNextBeacon(status) ? "Fly close by the beacon to light it" : "", ""},
               {std::abs(body.glide.lift) > noticeableLift ? (body.glide.lift > 0 ? "Rising air" : "Sinking air") : "",
                climb},
               {key(status.movesByStick() ? status.label(Action::forward)
                                          : status.label(Action::strafeLeft) + " " + status.label(Action::strafeRight)),
                "bank"},
               {canFlap ? status.label(Action::use) : "", "flap"},
               {key(status.label(Action::sprint)), "dive"},
               {key(status.movesByStick() ? "Pull back" : status.label(Action::back)), "slow"},
               {key(status.label(Action::jump)), "fold"}},
              /*opacity=*/learning ? 1 : 0.75f);
}

namespace {

void showBrushHints(const UiState& ui, const Status& status, const game::BrushSettings& brush) {
    const std::string size = fmt::format("size, {:g} m", brush.radius);
    showHints(ui, status,
              {{"Click or " + status.label(Action::paint), nameOf(*brush.brush)},
               {status.label(Action::brush), "next brush"},
               {status.onScreenControls ? "Panel" : "+ -", size},
               {status.onScreenControls ? "" : "Right drag", "look"},
               {status.label(Action::escape), "put away"}});
}

void showFlightHints(const UiState& ui, const Status& status) {
    const std::string speed = fmt::format("speed, {:.0f} m/s", status.player().flightSpeed());
    showHints(ui, status,
              {{status.onGamepad ? "Up, Down" : (status.onScreenControls ? "Menu" : "Wheel"), speed},
               {status.label(Action::fly), "drop"},
               {status.game->local().walkGuide.walk() != nullptr ? status.label(Action::talk) : "",
                status.game->local().walkGuide.flying() ? "stop" : "fly along the track"}});
}

}  // namespace

void showPlayHints(const UiState& ui, const Status& status) {
    constexpr double fastFallMetresPerSecond = 11;
    constexpr float reminderOpacity = 0.7f;
    constexpr double hintSeconds = 16;
    constexpr double riskySlope = 0.5;  // Rise over run.
    const game::Character& body = status.player().character();
    // Only the first case that applies is shown. A walk is a recorded GPS track, and a detour is a way round a cliff.
    if (const game::BrushSettings& brush = status.game->local().sculptor.settings; brush.brush) {
        showBrushHints(ui, status, brush);
    } else if (status.player().flying()) {
        showFlightHints(ui, status);
    } else if (body.mode == game::MovementMode::gliding) {
        showGlideHints(ui, status);
    } else if (status.player().launching() && body.mode == game::MovementMode::standing) {
        showHints(ui, status,
                  {{status.label(Action::jump), "launch the glider"},
                   {isTimeToSleep(status) ? status.label(Action::talk) : "", "sleep until morning"}});
    } else if (body.mode == game::MovementMode::airborne && body.velocity.y < -fastFallMetresPerSecond &&
               (status.journal().longestGlide < practisedGlideMetres || status.journal().logbook.onJourney())) {
        showHints(ui, status, {{status.label(Action::jump), "glide"}});
    } else if (status.game->local().detour.pointAhead()) {
        showHints(
            ui, status,
            {{"A gold line leads round the cliff:", directionTo(*status.game->local().detour.pointAhead(), status)}});
    } else if (status.game->local().secondsPlayed < hintSeconds && status.onScreenControls) {
        showHints(ui, status,
                  {{"Drag", "look"},
                   {status.label(Action::jump), "twice to glide"},
                   {status.label(Action::autoRun), "keeps going"}});
    } else if (status.game->local().secondsPlayed < hintSeconds) {
        showHints(
            ui, status,
            {{moveKeys(status), "move"},
             {status.onGamepad ? "Right stick" : "Drag", "look"},
             {status.label(Action::help), "all keys"},
             {status.label(Action::jump), "jump; again to glide"},
             {status.label(Action::sprint), "sprint"},
             {status.journal().logbook.onJourney() ? status.label(Action::talk) : "", "camp"},
             {status.label(Action::map), "map"},
             {status.label(Action::journal), "journal"},
             {ui.showPanel || !status.game->freedoms().shaping ? "" : status.label(Action::panel), "shape the land"}},
            static_cast<float>(std::min(1.0, hintSeconds - status.game->local().secondsPlayed)));
    } else if (isTimeToSleep(status)) {
        showHints(ui, status, {{status.label(Action::talk), "camp, and sleep until morning"}}, reminderOpacity);
    } else if (isFarFromCamp(status, /*metres=*/500) &&
               glm::length(status.game->ground().at(status.here()).slope) > riskySlope) {
        const double metres = glm::distance(status.here(), game::campOf(status.game->local()).place.value());
        showHints(ui, status,
                  {{status.label(Action::talk), "pitch camp. A fall would take you " + distanceText(metres) + " back"}},
                  reminderOpacity);
    } else if (body.isWinded) {
        showHints(ui, status, {{"Out of breath", "stand still to get it back sooner"}}, reminderOpacity);
    } else if (status.game->local().walkGuide.walk() != nullptr) {
        showHints(ui, status, {{status.label(Action::fly) + ", " + status.label(Action::talk), "fly along the track"}},
                  reminderOpacity);
    } else if (status.autoRun) {
        showHints(ui, status, {{status.label(Action::autoRun), "stop running"}}, reminderOpacity);
    }
}

void showMessages(const UiState& ui, const Status& status) {
    if (ui.showHelp) showKeyList(ui, status);
    const FileJobStatus& fileJobs = status.fileJobs;
    if (!ui.notices.shown().empty() || !fileJobs.opening.empty() || (fileJobs.exported && !ui.panelVisible()))
        overlay("notices", ui, status, /*down=*/ui.screen == Screen::none ? 1 : 0,
                [&](float width) { listNotices(ui, fileJobs, width); });
}

}  // namespace ridgeline::ui
