// The panel of sliders, streaming settings and effects.
#pragma once

#include "ui/panel/export_form.hpp"
#include "ui/panel/find_form.hpp"
#include "ui/panel/world_form.hpp"
#include "ui/widgets/recipe_rows.hpp"

namespace ridgeline::ui {

/// The seed, the presets, every parameter, files, and the settings of the view.
class Panel {
public:
    void show(UiState& ui, const Status& status, std::optional<input::Action> menuKey);

private:
    Form form_;
    SeedField seed_;
    WorldForm worlds_;
    ExportForm exports_;
    FindForm finds_;
};

}  // namespace ridgeline::ui
