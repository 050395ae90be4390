// Writing that outlasts a power cut, and taking turns with other programs. Failures throw std::system_error.
#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

namespace ridgeline::platform {

/// Returns once the disk itself has the bytes.
void writeThrough(const std::filesystem::path& file, std::string_view bytes);

/// The same for a file that has been written and closed.
void flushThrough(const std::filesystem::path& file);

/// Puts `from` in the place of `to` in one step.
void renameThrough(const std::filesystem::path& from, const std::filesystem::path& to);

/// Held by one at a time, whether thread or program. The system lets go of it if its holder is killed.
class FolderLock {
public:
    /// Waits a few seconds at most for its turn.
    explicit FolderLock(const std::filesystem::path& folder);

private:
    std::shared_ptr<void> open_;
};

}  // namespace ridgeline::platform
