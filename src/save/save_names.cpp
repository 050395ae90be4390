#include "save/save_names.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "io/line_reader.hpp"

namespace ridgeline::save {
namespace {

std::string stemOf(const world::Description& description) {
    const std::string land = description.heightmapDigest ? fmt::format("_{:016x}", *description.heightmapDigest) : "";
    return fmt::format("{}_{}{}", description.preset, world::seedText(description.seed), land);
}

}  // namespace

std::string firstSaveName(const world::Description& description) { return stemOf(description).append(saveEnding); }

std::string suffixedSaveName(const world::Description& description, std::uint64_t suffix) {
    return fmt::format("{}+{:x}{}", stemOf(description), suffix, saveEnding);
}

std::string pictureNameOf(const std::string& saveName) { return saveName.substr(0, saveName.rfind('.')) + ".png"; }

std::optional<world::Description> descriptionFromFileName(std::string_view saveName) {
    const std::vector<std::string_view> parts = io::splitAndTrim(saveName.substr(0, saveName.find_first_of("+.")), "_");
    if (parts.size() < 2 || parts.size() > 3 || std::ranges::count(Recipe::presets(), parts[0]) == 0)
        return std::nullopt;
    world::Description description{Recipe::seedFromText(parts[1]), std::string{parts[0]}};
    if (parts.size() == 3) description.heightmapDigest = std::strtoull(std::string{parts[2]}.c_str(), nullptr, 16);
    return description;
}

}  // namespace ridgeline::save
