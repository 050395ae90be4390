// Pitched and flat roofs, with their dormers, domes and chimneys.
//
// `builder_` has its origin on the ground at the building's middle, with x along its length. `halfFootprint_` is half
// its length and width, `wallHeight_` is the height of its eaves, and its `roofHeight` is the height of the top above
// them. `wallFrame(side)` is a frame on a wall, with z out of it: side 0 faces +z, and side 1 faces +x.
//
// Shapes are added as parts (part.hpp), in metres with y up.
//   addUprightBox(...)                 stands on `foot` and reaches y = `topY`; its `halfSize` is in x and z
//   childFrame(origin, radians, axis)  a builder moved to `origin`, and turned about `axis` (or y)
//   tapered(x, z)                      scales a part's top, relative to its foot
//   tilted(radians, axis)              turns a part about an axis of its own
//   between(name, low, high)           a random number, fixed by the name and not by the order of calls
#include "models/structures/building_builder.hpp"

namespace ridgeline::models {

using terrain::StructureKind;

/// The origin of `parts` is level with the eaves, under the ridge's middle. `half` is half the walls' length and width,
/// and `eaves` is the overhang.
void BuildingBuilder::addGabledRoof(const PartBuilder& parts, glm::vec2 half, float rise, float eaves) const {
    // A wedge of wall, which makes the triangle at each end.
    parts.addUprightBox(style_.walls.material, style_.walls.colour, /*foot=*/{}, rise, half).tapered(1, 0);
    const float thickness =
        style_.roof.material == PartMaterial::thatch ? roofSizes.thatchHalfThickness : roofSizes.tileHalfThickness;
    const float pitch = std::atan2(rise, half.y);
    const float slope = (half.y + eaves) / std::cos(pitch);
    // The two slopes. Unless thatched, each has a trim board along both ends.
    for (const float turn : {0.0f, 2 * quarterTurn}) {
        const PartBuilder slab = parts.childFrame({0, rise, 0}, turn).childFrame({}, pitch - quarterTurn, alongX);
        slab.addBox(style_.roof.material, style_.roof.colour, /*middle=*/{0, thickness * 0.5f - slope / 2, thickness},
                    /*halfSize=*/{half.x + eaves * 0.8f, slope / 2 + thickness * 0.5f, thickness});
        if (style_.roof.material == PartMaterial::thatch) continue;
        for (const float end : {-1.0f, 1.0f})
            slab.addBox(PartMaterial::plain, style_.trim, /*middle=*/{end * (half.x + eaves * 0.8f), -slope / 2, 0.02f},
                        /*halfSize=*/{0.04f, slope / 2, 0.13f});
    }
    // The cap along the ridge.
    parts.addBox(PartMaterial::plain, style_.roof.colour * 0.7f, /*middle=*/{0, rise + thickness * 1.9f, 0},
                 /*halfSize=*/{half.x + eaves * 0.8f + 0.02f, thickness * 1.2f, thickness * 1.5f});
}

void BuildingBuilder::addPitchedRoof() const {
    const float rise = building_->roofHeight;
    // A hipped roof slopes on all four sides.
    if (style_.hipped) {
        const glm::vec2 half = halfFootprint_ + style_.eavesOverhang;
        builder_
            .addUprightBox(style_.roof.material, style_.roof.colour, /*foot=*/{0, wallHeight_ - 0.2f, 0},
                           /*topY=*/wallHeight_ + rise + 0.2f, half)
            .tapered(1 - 0.8f * half.y / half.x, 0.02f);
    } else {
        addGabledRoof(builder_.childFrame({0, wallHeight_, 0}), halfFootprint_, rise, style_.eavesOverhang);
    }
    if (building_->kind != StructureKind::house || rise < roofSizes.minRiseForDormers ||
        !random_.chance("dormers", buildingOdds.dormers))
        return;
    // One or two dormers on the +z slope, each with walls, a small gable and a window.
    const int count = halfFootprint_.x > 5 && !style_.hipped ? 2 : 1;
    for (int index = 0; index < count; ++index) {
        const float x = count == 1 ? 0 : halfFootprint_.x * (static_cast<float>(index) * 0.9f - 0.45f);
        const PartBuilder dormer = builder_.childFrame({x, wallHeight_, halfFootprint_.y * 0.5f});
        dormer.addUprightBox(style_.walls.material, style_.walls.colour, /*foot=*/{}, roofSizes.dormerWallHeight,
                             /*halfSize=*/{roofSizes.dormerHalfWidth, halfFootprint_.y * 0.42f});
        addGabledRoof(dormer.childFrame({0, roofSizes.dormerWallHeight, -0.2f}, quarterTurn),
                      {halfFootprint_.y * 0.42f + 0.2f, roofSizes.dormerHalfWidth}, roofSizes.dormerRise,
                      roofSizes.dormerEaves);
        addWindow(dormer.childFrame({0, 0, halfFootprint_.y * 0.42f}), /*place=*/{0, 1.25f}, windowSizes.dormer,
                  /*shuttered=*/false);
    }
}

/// Stacks tapering rings on `foot`. Even the smallest is drawn from afar.
void BuildingBuilder::addDome(glm::vec3 foot, float radius) const {
    /// Both are shares of the dome's radius.
    struct Ring {
        float radius;
        float height;
    };
    constexpr std::array<Ring, 5> profile{{{.radius = 1, .height = 0},
                                           {.radius = 0.97f, .height = 0.4f},
                                           {.radius = 0.76f, .height = 0.8f},
                                           {.radius = 0.4f, .height = 1.08f},
                                           {.radius = 0.02f, .height = 1.3f}}};
    for (std::size_t ring = 0; ring + 1 < profile.size(); ++ring) {
        const float taper = profile[ring + 1].radius / profile[ring].radius;
        builder_
            .addUprightBox(PartMaterial::plain, style_.roof.colour, foot + upright * (profile[ring].height * radius),
                           /*topY=*/foot.y + profile[ring + 1].height * radius,
                           glm::vec2{profile[ring].radius * radius})
            .tapered(taper, taper)
            .octagonal()
            .drawDistance = 3000;
    }
}

void BuildingBuilder::addFlatRoof() const {
    for (int side = 0; side < 4; ++side) {
        const PartBuilder wall = wallFrame(side);
        const float halfWallLength = side % 2 == 0 ? halfFootprint_.x : halfFootprint_.y;
        // The parapet, and a merlon (a raised block) at one end of it.
        wall.addUprightBox(PartMaterial::plaster, style_.walls.colour, /*foot=*/{0, wallHeight_, -0.16f},
                           wallHeight_ + roofSizes.parapetHeight,
                           /*halfSize=*/{halfWallLength, 0.16f});
        wall.addUprightBox(PartMaterial::plaster, style_.walls.colour,
                           /*foot=*/{halfWallLength - 0.3f, wallHeight_ + roofSizes.parapetHeight, -0.3f},
                           wallHeight_ + roofSizes.merlonHeight, /*halfSize=*/{0.3f, 0.3f})
            .tapered(0.5f, 0.5f);
        // The ends of the joists, a metre apart, on two opposite walls.
        for (int joist = 0; side % 2 == 0 && joist < static_cast<int>(halfWallLength * 2); ++joist) {
            wall.addBox(PartMaterial::plain, darkWood * 1.6f,
                        /*middle=*/{static_cast<float>(joist) + 0.6f - halfWallLength, wallHeight_ - 0.3f, 0.15f},
                        /*halfSize=*/{0.07f, 0.07f, 0.25f});
        }
    }
    if (building_->kind == StructureKind::hall || random_.chance("dome", buildingOdds.dome)) {
        addDome(/*foot=*/{0, wallHeight_, 0},
                /*radius=*/halfFootprint_.y * (building_->kind == StructureKind::hall ? 0.8f : 0.55f));
    } else if (random_.chance("shade", buildingOdds.roofShade)) {
        // A cloth sunshade on four poles.
        const PartBuilder shade = builder_.childFrame({halfFootprint_.x - 2, wallHeight_, 0});
        shade
            .addBox(PartMaterial::cloth, random_.oneOf("dye", paints) * 1.6f, /*middle=*/{0, 2.1f, 0},
                    /*halfSize=*/{1.6f, 0.015f, 1.7f})
            .tilted(/*radians=*/0.08f, alongZ);
        for (const glm::vec2 at : {glm::vec2{-1, -1}, {1, -1}, {-1, 1}, {1, 1}})
            shade.addBeam(paleWood, {at.x * 1.5f, 0, at.y * 1.6f}, {at.x * 1.5f, 2.2f, at.y * 1.6f},
                          /*halfWidth=*/0.04f);
    }
}

void BuildingBuilder::addChimney() const {
    const float x = halfFootprint_.x * random_.between("flue", roofSizes.chimneyOffset) *
                    (random_.chance("left", 0.5f) || building_->roofHeight == 0 ? -1 : 1);
    const glm::vec3 top{style_.hipped ? x * 0.5f : x,
                        wallHeight_ + building_->roofHeight + random_.between("stack", roofSizes.chimneyHeight), -0.6f};
    const bool mud = building_->region == Region::desert;
    // The stack, then its cap.
    builder_.addUprightBox(mud ? PartMaterial::plaster : PartMaterial::masonry,
                           mud ? style_.walls.colour : style_.stone, {top.x, wallHeight_, top.z}, top.y,
                           /*halfSize=*/{0.4f, 0.36f});
    builder_.addBox(PartMaterial::plain, style_.stone * 0.5f, top, /*halfSize=*/{0.47f, 0.06f, 0.43f});
    // Smoke.
    if (random_.chance("fire", mud ? buildingOdds.desertFire : buildingOdds.fire))
        piece_->emitters.push_back({.kind = Emitter::Kind::chimney,
                                    .place = builder_.toModelSpace(top),
                                    .random = random_.between("puff", 0, 1)});
}

}  // namespace ridgeline::models
