// What the on-screen stick and buttons have asked for.
#pragma once

#include <utility>

#include "input/actions.hpp"

namespace ridgeline::input {

/// The interface fills this in, and the next frame's controls take it.
struct PointerControls {
    bool isShown = false;
    glm::dvec2 stick{0};  ///< To the right and ahead.
    bool sprints =
        false;  ///< One pointer cannot hold a button and the stick, so this stays on until it is pressed again.
    double wheel = 0;
    std::vector<Action> presses;

    void addTo(Controls& controls) {
        if (!isShown) *this = {};
        controls.stick += std::exchange(stick, {0, 0});
        controls.wheel += std::exchange(wheel, 0);
        if (sprints) controls.held.add(Action::sprint);
        for (const Action action : std::exchange(presses, {})) controls.press(action);
    }
};

}  // namespace ridgeline::input
