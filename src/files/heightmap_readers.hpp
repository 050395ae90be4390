// One reader for each kind of heightmap. They throw InputError with the cause; the caller adds the file's name.
#pragma once

#include <glm/vec2.hpp>
#include <span>

#include "files/heightmap.hpp"

namespace ridgeline::files {

inline constexpr int mostSamples = 16385;        ///< Along a side.
inline constexpr int mostColourSamples = 8193;   ///< Along a side.
inline constexpr double greatestHeight = 1e5;    ///< Metres, up or down.
inline constexpr double finestCell = 0.001;      ///< Metres.
inline constexpr double coarsestCell = 100'000;  ///< Metres.

/// "1025x1025:u16le"
[[nodiscard]] std::string layoutText(const RawLayout& layout);

}  // namespace ridgeline::files
