// Output files that are renamed into place only once they are complete.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <filesystem>
#include <fstream>
#include <mutex>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "io/partial_file.hpp"

namespace ridgeline::io {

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
    ~OutputFile() = default;

    void write(std::span<const std::byte> bytes);
    void write(std::string_view text) { write(std::as_bytes(std::span{text})); }

    /// For formats that go back to fill in their header. After a failure there, call `fail`.
    [[nodiscard]] std::streambuf& buffer() { return *stream_.rdbuf(); }
    void seek(std::uint64_t offset);

    /// Ends the writing, and gives up the handle. The target is still untouched.
    void close();
    void commit();

    /// As `commit`, but first flushes the bytes to the disk, for a file that could not be made again after a power cut.
    void commitDurably();

    [[nodiscard]] const std::filesystem::path& target() const { return target_; }

    /// Throws, with the cause that `errno` gives.
    [[noreturn]] void fail() const;

private:
    std::filesystem::path target_;
    std::optional<PartialFile> partial_;  ///< Empty when writing straight to a device or a pipe.
    std::ofstream stream_;
};

/// Files that take their places together, once all are whole.
class OutputSet {
public:
    OutputFile& add(const std::filesystem::path& target);
    void add(const std::filesystem::path& target, std::string_view text);

    /// Returns the targets.
    std::vector<std::filesystem::path> commit();

private:
    std::deque<OutputFile> files_;
    std::vector<std::filesystem::path> targets_;
};

/// A temporary file beside a target, for data too large to keep in memory. It is removed afterwards.
class Spool {
public:
    explicit Spool(std::filesystem::path target);
    Spool(const Spool&) = delete;
    Spool(Spool&&) = delete;
    Spool& operator=(const Spool&) = delete;
    Spool& operator=(Spool&&) = delete;
    ~Spool() = default;

    void append(std::span<const std::byte> bytes);
    [[nodiscard]] std::uint64_t size() const { return size_; }

    /// Thread-safe, once all is appended.
    void read(std::uint64_t offset, std::span<std::byte> bytes) const;

private:
    std::filesystem::path target_;
    std::optional<PartialFile> file_;
    std::uint64_t size_ = 0;
    mutable std::mutex mutex_;
    mutable std::fstream stream_;
};

}  // namespace ridgeline::io
