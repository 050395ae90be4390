#include "io/partial_file.hpp"

#include <fmt/format.h>

#include <atomic>
#include <map>
#include <mutex>
#include <random>
#include <string>
#include <vector>

#include "platform/disk.hpp"

namespace ridgeline::io {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view partialPrefix = ".ridgeline-";
constexpr std::string_view partialEnding = ".part";
constexpr std::size_t ownerDigits = 12;

fs::path lockPath(const fs::path& folder, std::string_view owner) {
    return folder / fmt::format("{}{}{}", partialPrefix, owner, partialEnding);
}

void removeAll(const std::vector<fs::path>& files) {
    std::error_code ignored;
    for (const fs::path& file : files) fs::remove(file, ignored);
}

void removeAbandonedFiles(const fs::path& folder) {
    std::map<std::string, std::vector<fs::path>> owned;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator{folder, ignored}) {
        const std::string name = entry.path().filename().string();
        if (!name.starts_with(partialPrefix) || !name.ends_with(partialEnding)) continue;
        const std::size_t digits =
            name.find_first_not_of("0123456789abcdef", partialPrefix.size()) - partialPrefix.size();
        if (digits == ownerDigits) owned[name.substr(partialPrefix.size(), digits)].push_back(entry.path());
    }
    for (const auto& [owner, files] : owned) {
        const platform::FileLock lock = platform::FileLock::onExisting(lockPath(folder, owner));
        if (lock.state() == platform::FileLock::State::held || lock.state() == platform::FileLock::State::noFile)
            removeAll(files);
    }
}

}  // namespace

/// This program's lock in one folder. One lock covers all its files there, so that thousands of finished tiles need not
/// each stay open.
class PartialFile::Owner {
public:
    explicit Owner(fs::path folder) : folder_(std::move(folder)) {
        removeAbandonedFiles(folder_);
        // Retry, since another program that is clearing the folder may lock or delete the new file before we lock it.
        std::random_device random;
        do {
            name_ = fmt::format("{:08x}{:04x}", random(), random() & 0xffffU);
            lock_ = platform::FileLock::onNew(lockPath(folder_, name_));
        } while (lock_.state() == platform::FileLock::State::busy || !fs::exists(lockPath(folder_, name_)));
    }
    Owner(const Owner&) = delete;
    Owner(Owner&&) = delete;
    Owner& operator=(const Owner&) = delete;
    Owner& operator=(Owner&&) = delete;

    ~Owner() {
        lock_ = {};
        removeAll({lockPath(folder_, name_)});
    }

    [[nodiscard]] static std::shared_ptr<Owner> of(const fs::path& folder) {
        static std::mutex mutex;
        static std::map<fs::path, std::weak_ptr<Owner>> owners;
        const std::scoped_lock lock{mutex};
        std::erase_if(owners, [](const auto& entry) { return entry.second.expired(); });
        std::shared_ptr<Owner> owner = owners[folder].lock();
        if (!owner) owners[folder] = owner = std::make_shared<Owner>(folder);
        return owner;
    }

    [[nodiscard]] fs::path nextPath() { return lockPath(folder_, fmt::format("{}-{}", name_, ++files_)); }

private:
    fs::path folder_;
    std::string name_;
    platform::FileLock lock_;
    std::atomic<int> files_ = 0;
};

PartialFile::PartialFile(const fs::path& folder)
    : owner_(Owner::of(folder.empty() ? fs::current_path() : fs::absolute(folder))), path_(owner_->nextPath()) {}

PartialFile::~PartialFile() { removeAll({path_}); }

}  // namespace ridgeline::io
