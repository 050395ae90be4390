#include "ui/panel/file_list.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "ui/widgets/text_drawing.hpp"

namespace ridgeline::ui {

namespace fs = std::filesystem;

namespace {

constexpr std::size_t maxListed = 300;
constexpr std::size_t maxRead = 5000;  ///< Of a folder's names. It is read on the main thread.

bool mayOpen(const fs::path& file) {
    constexpr std::array endings{".toml", ".png",  ".jpg", ".jpeg", ".pgm", ".hgt",
                                 ".tif",  ".tiff", ".raw", ".r16",  ".r32"};
    return std::ranges::find(endings, lowered(file.extension().string())) != endings.end();
}

}  // namespace

void FileList::list(const fs::path& folder, Order order) {
    entries_.clear();
    const bool byName = order == Order::foldersFirst;
    const fs::file_time_type now = fs::file_time_type::clock::now();
    std::error_code failure;
    std::size_t read = 0;
    for (fs::directory_iterator next{folder, failure}; !failure && next != fs::directory_iterator{} && ++read < maxRead;
         next.increment(failure)) {
        std::error_code gone;
        Entry entry{!next->is_directory(gone), {}, next->path().filename().string()};
        if (const fs::file_time_type written = byName ? now : next->last_write_time(gone); !gone)
            entry.age = now - written;
        if (!entry.name.starts_with('.') && (entry.isFile ? mayOpen(entry.name) : byName)) entries_.push_back(entry);
    }
    std::sort(entries_.begin(), entries_.end());  // NOLINT(modernize-use-ranges)
    entries_.resize(std::min(entries_.size(), maxListed));
    if (byName && folder.has_relative_path()) entries_.insert(entries_.begin(), {false, {}, ".."});
    listedAt_ = ImGui::GetTime();
}

void FileList::show(Form& form, UiState& ui, fs::path& folder, Order order) {
    if (!listedAt_ || ImGui::GetTime() > *listedAt_ + 2) list(folder, order);
    if (entries_.empty()) dimText("There are none");
    for (const Entry& entry : entries_) {
        if (!form.entry(entry.name, entry.isFile ? "" : "folder")) continue;
        if (entry.isFile) {
            ui.send(requests::Open{(folder / entry.name).string()});
        } else {
            folder = entry.name == ".." ? folder.parent_path() : folder / entry.name;
            listedAt_.reset();
            break;
        }
    }
}

}  // namespace ridgeline::ui
