#include "io/atomic_file_store.hpp"

#include <algorithm>

#include "io/bytes.hpp"
#include "ridgeline/error.hpp"

namespace ridgeline::io {

namespace fs = std::filesystem;

namespace {

constexpr const char* reserveName = ".reserve";

/// One temporary name serves every file, since writers hold the lock. A file left by a killed writer is reused.
constexpr const char* temporaryName = ".draft";

std::error_code failureOf(const std::function<void()>& work) {
    try {
        work();
        return {};
    } catch (const std::system_error& error) {
        return error.code();
    }
}

}  // namespace

AtomicFileStore::AtomicFileStore(fs::path folder, Write write) : folder_(std::move(folder)), write_(std::move(write)) {}

std::optional<std::string> AtomicFileStore::read(const std::string& name, std::size_t most) const {
    std::error_code cause;
    const fs::file_type type = fs::status(pathOf(name), cause).type();
    if (folder_.empty() || type == fs::file_type::not_found) return std::nullopt;
    // A folder or a device gives bytes that no reader accepts, so that it is treated as a damaged file.
    if (!cause && type != fs::file_type::regular) return "\x01 not a file";
    try {
        return firstBytesOf(pathOf(name), most);
    } catch (const InputError& error) {
        throw std::runtime_error{error.what()};
    }
}

std::vector<std::string> AtomicFileStore::namesEnding(std::string_view ending) const {
    std::vector<std::string> names;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator{folder_, ignored}) {
        if (std::string name = entry.path().filename().string(); name.ends_with(ending) && !name.starts_with('.'))
            names.push_back(std::move(name));
    }
    std::ranges::sort(names);
    return names;
}

platform::FolderLock AtomicFileStore::lockFolder() const {
    if (folder_.empty()) throw std::runtime_error{"there is no home folder; set RIDGELINE_HOME"};
    try {
        fs::create_directories(folder_);
        return platform::FolderLock{folder_};
    } catch (const std::system_error& error) {
        throw std::runtime_error{"cannot write in " + folder_.string() + ": " + error.code().message()};
    }
}

void AtomicFileStore::replace(const std::string& name, std::string_view bytes) const {
    std::error_code ignored;
    // Renaming over a link would replace it, and not what it leads to.
    const fs::path linked = fs::is_symlink(pathOf(name), ignored) ? fs::canonical(pathOf(name), ignored) : fs::path{};
    const fs::path target = linked.empty() ? pathOf(name) : linked;
    const fs::path temporary = target.parent_path() / temporaryName;
    const auto attempt = [&] {
        write_(temporary, bytes);
        platform::renameDurably(temporary, target);
    };
    std::error_code cause = failureOf(attempt);
    if (cause && fs::remove(pathOf(reserveName), ignored)) cause = failureOf(attempt);
    if (!cause) return;
    fs::remove(temporary, ignored);
    throw std::runtime_error{"cannot write " + target.string() + ": " + cause.message()};
}

fs::path AtomicFileStore::setAside(const std::string& name) const {
    fs::path aside = pathOf(name + ".damaged");
    for (int number = 2; fs::exists(aside); ++number) aside = pathOf(name + ".damaged-" + std::to_string(number));
    fs::rename(pathOf(name), aside);
    return aside;
}

void AtomicFileStore::reserve(std::size_t bytes) const {
    std::error_code absent;
    if (fs::file_size(pathOf(reserveName), absent) >= bytes && !absent) return;
    // A failure is ignored, so that whatever did fit stays reserved.
    failureOf([&] { write_(pathOf(reserveName), std::string(bytes, '\n')); });
}

}  // namespace ridgeline::io
