#include "files/output_file.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <random>

#include "ridgeline/error.hpp"

namespace ridgeline::files {

namespace fs = std::filesystem;

namespace {

std::error_code lastError() { return {errno, std::generic_category()}; }

}  // namespace

void requireWritablePlace(const fs::path& target) {
    std::error_code ignored;
    if (fs::is_directory(target, ignored)) {
        throw InputError{fmt::format("cannot write {}: it is a folder; name a file", target.string())};
    }
    if (target.has_parent_path() && !fs::is_directory(target.parent_path(), ignored)) {
        throw InputError{
            fmt::format("cannot write {}: there is no folder {}", target.string(), target.parent_path().string())};
    }
}

OutputFile::OutputFile(fs::path target) : target_(std::move(target)) {
    requireWritablePlace(target_);
    std::error_code ignored;
    // Renaming over a device or a link would replace it, and not what it leads to.
    if (!fs::exists(target_, ignored) || fs::is_regular_file(target_, ignored)) {
        if (fs::is_regular_file(target_, ignored) && fs::is_symlink(target_, ignored)) target_ = fs::canonical(target_);
        partial_ = target_.parent_path() / fmt::format(".ridgeline-{:08x}.part", std::random_device{}());
    }
    stream_.open(partial_.empty() ? target_ : partial_, std::ios::binary);
    if (!stream_) fail(lastError());
}

OutputFile::~OutputFile() {
    stream_.close();
    std::error_code ignored;
    if (!partial_.empty()) fs::remove(partial_, ignored);
}

void OutputFile::write(std::span<const std::byte> bytes) {
    stream_.write(reinterpret_cast<const char*>(bytes.data()), static_cast<std::streamsize>(bytes.size()));
    if (!stream_) fail(lastError());
}

void OutputFile::commit() {
    stream_.close();
    if (!stream_) fail(lastError());
    if (partial_.empty()) return;
    std::error_code cause;
    fs::rename(partial_, target_, cause);
    if (cause) fail(cause);
    partial_.clear();
}

void OutputFile::fail(std::error_code cause) const {
    throw std::runtime_error{fmt::format("cannot write {}: {}", target_.string(), cause.message())};
}

}  // namespace ridgeline::files
