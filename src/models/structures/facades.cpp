// What is on a building's walls: doors, windows, timbers, balconies and clutter.
//
// A `wall` has its origin on the ground at the middle of the wall's outer face, with x along it and z out of it.
// `halfWallLength` is half its length, and `wallHeight_` is the height of the eaves. A bay is one of a wall's equal
// divisions. The rock material, being mottled, also serves for flowers.
//
// Shapes are added as parts (part.hpp), in metres with y up.
//   addUprightBox(...)                 stands on `foot` and reaches y = `topY`; its `halfSize` is in x and z
//   childFrame(origin, radians, axis)  a builder moved to `origin`, and turned about `axis` (or y)
//   between(name, low, high)           a random number, fixed by the name and not by the order of calls
#include "models/structures/building_builder.hpp"

namespace ridgeline::models {

using terrain::StructureKind;

void BuildingBuilder::addWindow(const PartBuilder& wall, glm::vec2 place, glm::vec2 half, bool shuttered) const {
    // The pane, then the sill.
    wall.addBox(PartMaterial::pane, building_->region == Region::desert ? style_.paint : whitePaint,
                /*middle=*/{place, 0},
                /*halfSize=*/{half, 0.06f});
    wall.addBox(PartMaterial::plain, style_.trim, /*middle=*/{place.x, place.y - half.y - 0.04f, 0.04f},
                /*halfSize=*/{half.x + 0.1f, 0.045f, 0.1f});
    if (!shuttered) return;
    // One wide board behind the pane shows as a shutter on each side. A box of flowers may go in front.
    wall.addBox(PartMaterial::planks, style_.paint, /*middle=*/{place, 0},
                /*halfSize=*/{half.x * 1.85f, half.y * 0.97f, 0.045f});
    if (random_.chance("flowers", buildingOdds.flowers) && building_->region != Region::snow) {
        wall.addBox(
            PartMaterial::rock,
            random_.chance("red", buildingOdds.redFlowers) ? Colour{0.55f, 0.04f, 0.05f} : Colour{0.5f, 0.16f, 0.45f},
            /*middle=*/{place.x, place.y - half.y + 0.08f, 0.16f}, /*halfSize=*/{half.x, 0.09f, 0.09f});
    }
}

void BuildingBuilder::addDoor(const PartBuilder& wall, float x, DoorSize size) const {
    const auto [halfWidth, height] = size;
    // The frame, the door itself, and the doorstep.
    wall.addUprightBox(PartMaterial::plain, style_.trim, /*foot=*/{x, 0, 0}, /*topY=*/height + 0.14f,
                       /*halfSize=*/{halfWidth + 0.13f, 0.08f});
    wall.addUprightBox(PartMaterial::planks, style_.paint, /*foot=*/{x, 0, 0}, height, /*halfSize=*/{halfWidth, 0.1f});
    wall.addUprightBox(PartMaterial::rock, style_.stone, /*foot=*/{x, -0.3f, 0.35f}, /*topY=*/0.1f,
                       /*halfSize=*/{halfWidth + 0.3f, 0.35f});
}

void BuildingBuilder::addPorch(const PartBuilder& wall, float x) const {
    const glm::vec3 light{x + 0.95f, 2.05f, 0.2f};
    // The x of a lamp's size is its strength.
    if (random_.chance("lantern", buildingOdds.lantern)) {
        wall.addBox(PartMaterial::lantern, darkWood, light, /*halfSize=*/{0.09f, 0.13f, 0.09f});
        piece_->emitters.push_back({.kind = Emitter::Kind::lamp,
                                    .place = wall.toModelSpace(light + glm::vec3{0, 0, 0.5f}),
                                    .random = 0,
                                    .size = {0.5f, 0}});
    }
    if (building_->region == Region::desert) {
        if (!random_.chance("awning", buildingOdds.awning)) return;
        // A cloth awning on two poles.
        wall.childFrame({x, 2.55f, 0.75f}, /*radians=*/0.25f, alongX)
            .addBox(PartMaterial::cloth, glm::mix(style_.paint, whitePaint, 0.15f) * 1.4f, /*middle=*/{},
                    /*halfSize=*/{1.5f, 0.015f, 0.8f});
        for (const float end : {-1.45f, 1.45f})
            wall.addBeam(paleWood, {x + end, 0, 1.45f}, {x + end, 2.4f, 1.45f}, /*halfWidth=*/0.04f);
    } else if (random_.chance("canopy", buildingOdds.canopy) && wallHeight_ > 3.2f) {
        // A small sloping roof on two brackets.
        wall.childFrame({x, 2.6f, 0.42f}, /*radians=*/-1.05f, alongX)
            .addBox(style_.roof.material, style_.roof.colour, /*middle=*/{}, /*halfSize=*/{1, 0.55f, 0.05f});
        for (const float end : {-0.8f, 0.8f})
            wall.addBeam(darkWood, {x + end, 1.8f, 0}, {x + end, 2.35f, 0.7f}, /*halfWidth=*/0.04f);
    }
}

void BuildingBuilder::addTimberFrame(const PartBuilder& wall, float halfWallLength, int bays) const {
    const float bay = 2 * halfWallLength / static_cast<float>(bays);
    const float foot = hasUpstairs() && random_.chance("plain below", buildingOdds.plainGroundFloor)
                           ? houseSizes.upperFloorHeight
                           : houseSizes.lowestTimberHeight;
    // Three horizontal rails, then the posts. An upstairs also gets diagonal braces, and a rail above them.
    for (const float y : {foot, houseSizes.upperFloorHeight, wallHeight_ - 0.1f})
        wall.addBox(PartMaterial::plain, darkWood, /*middle=*/{0, y, 0},
                    /*halfSize=*/{halfWallLength + 0.04f, 0.09f, 0.038f});
    for (int post = 0; post <= bays; ++post) {
        const float x = (bay * static_cast<float>(post) - halfWallLength) * (1 - 0.06f / halfWallLength);
        wall.addUprightBox(PartMaterial::plain, darkWood, /*foot=*/{x, foot, 0}, wallHeight_,
                           /*halfSize=*/{0.085f, 0.035f});
        if (!hasUpstairs() || post == bays) continue;
        const float lean = post % 2 == 0 ? 1 : 0;
        wall.addBeam(darkWood, {x + bay * lean, 2.8f, -0.03f}, {x + bay * (1 - lean), 3.55f, -0.03f},
                     /*halfWidth=*/0.06f);
    }
    if (hasUpstairs())
        wall.addBox(PartMaterial::plain, darkWood, /*middle=*/{0, 3.58f, 0},
                    /*halfSize=*/{halfWallLength, 0.06f, 0.036f});
}

void BuildingBuilder::addBalcony(const PartBuilder& wall, float halfWallLength) const {
    // The floor, the front, and a row of flowers along its top.
    wall.addBox(PartMaterial::plain, darkWood, /*middle=*/{0, 2.8f, 0.45f},
                /*halfSize=*/{halfWallLength, 0.07f, 0.45f});
    wall.addBox(PartMaterial::planks, style_.walls.colour * 0.7f, /*middle=*/{0, 3.25f, 0.88f},
                /*halfSize=*/{halfWallLength, 0.4f, 0.025f});
    wall.addBox(PartMaterial::rock, /*colour=*/{0.5f, 0.04f, 0.06f}, /*middle=*/{0, 3.68f, 0.96f},
                /*halfSize=*/{halfWallLength * 0.85f, 0.08f, 0.09f});
}

void BuildingBuilder::addClutter(const PartBuilder& wall, float halfWallLength) const {
    if (random_.chance("barrel", buildingOdds.barrel))
        wall.addUprightBox(PartMaterial::planks, paleWood * 0.7f, /*foot=*/{halfWallLength - 0.45f, 0, 0.38f},
                           /*topY=*/0.9f, /*halfSize=*/{0.33f, 0.33f})
            .octagonal();
    if (random_.chance("firewood", buildingOdds.firewood))
        wall.addUprightBox(PartMaterial::logs, paleWood, /*foot=*/{-halfWallLength + 1.2f, 0, 0.25f}, /*topY=*/0.85f,
                           /*halfSize=*/{0.9f, 0.25f});
}

void BuildingBuilder::addFacade(int side) const {
    const PartBuilder wall = wallFrame(side);
    const float halfWallLength = side % 2 == 0 ? halfFootprint_.x : halfFootprint_.y;
    const int bays = std::max(2, static_cast<int>(halfWallLength / random_.between("bay", houseSizes.halfBayWidth)));
    // `doorAtEnd` puts the door in the +x end, which is side 1. Otherwise it is in side 0, which faces +z.
    const bool front = side == (building_->doorAtEnd ? 1 : 0);
    if (building_->kind == StructureKind::barn) {
        if (front) addDoor(wall, /*x=*/0, doorSizes.barn);
        return;
    }
    const bool hall = building_->kind == StructureKind::hall;
    const int doorBay = front && !hall ? static_cast<int>(random_.between("door", 0, static_cast<float>(bays))) : -1;
    const bool desert = building_->region == Region::desert;
    const bool shuttered =
        !desert && !hall &&
        random_.chance("shutters", style_.halfTimbered ? buildingOdds.shuttersOnFrame : buildingOdds.shutters);
    const glm::vec2 size = hall ? windowSizes.hall
                                : glm::vec2{random_.between("wide", windowSizes.halfWidth),
                                            random_.between("tall", windowSizes.halfHeight)} *
                                      (desert ? windowSizes.desertScale : 1);
    for (int bay = 0; bay < bays; ++bay) {
        const float x = halfWallLength * ((2 * static_cast<float>(bay) + 1) / static_cast<float>(bays) - 1);
        const NamedRandom here = random_.forIndex(side * 16 + bay);
        if (bay == doorBay) {
            addDoor(wall, x, doorSizes.house);
            addPorch(wall, x);
        } else if (front || hall || here.chance("below", buildingOdds.sideWindowBelow)) {
            addWindow(wall, {x, hall ? windowSizes.hallHeight : windowSizes.groundFloorHeight}, size, shuttered);
        }
        if (hasUpstairs() && (front || here.chance("above", buildingOdds.sideWindowAbove)))
            addWindow(wall, {x, windowSizes.upstairsHeight}, size, shuttered);
    }
    // A window in the gable.
    // `roofHeight` is the ridge's height above the eaves. A hipped roof slopes on all four sides, so it has no gable.
    if (side % 2 == 1 && building_->roofHeight > 2 && !style_.hipped)
        addWindow(wall, /*place=*/{0, wallHeight_ + building_->roofHeight * 0.3f}, size * windowSizes.gableScale,
                  /*shuttered=*/false);
    if (style_.halfTimbered && !hall) addTimberFrame(wall, halfWallLength, bays);
    if (building_->region == Region::snow) {
        // White corner boards.
        for (const float end : {-1.0f, 1.0f})
            wall.addUprightBox(PartMaterial::plain, whitePaint, /*foot=*/{end * (halfWallLength - 0.07f), 0.5f, 0},
                               wallHeight_, /*halfSize=*/{0.1f, 0.03f});
    }
    if (front && building_->region == Region::forest && hasUpstairs()) addBalcony(wall, halfWallLength);
    if (side == (building_->doorAtEnd ? 0 : 3)) addClutter(wall, halfWallLength);
}

}  // namespace ridgeline::models
