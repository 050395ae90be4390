// The tables of a save that hold the journal.
#pragma once

#include "game/journal/journal.hpp"
#include "io/toml.hpp"

namespace ridgeline::save {

/// What is empty is left out.
[[nodiscard]] std::string journalText(const game::Journal& journal);

/// Throws InputError for one that it does not know, or that is wrong.
void readJournalTable(const io::TomlTable& table, game::Journal& journal);

}  // namespace ridgeline::save
