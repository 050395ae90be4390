// A folder of small files, each replaced whole or not at all.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "platform/disk.hpp"

namespace ridgeline::io {

/// A folder of small files that are only ever replaced whole, whatever happens to the program or the disk, and that
/// several programs may share. Failures throw std::runtime_error with the cause.
class AtomicFileStore {
public:
    using Write = std::function<void(const std::filesystem::path& file, std::string_view bytes)>;

    explicit AtomicFileStore(std::filesystem::path folder, Write write = platform::writeDurably);

    [[nodiscard]] std::filesystem::path pathOf(const std::string& name) const { return folder_ / name; }

    /// Returns at most `most` bytes, or nothing if there is no such file. It needs no lock.
    [[nodiscard]] std::optional<std::string> read(const std::string& name, std::size_t most) const;

    /// In order, and without those that are hidden.
    [[nodiscard]] std::vector<std::string> namesEnding(std::string_view ending) const;

    /// Creates the folder, and waits for its lock. The caller must hold the lock during the calls below.
    [[nodiscard]] platform::FolderLock lockFolder() const;

    void replace(const std::string& name, std::string_view bytes) const;

    /// Renames a file to a name that nothing reads or overwrites, and returns that.
    [[nodiscard]] std::filesystem::path setAside(const std::string& name) const;

    /// Writes a filler file of this size, if it can. `replace` deletes it to make room when a write fails.
    void reserve(std::size_t bytes) const;

private:
    std::filesystem::path folder_;
    Write write_;
};

}  // namespace ridgeline::io
