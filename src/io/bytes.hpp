// What several formats share.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace ridgeline::io {

inline constexpr std::string_view pngSignature = "\x89PNG\r\n\x1a\n";

/// Of UTF-8.
inline constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";

/// The first `most` bytes of a file or a pipe. Throws InputError, which names it and the cause.
[[nodiscard]] std::string firstBytesOf(const std::filesystem::path& path, std::size_t most);

/// Whether the start of a file holds control bytes that no text does. UTF-16 with a byte-order mark is text.
[[nodiscard]] bool isBinary(std::string_view start);

/// CRC-32, as in PNG and zip. `before` is that of the bytes that these follow.
[[nodiscard]] std::uint32_t checksumOf(std::string_view bytes, std::uint32_t before = 0);

/// Reads up to four bytes as a big-endian number.
template <class Byte>
[[nodiscard]] std::uint32_t bigEndian(const Byte* bytes, std::size_t count) {
    std::uint32_t number = 0;
    for (std::size_t i = 0; i < count; ++i) number = number << 8U | static_cast<std::uint8_t>(bytes[i]);
    return number;
}

}  // namespace ridgeline::io
