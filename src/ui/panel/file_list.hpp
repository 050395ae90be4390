// The files of a folder that Ridgeline may open, to pick from.
#pragma once

#include <filesystem>

#include "ui/ui_state.hpp"
#include "ui/widgets/form.hpp"

namespace ridgeline::ui {

class FileList {
public:
    enum class Order : std::uint8_t {
        foldersFirst,  ///< By name.
        newestFiles,   ///< With no folders.
    };

    /// A file that is picked is opened, and a folder becomes `folder`.
    void show(Form& form, UiState& ui, std::filesystem::path& folder, Order order = Order::foldersFirst);

private:
    struct Entry {
        bool isFile;
        std::filesystem::file_time_type::duration age;  ///< 0 where it does not count.
        std::string name;

        friend auto operator<=>(const Entry&, const Entry&) = default;
    };

    void list(const std::filesystem::path& folder, Order order);

    std::vector<Entry> entries_;
    std::optional<double> listedAt_;  ///< By ImGui's clock.
};

}  // namespace ridgeline::ui
