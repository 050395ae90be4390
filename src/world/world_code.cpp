#include "world/world_code.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/assert.hpp"
#include "core/text.hpp"
#include "io/bytes.hpp"
#include "io/line_reader.hpp"
#include "io/value_parsing.hpp"

namespace ridgeline::world {
namespace {

constexpr std::string_view codeMark = "ridgeline";
constexpr std::string_view base32Letters = "abcdefghijklmnopqrstuvwxyz234567";
constexpr std::size_t longestMessage = 2 * longestCode;  ///< With room for words around it, and for line breaks.

/// Cuts a run of `fromBits`-bit numbers into `toBits`-bit ones, filling out the last with zeros.
std::string regrouped(std::string_view numbers, unsigned fromBits, unsigned toBits) {
    RIDGELINE_ASSERT(fromBits <= 8 && toBits > 0 && toBits <= 8);
    std::string result;
    unsigned bits = 0;
    unsigned bitsHeld = 0;
    const auto emit = [&](unsigned number) { result += static_cast<char>(number & ((1U << toBits) - 1)); };
    for (const char number : numbers) {
        bits = bits << fromBits | static_cast<unsigned char>(number);
        for (bitsHeld += fromBits; bitsHeld >= toBits; bitsHeld -= toBits) emit(bits >> (bitsHeld - toBits));
    }
    if (bitsHeld > 0) emit(bits << (toBits - bitsHeld));
    return result;
}

/// Appends the text's CRC-32, and returns the whole as 5-bit numbers, one in each char.
std::string encodeWithChecksum(std::string text) {
    const std::uint32_t checksum = io::checksumOf(text);
    for (const unsigned shift : {24U, 16U, 8U, 0U}) text += static_cast<char>(checksum >> shift);
    return regrouped(text, /*fromBits=*/8, /*toBits=*/5);
}

/// The inverse of `encodeWithChecksum`. Returns nothing if the checksum does not match.
std::optional<std::string> decodeIfIntact(std::string_view digits) {
    const std::size_t bytes = digits.size() * 5 / 8;
    if (bytes <= sizeof(std::uint32_t)) return std::nullopt;
    std::string text = regrouped(digits, /*fromBits=*/5, /*toBits=*/8).substr(0, bytes - sizeof(std::uint32_t));
    if (encodeWithChecksum(text) != digits) return std::nullopt;
    return text;
}

/// From the format's number on, in lower case. Empty if there is no code.
std::string codeIn(std::string_view text) {
    const std::string lower = lowered(text.substr(0, longestMessage));
    for (auto at = lower.find(codeMark); at != std::string::npos; at = lower.find(codeMark, at + 1)) {
        const std::size_t number = at + codeMark.size();
        const std::size_t colon = lower.find_first_not_of("0123456789", number);
        if (colon != number && colon != std::string::npos && lower[colon] == ':') return lower.substr(number);
    }
    return {};
}

/// Rounds to a multiple of 1 / `parts`. Adding 0.0 turns -0 into 0.
double roundedTo(double value, double parts) { return std::round(value * parts) / parts + 0.0; }

[[noreturn]] void refuseLongCode() {
    throw InputError{fmt::format(
        "this world has too many edits for a code of {} characters; save it as a world file, and send the file",
        longestCode)};
}

}  // namespace

std::string worldCode(WorldSnapshot snapshot) {
    // A dab is one touch of a brush. Each takes more than a character, so refuse before building the text.
    if (RecipeAccess::editsOf(snapshot.world.recipe).dabs.size() > longestCode) refuseLongCode();
    constexpr double perMetre = 1000;  // Steps to which the spot is rounded.
    constexpr double perDegree = 100;
    SpawnPoint& spot = snapshot.spot;
    if (spot.place) spot.place = {roundedTo(spot.place->x, perMetre), roundedTo(spot.place->y, perMetre)};
    if (spot.altitude) spot.altitude = roundedTo(*spot.altitude, perMetre);
    if (spot.look)
        spot.look = {roundedTo(std::fmod(spot.look->yaw, 360), perDegree), roundedTo(spot.look->pitch, perDegree)};
    const std::string brief = sharedWorldText(snapshot, Wording::brief);
    // Shorten the text by dropping the spaces round each equals sign.
    std::string text;
    for (const std::string_view line : io::splitAndTrim(brief, "\n")) {
        const std::size_t equals = line.find(" = ");
        text += text.empty() ? "" : "\n";
        text += equals == std::string_view::npos
                    ? std::string{line}
                    : fmt::format("{}={}", line.substr(0, equals), line.substr(equals + 3));
    }
    std::string code = fmt::format("{}{}:", codeMark, formatOf(snapshot.world));
    for (const char digit : encodeWithChecksum(text)) code += base32Letters[static_cast<std::size_t>(digit)];
    if (code.size() > longestCode) refuseLongCode();
    return code;
}

bool holdsCode(std::string_view text) { return !codeIn(text).empty(); }

Description readCode(std::string_view text) {
    const std::string code = codeIn(text);
    const std::size_t colon = code.find(':');
    if (code.empty()) throw InputError{inQuotes(text) + " is not a world code, which begins with ridgeline1:"};
    constexpr std::size_t maxFormatDigits = 9;
    const std::string header = "format = " + code.substr(0, std::min(colon, maxFormatDigits)) + "\n";
    std::ignore = readWorld(header, "the world code");  // Throws if the format is too new, before any decoding.

    // A code may be broken by white space and followed by other words, so try the checksum at each break.
    std::string digits;
    constexpr int maxBreaks = 400;
    int breaks = 0;
    for (const char letter : code.substr(colon + 1) + ' ') {
        if (const std::size_t digit = base32Letters.find(letter); digit != std::string_view::npos) {
            digits += static_cast<char>(digit);
            continue;
        }
        if (const auto lines = decodeIfIntact(digits)) {
            Description description = readWorld(header + *lines, "the world code");
            description.shared = true;
            return description;
        }
        const bool isWhiteSpace = trimmed({&letter, 1}).empty();
        if (!isWhiteSpace || ++breaks > maxBreaks) break;
    }
    throw InputError{"the world code is cut short or mistyped; copy the whole of it again"};
}

}  // namespace ridgeline::world
