// Operations written down, so that another document can be given them.
//
// The first line names the operation and its ids, as in "put-feature 7". Whatever it carries follows as the lines of a
// world file: a key, a [[feature]], some [[stroke]] tables, or a whole world that names no folder.
// An operation is one undoable change to a world, and a document holds the world that is being edited. An opening is
// one stay in a world, from entering it until another is opened.
#pragma once

#include "game/document/operation.hpp"
#include "world/heightmap_locations.hpp"

namespace ridgeline::game {

[[nodiscard]] std::string operationText(const Operation& operation);

/// The exact inverse of operationText, for any operation but a Replace. Throws InputError.
[[nodiscard]] Operation readEdit(std::string_view text);

/// Likewise for a Replace, which becomes a new opening. It opens no file that the text names, but only this machine's
/// own copy of the heightmap, which may take seconds.
[[nodiscard]] DocumentContents readWholeWorld(std::string_view text, const world::OwnHeightmaps& own = {});

}  // namespace ridgeline::game
