// Checks of the arguments to the installed API, which throw InputError for bad ones.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "core/box.hpp"
#include "ridgeline/grid.hpp"

namespace ridgeline {

struct Extent;
struct GridWindow;

/// The shortest text that reads back as `value`, whatever the locale.
[[nodiscard]] std::string toText(double value);

/// For messages: "120 m", and "-55, 1146", each to the nearest metre.
[[nodiscard]] std::string metresText(float metres);
[[nodiscard]] std::string placeText(Vector place);

/// Each of these throws InputError. NaN is within no range.
void requireWithin(std::string_view name, double value, double low, double high);
void requireBatch(std::size_t xCount, std::size_t zCount, std::size_t outCount);
/// In these two, `out` is the size of the caller's buffer, which must hold exactly the values asked for.
void requireGrid(const Grid& grid, std::size_t out);
void requireWindow(const GridWindow& window, std::size_t components, std::size_t out);
[[nodiscard]] Box checkedBox(const Extent& extent, double maxSideMetres);

}  // namespace ridgeline
