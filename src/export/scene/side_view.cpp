#include "export/scene/side_view.hpp"

#include "export/texels.hpp"
#include "io/png_writer.hpp"

namespace ridgeline::exporter {
namespace {

constexpr int texelsAcross = 128;

struct Fragment {
    float depth = -1e9f;  ///< Greater is nearer.
    glm::vec4 colour{0};
};

void drawTriangle(const models::Model& model, std::span<const std::uint32_t, 3> triangle, const ModelPaint& paint,
                  std::vector<Fragment>& picture) {
    std::array<models::ModelVertex, 3> corners;
    glm::mat3 onPicture;  // Each column is a corner's texel, and 1.
    glm::vec3 depths;
    for (int k = 0; models::ModelVertex & corner : corners) {
        corner = model.vertices[triangle[static_cast<std::size_t>(k)]];
        const glm::vec3 point = corner.anchor + corner.offset;
        onPicture[k] = {glm::vec2{0.5f + 0.5f * point.x / model.radius, 1 - point.y / model.top} * float{texelsAcross},
                        1};
        depths[k++] = point.z;
    }
    if (std::abs(glm::determinant(onPicture)) < 1e-4f) return;
    const glm::mat3 toWeights = glm::inverse(onPicture);
    const glm::ivec2 first = glm::max(glm::ivec2{glm::min(glm::min(onPicture[0], onPicture[1]), onPicture[2])}, 0);
    const glm::ivec2 last =
        glm::min(glm::ivec2{glm::max(glm::max(onPicture[0], onPicture[1]), onPicture[2])}, texelsAcross - 1);
    for (int j = first.y; j <= last.y; ++j) {
        for (int i = first.x; i <= last.x; ++i) {
            const glm::vec3 weights = toWeights * glm::vec3{glm::vec2{i, j} + 0.5f, 1};
            const int index = j * texelsAcross + i;
            Fragment& fragment = picture[static_cast<std::size_t>(index)];
            const float depth = glm::dot(weights, depths);
            if (glm::any(glm::lessThan(weights, glm::vec3{0})) || depth <= fragment.depth) continue;
            models::ModelVertex at = corners[0];
            at.uv = glm::mat3x2{corners[0].uv, corners[1].uv, corners[2].uv} * weights;
            const float openness = glm::dot(weights, {corners[0].openness, corners[1].openness, corners[2].openness});
            if (const auto colour = paint(at)) fragment = {depth, {*colour * (0.35f + 0.65f * openness), 1}};
        }
    }
}

}  // namespace

std::string sideViewPng(const models::Model& model, const ModelPaint& paint) {
    std::vector<Fragment> picture(std::size_t{texelsAcross} * texelsAcross);
    for (std::size_t k = 0; k < model.indices.size(); k += 3)
        drawTriangle(model, std::span{model.indices}.subspan(k).first<3>(), paint, picture);
    // Transparent texels get the mean colour, or mipmaps would darken the edges.
    glm::vec4 sum{0, 0, 0, 1e-6f};
    for (const Fragment& fragment : picture) sum += fragment.colour;
    std::vector<std::uint8_t> texels;
    for (const Fragment& fragment : picture) {
        const glm::u8vec3 colour = srgbOf(fragment.colour.a > 0 ? fragment.colour : sum / sum.a);
        texels.insert(texels.end(), {colour.r, colour.g, colour.b, byteOf(fragment.colour.a)});
    }
    return io::pngOf(texels, texelsAcross, io::Pixel::rgba);
}

}  // namespace ridgeline::exporter
