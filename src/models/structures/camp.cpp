#include "models/structures/camp.hpp"

namespace ridgeline::models {

void drawCamp(SceneryFrame& frame, const CampView& camp) {
    const glm::dvec3& foot = camp.foot;
    constexpr float drawDistance = 600;  // Metres.
    constexpr Colour canvas{0.85f, 0.42f, 0.06f};
    constexpr Colour stone{0.3f, 0.28f, 0.25f};
    constexpr Colour wood{0.16f, 0.1f, 0.05f};
    const float distance = frame.distanceTo(foot);
    if (distance > drawDistance) return;
    // It stands along the contour from the camper, on a platform of stones that is level with its uphill side.
    const double steepness = glm::length(camp.slope);
    const glm::dvec2 beside =
        3.2 * (steepness > 0.05 ? glm::dvec2{-camp.slope.y, camp.slope.x} / steepness : glm::dvec2{1, 0});
    Piece piece{.origin = foot + glm::dvec3{beside.x, 1.1 * steepness, beside.y}};
    const PartBuilder builder{piece.parts, /*hash=*/0};
    builder.addUprightBox(PartMaterial::masonry, stone, /*foot=*/{0, static_cast<float>(-0.8 - 3 * steepness), 0},
                          /*topY=*/0.05f,
                          /*halfSize=*/{1.25f, 1.3f});
    builder.addUprightBox(PartMaterial::cloth, canvas, /*foot=*/{0, 0, 0}, /*topY=*/1.35f, /*halfSize=*/{1, 1.1f})
        .tapered(0.02f, 1);
    builder.addBeam(wood, {0, 0, 1.15f}, {0, 3, 1.15f}, /*halfWidth=*/0.03f);
    builder.addBox(PartMaterial::cloth, {0.8f, 0.08f, 0.05f}, /*middle=*/{0.35f, 2.8f, 1.15f},
                   /*halfSize=*/{0.35f, 0.16f, 0.01f});
    piece.sortAndMeasure();
    frame.add(piece, /*size=*/1, /*seen=*/true, /*signals=*/{});
    frame.fire(frame.localOf(foot + glm::dvec3{-0.35 * beside.x, 0.05, -0.35 * beside.y}), /*random=*/0, /*size=*/0.22f,
               distance);
}

}  // namespace ridgeline::models
