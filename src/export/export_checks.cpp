#include "export/export_checks.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "world/world_file.hpp"

namespace ridgeline::exporter {

void requireExportable(const world::World& world, std::span<const std::filesystem::path> targets, io::Inputs inputs) {
    world::requireNameable(world);
    std::ranges::copy(world::inputsOf(world), std::back_inserter(inputs));
    std::error_code ignored;
    for (const std::filesystem::path& target : targets) {
        // The targets share a folder, so testing the first is enough for all that do not exist yet.
        if (&target == targets.data() || std::filesystem::exists(target, ignored)) io::requireWritable(target, inputs);
    }
}

void warnOfLeftovers(std::span<const std::filesystem::path> suspects, Exported& result) {
    constexpr std::size_t maxNamed = 12;
    std::set<std::pair<std::ptrdiff_t, std::string>> left;  // By depth, so that models do not crowd out the main files.
    std::error_code ignored;
    for (const std::filesystem::path& file : suspects) {
        if (std::filesystem::exists(file, ignored) && std::ranges::find(result.files, file) == result.files.end())
            left.emplace(std::distance(file.begin(), file.end()), file.filename().string());
    }
    if (left.empty()) return;
    std::vector<std::string> names;
    for (const auto& [depth, name] : left) names.push_back(name);
    if (names.size() > maxNamed) {
        names.resize(maxNamed);
        names.push_back(fmt::format("and {} more", left.size() - maxNamed));
    }
    result.warnings.push_back(
        fmt::format("these are left from an earlier export, and are no part of this one: {}", fmt::join(names, ", ")));
}

}  // namespace ridgeline::exporter
