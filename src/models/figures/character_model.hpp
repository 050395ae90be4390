// The character's limbs, scarf and gear.
#pragma once

#include "models/figures/rig.hpp"
#include "models/structures/scenery_frame.hpp"

namespace ridgeline::models {

/// All but the capsule itself. `followed` is true for the character that the camera follows.
void drawCharacter(SceneryFrame& frame, const glm::dvec3& feet, const Rig& rig, bool followed);

/// An arch of cells on lines, which swells from the pack as `spread` goes from 0 to 1. `trunk` is at the seat.
void buildWing(const PartBuilder& trunk, float spread, float ripplePhase);

/// A clinker dinghy with one sail, whose bow is toward -z and whose waterline is at 0.
void buildBoat(const PartBuilder& keel, float size, float boom, Colour hull, Colour sail);

}  // namespace ridgeline::models
