#include "ui/model.hpp"

#include <utility>

namespace ridgeline::ui {

using game::Key;

void Choices::useQuality(render::Quality quality) {
    constexpr std::array<stream::Layout, 3> layouts{{{32, 2.25, 3, 8000}, {64, 3, 3.75, 16000}, {}}};
    const stream::Layout& usual = layouts.at(static_cast<std::size_t>(style.quality));
    const stream::Layout& next = layouts.at(static_cast<std::size_t>(quality));
    style.quality = quality;
    if (layout.cells == usual.cells) layout.cells = next.cells;
    if (layout.viewDistance == usual.viewDistance) layout.viewDistance = next.viewDistance;
    if (layout.loadRadius == usual.loadRadius && layout.unloadRadius == usual.unloadRadius) {
        layout.loadRadius = next.loadRadius;
        layout.unloadRadius = next.unloadRadius;
    }
}

void Choices::changeWorld(files::World next) {
    goToStart = goToStart || next.recipe.seed() != world.recipe.seed() || next.preset != world.preset ||
                next.heightmap != world.heightmap;
    world = std::move(next);
}

void Choices::toggle(Screen chosen, glm::dvec2 here) {
    screen = screen == chosen ? Screen::none : chosen;
    showHelp = panelOnTop = false;
    rebinding.reset();
    map.centre = here;
    map.pointed.reset();
    map.corner.reset();
}

void Choices::markCorner() {
    map.markCorner();
    panelOnTop = map.marked.has_value();
    showPanel = showPanel || panelOnTop;
}

void Choices::travel() {
    requests.emplace_back(requests::Travel{map.cursor()});
    screen = Screen::none;
}

bool Choices::obey(const game::Controls& controls, glm::dvec2 here, double seconds) {
    const game::Keys& pressed = controls.pressed;
    for (const auto& [key, opened] : {std::pair{Key::m, Screen::map},
                                      {Key::n, Screen::noise},
                                      {Key::j, Screen::journal},
                                      {Key::o, Screen::settings}}) {
        if (pressed.has(key)) toggle(opened, here);
    }
    if (pressed.has(Key::tab)) {
        showPanel = panelOnTop = !panelVisible();
        if (screen != Screen::map) screen = Screen::none;
    }
    if (pressed.has(Key::g)) style.tintChunks = !style.tintChunks;
    if (pressed.has(Key::f1)) showHelp = !showHelp;
    if (pressed.has(Key::f9)) {
        settings.muted = !settings.muted;
        notices.mention(settings.muted ? "Sound off" : "Sound on");
    }
    if (pressed.has(Key::c)) {
        settings.captureMouse = !settings.captureMouse;
        showPanel = showPanel && !settings.captureMouse;
        notices.mention(settings.captureMouse ? "The mouse looks around. Esc frees it" : "Drag to look around");
    }
    if (!adjusting) history.record(world);
    for (const Key stroke : controls.strokes) {
        if (stroke == Key::undo) changeWorld(history.undo(world));
        if (stroke == Key::redo) changeWorld(history.redo(world));
    }
    if (screen == Screen::map) {
        if (pressed.has(Key::home)) {
            map.centre = here;
            map.pointed.reset();
        }
        map.steer(controls, !panelHasKeys(), seconds);
        const bool entered = pressed.has(Key::enter) && !panelHasKeys();
        if (pressed.has(Key::x) || (entered && map.corner)) {
            markCorner();
        } else if (entered) {
            travel();
        }
    }
    if (!pressed.has(Key::escape) || std::exchange(showHelp, false) || std::exchange(map.corner, std::nullopt))
        return true;
    return std::exchange(screen, Screen::none) != Screen::none;
}

}  // namespace ridgeline::ui
