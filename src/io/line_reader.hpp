// Reads text a line at a time, with its line numbers.
#pragma once

#include <cstdint>
#include <istream>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ridgeline::io {

/// Reads text as people really save it: UTF-8, or UTF-16 with a byte-order mark, and any kind of line ending.
class LineReader {
public:
    static constexpr std::size_t longestLine = 4096;

    /// `source` names the text in errors. `in` must outlive the reader.
    LineReader(std::istream& in, std::string source);

    /// The next line that holds anything but spaces and a `#` comment, without those.
    [[nodiscard]] std::optional<std::string> next();

    /// The next line, whatever it holds, without its ending.
    [[nodiscard]] std::optional<std::string> nextWithComments();

    /// Whether another line has begun to arrive. This does not wait for one.
    [[nodiscard]] bool ready();

    /// "source, line 3"
    [[nodiscard]] std::string where() const;

private:
    enum class Encoding : std::uint8_t { utf8, utf16Little, utf16Big };

    [[nodiscard]] std::optional<char32_t> nextCodeUnit();
    [[nodiscard]] std::optional<std::string> nextRaw();

    std::streambuf* in_;
    std::string source_;
    Encoding encoding_ = Encoding::utf8;
    std::size_t lineNumber_ = 0;
    bool afterCarriageReturn_ = false;
    std::optional<char32_t> unread_;  ///< The unit that ready() looked at.
};

/// Without a `#` comment or spaces at either end, and with no-break spaces as plain ones.
[[nodiscard]] std::string withoutComment(std::string line);

/// The pieces between any of `separators`, trimmed, leaving out empty ones.
[[nodiscard]] std::vector<std::string_view> splitAndTrim(std::string_view text, std::string_view separators);

}  // namespace ridgeline::io
