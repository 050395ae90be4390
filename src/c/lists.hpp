// What the rest of the C API needs of its lists.
#pragma once

#include "ridgeline/contents.hpp"
#include "ridgeline/ridgeline.h"

namespace ridgeline::c {

/// A new list of rl_river, for the caller to free.
[[nodiscard]] rl_list* riverListOf(const std::vector<RiverCourse>& rivers);

}  // namespace ridgeline::c
