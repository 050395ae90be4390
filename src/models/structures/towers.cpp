// Steeples and windmills.
//
// `parts_` has its origin on the ground at the building's middle, with x along its length. `half_` is half its length
// and width, `walls_` is the height of its eaves, and its `roof` is the height of the top above them. `wallOn(side)` is
// a frame on a wall, with z out of it: side 0 faces +z, and side 1 faces +x.
//
// Shapes are added as parts (part.hpp), in metres with y up. `half` is half a part's size along each axis.
//   add(material, colour, middle, half)       a box
//   stand(material, colour, foot, top, half)  an upright box from `foot` up to y = `top`; `half` is in x and z
//   beam(colour, from, to, halfWidth)         a square bar
//   moved(place, radians, axis)               a builder with its origin at `place`, turned about `axis` (or y)
//   tapered(x, z)                             scales a part's top, relative to its foot
//   round()                                   makes a box an eight-sided prism
#include "models/structures/building_builder.hpp"

namespace ridgeline::models {

void BuildingBuilder::steeple() {
    const bool desert = building_->region == Region::desert;
    const Finish finish = desert || building_->region == Region::snow
                              ? Finish{style_.walls.material, whitePaint}
                              : Finish{PartMaterial::masonry, style_.stone * 1.3f};
    // The tower, with a ledge below the belfry and another above it.
    parts_.stand(finish.material, finish.colour, {0, -towerSizes.foundation, 0}, walls_, half_);
    for (const float height : {walls_ - towerSizes.belfry, walls_})
        parts_.add(PartMaterial::plain, style_.stone, {0, height, 0}, {half_.x + 0.2f, 0.14f, half_.y + 0.2f});
    for (int side = 0; side < 4; ++side) {
        const PartBuilder wall = wallOn(side);
        // Two dark openings in the belfry.
        for (const float x : {-0.7f, 0.7f})
            wall.add(PartMaterial::plain, darkWood * 0.3f, {x, walls_ - towerSizes.belfry / 2, 0},
                     {0.4f, 1.05f, 0.03f});
        window(wall, {0, walls_ * 0.5f}, windowSizes.steeple, /*shuttered=*/false);
    }
    door(wallOn(1), 0, doorSizes.steeple);
    if (desert) {
        dome({0, walls_, 0}, half_.x * 0.9f);
        return;
    }
    // The spire's flared base, the spire, and a gilt rod on top.
    const Colour slate = random_.among("spire", spires);
    parts_.stand(PartMaterial::tiles, slate, {0, walls_, 0}, walls_ + 1.2f, half_ + 0.45f).tapered(0.6f, 0.6f);
    parts_.stand(PartMaterial::tiles, slate, {0, walls_ + 0.8f, 0}, walls_ + building_->roof, half_ * 0.78f)
        .tapered(0.03f, 0.03f)
        .round();
    parts_.beam({0.6f, 0.42f, 0.1f}, {0, walls_ + building_->roof - 0.3f, 0}, {0, walls_ + building_->roof + 1.3f, 0},
                0.05f);
}

void BuildingBuilder::mill() {
    constexpr float narrowing = towerSizes.millTaper;
    const bool wooden = style_.walls.material == PartMaterial::planks || style_.walls.material == PartMaterial::logs;
    // The stone plinth, then the tapering tower.
    parts_.stand(PartMaterial::masonry, style_.stone, {0, -towerSizes.foundation, 0}, towerSizes.millPlinth, half_)
        .round();
    parts_
        .stand(wooden ? PartMaterial::planks : PartMaterial::plaster, wooden ? style_.walls.colour : whitePaint,
               {0, towerSizes.millPlinth, 0}, walls_, half_ * 0.96f)
        .tapered(narrowing, narrowing)
        .round();
    // The cap, in two stages.
    const Colour cap = building_->region == Region::desert ? paleWood : style_.roof.colour;
    parts_.stand(PartMaterial::tiles, cap, {0, walls_, 0}, walls_ + towerSizes.millCap, half_ * 0.78f)
        .tapered(0.72f, 0.72f)
        .round();
    parts_.stand(PartMaterial::tiles, cap, {0, walls_ + towerSizes.millCap, 0}, walls_ + building_->roof, half_ * 0.56f)
        .tapered(0.05f, 0.05f)
        .round();
    door(wallOn(2), 0, doorSizes.mill);
    // One window a side, set in to follow the tower's taper.
    for (int side = 0; side < 4; ++side) {
        const float height = side % 2 == 0 ? 5 : 7.5f;
        const float inset =
            half_.x * (1 - 0.96f * glm::mix(1.0f, narrowing, (height - 3.1f) / (walls_ - towerSizes.millPlinth)));
        window(wallOn(side).moved({0, 0, -inset}), {0, height}, windowSizes.mill, /*shuttered=*/false);
    }

    // The axle, then four sails, each a spar, a cloth and seven crossbars.
    const glm::vec3 hub{0, walls_ + 0.5f, half_.y + 0.35f};
    parts_.beam(darkWood, {0, hub.y, 0}, hub + glm::vec3{0, 0, 0.4f}, 0.25f);
    // The piece keeps its sails in a list of their own, which is turned about `axle`, through `hub`, as it is drawn.
    piece_->hub = parts_.placed(hub);
    piece_->axle = glm::normalize(parts_.placed(alongZ));
    const float length = walls_ - towerSizes.sailClearance;
    const PartBuilder sails{piece_->sails, building_->hash, building_->plot.axis};
    for (int arm = 0; arm < 4; ++arm) {
        const PartBuilder sail = sails.moved(hub, quarterTurn * static_cast<float>(arm), alongZ);
        sail.beam(darkWood, {0, 0, 0.1f}, {0, length, 0.1f}, 0.11f);
        sail.add(PartMaterial::cloth, {0.72f, 0.66f, 0.52f}, {0.85f, length * 0.6f, 0}, {0.8f, length * 0.39f, 0.02f});
        for (int bar = 0; bar <= 6; ++bar) {
            const float y = length * (0.21f + 0.13f * static_cast<float>(bar));
            sail.beam(darkWood, {-0.3f, y, 0.05f}, {1.7f, y, 0.05f}, 0.035f);
        }
    }
}

}  // namespace ridgeline::models
