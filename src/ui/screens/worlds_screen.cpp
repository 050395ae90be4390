#include "ui/screens/worlds_screen.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/hash.hpp"
#include "core/text.hpp"
#include "io/thumbnail.hpp"
#include "map/map_paint.hpp"
#include "save/save_store.hpp"
#include "ui/widgets/text_drawing.hpp"

namespace ridgeline::ui {
namespace {

using requests::ChangeSave;
using save::ListedWorld;

constexpr std::size_t mostWorldPictures = 200;
constexpr std::size_t worldsBeforeSearch = 8;  ///< A shorter list has no field to search it.

/// The view when it was last played. A save that has none shows a map of the land about the player.
std::vector<std::uint8_t> pictureOf(const ListedWorld& world) {
    constexpr glm::ivec2 size = save::savedPictureSize;
    constexpr double mapCell = 32;  // Metres.
    constexpr double insetFromWorldEdge = 0.9999;
    std::vector<std::uint8_t> colours = io::thumbnailOf(world.picture, size);
    if (!colours.empty() || !world.recipe) return colours;
    const Terrain land{Recipe{*world.recipe}.clearEarthworks()};
    const raster::Area area{.centre = withinWorld(world.place * insetFromWorldEdge), .cell = mapCell, .pixels = size.x};
    const raster::Bytes map = map::paintMap(land, area, {.firstRow = 0, .rows = size.x}, {}).colours;
    return io::thumbnailOf(map, {size.x, size.x}, size);
}

bool matches(const ListedWorld& world, std::string_view filter) {
    return lowered(world.title + '\n' + world.origin + '\n' + world.state).find(lowered(trimmed(filter))) !=
           std::string::npos;
}

/// "Home (copy)". A name that would be too long is shortened by whole UTF-8 characters.
std::string nameOfCopy(std::string name) {
    constexpr std::string_view mark = " (copy)";
    const auto isContinuationByte = [](char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U; };
    while (name.size() + mark.size() > save::longestWorldName) {
        while (isContinuationByte(name.back())) name.pop_back();
        name.pop_back();
    }
    return name.append(mark);
}

}  // namespace

void WorldsScreen::close() {
    listed_ = false;
    picked_.clear();
    filter_.clear();
    pictures_.clear();
}

void WorldsScreen::goTo(Step step) {
    step_ = step;
    stepBegun_ = true;
}

void WorldsScreen::showPicture(const ListedWorld& world, glm::vec2 corner, glm::vec2 size, UiJobs& uiJobs) {
    const auto found = pictures_.find(world.file);
    if (found == pictures_.end() || found->second.played != world.played) {
        uiJobs.request(
            hashOf(static_cast<std::uint64_t>(world.played.time_since_epoch().count()), world.file), [this, world] {
                return [this, file = world.file, played = world.played, colours = pictureOf(world)] {
                    if (pictures_.size() > mostWorldPictures) pictures_.clear();
                    pictures_[file] = {played, colours.empty()
                                                   ? std::nullopt
                                                   : std::optional{render::Image{save::savedPictureSize, colours}}};
                };
            });
    }
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (found != pictures_.end() && found->second.image) {
        list.AddImageRounded(textureOf(*found->second.image), im(corner), im(corner + size), {0, 0}, {1, 1},
                             IM_COL32_WHITE, ems(0.25f));
    } else {
        list.AddRectFilled(im(corner), im(corner + size), faded(paper, 0.08f), ems(0.25f));
    }
}

void WorldsScreen::showRow(Form& form, const ListedWorld& world, UiJobs& uiJobs) {
    const float margin = ems(0.25f);
    const glm::vec2 picture{ems(8.2f), ems(4.6f)};
    const glm::vec2 corner = layoutCursor() + margin;
    const float right = corner.x + ImGui::GetContentRegionAvail().x - 2 * margin;
    if (form.blankEntry(picture.y + 2 * margin, picked_ == world.file)) {
        picked_ = picked_ == world.file ? "" : world.file;
        goTo(Step::choosing);
    }
    if (!ImGui::IsItemVisible()) return;
    showPicture(world, corner, picture, uiJobs);
    const glm::vec2 pen{corner.x + picture.x + ems(0.7f), corner.y + ems(0.05f)};
    const TextStyle dim{.colour = ImGui::GetColorU32(ImGuiCol_TextDisabled)};
    const std::string when =
        world.isOpen ? "Playing now" : "Played " + save::ageText(world.played, save::presentMoment());
    ImGui::PushClipRect(im(corner), {right, corner.y + picture.y}, /*intersect_with_current_clip_rect=*/true);
    drawText(pen, world.title, {.colour = world.isOpen ? amber : paper});
    drawText(pen + glm::vec2{0, ems(1.2f)}, world.problem.empty() ? world.state : world.problem, dim);
    drawText(pen + glm::vec2{0, ems(2.3f)}, world.origin, dim);
    drawText(pen + glm::vec2{0, ems(3.4f)}, when, dim);
    ImGui::PopClipRect();
}

void WorldsScreen::showChoices(Form& form, UiState& ui, const ListedWorld& world) {
    const bool readable = world.problem.empty();
    if (form.button({"Continue"}, readable)) {
        if (!world.isOpen) ui.send(requests::Continue{world.file, world.title});
        ui.screen = Screen::none;
    }
    ImGui::SameLine();
    if (form.button({"Rename"}, readable)) {
        name_ = world.title;
        goTo(Step::renaming);
    }
    ImGui::SameLine();
    if (form.button({"Copy"}, readable))
        ui.send(ChangeSave{ChangeSave::Kind::copy, world.file, nameOfCopy(world.title)});
    ImGui::SameLine();
    if (form.button({"Delete", world.isOpen ? "You are in this world. Continue another first" : ""}, !world.isOpen))
        goTo(Step::confirmingDeletion);
}

void WorldsScreen::showRenaming(Form& form, UiState& ui, const ListedWorld& world) {
    if (form.field({"Name", "Enter takes it"}, name_)) ui.send(ChangeSave{ChangeSave::Kind::rename, world.file, name_});
    if (ImGui::IsItemDeactivated()) goTo(Step::choosing);
}

void WorldsScreen::showDeletion(Form& form, UiState& ui, const ListedWorld& world) {
    // "Keep it" gets the keyboard's focus, so neither a second Enter nor a second click on Delete's place deletes.
    paragraph(fmt::format("Delete “{}” for ever, with its edits and its journal?", world.title),
              ImGui::GetContentRegionAvail().x);
    if (form.button({"Keep it"})) goTo(Step::choosing);
    ImGui::SameLine();
    if (!form.button({"Delete it"})) return;
    ui.send(ChangeSave{ChangeSave::Kind::remove, world.file});
    picked_.clear();
}

void WorldsScreen::show(Form& form, UiState& ui, UiJobs& uiJobs) {
    title("Your worlds");
    if (!ui.worlds) return;
    if (ui.worlds->empty()) dimText("Nothing has been saved.");
    if (ui.worlds->size() > worldsBeforeSearch || !filter_.empty())
        form.field({"Search", "By name, seed or preset"}, filter_);
    for (const ListedWorld& world : *ui.worlds) {
        if (!matches(world, filter_)) continue;
        if (!std::exchange(listed_, true)) form.focusNext();
        showRow(form, world, uiJobs);
        if (picked_ != world.file) continue;
        if (std::exchange(stepBegun_, false))
            form.focusNext(step_ == Step::renaming ? Form::Typing::begins : Form::Typing::waits);
        switch (step_) {
        case Step::choosing: showChoices(form, ui, world); break;
        case Step::renaming: showRenaming(form, ui, world); break;
        case Step::confirmingDeletion: showDeletion(form, ui, world); break;
        }
        ImGui::Spacing();
    }
}

}  // namespace ridgeline::ui
