// The table of flags, in a file for each group. Reading, checking and --help all follow it.
//
// A row is Flag{name, its value as --help shows it, the commands that take it, its group in --help, help, what applies
// it}. A spot is a position, a look, a time and a sky.
#pragma once

#include <span>

#include "app/cli/options.hpp"
#include "core/text.hpp"

namespace ridgeline::app {

/// One bit for each Command.
using Commands = unsigned;

constexpr Commands only(Command command) { return 1U << static_cast<unsigned>(command); }

inline constexpr Commands everyCommand = ~0U;
inline constexpr Commands viewCommands = only(Command::play) | only(Command::shot) | only(Command::replay);
inline constexpr Commands areaCommands = only(Command::map) | only(Command::exportLayer);

using Text = std::string_view;

struct Flag {
    std::string_view name;
    std::string_view value;  ///< Empty for a switch, and in square brackets if it may be left out.
    Commands commands;
    std::string_view group;
    std::string_view help;
    void (*apply)(Options& options, std::string_view name, std::string_view text);

    [[nodiscard]] bool needsValue() const { return !value.empty() && !value.starts_with('['); }
};

/// In the order in which they are applied.
[[nodiscard]] std::span<const Flag> flags();

[[nodiscard]] std::span<const Flag> worldFlags();
[[nodiscard]] std::span<const Flag> exportFlags();
[[nodiscard]] std::span<const Flag> findFlags();
[[nodiscard]] std::span<const Flag> erodeFlags();
[[nodiscard]] std::span<const Flag> viewFlags();
[[nodiscard]] std::span<const Flag> togetherFlags();

/// Throws InputError if the flags for playing together do not go with the rest.
void checkTogether(const Options& options);

/// Once every flag has been applied, opens what they name and fills in Options::world.
void chooseWorld(Options& options);

/// Puts a saved world in the place of the one that was chosen. Its spot gives what the view's flags have left out.
void replaceWorld(const world::WorldSnapshot& snapshot, Options& options);

/// Returns the text as a path, after checking that it can be written.
[[nodiscard]] std::filesystem::path targetFrom(Text text);

}  // namespace ridgeline::app
