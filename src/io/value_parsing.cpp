#include "io/value_parsing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/checks.hpp"
#include "core/text.hpp"
#include "io/line_reader.hpp"

namespace ridgeline::io {
namespace {

std::string_view cellText(std::string_view cell) {
    cell = trimmed(cell);
    return cell.size() >= 2 && cell.front() == '"' && cell.back() == '"' ? cell.substr(1, cell.size() - 2) : cell;
}

/// As Excel, Google Sheets, LibreOffice and Numbers write them in English.
constexpr std::array<std::string_view, 17> errorValues{
    "#N/A",    "#DIV/0!",   "#VALUE!",   "#REF!",  "#NAME?",    "#NUM!",    "#NULL!",  "#SPILL!",      "#CALC!",
    "#FIELD!", "#BLOCKED!", "#CONNECT!", "#BUSY!", "#UNKNOWN!", "#PYTHON!", "#ERROR!", "#GETTING_DATA"};

/// In any language one is a # and capitals, as #WERT! and #NV are. A number too wide for its column is a run of #.
bool looksLikeErrorValue(std::string_view cell) {
    return cell.size() > 2 && cell[0] == '#' &&
           cell.find_first_of("abcdefghijklmnopqrstuvwxyz:") == std::string_view::npos &&
           std::string_view{"0123456789+-."}.find(cell[1]) == std::string_view::npos;
}

}  // namespace

void requireNoErrorValue(std::string_view row) {
    row = trimmed(row.substr(std::min(row.size(), row.find_first_not_of(",;"))));
    const std::string_view first = row.substr(0, row.find_first_of(",; \t"));
    if (!looksLikeErrorValue(first)) return;
    // An unlisted one is told from a comment in capitals by its ending or a slash, or by the cell that follows it.
    const std::string_view rest = row.substr(first.size());
    const std::vector<std::string_view> cells = splitAndTrim(rest, ",; \t\"");
    const bool restIsRow = std::ranges::all_of(cells, [](std::string_view cell) {
        return looksLikeErrorValue(cell) || cell.find_first_not_of("0123456789+-.eE") == std::string_view::npos;
    });
    const bool punctuated = first.find_first_of("!?/") != std::string_view::npos;
    const bool listed = std::ranges::find(errorValues, first) != errorValues.end();
    if (listed || (restIsRow && !cells.empty() && (punctuated || rest[0] != ' ' || cells[0][0] == '#'))) {
        throw InputError{inQuotes(first) +
                         " is a spreadsheet's error value; mend that cell, or put a space after the # of a comment"};
    }
}

std::array<std::string_view, 2> splitInTwo(std::string_view name, std::string_view text, std::string_view marks,
                                           std::string_view form) {
    const std::size_t at = text.find_first_of(marks);
    if (at == std::string_view::npos || at != text.find_last_of(marks)) {
        throw InputError{fmt::format("{}: {} is not {}", name, inQuotes(text), form)};
    }
    return {text.substr(0, at), text.substr(at + 1)};
}

double numberWithin(std::string_view name, std::string_view text, double low, double high) {
    const double value = parseNumber(name, text);
    requireWithin(name, value, low, high);
    return value;
}

int integerWithin(std::string_view name, std::string_view text, int low, int high) {
    const double value = numberWithin(name, text, low, high);
    if (value != std::floor(value)) throw InputError{fmt::format("{}: {} is not a whole number", name, value)};
    return static_cast<int>(value);
}

glm::dvec2 placeFrom(std::string_view name, std::string_view text) {
    const auto [x, z] = splitInTwo(name, text, ",", "X,Z, such as 120,-45.5");
    return {numberWithin(name, x, -worldReach, worldReach), numberWithin(name, z, -worldReach, worldReach)};
}

bool isEmptyRow(std::string_view row) { return row.find_first_not_of(",;\" \t") == std::string_view::npos; }

glm::dvec2 placeOnRow(std::string_view row) {
    // Spreadsheets pad a row with empty cells.
    const std::string_view filled = row.substr(0, row.find_last_not_of(",; \t") + 1);
    const std::vector<std::string_view> words = splitAndTrim(filled, " \t");
    // A comma separates the two only if nothing else does, since it might be a decimal mark.
    const bool spaced = words.size() == 2 && !words[0].ends_with(',') && !words[1].starts_with(',');
    const std::string_view mark = filled.find(';') != std::string_view::npos ? ";" : ",";
    const auto [x, z] = spaced && mark == "," ? std::array{words[0], words[1]}
                                              : splitInTwo("place", filled, mark, "two numbers, \"x z\"");
    return {numberWithin("x", cellText(x), -worldReach, worldReach),
            numberWithin("z", cellText(z), -worldReach, worldReach)};
}

Look lookFrom(std::string_view name, std::string_view text) {
    const auto [yaw, pitch] = splitInTwo(name, text, ",", "YAW,PITCH, such as 90,-10");
    return {numberWithin(fmt::format("{} yaw", name), yaw, -1e6, 1e6),
            numberWithin(fmt::format("{} pitch", name), pitch, -maxPitchDegrees, maxPitchDegrees)};
}

glm::ivec2 sizeFrom(std::string_view name, std::string_view text, int most) {
    const auto [width, height] = splitInTwo(name, text, "xX", "WxH, such as 1280x720");
    return {integerWithin(name, width, 1, most), integerWithin(name, height, 1, most)};
}

double hoursFrom(std::string_view name, std::string_view text) {
    const std::size_t cut = std::ranges::count(text, ':') == 2 ? text.rfind(':') : text.size();
    const auto [hour, minute] = splitInTwo(name, text.substr(0, cut), ":", "HH:MM, such as 18:30");
    const int hours = integerWithin(fmt::format("{} hour", name), hour, 0, 24);
    const int most = hours == 24 ? 0 : 59;
    const int seconds =
        cut < text.size() ? integerWithin(fmt::format("{} second", name), text.substr(cut + 1), 0, most) : 0;
    return hours % 24 + (integerWithin(fmt::format("{} minute", name), minute, 0, most) + seconds / 60.0) / 60;
}

std::string clockText(double hours) {
    constexpr long day = 86400;
    const long seconds = (std::lround(hours * 3600) % day + day) % day;
    const std::string text = fmt::format("{:02}:{:02}", seconds / 3600, seconds / 60 % 60);
    return seconds % 60 == 0 ? text : fmt::format("{}:{:02}", text, seconds % 60);
}

std::string pairText(glm::dvec2 pair) { return fmt::format("[{}, {}]", toText(pair.x), toText(pair.y)); }

ParameterValue parameterFrom(std::string_view name, std::string_view text) {
    const auto [key, value] = splitInTwo(name, text, "=", "KEY=VALUE, such as ridge=0.8");
    return {std::string{key}, Recipe{}.setText(key, value).get(key)};
}

}  // namespace ridgeline::io
