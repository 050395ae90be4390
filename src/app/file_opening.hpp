// Works out what was dropped on the window, pasted or picked, and opens it.
#pragma once

#include "save/save_store.hpp"
#include "ui/ui_state.hpp"

namespace ridgeline::app {

struct OpenedFiles {
    std::optional<game::commands::Enter> world;
    std::shared_ptr<const gps::Walk> walk;  ///< On that world, or else on the present one.
    std::vector<std::string> news;
};

/// It may take seconds. `name` is what the news calls it, and `saves` may be null. Throws InputError.
[[nodiscard]] OpenedFiles openFiles(const ui::requests::Open& request, const std::string& name,
                                    const world::World& present, save::SaveStore* saves, const Progress& progress);

}  // namespace ridgeline::app
