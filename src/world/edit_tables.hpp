// Reads and writes a world's edits as TOML tables: a [[feature]] for each feature, and a [[stroke]] for each run of
// dabs (single touches of a brush) that share a brush, a radius and a strength.
#pragma once

#include "io/toml.hpp"
#include "terrain/recipe/edits.hpp"

namespace ridgeline::world {

struct EditTables {
    terrain::Edits edits;
    std::vector<std::size_t> featureLines;  ///< Where each feature's table begins.
};

[[nodiscard]] bool isEditTable(const io::TomlTable& table);

/// Reads the edit tables, and ignores any others. Throws InputError with the line and the cause.
[[nodiscard]] EditTables readEditTables(const io::Toml& file);

/// The edits as TOML, with enough digits to read back exactly. Empty if there are no edits.
[[nodiscard]] std::string editTablesText(const Recipe& recipe);

}  // namespace ridgeline::world
