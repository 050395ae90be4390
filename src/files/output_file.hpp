#pragma once

#include <cstddef>
#include <filesystem>
#include <fstream>
#include <span>
#include <string_view>

namespace ridgeline::files {

/// A file that is written beside its target and renamed when whole, so that a failure harms no earlier one.
/// Failures throw std::runtime_error, naming the target and the cause.
class OutputFile {
public:
    explicit OutputFile(std::filesystem::path target);
    OutputFile(const OutputFile&) = delete;
    OutputFile(OutputFile&&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    OutputFile& operator=(OutputFile&&) = delete;

    /// Removes what was written, unless it was committed.
    ~OutputFile();

    void write(std::span<const std::byte> bytes);
    void write(std::string_view text) { write(std::as_bytes(std::span{text})); }
    void commit();

private:
    [[noreturn]] void fail(std::error_code cause) const;

    std::filesystem::path target_;
    std::filesystem::path partial_;  ///< Empty when writing straight to a device or a pipe.
    std::ofstream stream_;
};

/// Throws InputError at once if `target` is a folder or lies in none, so that no long work is wasted.
void requireWritablePlace(const std::filesystem::path& target);

}  // namespace ridgeline::files
