// The map's centre, scale, style and marked area.
#pragma once

#include <optional>

#include "input/actions.hpp"
#include "map/map_paint.hpp"

namespace ridgeline::ui {

/// A square of the world.
struct MarkedArea {
    glm::dvec2 centre{0};
    double size = 0;  ///< Metres.
};

/// What the map looks at, and what has been marked on it. It draws nothing, so that replays can steer it.
struct MapView {
    static constexpr double finestScale = 0.0625;
    static constexpr double coarsestScale = 512;

    glm::dvec2 centre{0};
    double metresPerUnit = 8;  ///< In one unit of the window.
    map::MapStyle style = map::MapStyle::shaded;
    bool contours = false;
    std::optional<glm::dvec2> pointed;  ///< Under the mouse, until a key moves the map.
    bool isBrushPressed = false;        ///< Whether the brush is to paint at the cursor in the next frame.
    std::optional<glm::dvec2> corner;   ///< Of an area that is being marked.
    std::optional<MarkedArea> marked;

    [[nodiscard]] glm::dvec2 cursor() const { return withinWorld(pointed.value_or(centre)); }

    /// The square from `corner` toward the cursor.
    [[nodiscard]] MarkedArea marking() const;

    /// Zooms about the cursor. Two notches halve the scale.
    void zoom(double notches);

    /// Sets the first or the second corner of the marked area at the cursor. Corners that nearly coincide clear it.
    void markCorner();

    /// Moves the centre east and south, by units of the window.
    void pan(glm::dvec2 units);

    /// `onKeyPress` handles one key press, and `steer` the held keys, the stick and the wheel. `arrows` is whether the
    /// arrow keys are the map's, and not the panel's.
    void onKeyPress(input::Action key, bool arrows, glm::dvec2 here);
    void steer(const input::Controls& controls, bool arrows, double seconds);
};

}  // namespace ridgeline::ui
