// A building is measured from the ground at its middle, with x along its length. `halfFootprint_` is half its length
// and width, `wallHeight_` is the height of its eaves, and its `roofHeight` is the ridge's height above them. A Piece
// collects its
// parts.
//
// Shapes are added as parts (part.hpp), in metres with y up.
//   addUprightBox(...)                 stands on `foot` and reaches y = `topY`; its `halfSize` is in x and z
//   childFrame(origin, radians, axis)  a builder moved to `origin`, and turned about `axis` (or y)
//   between(name, low, high)           a random number, fixed by the name and not by the order of calls
#include "models/structures/buildings.hpp"

#include "models/structures/building_builder.hpp"

namespace ridgeline::models {

using terrain::StructureKind;

/// `builder_` takes the list to add to, a seed for patterns, the direction of x, and whether snow always lies on it.
BuildingBuilder::BuildingBuilder(const terrain::Structure& building, Piece& piece)
    : building_(&building),
      piece_(&piece),
      random_(building.hash),
      style_(styleOf(building)),
      builder_(piece.parts, building.hash, building.plot.axis, building.region == Region::snow),
      halfFootprint_(building.plot.halfLength, building.plot.halfWidth),
      wallHeight_(building.bodyHeight) {}

void BuildingBuilder::buildDwelling() {
    addFootingAndWalls();
    for (int side = 0; side < 4; ++side) addFacade(side);
    if (building_->roofHeight > 0) {
        addPitchedRoof();
    } else {
        addFlatRoof();
    }
    if (building_->kind == StructureKind::house) addChimney();
    // A hearth stands for the lit windows from afar.
    if (building_->kind != StructureKind::barn)
        piece_->emitters.push_back(
            {.kind = Emitter::Kind::hearth, .place = {0, 2, 0}, .random = random_.between("bedtime", 0, 1)});
}

/// A frame at the middle of a wall's foot, with x along it and z out of it. Side 0 faces +z, and side 1 faces +x.
PartBuilder BuildingBuilder::wallFrame(int side) const {
    return builder_.childFrame({}, quarterTurn * static_cast<float>(side))
        .childFrame({0, 0, side % 2 == 0 ? halfFootprint_.y : halfFootprint_.x});
}

bool BuildingBuilder::hasUpstairs() const {
    return wallHeight_ > houseSizes.upstairsThreshold && building_->kind == StructureKind::house;
}

void BuildingBuilder::addFootingAndWalls() const {
    // The footing goes deep, so that the house does not float where distant ground is drawn coarsely.
    const bool chalet = building_->region == Region::forest && hasUpstairs();
    builder_.addUprightBox(PartMaterial::masonry, style_.stone, /*foot=*/{0, -houseSizes.foundationDepth, 0},
                           random_.between("footing", houseSizes.footingHeight), /*halfSize=*/halfFootprint_ + 0.05f);
    builder_.addUprightBox(style_.walls.material, style_.walls.colour, /*foot=*/{}, wallHeight_, halfFootprint_);
    if (chalet)
        builder_.addUprightBox(PartMaterial::plaster, whitePaint * 0.9f, /*foot=*/{}, houseSizes.chaletPlasterHeight,
                               /*halfSize=*/halfFootprint_ + 0.02f);
}

void addBuildingParts(const terrain::Structure& building, Piece& piece) {
    BuildingBuilder builder{building, piece};
    if (building.kind == StructureKind::steeple) {
        builder.buildSteeple();
    } else if (building.kind == StructureKind::mill) {
        builder.buildWindmill();
    } else {
        builder.buildDwelling();
    }
}

}  // namespace ridgeline::models
