// The tables of a save that hold the journal.
#pragma once

#include "game/journal/journal.hpp"
#include "io/toml.hpp"

namespace ridgeline::save {

/// Returns the journal and its logbook as TOML tables, leaving out whatever is empty.
[[nodiscard]] std::string journalText(const game::Journal& journal);

/// Reads one table into `journal`. Throws InputError if the table is unknown or malformed.
void readJournalTable(const io::TomlTable& table, game::Journal& journal);

}  // namespace ridgeline::save
