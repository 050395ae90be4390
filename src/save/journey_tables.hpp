// A journey as the tables of a save and of a ghost file hold it.
#pragma once

#include "game/journal/journey.hpp"
#include "io/toml.hpp"

namespace ridgeline::save {

[[nodiscard]] std::string journeyText(const game::Journey& journey);

/// Returns false if the table is not one of a journey's. Throws InputError.
bool readJourneyTable(const io::TomlTable& table, std::optional<game::Journey>& journey);

/// The tables of a run's splits and trace. Their names begin with `prefix`.
[[nodiscard]] std::string runText(const game::JourneyRun& run, const std::string& prefix);
bool readRunTable(const io::TomlTable& table, const std::string& prefix, game::JourneyRun& run);

}  // namespace ridgeline::save
