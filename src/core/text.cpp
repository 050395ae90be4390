#include "core/text.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <locale>
#include <numeric>
#include <sstream>

#include "core/per_thread.hpp"
#include "ridgeline/error.hpp"

namespace ridgeline {
namespace {

constexpr std::size_t maxShownBytes = 60;

/// Levenshtein's distance.
std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t best = std::min({row[j] + 1, row[j - 1] + 1, diagonal + (letter == b[j - 1] ? 0 : 1)});
            diagonal = row[j];
            row[j] = best;
        }
    }
    return row.back();
}

/// The bytes of the UTF-8 character that `text` starts with, or 1 if it starts with none.
std::size_t characterLength(std::string_view text) {
    // A lead byte starts with as many 1 bits as the character has bytes, and each later byte with exactly one.
    const auto length = static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(text.front())));
    const auto continues = [](char byte) { return std::countl_one(static_cast<unsigned char>(byte)) == 1; };
    return length > 1 && length <= std::min<std::size_t>(text.size(), 4) &&
                   std::ranges::all_of(text.substr(1, length - 1), continues)
               ? length
               : 1;
}

}  // namespace

std::string printable(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const std::string_view character = text.substr(0, characterLength(text));
        // A terminal obeys the controls from 0x80 to 0x9f both as lone bytes and in UTF-8, where 0xc2 leads them.
        const auto code = static_cast<unsigned char>(character.back());
        const bool control =
            (character.size() == 1 || character.front() == '\xc2') && (code < ' ' || (code >= 0x7f && code < 0xa0));
        result += control ? "?" : character;
        text.remove_prefix(character.size());
    }
    return result;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::array<std::string_view, 5> spaces{" ", "\t", "\r", "\n", "\xc2\xa0"};
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view space : spaces) {
            if (text.starts_with(space)) text.remove_prefix(space.size());
            if (text.ends_with(space)) text.remove_suffix(space.size());
        }
    }
    return text;
}

std::string lowered(std::string_view text) {
    std::string result{text};
    for (char& letter : result)
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    return result;
}

std::string inQuotes(std::string_view text) {
    std::size_t end = std::min(text.size(), maxShownBytes);
    // Do not cut in the middle of a UTF-8 character.
    while (end > 0 && end < text.size() && (static_cast<unsigned char>(text[end]) & 0xc0U) == 0x80U) --end;
    return "'" + printable(text.substr(0, end)) + (end < text.size() ? "...'" : "'");
}

std::string listed(const std::vector<std::string>& names) {
    std::string list;
    for (const std::string& name : names) list += (list.empty() ? "" : ", ") + name;
    return list;
}

std::size_t indexAmong(std::string_view name, const std::vector<std::string>& names, std::string_view kind) {
    const std::string typed = lowered(trimmed(name).substr(0, maxShownBytes));
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (names[i].size() == typed.size() && lowered(names[i]) == typed) return i;
    }
    std::size_t nearest = 0;
    std::size_t fewestEdits = maxShownBytes * 2;
    for (std::size_t i = 0; i < names.size(); ++i) {
        const std::size_t edits = editDistance(typed, lowered(names[i]));
        if (edits < fewestEdits) {
            fewestEdits = edits;
            nearest = i;
        }
    }
    const bool close = !names.empty() && fewestEdits <= std::max(typed.size(), names[nearest].size()) / 2;
    throw InputError{"unknown " + std::string{kind} + " " + inQuotes(name) + "; " +
                     (close ? "did you mean " + inQuotes(names[nearest]) + "?" : "use one of " + listed(names))};
}

double parseNumber(std::string_view name, std::string_view text) {
    std::string plain{trimmed(text)};
    constexpr std::string_view typesetMinus = "\xe2\x88\x92";
    if (plain.starts_with(typesetMinus)) plain.replace(0, typesetMinus.size(), "-");
    // A stream, because libc++ has no std::from_chars for doubles before version 20.
    struct Reader : std::istringstream {
        Reader() { imbue(std::locale::classic()); }
    };
    std::istringstream& reader = perThread<Reader>();
    reader.clear();
    reader.str(plain);
    double value = 0;
    const bool decimal = plain.find_first_not_of("0123456789+-.eE") == std::string::npos;
    // Adding 0.0 turns -0 into 0.
    if (decimal && reader >> value && reader.eof() && std::isfinite(value)) return value + 0.0;
    const bool comma = plain.find(',') != std::string::npos;
    throw InputError{std::string{name} + ": " + inQuotes(text) + " is not a finite number" +
                     (comma ? "; write decimals with a point, as in 0.5" : ", such as 12 or -0.5")};
}

}  // namespace ridgeline
