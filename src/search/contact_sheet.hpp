// The maps of some finds side by side, as one PNG.
#pragma once

#include <filesystem>
#include <span>

#include "search/seed_search.hpp"

namespace ridgeline::search {

/// There must be at least one find, and each must have its picture.
void writeSheet(const std::filesystem::path& target, std::span<const Find> finds);

}  // namespace ridgeline::search
