// The journal's pages of rumours, wonders, animals, medals and photos.
#pragma once

#include <map>

#include "ui/ui_jobs.hpp"
#include "ui/ui_state.hpp"
#include "ui/widgets/form.hpp"
#include "ui/widgets/theme.hpp"

namespace ridgeline::ui {

class LogbookPages {
public:
    void show(Form& form, UiState& ui, const Status& status, UiJobs& uiJobs);

private:
    void showPhotos(Form& form, const std::vector<game::Photo>& photos, UiJobs& uiJobs);

    std::map<std::string, std::optional<render::Image>> thumbnails_;  ///< Empty for a file that cannot be read.
    std::size_t page_ = 0;
};

}  // namespace ridgeline::ui
