// Durable writes, which survive a power cut, and locks shared with other programs. Failures throw std::system_error.
#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string_view>

namespace ridgeline::platform {

/// Returns once the disk itself has the bytes.
void writeDurably(const std::filesystem::path& file, std::string_view bytes);

/// The same for a file that has been written and closed.
void flushToDisk(const std::filesystem::path& file);

/// Puts `from` in the place of `to` in one step.
void renameDurably(const std::filesystem::path& from, const std::filesystem::path& to);

/// Whether a file has no write permission bits, which is heeded even for the superuser, or we may not write it.
[[nodiscard]] bool isReadOnly(const std::filesystem::path& file);

/// One non-blocking attempt at a file's lock, which is held until this is destroyed or the process dies.
class FileLock {
public:
    enum class State : std::uint8_t { held, busy, noFile, unknown };

    FileLock() = default;

    /// Makes the file.
    [[nodiscard]] static FileLock onNew(const std::filesystem::path& file);
    [[nodiscard]] static FileLock onExisting(const std::filesystem::path& file);

    /// It is unknown where the file system has no locks, or the file may not be opened.
    [[nodiscard]] State state() const { return state_; }

private:
    explicit FileLock(std::FILE* file);

    std::shared_ptr<void> open_;
    State state_ = State::unknown;
};

/// An exclusive lock on a folder, among both threads and programs. The system releases it if its holder is killed.
class FolderLock {
public:
    /// Waits up to five seconds for the lock, and then throws.
    explicit FolderLock(const std::filesystem::path& folder);

private:
    std::shared_ptr<void> open_;
};

}  // namespace ridgeline::platform
