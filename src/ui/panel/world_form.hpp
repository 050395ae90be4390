// The panel's seed, preset, and buttons to open and save a world.
#pragma once

#include <filesystem>

#include "ui/panel/file_list.hpp"

namespace ridgeline::ui {

/// Puts the one-line code of the world and the place on the clipboard.
void copyCode(UiState& ui, const Status& status);

/// Asks for what the clipboard holds to be opened.
void pasteCode(UiState& ui);

/// Shows the buttons for copyCode and pasteCode.
void showCode(Form& form, UiState& ui, const Status& status);

/// A button that asks again before it lets anything be written over.
class WriteButton {
public:
    bool show(Form& form, const Row& row, const std::filesystem::path& target);

private:
    std::filesystem::path pathToConfirm_;
};

/// A path as people type it, perhaps in quotes or starting with "~/".
[[nodiscard]] std::filesystem::path typedPath(std::string_view typed);

/// Saves and opens world files, with a list of a folder to pick from.
class WorldForm {
public:
    void show(Form& form, UiState& ui, const Status& status);

private:
    std::string name_;
    std::string suggested_;
    WriteButton save_;
    std::filesystem::path folder_;
    FileList files_;
};

}  // namespace ridgeline::ui
