// The codes and the container of binary glTF 2.0.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string>

namespace ridgeline::exporter::gltf {

// These are OpenGL's.
enum class ComponentType : std::uint16_t { unsignedByte = 5121, unsignedShort = 5123, unsignedInt = 5125, real = 5126 };
enum class BufferTarget : std::uint16_t { vertices = 34962, indices = 34963 };

inline constexpr std::size_t framingBytes = 12 + 8 + 8;

/// All of a .glb that comes before its buffer. Both lengths are multiples of 4.
[[nodiscard]] inline std::string headOf(const std::string& json, std::uint64_t bufferBytes) {
    const auto word = [](std::uint64_t value) {
        const auto bytes = std::bit_cast<std::array<char, 4>>(static_cast<std::uint32_t>(value));
        return std::string{bytes.begin(), bytes.end()};
    };
    return "glTF" + word(2) + word(framingBytes + json.size() + bufferBytes) + word(json.size()) + "JSON" + json +
           word(bufferBytes) + std::string{"BIN\0", 4};
}

}  // namespace ridgeline::exporter::gltf
