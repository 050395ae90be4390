// The one table of flags. Reading, checking and --help all follow it.
#pragma once

#include <span>

#include "app/options.hpp"

namespace ridgeline::app {

/// One bit for each Command.
using Commands = unsigned;

constexpr Commands only(Command command) { return 1U << static_cast<unsigned>(command); }

struct Flag {
    std::string_view name;
    std::string_view value;  ///< Empty for a switch.
    Commands commands;
    std::string_view group;
    std::string_view help;
    void (*apply)(Options& options, std::string_view name, std::string_view text);
};

/// In the order in which they are applied.
[[nodiscard]] std::span<const Flag> flags();

}  // namespace ridgeline::app
