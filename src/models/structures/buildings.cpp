// A building is measured from the ground at its middle, with x along its length. `half_` is half its length and width,
// `walls_` is the height of its eaves, and its `roof` is the ridge's height above them. A Piece collects its parts.
//
// Shapes are added as parts (part.hpp), in metres with y up. `half` is half a part's size along each axis.
//   stand(material, colour, foot, top, half)  an upright box from `foot` up to y = `top`; `half` is in x and z
//   moved(place, radians, axis)               a builder with its origin at `place`, turned about `axis` (or y)
//   between(name, low, high)                  a random number, fixed by the name and not by the order of calls
#include "models/structures/buildings.hpp"

#include "models/structures/building_builder.hpp"

namespace ridgeline::models {

using terrain::StructureKind;

/// `parts_` takes the list to add to, a seed for patterns, the direction of x, and whether snow always lies on it.
BuildingBuilder::BuildingBuilder(const terrain::Structure& building, Piece& piece)
    : building_(&building),
      piece_(&piece),
      random_(building.hash),
      style_(styleOf(building)),
      parts_(piece.parts, building.hash, building.plot.axis, building.region == Region::snow),
      half_(building.plot.halfLength, building.plot.halfWidth),
      walls_(building.walls) {}

void BuildingBuilder::dwelling() {
    shell();
    for (int side = 0; side < 4; ++side) face(side);
    if (building_->roof > 0) {
        pitchedRoof();
    } else {
        flatRoof();
    }
    if (building_->kind == StructureKind::house) chimney();
    // A hearth stands for the lit windows from afar. An emitter is {kind, place, random number}.
    if (building_->kind != StructureKind::barn)
        piece_->emitters.push_back({Emitter::Kind::hearth, {0, 2, 0}, random_.between("bedtime", 0, 1)});
}

/// A frame at the middle of a wall's foot, with x along it and z out of it. Side 0 faces +z, and side 1 faces +x.
PartBuilder BuildingBuilder::wallOn(int side) const {
    return parts_.moved({}, quarterTurn * static_cast<float>(side)).moved({0, 0, side % 2 == 0 ? half_.y : half_.x});
}

bool BuildingBuilder::hasUpstairs() const {
    return walls_ > houseSizes.twoStoreys && building_->kind == StructureKind::house;
}

void BuildingBuilder::shell() const {
    // The footing goes deep, so that the house does not float where distant ground is drawn coarsely.
    const bool chalet = building_->region == Region::forest && hasUpstairs();
    parts_.stand(PartMaterial::masonry, style_.stone, {0, -houseSizes.foundation, 0},
                 random_.between("footing", houseSizes.footing), half_ + 0.05f);
    parts_.stand(style_.walls.material, style_.walls.colour, {}, walls_, half_);
    if (chalet) parts_.stand(PartMaterial::plaster, whitePaint * 0.9f, {}, houseSizes.chaletPlaster, half_ + 0.02f);
}

void raiseBuilding(const terrain::Structure& building, Piece& piece) {
    BuildingBuilder builder{building, piece};
    if (building.kind == StructureKind::steeple) {
        builder.steeple();
    } else if (building.kind == StructureKind::mill) {
        builder.mill();
    } else {
        builder.dwelling();
    }
}

}  // namespace ridgeline::models
