#include "io/output_file.hpp"

#include <fmt/format.h>

#include <cerrno>

#include "io/output_paths.hpp"
#include "platform/disk.hpp"

namespace ridgeline::io {

namespace fs = std::filesystem;

namespace {

[[noreturn]] void cannotWrite(const fs::path& target, std::error_code cause = {errno, std::generic_category()}) {
    throw std::runtime_error{fmt::format("cannot write {}: {}", target.string(), cause.message())};
}

void createPartialFileBeside(const fs::path& target, std::optional<PartialFile>& file) {
    try {
        file.emplace(target.parent_path());
    } catch (const std::system_error& failure) {
        cannotWrite(target, failure.code());
    }
}

}  // namespace

OutputFile::OutputFile(fs::path target) : target_(std::move(target)) {
    requireWritable(target_);
    std::error_code ignored;
    // Renaming over a device or a link would replace it, and not what it leads to.
    if (!fs::exists(target_, ignored) || fs::is_regular_file(target_, ignored)) {
        if (fs::is_regular_file(target_, ignored) && fs::is_symlink(target_, ignored)) target_ = fs::canonical(target_);
        createPartialFileBeside(target_, partial_);
    }
    stream_.open(partial_ ? partial_->path() : target_, std::ios::binary);
    if (!stream_) fail();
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
    if (!partial_) return;
    std::error_code cause;
    fs::rename(partial_->path(), target_, cause);
    if (cause) cannotWrite(target_, cause);
    partial_.reset();
}

void OutputFile::commitDurably() {
    close();
    try {
        if (partial_) platform::flushToDisk(partial_->path());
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

Spool::Spool(fs::path target) : target_(std::move(target)) {
    createPartialFileBeside(target_, file_);
    stream_.open(file_->path(), std::ios::binary | std::ios::in | std::ios::out | std::ios::trunc);
    if (!stream_) cannotWrite(target_);
    // Where the system allows it, unlink the open file now, so that not even a killed program leaves it behind.
    std::error_code ignored;
    fs::remove(file_->path(), ignored);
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

}  // namespace ridgeline::io
