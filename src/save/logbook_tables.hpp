// The tables of a save that hold the logbook.
#pragma once

#include "game/journal/logbook.hpp"
#include "io/toml.hpp"

namespace ridgeline::save {

/// What is empty is left out.
[[nodiscard]] std::string logbookText(const game::Logbook& logbook);

/// Returns false if the table is not one of them. Throws InputError for one that is wrong.
bool readLogbookTable(io::TomlTable table, game::Logbook& logbook);

}  // namespace ridgeline::save
