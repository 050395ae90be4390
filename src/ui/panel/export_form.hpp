// The panel's form for exporting an area.
#pragma once

#include "ui/panel/world_form.hpp"

namespace ridgeline::ui {

/// The panel's part that exports the area marked on the map. It unfolds when one is marked.
class ExportForm {
public:
    void show(Form& form, UiState& ui, const Status& status);

private:
    void showJob(Form& form, UiState& ui, const MarkedArea& marked, std::optional<jobs::WorkDone> done);

    std::size_t target_ = 0;  ///< The formats, and then the engines.
    exporter::Layer layer_ = exporter::Layer::height;
    std::size_t samples_ = 2;  ///< The choice of (256 << samples_) + 1 samples along each side.
    std::string name_ = "land";
    WriteButton export_;
    bool wasMarked_ = false;
};

}  // namespace ridgeline::ui
