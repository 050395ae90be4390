// A mesh that is written to its file piece by piece.
#pragma once

#include <cstdint>
#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <limits>

namespace ridgeline::exporter {

/// A vertex of a streamed mesh, in metres, with +X east, +Y up and +Z south. It is laid out as the .glb holds it.
struct MeshVertex {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec2 uv;        ///< From the top left of a picture.
    glm::u8vec4 colour;  ///< Linear.
};

/// A mesh too large for memory. Its MeshVertex values, and then its 32-bit indices, are the whole of the file's buffer.
struct StreamedMesh {
    std::uint64_t vertexCount = 0;
    std::uint64_t indexCount = 0;
    glm::vec3 least{std::numeric_limits<float>::max()};  ///< The corners of its bounding box.
    glm::vec3 greatest{std::numeric_limits<float>::lowest()};
};

}  // namespace ridgeline::exporter
