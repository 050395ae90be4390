// The tables of a save that hold the logbook.
#pragma once

#include "game/journal/logbook.hpp"
#include "io/toml.hpp"

namespace ridgeline::save {

/// Returns the logbook as TOML tables, leaving out whatever is empty.
[[nodiscard]] std::string logbookText(const game::Logbook& logbook);

/// Reads one table into `logbook`, or returns false if it is not a logbook's. Throws InputError if it is malformed.
bool readLogbookTable(io::TomlTable table, game::Logbook& logbook);

}  // namespace ridgeline::save
