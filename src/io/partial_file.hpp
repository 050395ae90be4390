// Hidden files that hold an output until it is whole, and the clearing of those that a killed program left.
//
// While a program writes in a folder it locks ".ridgeline-OWNER.part" there, and names its files
// ".ridgeline-OWNER-N.part". The system drops the lock however the program ends, so a free lock marks dead files.
#pragma once

#include <filesystem>
#include <memory>

namespace ridgeline::io {

/// A unique path for one such file. The destructor removes whatever is at that path.
class PartialFile {
public:
    /// The first in a folder clears it of dead files. Throws std::system_error if nothing can be made there.
    explicit PartialFile(const std::filesystem::path& folder);
    PartialFile(const PartialFile&) = delete;
    PartialFile(PartialFile&&) = delete;
    PartialFile& operator=(const PartialFile&) = delete;
    PartialFile& operator=(PartialFile&&) = delete;
    ~PartialFile();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    class Owner;

    std::shared_ptr<Owner> owner_;
    std::filesystem::path path_;
};

}  // namespace ridgeline::io
