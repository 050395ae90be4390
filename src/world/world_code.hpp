// A world and a spot on one line, for a message to a friend: "ridgeline", the format and ":", then a brief world file
// and its CRC-32 in the base 32 of RFC 4648, which holds nothing that a shell or a chat program would change.
#pragma once

#include "world/world_file.hpp"

namespace ridgeline::world {

inline constexpr std::size_t longestCode = 16000;  ///< Characters.

/// The spot is kept to a millimetre, and to a hundredth of a degree. Throws InputError if the edits do not fit.
[[nodiscard]] std::string worldCode(WorldSnapshot snapshot);

/// Whether there is the start of a code anywhere in `text`.
[[nodiscard]] bool holdsCode(std::string_view text);

/// It may have other words around it, and may have been broken over lines. Throws InputError.
[[nodiscard]] Description readCode(std::string_view text);

}  // namespace ridgeline::world
