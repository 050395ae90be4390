#include "files/output_file.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <random>

#include "platform/disk.hpp"
#include "ridgeline/error.hpp"

namespace ridgeline::files {

namespace fs = std::filesystem;

namespace {

[[noreturn]] void cannotWrite(const fs::path& target, std::error_code cause = {errno, std::generic_category()}) {
    throw std::runtime_error{fmt::format("cannot write {}: {}", target.string(), cause.message())};
}

fs::path hiddenBeside(const fs::path& target) {
    std::random_device luck;
    return target.parent_path() / fmt::format(".ridgeline-{:08x}{:08x}.part", luck(), luck());
}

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
        partial_ = hiddenBeside(target_);
    }
    stream_.open(partial_.empty() ? target_ : partial_, std::ios::binary);
    if (!stream_) fail();
}

OutputFile::~OutputFile() {
    stream_.close();
    std::error_code ignored;
    if (!partial_.empty()) fs::remove(partial_, ignored);
}

void OutputFile::write(std::span<const std::byte> bytes) {
    stream_.write(reinterpret_cast<const char*>(bytes.data()), static_cast<std::streamsize>(bytes.size()));
    if (!stream_) fail();
}

void OutputFile::seek(std::uint64_t offset) {
    if (!stream_.seekp(static_cast<std::streamoff>(offset))) fail();
}

void OutputFile::close() {
    if (stream_.is_open()) stream_.close();
    if (!stream_) fail();
}

void OutputFile::commit() {
    close();
    if (partial_.empty()) return;
    std::error_code cause;
    fs::rename(partial_, target_, cause);
    if (cause) cannotWrite(target_, cause);
    partial_.clear();
}

void OutputFile::commitDurably() {
    close();
    try {
        if (!partial_.empty()) platform::flushThrough(partial_);
    } catch (const std::system_error& failure) {
        cannotWrite(target_, failure.code());
    }
    commit();
}

void OutputFile::fail() const { cannotWrite(target_); }

OutputFile& OutputSet::add(const fs::path& target) {
    targets_.push_back(target);
    return files_.emplace_back(target);
}

void OutputSet::add(const fs::path& target, std::string_view text) {
    OutputFile& file = add(target);
    file.write(text);
    file.close();
}

std::vector<fs::path> OutputSet::commit() {
    for (OutputFile& file : files_) file.close();
    for (OutputFile& file : files_) file.commit();
    return targets_;
}

Spool::Spool(const fs::path& target)
    : target_(target),
      path_(hiddenBeside(target)),
      stream_(path_, std::ios::binary | std::ios::in | std::ios::out | std::ios::trunc) {
    if (!stream_) cannotWrite(target_);
    // Where an open file can do without a name, not even a killed program leaves it behind.
    std::error_code ignored;
    fs::remove(path_, ignored);
}

Spool::~Spool() {
    stream_.close();
    std::error_code ignored;
    fs::remove(path_, ignored);
}

void Spool::append(std::span<const std::byte> bytes) {
    if (!stream_.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)).flush()) cannotWrite(target_);
    size_ += bytes.size();
}

void Spool::read(std::uint64_t offset, std::span<std::byte> bytes) const {
    const std::scoped_lock lock{mutex_};
    stream_.seekg(static_cast<std::streamoff>(offset));
    if (!stream_.read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes))) cannotWrite(target_);
}

}  // namespace ridgeline::files
