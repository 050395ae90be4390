#include "io/toml.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <array>
#include <set>
#include <sstream>

#include "core/checks.hpp"
#include "core/text.hpp"
#include "io/line_reader.hpp"
#include "io/value_parsing.hpp"

namespace ridgeline::io {
namespace {

bool isAscii(std::string_view text) {
    return std::ranges::all_of(text, [](char letter) { return static_cast<unsigned char>(letter) < 0x80; });
}

/// The kind of TOML value that `text` is, if any.
toml::node_type tomlTypeOf(std::string_view text) {
    try {
        return toml::parse("v = " + std::string{text})["v"].type();
    } catch (const toml::parse_error&) {
        return toml::node_type::none;
    }
}

std::string_view beforeComment(std::string_view text) { return trimmed(text.substr(0, text.find('#'))); }

/// Rewrites lenient TOML as strict TOML, line for line, so that toml++'s line numbers match the user's editor.
class TomlNormaliser {
public:
    std::set<std::size_t> bareLines;  ///< Those whose value was given quotes here.

    /// Returns the strict form of one line: a table's header, part of an array, or a key and its value.
    std::string line(std::string_view typed, std::size_t number) {
        const std::size_t equals = typed.find('=');
        const std::string_view content = beforeComment(typed);
        // Drop the Markdown code fence that a chat program puts round a pasted file.
        if (content.starts_with("```")) return {};
        if (equals > typed.find('#') || equals == std::string_view::npos || content.starts_with('[')) {
            return openArrays_ > 0 || content.empty() ? arrayPart(content) : header(content);
        }
        if (openArrays_ > 0) throw InputError{"the [ of an earlier line has no ]"};
        const std::string_view name = trimmed(typed.substr(0, equals));
        const std::string_view rest = trimmed(typed.substr(equals + 1));
        if (name.empty()) throw InputError{"there is no key before the ="};
        if (beforeComment(rest).empty()) throw InputError{inQuotes(name) + " has no value after its ="};
        return key(name) + " = " + value(rest, number);
    }

private:
    static constexpr std::string_view keyLetters = "abcdefghijklmnopqrstuvwxyz0123456789_-. ";

    static bool isPlainKey(std::string_view name) {
        return !name.empty() && !name.starts_with('.') && name.size() < 100 &&
               lowered(name).find_first_not_of(keyLetters) == std::string::npos;
    }

    static std::string header(std::string_view content) {
        const std::size_t first = std::min(content.find_first_not_of('['), content.size());
        const std::string_view name = trimmed(content.substr(first, content.find_last_not_of(']') + 1 - first));
        if (first == 0 || first > 2 || !isPlainKey(name)) {
            throw InputError{inQuotes(content) + " is not KEY = VALUE, such as ridge = 0.8"};
        }
        return std::string{content};
    }

    static std::string key(std::string_view name) {
        if (isPlainKey(name) && name.find(' ') == std::string_view::npos) return std::string{name};
        const bool quoted = name.size() > 1 && name.front() == name.back() && (name[0] == '"' || name[0] == '\'');
        return tomlString(quoted ? name.substr(1, name.size() - 2) : name);
    }

    /// Checks one line's part of an array, and counts the brackets that it leaves open.
    std::string arrayPart(std::string_view content) {
        if (!isAscii(content) || content.find('}') != std::string_view::npos) {
            throw InputError{inQuotes(content) + " is not a list of numbers, such as [120, -45.5]"};
        }
        openArrays_ += std::ranges::count(content, '[');
        openArrays_ -= std::min(openArrays_, std::ranges::count(content, ']'));
        return std::string{content};
    }

    /// Returns the strict form of what follows the =. All but arrays, integers and numbers with _ become strings.
    std::string value(std::string_view rest, std::size_t number) {
        constexpr std::array<std::pair<std::string_view, std::string_view>, 5> quotes{
            {{"\"", "\""}, {"'", "'"}, {"\u201c", "\u201d"}, {"\u2018", "\u2019"}, {"\u201e", "\u201c"}}};
        for (const auto& [opening, closing] : quotes) {
            if (rest.starts_with(opening)) return quotedValue(rest, opening.size(), closing);
        }
        const std::string_view bare = beforeComment(rest);
        if (bare.starts_with('[')) return arrayPart(bare);
        const bool mayBeNumber = isAscii(bare) && bare.find_first_of("0123456789+-") == 0;
        const toml::node_type type = mayBeNumber ? tomlTypeOf(bare) : toml::node_type::none;
        // A fraction keeps its digits as they were typed, unless it has separators that only TOML reads.
        const bool separated = type == toml::node_type::floating_point && bare.find('_') != std::string_view::npos;
        if (type == toml::node_type::integer || separated) return std::string{bare};
        bareLines.insert(number);
        return tomlString(bare);
    }

    /// Returns a quoted value as a TOML string. `start` is the length of its opening quote, in bytes.
    static std::string quotedValue(std::string_view rest, std::size_t start, std::string_view closing) {
        for (auto end = rest.find(closing, start); end != std::string_view::npos; end = rest.find(closing, end + 1)) {
            const std::string_view inner = rest.substr(start, end - start);
            const std::size_t backslashes = inner.size() - (inner.find_last_not_of('\\') + 1);
            const bool escaped = closing == "\"" && backslashes % 2 == 1;
            if (escaped || !beforeComment(rest.substr(end + closing.size())).empty()) continue;
            const std::string_view whole = rest.substr(0, end + closing.size());
            const bool strict = start == 1 && tomlTypeOf(whole) == toml::node_type::string;
            return strict ? std::string{whole} : tomlString(inner);
        }
        throw InputError{inQuotes(rest) + " does not end with its closing quote"};
    }

    std::ptrdiff_t openArrays_ = 0;
};

std::string scalarText(const toml::node& node) {
    if (const auto* text = node.as_string()) return text->get();
    if (const auto* whole = node.as_integer()) return std::to_string(whole->get());
    if (const auto* number = node.as_floating_point()) return toText(number->get());
    throw InputError{"the value is not a number, a word or a list of those"};
}

std::string rowText(const toml::node& node) {
    if (!node.is_array()) return scalarText(node);
    std::string text;
    for (const toml::node& item : *node.as_array()) text += (text.empty() ? "" : ",") + scalarText(item);
    return text;
}

/// A value as a flag would take it: commas join the items of an array, and a semicolon ends each inner array.
std::string valueText(const toml::node& node) {
    if (!node.is_array() || !node.is_homogeneous(toml::node_type::array)) return rowText(node);
    std::string text;
    for (const toml::node& row : *node.as_array()) text += rowText(row) + ';';
    return text;
}

bool holdsTables(const toml::node& node) { return node.is_table() || node.is_array_of_tables(); }

/// Leaves out tables, which only the top of a file may hold.
TomlTable pairsOf(const Toml& file, std::string_view name, const toml::table& table,
                  const std::set<std::size_t>& bareLines) {
    TomlTable result{lowered(name), table.source().begin.line};
    for (const auto& [key, held] : table) {
        const toml::node& node = held;
        if (name.empty() && holdsTables(node) && !key.empty()) continue;
        const std::size_t line = node.source().begin.line;
        TomlPair pair{lowered(key.str()), "", node.is_string() && !bareLines.contains(line), line};
        file.onLine(line, [&] { pair.text = valueText(node); });
        result.pairs.push_back(std::move(pair));
    }
    std::ranges::sort(result.pairs, {}, &TomlPair::line);
    std::set<std::string_view> seen;
    for (const TomlPair& pair : result.pairs) {
        if (!seen.insert(pair.key).second) file.refuse(pair.line, inQuotes(pair.key) + " is given twice");
    }
    return result;
}

/// Checks a `format` line before the file is parsed, since the rest of a later format might not parse at all.
void checkFormat(std::string_view line, int newest, const std::string& where) {
    const std::vector<std::string_view> pieces = splitAndTrim(line, "=\"'");
    if (pieces.empty() || lowered(pieces[0]) != "format") return;
    requireKnownFormat(where + ": format", pieces.size() == 2 ? pieces[1] : line, newest);
}

}  // namespace

void requireKnownFormat(std::string_view name, std::string_view text, int newest) {
    const double format = parseNumber(name, text);
    if (format > newest && format == std::floor(format)) {
        throw NewerFormat{fmt::format("{} {} is from a newer Ridgeline; this one reads up to format {}", name,
                                      toText(format), newest)};
    }
    std::ignore = integerWithin(name, text, 1, newest);
}

Toml::Toml(std::string_view bytes, std::string source, int newestFormat) : source_(std::move(source)) {
    std::istringstream in{std::string{bytes}};
    LineReader lines{in, source_};
    TomlNormaliser normaliser;
    std::string strict;
    std::size_t number = 0;
    while (const std::optional<std::string> typed = lines.nextWithComments()) {
        std::string line;
        onLine(++number, [&] { line = normaliser.line(*typed, number); });
        checkFormat(line, newestFormat, lines.where());
        strict += line + '\n';
    }
    toml::table root;
    try {
        root = toml::parse(strict);
    } catch (const toml::parse_error& error) {
        const std::string_view cause = error.description();
        refuse(std::min<std::size_t>(error.source().begin.line, number), cause.substr(cause.find(": ") + 2));
    }
    top_ = pairsOf(*this, "", root, normaliser.bareLines);
    std::erase_if(top_.pairs, [](const TomlPair& pair) { return pair.key == "format"; });
    for (const auto& [name, node] : root) {
        if (node.is_table()) tables_.push_back(pairsOf(*this, name, *node.as_table(), normaliser.bareLines));
        if (!node.is_array_of_tables()) continue;
        for (const toml::node& item : *node.as_array()) {
            tables_.push_back(pairsOf(*this, name, *item.as_table(), normaliser.bareLines));
        }
    }
    std::ranges::stable_sort(tables_, {}, &TomlTable::line);
}

void Toml::onLine(std::size_t line, const std::function<void()>& read) const {
    try {
        read();
    } catch (const InputError& error) {
        refuse(line, error.what());
    }
}

void Toml::refuse(std::size_t line, std::string_view cause) const {
    throw LineError{fmt::format("{}, line {}: {}", source_, line, cause), line};
}

std::string tomlString(std::string_view text) {
    std::string result = "\"";
    for (const char letter : text) {
        const auto code = static_cast<unsigned char>(letter);
        if (letter == '"' || letter == '\\') result += '\\';
        // TOML allows the controls from U+0080 as they are, but a terminal that prints the file would obey them.
        const bool highControl = code >= 0x80 && code < 0xa0 && result.ends_with('\xc2');
        if (highControl) result.pop_back();
        result += code < ' ' || code == 0x7f || highControl ? fmt::format("\\u{:04x}", code) : std::string{letter};
    }
    result += '"';
    if (!isAscii(text) && tomlTypeOf(result) != toml::node_type::string) {
        throw InputError{inQuotes(text) + " is not in UTF-8, the encoding that TOML needs"};
    }
    return result;
}

}  // namespace ridgeline::io
