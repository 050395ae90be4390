// The files of a folder that Ridgeline may open, to pick from.
#pragma once

#include <filesystem>

#include "ui/ui_state.hpp"
#include "ui/widgets/form.hpp"

namespace ridgeline::ui {

class FileList {
public:
    /// A file that is picked is opened, and a folder becomes `folder`.
    void show(Form& form, UiState& ui, std::filesystem::path& folder);

private:
    struct Entry {
        bool isFile;
        std::string name;

        friend auto operator<=>(const Entry&, const Entry&) = default;
    };

    void list(const std::filesystem::path& folder);

    std::vector<Entry> entries_;
    std::optional<double> listedAt_;  ///< By ImGui's clock.
};

}  // namespace ridgeline::ui
