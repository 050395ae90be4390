// What is being placed, or is selected, while features are edited on the map.
#pragma once

#include <glm/vec2.hpp>
#include <optional>
#include <vector>

#include "game/commands.hpp"
#include "game/document/world_document.hpp"

namespace ridgeline::ui {

/// It draws nothing, so that replays can work it. A call that changes a feature gives the command for it.
struct FeatureTool {
    bool on = false;
    std::optional<FeatureKind> placing;
    std::vector<FeaturePoint> line;  ///< Of a line or an outline that is not finished.
    bool drawsOutline = false;       ///< Whether the lake that is being placed is drawn, and not a disc.
    std::optional<std::size_t> selected;

    void choose(std::optional<FeatureKind> kind);

    /// Whether what is being placed takes several points.
    [[nodiscard]] bool isDrawn() const;

    /// From off to selecting, and then through the kinds.
    void cycle();

    /// Places a feature, or adds a point to the line. A point within `near` metres of the last one finishes it.
    [[nodiscard]] std::optional<game::GameCommand> put(glm::dvec2 place, double near,
                                                       const game::WorldDocument& document);
    [[nodiscard]] std::optional<game::GameCommand> finish(const game::WorldDocument& document);

    /// Takes back the line's last point, or else deletes the selected feature.
    [[nodiscard]] std::optional<game::GameCommand> erase(const game::WorldDocument& document);

    /// Goes one step back toward off, and returns whether there was one.
    bool close();
};

}  // namespace ridgeline::ui
