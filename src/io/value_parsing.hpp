// Values as flags and scripts both write them. Each reader throws InputError, starting with `name`.
#pragma once

#include <array>
#include <glm/vec2.hpp>
#include <string>
#include <string_view>

#include "core/bearing.hpp"
#include "core/text.hpp"
#include "ridgeline/recipe.hpp"

namespace ridgeline::io {

[[nodiscard]] double numberWithin(std::string_view name, std::string_view text, double low, double high);
[[nodiscard]] int integerWithin(std::string_view name, std::string_view text, int low, int high);

/// `names` are in the order of the choices.
template <class Choice, class Names>
[[nodiscard]] Choice choiceFrom(std::string_view name, std::string_view text, const Names& names) {
    return static_cast<Choice>(indexAmong(text, {names.begin(), names.end()}, name));
}

/// "X,Z", within the world.
[[nodiscard]] glm::dvec2 placeFrom(std::string_view name, std::string_view text);

/// "YAW,PITCH"
[[nodiscard]] Look lookFrom(std::string_view name, std::string_view text);

/// "WxH"
[[nodiscard]] glm::ivec2 sizeFrom(std::string_view name, std::string_view text, int most);

/// Splits `text` at its one character from `marks`. `form` describes the expected text, for the error message.
[[nodiscard]] std::array<std::string_view, 2> splitInTwo(std::string_view name, std::string_view text,
                                                         std::string_view marks, std::string_view form);

/// "HH:MM" or "HH:MM:SS", as hours.
[[nodiscard]] double hoursFrom(std::string_view name, std::string_view text);

/// What hoursFrom reads, to the nearest second.
[[nodiscard]] std::string clockText(double hours);

/// "[120, -45.5]", with every digit.
[[nodiscard]] std::string pairText(glm::dvec2 pair);

/// A parameter's key and a value that it accepts.
struct ParameterValue {
    std::string key;
    double value = 0;
};

/// "KEY=VALUE"
[[nodiscard]] ParameterValue parameterFrom(std::string_view name, std::string_view text);

/// A row of a table of places: x and z, parted by spaces, a comma or a semicolon, and perhaps in quotes.
[[nodiscard]] glm::dvec2 placeOnRow(std::string_view row);

/// Throws InputError if a row starts with a spreadsheet's error value, such as #N/A, which would pass for a comment.
void requireNoErrorValue(std::string_view row);

/// Whether a row has only the marks between cells.
[[nodiscard]] bool isEmptyRow(std::string_view row);

}  // namespace ridgeline::io
