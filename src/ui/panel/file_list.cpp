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
    constexpr std::array endings{".toml", ".png", ".jpg", ".jpeg", ".pgm", ".hgt", ".tif",    ".tiff",
                                 ".raw",  ".r16", ".r32", ".asc",  ".xyz", ".exr", ".webp",   ".vrt",
                                 ".zip",  ".gz",  ".gpx", ".tcx",  ".kml", ".kmz", ".geojson"};
    return std::ranges::find(endings, lowered(file.extension().string())) != endings.end();
}

}  // namespace

void FileList::list(const fs::path& folder) {
    entries_.clear();
    std::error_code failure;
    std::size_t read = 0;
    for (fs::directory_iterator next{folder, failure}; !failure && next != fs::directory_iterator{} && ++read < maxRead;
         next.increment(failure)) {
        std::error_code gone;
        const Entry entry{.isFile = !next->is_directory(gone), .name = next->path().filename().string()};
        if (!entry.name.starts_with('.') && (!entry.isFile || mayOpen(entry.name))) entries_.push_back(entry);
    }
    std::sort(entries_.begin(), entries_.end());  // NOLINT(modernize-use-ranges)
    entries_.resize(std::min(entries_.size(), maxListed));
    if (folder.has_relative_path()) entries_.insert(entries_.begin(), {.isFile = false, .name = ".."});
    listedAt_ = ImGui::GetTime();
}

void FileList::show(Form& form, UiState& ui, fs::path& folder) {
    constexpr double refreshSeconds = 2;
    if (!listedAt_ || ImGui::GetTime() > *listedAt_ + refreshSeconds) list(folder);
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
