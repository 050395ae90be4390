// Pitched and flat roofs, with their dormers, domes and chimneys.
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
//   tilted(radians, axis)                     turns a part about an axis of its own
//   round()                                   makes a box an eight-sided prism
//   between(name, low, high)                  a random number, fixed by the name and not by the order of calls
#include "models/structures/building_builder.hpp"

namespace ridgeline::models {

using terrain::StructureKind;

/// The origin of `parts` is level with the eaves, under the ridge's middle. `half` is half the walls' length and width,
/// and `eaves` is the overhang.
void BuildingBuilder::gable(const PartBuilder& parts, glm::vec2 half, float rise, float eaves) const {
    // A wedge of wall, which makes the triangle at each end.
    parts.stand(style_.walls.material, style_.walls.colour, {}, rise, half).tapered(1, 0);
    const float thickness = style_.roof.material == PartMaterial::thatch ? roofSizes.halfThatch : roofSizes.halfTiles;
    const float pitch = std::atan2(rise, half.y);
    const float slope = (half.y + eaves) / std::cos(pitch);
    // The two slopes. Unless thatched, each has a trim board along both ends.
    for (const float turn : {0.0f, 2 * quarterTurn}) {
        const PartBuilder slab = parts.moved({0, rise, 0}, turn).moved({}, pitch - quarterTurn, alongX);
        slab.add(style_.roof.material, style_.roof.colour, {0, thickness * 0.5f - slope / 2, thickness},
                 {half.x + eaves * 0.8f, slope / 2 + thickness * 0.5f, thickness});
        if (style_.roof.material == PartMaterial::thatch) continue;
        for (const float end : {-1.0f, 1.0f})
            slab.add(PartMaterial::plain, style_.trim, {end * (half.x + eaves * 0.8f), -slope / 2, 0.02f},
                     {0.04f, slope / 2, 0.13f});
    }
    // The cap along the ridge.
    parts.add(PartMaterial::plain, style_.roof.colour * 0.7f, {0, rise + thickness * 1.9f, 0},
              {half.x + eaves * 0.8f + 0.02f, thickness * 1.2f, thickness * 1.5f});
}

void BuildingBuilder::pitchedRoof() const {
    const float rise = building_->roof;
    // A hipped roof slopes on all four sides. The style's `eaves` is the overhang.
    if (style_.hipped) {
        const glm::vec2 half = half_ + style_.eaves;
        parts_.stand(style_.roof.material, style_.roof.colour, {0, walls_ - 0.2f, 0}, walls_ + rise + 0.2f, half)
            .tapered(1 - 0.8f * half.y / half.x, 0.02f);
    } else {
        gable(parts_.moved({0, walls_, 0}), half_, rise, style_.eaves);
    }
    if (building_->kind != StructureKind::house || rise < roofSizes.minRiseForDormers ||
        !random_.chance("dormers", buildingOdds.dormers))
        return;
    // One or two dormers on the +z slope, each with walls, a small gable and a window.
    const int count = half_.x > 5 && !style_.hipped ? 2 : 1;
    for (int index = 0; index < count; ++index) {
        const float x = count == 1 ? 0 : half_.x * (static_cast<float>(index) * 0.9f - 0.45f);
        const PartBuilder dormer = parts_.moved({x, walls_, half_.y * 0.5f});
        dormer.stand(style_.walls.material, style_.walls.colour, {}, roofSizes.dormerWall,
                     {roofSizes.dormerHalfWidth, half_.y * 0.42f});
        gable(dormer.moved({0, roofSizes.dormerWall, -0.2f}, quarterTurn),
              {half_.y * 0.42f + 0.2f, roofSizes.dormerHalfWidth}, roofSizes.dormerRise, roofSizes.dormerEaves);
        window(dormer.moved({0, 0, half_.y * 0.42f}), {0, 1.25f}, windowSizes.dormer, /*shuttered=*/false);
    }
}

/// Stacks tapering rings on `foot`. Their `range` keeps even the smallest drawn out to 3,000 m.
void BuildingBuilder::dome(glm::vec3 foot, float radius) const {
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
        parts_
            .stand(PartMaterial::plain, style_.roof.colour, foot + upright * (profile[ring].height * radius),
                   foot.y + profile[ring + 1].height * radius, glm::vec2{profile[ring].radius * radius})
            .tapered(taper, taper)
            .round()
            .range = 3000;
    }
}

void BuildingBuilder::flatRoof() const {
    for (int side = 0; side < 4; ++side) {
        const PartBuilder wall = wallOn(side);
        const float halfSpan = side % 2 == 0 ? half_.x : half_.y;
        // The parapet, and a merlon (a raised block) at one end of it.
        wall.stand(PartMaterial::plaster, style_.walls.colour, {0, walls_, -0.16f}, walls_ + roofSizes.parapet,
                   {halfSpan, 0.16f});
        wall.stand(PartMaterial::plaster, style_.walls.colour, {halfSpan - 0.3f, walls_ + roofSizes.parapet, -0.3f},
                   walls_ + roofSizes.merlon, {0.3f, 0.3f})
            .tapered(0.5f, 0.5f);
        // The ends of the joists, a metre apart, on two opposite walls.
        for (int joist = 0; side % 2 == 0 && joist < static_cast<int>(halfSpan * 2); ++joist) {
            wall.add(PartMaterial::plain, darkWood * 1.6f,
                     {static_cast<float>(joist) + 0.6f - halfSpan, walls_ - 0.3f, 0.15f}, {0.07f, 0.07f, 0.25f});
        }
    }
    if (building_->kind == StructureKind::hall || random_.chance("dome", buildingOdds.dome)) {
        dome({0, walls_, 0}, half_.y * (building_->kind == StructureKind::hall ? 0.8f : 0.55f));
    } else if (random_.chance("shade", buildingOdds.roofShade)) {
        // A cloth sunshade on four poles.
        const PartBuilder shade = parts_.moved({half_.x - 2, walls_, 0});
        shade.add(PartMaterial::cloth, random_.among("dye", paints) * 1.6f, {0, 2.1f, 0}, {1.6f, 0.015f, 1.7f})
            .tilted(0.08f, alongZ);
        for (const glm::vec2 at : {glm::vec2{-1, -1}, {1, -1}, {-1, 1}, {1, 1}})
            shade.beam(paleWood, {at.x * 1.5f, 0, at.y * 1.6f}, {at.x * 1.5f, 2.2f, at.y * 1.6f}, 0.04f);
    }
}

void BuildingBuilder::chimney() const {
    const float x = half_.x * random_.between("flue", roofSizes.chimneyOffset) *
                    (random_.chance("left", 0.5f) || building_->roof == 0 ? -1 : 1);
    const glm::vec3 top{style_.hipped ? x * 0.5f : x,
                        walls_ + building_->roof + random_.between("stack", roofSizes.chimneyHeight), -0.6f};
    const bool mud = building_->region == Region::desert;
    // The stack, then its cap.
    parts_.stand(mud ? PartMaterial::plaster : PartMaterial::masonry, mud ? style_.walls.colour : style_.stone,
                 {top.x, walls_, top.z}, top.y, {0.4f, 0.36f});
    parts_.add(PartMaterial::plain, style_.stone * 0.5f, top, {0.47f, 0.06f, 0.43f});
    // Smoke. An emitter is {kind, place, random number}.
    if (random_.chance("fire", mud ? buildingOdds.desertFire : buildingOdds.fire))
        piece_->emitters.push_back({Emitter::Kind::chimney, parts_.placed(top), random_.between("puff", 0, 1)});
}

}  // namespace ridgeline::models
