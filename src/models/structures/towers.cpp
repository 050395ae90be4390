// Steeples and windmills.
//
// `builder_` has its origin on the ground at the building's middle, with x along its length. `halfFootprint_` is half
// its length and width, `wallHeight_` is the height of its eaves, and its `roofHeight` is the height of the top above
// them. `wallFrame(side)` is a frame on a wall, with z out of it: side 0 faces +z, and side 1 faces +x.
//
// Shapes are added as parts (part.hpp), in metres with y up.
//   addUprightBox(...)                 stands on `foot` and reaches y = `topY`; its `halfSize` is in x and z
//   childFrame(origin, radians, axis)  a builder moved to `origin`, and turned about `axis` (or y)
//   tapered(x, z)                      scales a part's top, relative to its foot
#include "models/structures/building_builder.hpp"

namespace ridgeline::models {

void BuildingBuilder::buildSteeple() {
    const bool desert = building_->region == Region::desert;
    const Finish finish = desert || building_->region == Region::snow
                              ? Finish{style_.walls.material, whitePaint}
                              : Finish{PartMaterial::masonry, style_.stone * 1.3f};
    // The tower, with a ledge below the belfry and another above it.
    builder_.addUprightBox(finish.material, finish.colour, /*foot=*/{0, -towerSizes.foundationDepth, 0}, wallHeight_,
                           halfFootprint_);
    for (const float height : {wallHeight_ - towerSizes.belfryHeight, wallHeight_})
        builder_.addBox(PartMaterial::plain, style_.stone, /*middle=*/{0, height, 0},
                        /*halfSize=*/{halfFootprint_.x + 0.2f, 0.14f, halfFootprint_.y + 0.2f});
    for (int side = 0; side < 4; ++side) {
        const PartBuilder wall = wallFrame(side);
        // Two dark openings in the belfry.
        for (const float x : {-0.7f, 0.7f})
            wall.addBox(PartMaterial::plain, darkWood * 0.3f,
                        /*middle=*/{x, wallHeight_ - towerSizes.belfryHeight / 2, 0},
                        /*halfSize=*/{0.4f, 1.05f, 0.03f});
        addWindow(wall, /*place=*/{0, wallHeight_ * 0.5f}, windowSizes.steeple, /*shuttered=*/false);
    }
    addDoor(wallFrame(/*side=*/1), /*x=*/0, doorSizes.steeple);
    if (desert) {
        addDome(/*foot=*/{0, wallHeight_, 0}, /*radius=*/halfFootprint_.x * 0.9f);
        return;
    }
    // The spire's flared base, the spire, and a gilt rod on top.
    const Colour slate = random_.oneOf("spire", spireColours);
    builder_
        .addUprightBox(PartMaterial::tiles, slate, /*foot=*/{0, wallHeight_, 0}, /*topY=*/wallHeight_ + 1.2f,
                       /*halfSize=*/halfFootprint_ + 0.45f)
        .tapered(0.6f, 0.6f);
    builder_
        .addUprightBox(PartMaterial::tiles, slate, /*foot=*/{0, wallHeight_ + 0.8f, 0},
                       wallHeight_ + building_->roofHeight,
                       /*halfSize=*/halfFootprint_ * 0.78f)
        .tapered(0.03f, 0.03f)
        .octagonal();
    builder_.addBeam(/*colour=*/{0.6f, 0.42f, 0.1f}, {0, wallHeight_ + building_->roofHeight - 0.3f, 0},
                     {0, wallHeight_ + building_->roofHeight + 1.3f, 0},
                     /*halfWidth=*/0.05f);
}

void BuildingBuilder::buildWindmill() {
    constexpr float narrowing = towerSizes.millTaper;
    const bool wooden = style_.walls.material == PartMaterial::planks || style_.walls.material == PartMaterial::logs;
    // The stone plinth, then the tapering tower.
    builder_
        .addUprightBox(PartMaterial::masonry, style_.stone, /*foot=*/{0, -towerSizes.foundationDepth, 0},
                       towerSizes.millPlinthHeight, halfFootprint_)
        .octagonal();
    builder_
        .addUprightBox(wooden ? PartMaterial::planks : PartMaterial::plaster, wooden ? style_.walls.colour : whitePaint,
                       /*foot=*/{0, towerSizes.millPlinthHeight, 0}, wallHeight_, /*halfSize=*/halfFootprint_ * 0.96f)
        .tapered(narrowing, narrowing)
        .octagonal();
    // The cap, in two stages.
    const Colour cap = building_->region == Region::desert ? paleWood : style_.roof.colour;
    builder_
        .addUprightBox(PartMaterial::tiles, cap, /*foot=*/{0, wallHeight_, 0}, wallHeight_ + towerSizes.millCapHeight,
                       /*halfSize=*/halfFootprint_ * 0.78f)
        .tapered(0.72f, 0.72f)
        .octagonal();
    builder_
        .addUprightBox(PartMaterial::tiles, cap, /*foot=*/{0, wallHeight_ + towerSizes.millCapHeight, 0},
                       wallHeight_ + building_->roofHeight, /*halfSize=*/halfFootprint_ * 0.56f)
        .tapered(0.05f, 0.05f)
        .octagonal();
    addDoor(wallFrame(/*side=*/2), /*x=*/0, doorSizes.mill);
    // One window a side, set in to follow the tower's taper.
    for (int side = 0; side < 4; ++side) {
        const float height = side % 2 == 0 ? 5 : 7.5f;
        const float inset =
            halfFootprint_.x *
            (1 - 0.96f * glm::mix(1.0f, narrowing, (height - 3.1f) / (wallHeight_ - towerSizes.millPlinthHeight)));
        addWindow(wallFrame(side).childFrame({0, 0, -inset}), /*place=*/{0, height}, windowSizes.mill,
                  /*shuttered=*/false);
    }

    // The axle, then four sails, each a spar, a cloth and seven crossbars.
    const glm::vec3 hub{0, wallHeight_ + 0.5f, halfFootprint_.y + 0.35f};
    builder_.addBeam(darkWood, {0, hub.y, 0}, hub + glm::vec3{0, 0, 0.4f}, /*halfWidth=*/0.25f);
    // The piece keeps its sails in a list of their own, which is turned about `axle`, through `hub`, as it is drawn.
    piece_->hub = builder_.toModelSpace(hub);
    piece_->axle = glm::normalize(builder_.toModelSpace(alongZ));
    const float length = wallHeight_ - towerSizes.sailClearance;
    const PartBuilder sails{piece_->sails, building_->hash, building_->plot.axis};
    for (int arm = 0; arm < 4; ++arm) {
        const PartBuilder sail = sails.childFrame(hub, quarterTurn * static_cast<float>(arm), alongZ);
        sail.addBeam(darkWood, {0, 0, 0.1f}, {0, length, 0.1f}, /*halfWidth=*/0.11f);
        sail.addBox(PartMaterial::cloth, /*colour=*/{0.72f, 0.66f, 0.52f}, /*middle=*/{0.85f, length * 0.6f, 0},
                    /*halfSize=*/{0.8f, length * 0.39f, 0.02f});
        for (int bar = 0; bar <= 6; ++bar) {
            const float y = length * (0.21f + 0.13f * static_cast<float>(bar));
            sail.addBeam(darkWood, {-0.3f, y, 0.05f}, {1.7f, y, 0.05f}, /*halfWidth=*/0.035f);
        }
    }
}

}  // namespace ridgeline::models
