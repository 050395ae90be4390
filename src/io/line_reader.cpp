#include "io/line_reader.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/text.hpp"
#include "io/bytes.hpp"
#include "ridgeline/error.hpp"

namespace ridgeline::io {
namespace {

constexpr int endOfFile = std::char_traits<char>::eof();

void appendUtf8(char32_t code, std::string& text) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    const unsigned following = 1U + (code >= 0x800 ? 1U : 0U) + (code >= 0x10000 ? 1U : 0U);
    // The lead byte starts with as many one bits as the sequence has bytes. Each following byte holds six bits.
    text += static_cast<char>((0xff80U >> following) | (code >> (6 * following)));
    for (unsigned i = following; i-- > 0;) text += static_cast<char>(0x80U | ((code >> (6 * i)) & 0x3fU));
}

/// Where the line's comment starts, or its length if it has none. A `#` inside a word or quotes starts no comment.
std::size_t commentIn(std::string_view line) {
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (at > 0 && line[at - 1] != ' ' && line[at - 1] != '\t') continue;
        if (line[at] == '#') return at;
        if (line[at] == '"' && line.find('"', at + 1) != std::string_view::npos) at = line.find('"', at + 1);
    }
    return line.size();
}

}  // namespace

LineReader::LineReader(std::istream& in, std::string source) : in_(in.rdbuf()), source_(std::move(source)) {
    // A UTF-16 byte-order mark starts with one of these bytes, neither of which can begin UTF-8.
    const int first = in_->sgetc();
    if (first == 0xff) encoding_ = Encoding::utf16Little;
    if (first == 0xfe) encoding_ = Encoding::utf16Big;
}

std::string LineReader::where() const { return fmt::format("{}, line {}", source_, lineNumber_); }

bool LineReader::ready() {
    if (afterCarriageReturn_ && in_->in_avail() > 0) {
        afterCarriageReturn_ = false;
        if (const std::optional<char32_t> unit = nextCodeUnit(); unit != U'\n') unread_ = unit;
    }
    return unread_ || in_->in_avail() > 0;
}

std::optional<char32_t> LineReader::nextCodeUnit() {
    if (unread_) return std::exchange(unread_, std::nullopt);
    const int first = in_->sbumpc();
    if (first == endOfFile) return std::nullopt;
    if (encoding_ == Encoding::utf8) return static_cast<char32_t>(first);
    const int second = in_->sbumpc();
    if (second == endOfFile) throw InputError{where() + ": the text is UTF-16, and is cut off inside a character"};
    return static_cast<char32_t>(encoding_ == Encoding::utf16Little ? first + second * 256 : first * 256 + second);
}

std::optional<std::string> LineReader::nextRaw() {
    std::string line;
    ++lineNumber_;
    while (std::optional<char32_t> unit = nextCodeUnit()) {
        const bool restOfEnding = std::exchange(afterCarriageReturn_, *unit == '\r') && *unit == '\n';
        if (restOfEnding) continue;
        if (*unit == '\n' || *unit == '\r') return line;
        if (*unit == 0) throw InputError{where() + ": this is not text; save it as UTF-8"};
        if (line.size() >= longestLine)
            throw InputError{fmt::format("{}: it is longer than {} bytes", where(), longestLine)};
        if (encoding_ == Encoding::utf8) {
            line += static_cast<char>(*unit);
            continue;
        }
        // Combine a UTF-16 surrogate pair.
        if ((*unit & 0xfc00U) == 0xd800U)
            unit = 0x10000U + ((*unit & 0x3ffU) << 10U) + (nextCodeUnit().value_or(0) & 0x3ffU);
        appendUtf8(*unit, line);
    }
    return line.empty() ? std::nullopt : std::optional{line};
}

std::optional<std::string> LineReader::nextWithComments() {
    std::optional<std::string> line = nextRaw();
    if (line && line->starts_with(byteOrderMark)) line->erase(0, byteOrderMark.size());
    // Ctrl+Z, which marks the end of a DOS text file.
    if (line && line->ends_with('\x1a')) line->pop_back();
    return line;
}

std::optional<std::string> LineReader::next() {
    while (const std::optional<std::string> line = nextWithComments()) {
        if (std::string content = withoutComment(*line); !content.empty()) return content;
    }
    return std::nullopt;
}

std::string withoutComment(std::string line) {
    constexpr std::string_view noBreakSpace = "\xc2\xa0";
    for (auto at = line.find(noBreakSpace); at != std::string::npos; at = line.find(noBreakSpace)) {
        line.replace(at, noBreakSpace.size(), " ");
    }
    return std::string{trimmed(std::string_view{line}.substr(0, commentIn(line)))};
}

std::vector<std::string_view> splitAndTrim(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    while (!text.empty()) {
        const std::string_view piece = text.substr(0, text.find_first_of(separators));
        if (!trimmed(piece).empty()) pieces.push_back(trimmed(piece));
        text.remove_prefix(std::min(text.size(), piece.size() + 1));
    }
    return pieces;
}

}  // namespace ridgeline::io
