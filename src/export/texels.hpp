// Colours, normals and materials as the bytes of a picture.
#pragma once

#include <array>
#include <glm/ext/vector_uint3_sized.hpp>
#include <glm/glm.hpp>

#include "ridgeline/surface.hpp"

namespace ridgeline::exporter {

template <class T>
using PerMaterial = std::array<T, groundMaterialCount>;

[[nodiscard]] PerMaterial<std::string_view> materialNames();

/// They sum to exactly 255.
[[nodiscard]] PerMaterial<std::uint8_t> weightsOf(const PerMaterial<float>& shares);

[[nodiscard]] glm::u8vec3 srgbOf(glm::vec3 linear);

/// `facing` is right, up the picture and out of it, as OpenGL's normal maps have it.
[[nodiscard]] inline glm::u8vec3 normalTexel(glm::vec3 facing) { return glm::u8vec3{facing * 127.5f + 128.0f}; }

[[nodiscard]] inline std::uint8_t byteOf(float share) {
    return static_cast<std::uint8_t>(std::lround(glm::clamp(share, 0.0f, 1.0f) * 255));
}

[[nodiscard]] inline glm::vec3 vectorOf(const std::array<float, 3>& values) {
    return {values[0], values[1], values[2]};
}

}  // namespace ridgeline::exporter
