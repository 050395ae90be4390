// A world's edits as tables of its file: a [[feature]] for each feature, and a [[stroke]] for each run of like dabs.
#pragma once

#include "io/toml.hpp"
#include "terrain/recipe/edits.hpp"

namespace ridgeline::world {

struct EditTables {
    terrain::Edits edits;
    std::vector<std::size_t> featureLines;  ///< Where each feature's table begins.
};

[[nodiscard]] bool isEditTable(const io::TomlTable& table);

/// It passes over other tables. Throws InputError with the line and the cause.
[[nodiscard]] EditTables readEditTables(const io::Toml& file);

/// With every digit, so that they read back to the same bits. Empty if there are no edits.
[[nodiscard]] std::string editTablesText(const Recipe& recipe);

}  // namespace ridgeline::world
