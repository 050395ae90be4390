// What is on a building's walls: doors, windows, timbers, balconies and clutter.
//
// A `wall` has its origin on the ground at the middle of the wall's outer face, with x along it and z out of it.
// `halfSpan` is half its length, and `walls_` is the height of the eaves. A bay is one of a wall's equal divisions. The
// rock material, being mottled, also serves for flowers.
//
// Shapes are added as parts (part.hpp), in metres with y up. `half` is half a part's size along each axis.
//   add(material, colour, middle, half)       a box
//   stand(material, colour, foot, top, half)  an upright box from `foot` up to y = `top`; `half` is in x and z
//   beam(colour, from, to, halfWidth)         a square bar
//   moved(place, radians, axis)               a builder with its origin at `place`, turned about `axis` (or y)
//   round()                                   makes a box an eight-sided prism
//   between(name, low, high)                  a random number, fixed by the name and not by the order of calls
//   of(index)                                 a separate set of random numbers for each index
#include "models/structures/building_builder.hpp"

namespace ridgeline::models {

using terrain::StructureKind;

void BuildingBuilder::window(const PartBuilder& wall, glm::vec2 place, glm::vec2 half, bool shuttered) const {
    // The pane, then the sill.
    wall.add(PartMaterial::pane, building_->region == Region::desert ? style_.paint : whitePaint, {place, 0},
             {half, 0.06f});
    wall.add(PartMaterial::plain, style_.trim, {place.x, place.y - half.y - 0.04f, 0.04f},
             {half.x + 0.1f, 0.045f, 0.1f});
    if (!shuttered) return;
    // One wide board behind the pane shows as a shutter on each side. A box of flowers may go in front.
    wall.add(PartMaterial::planks, style_.paint, {place, 0}, {half.x * 1.85f, half.y * 0.97f, 0.045f});
    if (random_.chance("flowers", buildingOdds.flowers) && building_->region != Region::snow) {
        wall.add(
            PartMaterial::rock,
            random_.chance("red", buildingOdds.redFlowers) ? Colour{0.55f, 0.04f, 0.05f} : Colour{0.5f, 0.16f, 0.45f},
            {place.x, place.y - half.y + 0.08f, 0.16f}, {half.x, 0.09f, 0.09f});
    }
}

void BuildingBuilder::door(const PartBuilder& wall, float x, DoorSize size) const {
    const auto [halfWidth, height] = size;
    // The frame, the door itself, and the doorstep.
    wall.stand(PartMaterial::plain, style_.trim, {x, 0, 0}, height + 0.14f, {halfWidth + 0.13f, 0.08f});
    wall.stand(PartMaterial::planks, style_.paint, {x, 0, 0}, height, {halfWidth, 0.1f});
    wall.stand(PartMaterial::rock, style_.stone, {x, -0.3f, 0.35f}, 0.1f, {halfWidth + 0.3f, 0.35f});
}

void BuildingBuilder::porch(const PartBuilder& wall, float x) const {
    const glm::vec3 light{x + 0.95f, 2.05f, 0.2f};
    // A lamp's emitter is {kind, place, random number, {strength, unused}}. `placed` leaves the wall's frame for the
    // building's list of parts.
    if (random_.chance("lantern", buildingOdds.lantern)) {
        wall.add(PartMaterial::lantern, darkWood, light, {0.09f, 0.13f, 0.09f});
        piece_->emitters.push_back({Emitter::Kind::lamp, wall.placed(light + glm::vec3{0, 0, 0.5f}), 0, {0.5f, 0}});
    }
    if (building_->region == Region::desert) {
        if (!random_.chance("awning", buildingOdds.awning)) return;
        // A cloth awning on two poles.
        wall.moved({x, 2.55f, 0.75f}, 0.25f, alongX)
            .add(PartMaterial::cloth, glm::mix(style_.paint, whitePaint, 0.15f) * 1.4f, {}, {1.5f, 0.015f, 0.8f});
        for (const float end : {-1.45f, 1.45f}) wall.beam(paleWood, {x + end, 0, 1.45f}, {x + end, 2.4f, 1.45f}, 0.04f);
    } else if (random_.chance("canopy", buildingOdds.canopy) && walls_ > 3.2f) {
        // A small sloping roof on two brackets.
        wall.moved({x, 2.6f, 0.42f}, -1.05f, alongX)
            .add(style_.roof.material, style_.roof.colour, {}, {1, 0.55f, 0.05f});
        for (const float end : {-0.8f, 0.8f}) wall.beam(darkWood, {x + end, 1.8f, 0}, {x + end, 2.35f, 0.7f}, 0.04f);
    }
}

void BuildingBuilder::timbers(const PartBuilder& wall, float halfSpan, int bays) const {
    const float bay = 2 * halfSpan / static_cast<float>(bays);
    const float foot = hasUpstairs() && random_.chance("plain below", buildingOdds.plainGroundFloor)
                           ? houseSizes.upperFloor
                           : houseSizes.sill;
    // Three horizontal rails, then the posts. An upstairs also gets diagonal braces, and a rail above them.
    for (const float y : {foot, houseSizes.upperFloor, walls_ - 0.1f})
        wall.add(PartMaterial::plain, darkWood, {0, y, 0}, {halfSpan + 0.04f, 0.09f, 0.038f});
    for (int post = 0; post <= bays; ++post) {
        const float x = (bay * static_cast<float>(post) - halfSpan) * (1 - 0.06f / halfSpan);
        wall.stand(PartMaterial::plain, darkWood, {x, foot, 0}, walls_, {0.085f, 0.035f});
        if (!hasUpstairs() || post == bays) continue;
        const float lean = post % 2 == 0 ? 1 : 0;
        wall.beam(darkWood, {x + bay * lean, 2.8f, -0.03f}, {x + bay * (1 - lean), 3.55f, -0.03f}, 0.06f);
    }
    if (hasUpstairs()) wall.add(PartMaterial::plain, darkWood, {0, 3.58f, 0}, {halfSpan, 0.06f, 0.036f});
}

void BuildingBuilder::balcony(const PartBuilder& wall, float halfSpan) const {
    // The floor, the front, and a row of flowers along its top.
    wall.add(PartMaterial::plain, darkWood, {0, 2.8f, 0.45f}, {halfSpan, 0.07f, 0.45f});
    wall.add(PartMaterial::planks, style_.walls.colour * 0.7f, {0, 3.25f, 0.88f}, {halfSpan, 0.4f, 0.025f});
    wall.add(PartMaterial::rock, {0.5f, 0.04f, 0.06f}, {0, 3.68f, 0.96f}, {halfSpan * 0.85f, 0.08f, 0.09f});
}

void BuildingBuilder::clutter(const PartBuilder& wall, float halfSpan) const {
    if (random_.chance("barrel", buildingOdds.barrel))
        wall.stand(PartMaterial::planks, paleWood * 0.7f, {halfSpan - 0.45f, 0, 0.38f}, 0.9f, {0.33f, 0.33f}).round();
    if (random_.chance("firewood", buildingOdds.firewood))
        wall.stand(PartMaterial::logs, paleWood, {-halfSpan + 1.2f, 0, 0.25f}, 0.85f, {0.9f, 0.25f});
}

void BuildingBuilder::face(int side) const {
    const PartBuilder wall = wallOn(side);
    const float halfSpan = side % 2 == 0 ? half_.x : half_.y;
    const int bays = std::max(2, static_cast<int>(halfSpan / random_.between("bay", houseSizes.halfBay)));
    // `endOn` puts the door in the +x end, which is side 1. Otherwise it is in side 0, which faces +z.
    const bool front = side == (building_->endOn ? 1 : 0);
    if (building_->kind == StructureKind::barn) {
        if (front) door(wall, 0, doorSizes.barn);
        return;
    }
    const bool hall = building_->kind == StructureKind::hall;
    const int doorBay = front && !hall ? static_cast<int>(random_.between("door", 0, static_cast<float>(bays))) : -1;
    const bool desert = building_->region == Region::desert;
    const bool shuttered =
        !desert && !hall &&
        random_.chance("shutters", style_.framed ? buildingOdds.shuttersOnFrame : buildingOdds.shutters);
    const glm::vec2 size = hall ? windowSizes.hall
                                : glm::vec2{random_.between("wide", windowSizes.halfWidth),
                                            random_.between("tall", windowSizes.halfHeight)} *
                                      (desert ? windowSizes.desertScale : 1);
    for (int bay = 0; bay < bays; ++bay) {
        const float x = halfSpan * ((2 * static_cast<float>(bay) + 1) / static_cast<float>(bays) - 1);
        const NamedRandom here = random_.of(side * 16 + bay);
        if (bay == doorBay) {
            door(wall, x, doorSizes.house);
            porch(wall, x);
        } else if (front || hall || here.chance("below", buildingOdds.sideWindowBelow)) {
            window(wall, {x, hall ? windowSizes.hallHeight : windowSizes.groundFloorHeight}, size, shuttered);
        }
        if (hasUpstairs() && (front || here.chance("above", buildingOdds.sideWindowAbove)))
            window(wall, {x, windowSizes.upstairsHeight}, size, shuttered);
    }
    // A window in the gable.
    // `roof` is the ridge's height above the eaves. A hipped roof slopes on all four sides, so it has no gable.
    if (side % 2 == 1 && building_->roof > 2 && !style_.hipped)
        window(wall, {0, walls_ + building_->roof * 0.3f}, size * windowSizes.gableScale, /*shuttered=*/false);
    if (style_.framed && !hall) timbers(wall, halfSpan, bays);
    if (building_->region == Region::snow) {
        // White corner boards.
        for (const float end : {-1.0f, 1.0f})
            wall.stand(PartMaterial::plain, whitePaint, {end * (halfSpan - 0.07f), 0.5f, 0}, walls_, {0.1f, 0.03f});
    }
    if (front && building_->region == Region::forest && hasUpstairs()) balcony(wall, halfSpan);
    if (side == (building_->endOn ? 0 : 3)) clutter(wall, halfSpan);
}

}  // namespace ridgeline::models
