#include "platform/disk.hpp"

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

#include <cerrno>
#include <chrono>
#include <cstdio>
#include <system_error>
#include <thread>

namespace ridgeline::platform {

namespace fs = std::filesystem;

namespace {

[[noreturn]] void failWithErrno() { throw std::system_error{errno, std::generic_category()}; }

#ifdef _WIN32

std::FILE* openToWrite(const fs::path& file) { return _wfopen(file.c_str(), L"wb"); }

std::FILE* openToChange(const fs::path& file) { return _wfopen(file.c_str(), L"r+b"); }

std::FILE* openToLock(const fs::path& folder) { return openToWrite(folder / ".lock"); }

bool syncToDisk(std::FILE* file) { return _commit(_fileno(file)) == 0; }

bool mayWrite(const fs::path& file) { return _waccess(file.c_str(), 2) == 0; }

FileLock::State tryLock(std::FILE* file) {
    OVERLAPPED whole{};
    auto* const handle = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file)));
    if (LockFileEx(handle, LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &whole) != 0)
        return FileLock::State::held;
    return GetLastError() == ERROR_LOCK_VIOLATION ? FileLock::State::busy : FileLock::State::unknown;
}

#else

std::FILE* openToWrite(const fs::path& file) { return std::fopen(file.c_str(), "wb"); }

std::FILE* openToChange(const fs::path& file) { return std::fopen(file.c_str(), "r+b"); }

std::FILE* openToLock(const fs::path& folder) { return std::fopen(folder.c_str(), "rb"); }

bool syncToDisk(std::FILE* file) {
#ifdef __APPLE__
    if (fcntl(fileno(file), F_FULLFSYNC) == 0) return true;
#endif
    return fsync(fileno(file)) == 0 || errno == EINVAL;  // EINVAL: the file system cannot sync.
}

bool mayWrite(const fs::path& file) { return access(file.c_str(), W_OK) == 0; }

FileLock::State tryLock(std::FILE* file) {
    if (flock(fileno(file), LOCK_EX | LOCK_NB) == 0) return FileLock::State::held;
    return errno == EWOULDBLOCK ? FileLock::State::busy : FileLock::State::unknown;
}

#endif

std::shared_ptr<std::FILE> owned(std::FILE* file) {
    if (file == nullptr) failWithErrno();
    return {file, [](std::FILE* open) { std::fclose(open); }};
}

}  // namespace

void writeDurably(const fs::path& file, std::string_view bytes) {
    const auto out = owned(openToWrite(file));
    if (std::fwrite(bytes.data(), 1, bytes.size(), out.get()) != bytes.size()) failWithErrno();
    if (std::fflush(out.get()) != 0 || !syncToDisk(out.get())) failWithErrno();
}

void flushToDisk(const fs::path& file) {
    if (!syncToDisk(owned(openToChange(file)).get())) failWithErrno();
}

void renameDurably(const fs::path& from, const fs::path& to) {
#ifdef _WIN32
    if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) == 0) {
        throw std::system_error{static_cast<int>(GetLastError()), std::system_category()};
    }
#else
    fs::rename(from, to);
    // The new name is part of the folder, which has to reach the disk too.
    if (const int folder = open(to.parent_path().c_str(), O_RDONLY); folder >= 0) {
        fsync(folder);
        close(folder);
    }
#endif
}

bool isReadOnly(const fs::path& file) {
    constexpr fs::perms anyWrite = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    return (fs::status(file).permissions() & anyWrite) == fs::perms::none || !mayWrite(file);
}

FileLock::FileLock(std::FILE* file) : open_(owned(file)), state_(tryLock(file)) {}

FileLock FileLock::onNew(const fs::path& file) { return FileLock{openToWrite(file)}; }

FileLock FileLock::onExisting(const fs::path& file) {
    if (std::FILE* open = openToChange(file)) return FileLock{open};
    FileLock none;
    if (errno == ENOENT) none.state_ = State::noFile;
    return none;
}

FolderLock::FolderLock(const fs::path& folder) {
    const auto held = owned(openToLock(folder));
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds{5};
    // Where a file system has no locks, going on without one is better than never saving.
    while (tryLock(held.get()) == FileLock::State::busy) {
        if (std::chrono::steady_clock::now() > deadline) {
            throw std::system_error{std::make_error_code(std::errc::device_or_resource_busy)};
        }
        std::this_thread::sleep_for(std::chrono::milliseconds{2});
    }
    open_ = held;
}

}  // namespace ridgeline::platform
