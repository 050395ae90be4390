// The list of the player's worlds and journeys, to continue, rename, copy or delete.
#pragma once

#include <map>

#include "render/gl/ui_texture.hpp"
#include "ui/ui_jobs.hpp"
#include "ui/ui_state.hpp"
#include "ui/widgets/form.hpp"

namespace ridgeline::ui {

class WorldsScreen {
public:
    void show(Form& form, UiState& ui, UiJobs& uiJobs);

    /// Forgets what was picked, and the pictures.
    void close();

private:
    /// What is offered under the world that is picked.
    enum class Step : std::uint8_t { choosing, renaming, confirmingDeletion };

    void showRow(Form& form, const save::ListedWorld& world, UiJobs& uiJobs);
    void showPicture(const save::ListedWorld& world, glm::vec2 corner, glm::vec2 size, UiJobs& uiJobs);
    void showChoices(Form& form, UiState& ui, const save::ListedWorld& world);
    void showRenaming(Form& form, UiState& ui, const save::ListedWorld& world);
    void showDeletion(Form& form, UiState& ui, const save::ListedWorld& world);
    void goTo(Step step);

    struct Picture {
        save::Moment played;  ///< Of the save that it was read with.
        std::optional<render::Image> image;
    };

    bool listed_ = false;  ///< The list has arrived, and the keyboard has been brought to its first world.
    std::string picked_;   ///< Its file.
    Step step_ = Step::choosing;
    bool stepBegun_ = false;  ///< The keyboard has yet to be brought to its first control.
    std::string name_;
    std::string filter_;
    std::map<std::string, Picture> pictures_;
};

}  // namespace ridgeline::ui
