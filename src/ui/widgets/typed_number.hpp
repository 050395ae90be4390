// Reads the number that is typed into a slider.
#pragma once

#include <string_view>

namespace ridgeline::ui {

/// It may have a decimal comma, and end in the slider's `unit`. Throws InputError, which starts with `name`, for what
/// is not a number from `low` to `high`, or is ambiguous, as 1,000 is if both 1 and 1000 are in range.
[[nodiscard]] double typedNumber(std::string_view name, std::string_view typed, std::string_view unit, double low,
                                 double high);

}  // namespace ridgeline::ui
