#include "models/structures/part.hpp"

#include <stb_easy_font.h>

#include <algorithm>
#include <cstring>
#include <string>

#include "core/hash.hpp"

namespace ridgeline::models {
namespace {

/// A part is dropped where its breadth would cover about half a pixel of a picture 1080 high.
constexpr float drawDistancePerMetre = 3400;

std::string printable(std::string_view text) {
    std::string plain{text};
    std::ranges::replace_if(plain, [](char letter) { return letter < ' ' || letter > '~'; }, '?');
    return plain;
}

}  // namespace

std::vector<std::uint16_t> partIndices(PartShape shape) {
    const PartMesh& mesh = partMeshes.at(static_cast<std::size_t>(shape));
    const int sides = mesh.sides;
    const int bands = mesh.bands;
    const int vertices = mesh.vertexCount();
    std::vector<std::uint16_t> indices;
    const auto add = [&](std::initializer_list<int> corners) {
        for (const int corner : corners) indices.push_back(static_cast<std::uint16_t>(corner % vertices));
    };
    // A prism: two triangles for each side, and a fan over each end.
    for (int k = 0; bands == 0 && k < vertices; k += 2) {
        add({k, k + 1, k + 2, k + 2, k + 1, k + 3});
        if (k >= 4) add({0, k - 2, k, 1, k + 1, k - 1});
    }
    // A ball or a lump: two triangles for each quad between neighbouring parallels.
    for (int quad = 0; quad < sides * bands; ++quad) {
        const int next = quad - quad % sides + (quad + 1) % sides;
        add({quad, quad + sides, next, next, quad + sides, next + sides});
    }
    return indices;
}

void Piece::sortAndMeasure() {
    std::ranges::stable_sort(parts, std::greater{}, &Part::drawDistance);
    for (const std::vector<Part>* list : {&parts, &sails}) {
        for (const Part& part : *list) radius = std::max(radius, glm::length(part.middle) + glm::length(part.halfSize));
    }
}

PartBuilder::PartBuilder(std::vector<Part>& parts, std::uint64_t hash, Vector axis, bool snowy)
    : parts_(&parts),
      hash_(hash),
      snowy_(snowy),
      rotation_(glm::angleAxis(static_cast<float>(-std::atan2(axis.z, axis.x)), upright)) {}

PartBuilder PartBuilder::childFrame(glm::vec3 origin, float radians, glm::vec3 axis) const {
    return childFrame(origin, glm::angleAxis(radians, axis));
}

PartBuilder PartBuilder::childFrame(glm::vec3 origin, glm::quat rotation) const {
    PartBuilder builder = *this;
    builder.origin_ = toModelSpace(origin);
    builder.rotation_ = rotation_ * rotation;
    return builder;
}

Part& PartBuilder::addBox(PartMaterial material, Colour colour, glm::vec3 middle, glm::vec3 halfSize) const {
    // The median of the three half sizes, so that a thin rod is dropped sooner than a thin wall.
    const float breadth = halfSize.x + halfSize.y + halfSize.z - std::min({halfSize.x, halfSize.y, halfSize.z}) -
                          std::max({halfSize.x, halfSize.y, halfSize.z});
    return parts_->emplace_back(Part{.middle = toModelSpace(middle),
                                     .halfSize = halfSize,
                                     .rotation = rotation_,
                                     .colour = colour,
                                     .material = material,
                                     .snowy = snowy_,
                                     .random = unitFloat(mixBits(hash_ + parts_->size())),
                                     .drawDistance = breadth * drawDistancePerMetre});
}

Part& PartBuilder::addUprightBox(PartMaterial material, Colour colour, glm::vec3 foot, float topY,
                                 glm::vec2 halfSize) const {
    return addBox(material, colour, /*middle=*/{foot.x, (foot.y + topY) / 2, foot.z},
                  /*halfSize=*/{halfSize.x, (topY - foot.y) / 2, halfSize.y});
}

Part& PartBuilder::addBeam(Colour colour, glm::vec3 from, glm::vec3 to, float halfWidth) const {
    const glm::vec3 line = to - from;
    // The box is made upright, then tilted onto the line. A vertical line has no hinge, and any level axis will do.
    const glm::vec3 hinge = glm::cross(upright, line);
    Part& part = addBox(PartMaterial::plain, colour, /*middle=*/(from + to) / 2.0f,
                        /*halfSize=*/{halfWidth, glm::length(line) / 2, halfWidth});
    return part.tilted(std::atan2(glm::length(hinge), line.y),
                       glm::length(hinge) < 1e-5f ? alongX : glm::normalize(hinge));
}

Part& PartBuilder::addEllipsoid(PartMaterial material, Colour colour, glm::vec3 middle, glm::vec3 halfSize,
                                float roundness) const {
    Part& part = addBox(material, colour, middle, halfSize);
    part.shape = PartShape::ball;
    part.roundness = roundness;
    return part;
}

Part& PartBuilder::addCapsule(Colour colour, glm::vec3 from, glm::vec3 to, float radius) const {
    Part& part = addBeam(colour, from, to, radius);
    part.halfSize.y += 0.7f * radius;
    part.shape = PartShape::ball;
    part.roundness = 0.55f;
    return part;
}

float PartBuilder::textWidth(std::string_view text, float strokeWidth) {
    return static_cast<float>(stb_easy_font_width(printable(text).data())) * strokeWidth;
}

void PartBuilder::addText(std::string_view text, Colour colour, float strokeWidth) const {
    // Each stroke is four corners of x, y, z and a colour.
    using Stroke = std::array<glm::vec4, 4>;
    constexpr std::size_t maxStrokesPerLetter = 12;
    std::vector<Stroke> strokes(text.size() * maxStrokesPerLetter);
    strokes.resize(static_cast<std::size_t>(stb_easy_font_print(0, 0, printable(text).data(), nullptr, strokes.data(),
                                                                static_cast<int>(strokes.size() * sizeof(Stroke)))));
    // The middle of the text, in strokes' widths. The font's y runs down.
    const glm::vec2 centre{textWidth(text, 0.5f), 3.6f};
    for (const Stroke& stroke : strokes) {
        const glm::vec2 middle = (glm::vec2{stroke[0]} + glm::vec2{stroke[2]}) / 2.0f - centre;
        const glm::vec2 halfSize = (glm::vec2{stroke[2]} - glm::vec2{stroke[0]}) / 2.0f + 0.08f;
        Part& part = addBox(PartMaterial::plain, colour, /*middle=*/glm::vec3{middle.x, -middle.y, 0} * strokeWidth,
                            /*halfSize=*/glm::vec3{halfSize, 0.3f} * strokeWidth);
        part.snowy = false;
    }
}

float NamedRandom::between(std::string_view name, float low, float high) const {
    return low + (high - low) * unitFloat(hashOf(hash_, name));
}

NamedRandom NamedRandom::forIndex(int index) const { return NamedRandom{hashOf(hash_, index, 0)}; }

}  // namespace ridgeline::models
