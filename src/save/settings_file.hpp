// What is remembered of the player's own tastes, whatever the world.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "game/settings.hpp"

namespace ridgeline::save {

using game::Settings;

/// Returns the settings as TOML, with each number clamped to its range.
[[nodiscard]] std::string settingsText(const Settings& settings);

/// What cannot be read keeps its default, and adds a line to `faults`. Throws only NewerFormat.
[[nodiscard]] Settings readSettings(std::string_view bytes, const std::string& source,
                                    std::vector<std::string>& faults);

/// A three-way merge: `theirs`, with each setting that differs between `before` and `after` taken from
/// `after`.
[[nodiscard]] Settings withChanges(Settings theirs, const Settings& before, const Settings& after);

}  // namespace ridgeline::save
