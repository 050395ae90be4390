#include "ui/ui_state.hpp"

#include <algorithm>
#include <utility>

#include "terrain/recipe/feature_kinds.hpp"

namespace ridgeline::ui {

using input::Action;
namespace commands = game::commands;

std::string unsharedSpotWords(const world::SpawnPoint& spot) {
    return spot.place ? "" : ". It leaves out where you are, since a track's start is often a home";
}

void UiState::send(const Request& request) { requests.push_back(request); }

void UiState::toggle(Screen chosen, glm::dvec2 here) {
    screen = screen == chosen ? Screen::none : chosen;
    showHelp = panelOnTop = false;
    rebinding.reset();
    map.centre = here;
    map.pointed.reset();
    map.corner.reset();
    features = {};
}

void UiState::sendIfAny(const std::optional<game::GameCommand>& command) {
    if (command) send(*command);
}

void UiState::chooseOnMap(const game::GameState& game) {
    if (map.corner) {
        markCorner();
    } else if (paintsOnMap(game)) {
        // With no mouse, each press is one touch of the brush.
        map.isBrushPressed = true;
    } else if (features.on) {
        features.selected.reset();
        constexpr double endLineUnits = 8;  // A click this near to the last point, on the screen, ends a line.
        sendIfAny(features.put(map.cursor(), endLineUnits * map.metresPerUnit, game.document()));
    } else {
        travel(game);
    }
}

void UiState::markCorner() {
    map.markCorner();
    panelOnTop = map.marked.has_value();
    showPanel = showPanel || panelOnTop;
}

void UiState::travel(const game::GameState& game) {
    constexpr double pickRadiusUnits = 24;
    const std::vector<game::Entry>& entries = game.journal().entries;
    const auto beacon = std::ranges::find_if(entries, [&](const game::Entry& entry) {
        return entry.known == game::Discovery::lit &&
               glm::distance(game::flatOf(entry.place), map.cursor()) < pickRadiusUnits * map.metresPerUnit;
    });
    const bool anywhere = game.freedoms().travelAnywhere;
    const bool toBeacon = !anywhere && beacon != entries.end();
    send(commands::Travel{toBeacon ? game::flatOf(beacon->place) : map.cursor()});
    if (toBeacon || anywhere) screen = Screen::none;
}

void UiState::toggleWaypoint(const game::GameState& game) {
    constexpr double pickRadiusUnits = 12;
    const std::optional<glm::dvec2>& waypoint = game.journal().waypoint;
    const bool onIt = waypoint && glm::distance(*waypoint, map.cursor()) < pickRadiusUnits * map.metresPerUnit;
    send(commands::SetWaypoint{onIt ? std::nullopt : std::optional{map.cursor()}});
}

bool UiState::close(const game::GameState& game) {
    rebinding.reset();
    if (std::exchange(showHelp, false) || std::exchange(map.corner, std::nullopt)) return true;
    if (screen == Screen::map && features.close()) return true;
    if (std::exchange(screen, Screen::none) != Screen::none) return true;
    if (game.local().inPhotoMode()) {
        send(commands::SetPhotoMode{false});
        return true;
    }
    if (game::BrushSettings brush = game.local().sculptor.settings; std::exchange(brush.brush, std::nullopt)) {
        send(commands::SetBrush{brush});
        return true;
    }
    return std::exchange(panelOpenedByKey, false) && std::exchange(showPanel, false);
}

void UiState::onKeyPress(Action action, const game::GameState& game, const render::GraphicsSettings& graphics) {
    // Any game key dismisses the welcome card, which leaves the player on the journey behind it.
    if (screen == Screen::welcome && action < Action::escape) screen = Screen::none;
    // A journey does not allow the land to be shaped.
    if (!game.freedoms().shaping && (action == Action::panel || action == Action::brush || action == Action::mapMark)) {
        notices.addOnScreen(std::string{game.shapingRefusal()});
        return;
    }
    game::Settings settings = game.settings();
    render::GraphicsSettings tinted = graphics;
    switch (action) {
    case Action::escape:
        if (!close(game)) send(commands::Exit{});
        break;
    case Action::map: toggle(Screen::map, game.here()); break;
    case Action::noise: toggle(Screen::noise, game.here()); break;
    case Action::journal: toggle(Screen::journal, game.here()); break;
    case Action::worlds: toggle(Screen::worlds, game.here()); break;
    case Action::together: toggle(Screen::together, game.here()); break;
    case Action::chat:
        toggle(game.company().role == game::Company::Role::alone ? Screen::together : Screen::chat, game.here());
        break;
    case Action::chirp: send(commands::Chirp{}); break;
    case Action::settings: toggle(Screen::settings, game.here()); break;
    case Action::photoMode:
        screen = Screen::none;
        showPanel = false;
        send(commands::SetPhotoMode{!game.local().inPhotoMode()});
        break;
    case Action::help: showHelp = !showHelp; break;
    case Action::undo: send(commands::Undo{}); break;
    case Action::redo: send(commands::Redo{}); break;
    case Action::tint:
        tinted.style.tintChunks = !tinted.style.tintChunks;
        send(tinted);
        break;
    case Action::panel:
        showPanel = panelOnTop = panelOpenedByKey = !panelVisible();
        if (screen != Screen::map) screen = Screen::none;
        break;
    case Action::mute:
        settings.muted = !settings.muted;
        notices.addOnScreen(settings.muted ? "Sound off" : "Sound on");
        break;
    case Action::mouseLook:
        settings.captureMouse = !settings.captureMouse;
        showPanel = showPanel && !settings.captureMouse;
        notices.addOnScreen(settings.captureMouse ? "The mouse looks around. Esc frees it" : "Drag to look around");
        break;
    default: break;
    }
    if (settings != game.settings()) send(commands::ChangeSettings{settings});
    if (screen == Screen::map) onMapKeyPress(action, game);
    if (screen == Screen::none) onPlayKeyPress(action, game.local().sculptor.settings);
}

void UiState::onPlayKeyPress(Action action, game::BrushSettings brush) {
    if (action == Action::brush) {
        const std::size_t next = brush.brush ? static_cast<std::size_t>(*brush.brush) + 1 : 0;
        brush =
            brush.withBrush(next < terrain::brushNames.size() ? std::optional{static_cast<Brush>(next)} : std::nullopt);
    } else if (brush.brush && (action == Action::plus || action == Action::minus)) {
        constexpr double growFactor = 1.25;
        constexpr double shrinkFactor = 0.8;
        brush = brush.withRadius(brush.radius * (action == Action::plus ? growFactor : shrinkFactor));
    } else {
        return;
    }
    send(commands::SetBrush{brush});
}

void UiState::onMapKeyPress(Action action, const game::GameState& game) {
    map.onKeyPress(action, !panelHasKeys(), game.here());
    if (action == Action::jump) toggleWaypoint(game);
    if (action == Action::mapMark) markCorner();
    if (action == Action::mark) send(commands::Mark{{.eye = {map.cursor().x, 0, map.cursor().y}, .isOnMap = true}});
    if (action == Action::brush) features.cycle();
    if (panelHasKeys()) return;
    if (action == Action::enter) chooseOnMap(game);
    if (action == Action::erase) sendIfAny(features.erase(game.document()));
}

}  // namespace ridgeline::ui
