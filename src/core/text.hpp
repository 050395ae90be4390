// Reading what people type, and telling them what was wrong with it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ridgeline {

/// Without spaces at either end, no-break spaces among them.
[[nodiscard]] std::string_view trimmed(std::string_view text);

[[nodiscard]] std::string lowered(std::string_view text);

/// With `?` for each control character, so that a name can neither break a line nor command the terminal.
[[nodiscard]] std::string printable(std::string_view text);

/// In quotes, on one line, and cut short if long.
[[nodiscard]] std::string inQuotes(std::string_view text);

/// "a, b, c"
[[nodiscard]] std::string listed(const std::vector<std::string>& names);

/// The place of `name` among `names`, in any letter case.
/// Otherwise throws InputError, which calls it a `kind` and suggests the nearest.
[[nodiscard]] std::size_t indexAmong(std::string_view name, const std::vector<std::string>& names,
                                     std::string_view kind);

/// A finite number, whatever the locale. Otherwise throws InputError, which starts with `name`.
[[nodiscard]] double parseNumber(std::string_view name, std::string_view text);

}  // namespace ridgeline
