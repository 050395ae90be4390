#include "io/bytes.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>

#include "ridgeline/error.hpp"

namespace ridgeline::io {

std::string firstBytesOf(const std::filesystem::path& path, std::size_t most) {
    const auto refusal = [&](const std::string& cause) {
        return InputError{fmt::format("cannot read {}: {}", path.string(), cause)};
    };
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored)) throw refusal("it is a folder");
    std::ifstream in{path, std::ios::binary};
    std::string bytes;
    std::array<char, 16384> block{};
    while (in && bytes.size() < most) {
        in.read(block.data(), static_cast<std::streamsize>(std::min(block.size(), most - bytes.size())));
        bytes.append(block.data(), static_cast<std::size_t>(in.gcount()));
    }
    if (!in.is_open() || in.bad()) throw refusal(std::generic_category().message(errno));
    return bytes;
}

bool isBinary(std::string_view start) {
    const bool isUtf16 = start.starts_with("\xff\xfe") || start.starts_with("\xfe\xff");
    return !isUtf16 && std::ranges::any_of(start, [](char byte) { return static_cast<unsigned char>(byte) < '\t'; });
}

std::uint32_t checksumOf(std::string_view bytes, std::uint32_t before) {
    return static_cast<std::uint32_t>(crc32_z(before, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

}  // namespace ridgeline::io
