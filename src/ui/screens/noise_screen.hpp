// The screen that shows how noise becomes land.
#pragma once

#include "render/gl/ui_texture.hpp"
#include "ui/screens/noise_previews.hpp"
#include "ui/ui_jobs.hpp"
#include "ui/ui_state.hpp"
#include "ui/widgets/recipe_rows.hpp"

namespace ridgeline::ui {

/// The view for learning how noise becomes land. Its controls start from the world's, and change nothing in it.
class NoiseScreen {
public:
    void open(const Status& status);

    /// Lets go of the previews' lands. The pictures stay, until they are painted again.
    void close();
    void show(const Status& status, std::optional<input::Action> menuKey, UiJobs& uiJobs);

private:
    struct Picture {
        std::optional<render::Image> image;
        std::uint64_t edition = 0;  ///< The value of `edition_` when it was asked for. It is stale if that has changed.
    };

    void showControls(const Status& status, std::optional<input::Action> menuKey);
    void request(UiJobs& uiJobs);

    /// Draws a row of previews in the grid that makes them largest. Returns the height that it used of `room`.
    [[nodiscard]] float drawRow(std::size_t index, glm::vec2 corner, glm::vec2 room) const;
    [[nodiscard]] bool shows(std::size_t previewRow) const { return page_ == 0 || page_ == previewRow + 1; }

    Form form_;
    SeedField seed_;
    std::string seedWord_;
    std::optional<Recipe> openedOn_;
    PreviewSettings settings_;
    std::size_t page_ = 0;

    std::optional<PreviewSettings> previewed_;
    std::array<NoisePreviewRow, 3> rows_;
    std::array<std::vector<Picture>, 3> pictures_;
    std::uint64_t edition_ = 0;
};

}  // namespace ridgeline::ui
