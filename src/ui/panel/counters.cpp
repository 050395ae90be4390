#include "ui/panel/counters.hpp"

#include <fmt/format.h>

#include <initializer_list>

#include "ui/widgets/text_drawing.hpp"

namespace ridgeline::ui {
namespace {

void showCounter(const char* name, const std::string& value) {
    ImGui::TextDisabled("%s", name);
    ImGui::SameLine(ems(nameColumnEms));
    text(value);
}

void tableRow(std::initializer_list<std::string> cells) {
    ImGui::TableNextRow();
    for (const std::string& cell : cells) {
        ImGui::TableNextColumn();
        text(cell);
    }
}

void showLevels(const stream::ChunkStreamer& streamer) {
    if (!ImGui::BeginTable("levels", 5)) return;
    for (const char* title : {"Cell", "Chunks", "Drawn", "Triangles", "Out to"}) ImGui::TableSetupColumn(title);
    ImGui::TableHeadersRow();
    const stream::Selection& selection = streamer.selection();
    for (int level = 0; level < streamer.scene()->levels(); ++level) {
        std::size_t drawn = 0;
        std::size_t triangles = 0;
        for (const stream::Draw& draw : selection.draws) {
            if (draw.key.level != level) continue;
            ++drawn;
            triangles += selection.triangles(draw);
        }
        const double range =
            std::min(selection.bands[static_cast<std::size_t>(level)].range, selection.layout.viewDistance);
        tableRow({fmt::format("{:.0f} m", stream::Layout::cellSize(level)),
                  std::to_string(streamer.scene()->chunks(level).size()), std::to_string(drawn),
                  std::to_string(triangles), fmt::format("{:.0f} m", range)});
    }
    ImGui::EndTable();
}

}  // namespace

void showCounters(Form& form, const Status& status) {
    const stream::ChunkStreamer& streamer = *status.streamer;
    const glm::dvec3 position = status.player().position();
    showCounter("Position", fmt::format("{:.0f}, {:.0f}, {:.0f}", position.x, position.y, position.z));
    showCounter("Chunk", stream::nameOf(stream::chunkAt(flat(position), streamer.scene()->layout().chunkSize(0))));
    showCounter("Chunks", fmt::format("{} loaded, {} in the queue", streamer.pool().live(), streamer.waiting()));
    showCounter("Buffers", fmt::format("{} live, {} pooled", streamer.pool().live(), streamer.pool().spare()));
    showCounter("Triangles", fmt::format("{} in {} draws", status.cost.drawn.triangles, status.cost.drawn.drawCalls));
    if (status.frameSeconds) showCounter("Frame", fmt::format("{:.1f} ms", *status.frameSeconds * 1e3));
    if (form.fold("Each level")) showLevels(streamer);
    if (form.fold("Each pass, on the graphics card")) {
        for (std::size_t pass = 0; pass < render::passNames.size(); ++pass) {
            showCounter(std::string{render::passNames[pass]}.c_str(),
                        fmt::format("{:.2f} ms", status.cost.milliseconds[pass]));
        }
        showCounter("memory", fmt::format("{:.0f} MB", static_cast<double>(status.cost.videoBytes) / 1e6));
    }
}

}  // namespace ridgeline::ui
