#include "models/structures/camp.hpp"

namespace ridgeline::models {

void drawCamp(SceneryFrame& frame, const glm::dvec3& foot) {
    constexpr float drawDistance = 600;  // Metres.
    constexpr Colour canvas{0.85f, 0.42f, 0.06f};
    constexpr Colour wood{0.16f, 0.1f, 0.05f};
    const float distance = frame.distanceTo(foot);
    if (distance > drawDistance) return;
    Piece piece{.origin = foot};
    const PartBuilder builder{piece.parts, /*hash=*/0};
    // The tent reaches below the ground, so that it does not float on a slope.
    builder
        .addUprightBox(PartMaterial::cloth, canvas, /*foot=*/{3.2f, -0.8f, 0}, /*topY=*/1.35f,
                       /*halfSize=*/{1.5f, 1.1f})
        .tapered(0.02f, 1);
    builder.addBeam(wood, {3.2f, -0.8f, 1.15f}, {3.2f, 3, 1.15f}, /*halfWidth=*/0.03f);
    builder.addBox(PartMaterial::cloth, {0.8f, 0.08f, 0.05f}, /*middle=*/{3.55f, 2.8f, 1.15f},
                   /*halfSize=*/{0.35f, 0.16f, 0.01f});
    piece.sortAndMeasure();
    frame.add(piece, /*size=*/1, /*seen=*/true, /*signals=*/{});
    frame.fire(frame.localOf(foot) + glm::vec3{-1.1f, 0.05f, 0}, /*random=*/0, /*size=*/0.22f, distance);
}

}  // namespace ridgeline::models
