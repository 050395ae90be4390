// TOML, as people really type and save it.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "ridgeline/error.hpp"

namespace ridgeline::io {

/// A file that a later release wrote. It is not damaged, and must be left as it is.
class NewerFormat : public InputError {
public:
    using InputError::InputError;
};

/// What is wrong with one line.
class LineError : public InputError {
public:
    LineError(const std::string& message, std::size_t number) : InputError(message), line(number) {}

    std::size_t line;  ///< From 1.
};

struct TomlPair {
    std::string key;      ///< In lower case.
    std::string text;     ///< As a flag would take it. An array's items are joined by commas, and arrays by semicolons.
    bool quoted = false;  ///< Whether it was typed in quotes.
    std::size_t line = 0;
};

struct TomlTable {
    std::string name;  ///< In lower case. Each table of an array has the array's name.
    std::size_t line = 0;
    std::vector<TomlPair> pairs;  ///< In the file's order.
};

/// Beyond strict TOML it takes any text that LineReader does, any letter case, curly quotes, and a word, a time or a
/// number such as .5 with no quotes. Whatever is wrong throws InputError, which names the source and the line.
class Toml {
public:
    /// A `format` above `newestFormat` throws NewerFormat. The pair itself is left out of `top`.
    Toml(std::string_view bytes, std::string source, int newestFormat);

    [[nodiscard]] const TomlTable& top() const { return top_; }
    [[nodiscard]] const std::vector<TomlTable>& tables() const { return tables_; }

    /// Adds the source and the line to an InputError that `read` throws.
    void onLine(std::size_t line, const std::function<void()>& read) const;
    [[noreturn]] void refuse(std::size_t line, std::string_view cause) const;

private:
    std::string source_;
    TomlTable top_;
    std::vector<TomlTable> tables_;
};

/// Throws NewerFormat above `newest`, and InputError for what is no format at all. Each starts with `name`.
void requireKnownFormat(std::string_view name, std::string_view text, int newest);

/// In quotes, with escapes. Throws InputError unless it is UTF-8.
[[nodiscard]] std::string tomlString(std::string_view text);

}  // namespace ridgeline::io
