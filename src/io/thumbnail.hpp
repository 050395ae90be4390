// Small copies of pictures.
#pragma once

#include <cstdint>
#include <filesystem>
#include <glm/vec2.hpp>
#include <span>
#include <vector>

namespace ridgeline::io {

/// The largest part at the middle of a picture that has the shape of `wanted`, scaled to that size. Both pictures have
/// red, green and blue bytes, from the top row down.
[[nodiscard]] std::vector<std::uint8_t> thumbnailOf(std::span<const std::uint8_t> rgb, glm::ivec2 size,
                                                    glm::ivec2 wanted);

/// The same of a PNG or a JPEG. It is empty if the file cannot be read.
[[nodiscard]] std::vector<std::uint8_t> thumbnailOf(const std::filesystem::path& file, glm::ivec2 wanted);

}  // namespace ridgeline::io
