#include "ui/panel/export_form.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

#include "core/text.hpp"
#include "ui/widgets/distances.hpp"
#include "ui/widgets/text_drawing.hpp"

namespace ridgeline::ui {
namespace {

/// In the order of exporter::Format, and then of exporter::Engine.
constexpr std::array<std::string_view, exporter::formatEndings.size() + exporter::engineNames.size()> targetNames{
    "16-bit PNG", "16-bit .r16", "16-bit .raw", "Floats, .r32", "Float TIFF", "Float EXR",
    "Mesh, .glb", "Mesh, .obj",  "Unity",       "Unreal",       "Godot",      "Blender"};

constexpr std::array<std::string_view, 7> sampleNames{"257", "513", "1025", "2049", "4097", "8193", "16385"};

void showProgress(Form& form, UiState& ui, const jobs::WorkDone& done) {
    if (form.progress({"Cancel", "Nothing will be left behind"}, done.share, done.text()))
        ui.send(requests::CancelExport{});
}

}  // namespace

void ExportForm::showJob(Form& form, UiState& ui, const MarkedArea& marked, std::optional<jobs::WorkDone> done) {
    form.choice({"For", "One file, or a folder with all that an engine needs"}, target_, targetNames);
    const bool forEngine = target_ >= exporter::formatEndings.size();
    const int pixels = (256 << samples_) + 1;
    if (!forEngine) {
        form.choose({"Layer"}, layer_, exporter::layerNames);
        const std::string help =
            fmt::format("Along each side. They will lie {:.3g} m apart", marked.size / (pixels - 1));
        form.choice({"Samples", help}, samples_, sampleNames);
    }
    form.field({forEngine ? "Folder" : "File", "A name in the working folder, or a whole path"}, name_);
    std::filesystem::path out = typedPath(name_);
    if (!forEngine && !out.empty() && lowered(out.extension().string()) != exporter::formatEndings.at(target_))
        out += exporter::formatEndings.at(target_);
    if (done) {
        showProgress(form, ui, *done);
        return;
    }
    ImGui::SetCursorPosX(ems(nameColumnEms));
    if (!export_.show(form, {"Export"}, out)) return;
    if (forEngine) {
        const auto engine = static_cast<exporter::Engine>(target_ - exporter::formatEndings.size());
        ui.send(exporter::EngineJob{out, engine, marked.centre, marked.size});
    } else {
        ui.send(exporter::LayerJob{out, {marked.centre, marked.size / (pixels - 1), pixels}, layer_});
    }
}

void ExportForm::show(Form& form, UiState& ui, const Status& status) {
    const std::optional<MarkedArea> marked = ui.map.marked;
    if (!std::exchange(wasMarked_, marked.has_value()) && marked) {
        ImGui::SetNextItemOpen(true);
        form.focusNext();
    }
    if (!form.heading("Export")) return;

    if (marked) {
        dimText(fmt::format("{} square, about {:.0f}, {:.0f}", distanceText(marked->size), marked->centre.x,
                            marked->centre.y));
        showJob(form, ui, *marked, status.fileJobs.exported);
    } else if (status.fileJobs.exported) {
        showProgress(form, ui, *status.fileJobs.exported);
    } else {
        dimText(fmt::format("Mark an area on the map: drag with Shift, or press {} at two corners.",
                            status.label(input::Action::mapMark)));
        if (form.button({"Open the map"}, ui.screen != Screen::map)) ui.toggle(Screen::map, status.here());
    }
    if (status.fileJobs.advice.empty()) return;
    const std::string advice = fmt::format("{}", fmt::join(status.fileJobs.advice, "\n"));
    dimText(advice);
    if (form.button({"Copy this"})) ImGui::SetClipboardText(advice.c_str());
}

}  // namespace ridgeline::ui
