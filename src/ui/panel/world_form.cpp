#include "ui/panel/world_form.hpp"

#include <utility>

#include "core/text.hpp"
#include "platform/folders.hpp"
#include "ui/widgets/text_drawing.hpp"
#include "world/world_code.hpp"
#include "world/world_file.hpp"

namespace ridgeline::ui {
namespace fs = std::filesystem;

void copyCode(UiState& ui, const Status& status) {
    try {
        const world::SpawnPoint spot = status.game->local().sharedSpot(status.game->environment());
        ImGui::SetClipboardText(world::worldCode({status.game->world(), spot}).c_str());
        ui.notices.add(spot.place ? "The code of this world and this spot is on the clipboard"
                                  : "The code of this world is on the clipboard" + unsharedSpotWords(spot));
    } catch (const InputError& tooLong) {
        ui.notices.add(tooLong.what(), game::Notice::Kind::trouble);
    }
}

void pasteCode(UiState& ui) {
    const char* held = ImGui::GetClipboardText();
    const std::string_view code = trimmed(held != nullptr ? held : "");
    if (code.empty()) {
        ui.notices.add("the clipboard holds no text; copy a world's code or an invite first",
                       game::Notice::Kind::trouble);
    } else {
        ui.send(requests::Open{std::string{code}});
    }
}

void showCode(Form& form, UiState& ui, const Status& status) {
    if (form.button({"Copy code", "One line that takes a friend to this world and this spot. Ctrl+C"}))
        copyCode(ui, status);
    ImGui::SameLine();
    if (form.button({"Paste code", "Goes where the code on the clipboard says. Ctrl+V"})) pasteCode(ui);
}

bool WriteButton::show(Form& form, const Row& row, const fs::path& target) {
    const bool asking = !pathToConfirm_.empty() && pathToConfirm_ == target;
    if (!form.button(asking ? Row{"Replace it", "There is one of that name already"} : row, !target.empty()))
        return false;
    std::error_code ignored;
    pathToConfirm_ = !asking && fs::exists(target, ignored) ? target : fs::path{};
    return pathToConfirm_.empty();
}

fs::path typedPath(std::string_view typed) {
    typed = trimmed(typed);
    if (typed.size() > 1 && (typed.front() == '"' || typed.front() == '\'') && typed.back() == typed.front())
        typed = typed.substr(1, typed.size() - 2);
    return typed.starts_with("~/") ? platform::homeFolder() / typed.substr(2) : fs::path{typed};
}

void WorldForm::show(Form& form, UiState& ui, const Status& status) {
    std::error_code ignored;
    if (folder_.empty()) folder_ = fs::current_path(ignored);
    const std::string fitting = "world-" + world::seedText(status.game->world().recipe.seed()) + ".toml";
    // The name follows the seed until the user types another.
    if (name_ == std::exchange(suggested_, fitting)) name_ = fitting;

    form.field({"File", "A name in the folder below, or a whole path"}, name_);
    const fs::path typed = typedPath(name_);
    const fs::path file = typed.empty() ? typed : folder_ / typed;
    fs::path saved = file;
    if (!file.empty() && lowered(file.extension().string()) != ".toml") saved += ".toml";
    ImGui::SetCursorPosX(ems(nameColumnEms));
    if (save_.show(form, {"Save", "The seed, every slider, the edits and this spot"}, saved))
        ui.send(requests::SaveWorld{saved});
    ImGui::SameLine();
    if (form.button({"Open", "A world file, a photo or a heightmap. Dropping one on the window opens it too"},
                    !file.empty() && status.fileJobs.opening.empty())) {
        // The name was typed without its .toml.
        const bool bare = !fs::exists(file, ignored) && fs::exists(saved, ignored);
        ui.send(requests::Open{(bare ? saved : file).string()});
    }
    ImGui::SameLine();
    if (form.button({"New world", "A new seed of the continent. This world stays in your list"}))
        ui.send(game::commands::ChangeWorld{world::newWorld(world::randomSeed())});
    if (const world::World& world = status.game->world(); world.heightmap) {
        ImGui::SetCursorPosX(ems(nameColumnEms));
        if (form.button({"Back to generated land", "Puts the heightmap away"}))
            ui.send(game::commands::ChangeWorld{{Recipe::fromSeed(world.recipe.seed(), world.preset), world.preset}});
    }
    ImGui::SetCursorPosX(ems(nameColumnEms));
    if (form.button({"Your worlds", "Every world and journey that you have played"}))
        ui.toggle(Screen::worlds, status.here());
    dimText(folder_.string());
    if (form.fold("Files in this folder")) files_.show(form, ui, folder_);
}

}  // namespace ridgeline::ui
