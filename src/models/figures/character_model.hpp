// The character's limbs, scarf and gear.
#pragma once

#include "models/figures/rig.hpp"
#include "models/structures/scenery_frame.hpp"

namespace ridgeline::models {

/// Draws the character's limbs, scarf and gear; AvatarPass draws the capsule that is its trunk. `followed` is true for
/// the character that the camera follows.
void drawCharacter(SceneryFrame& frame, const glm::dvec3& feet, const Rig& rig, bool followed);

/// Builds the paraglider: an arc of cloth cells and their lines, which unfolds as `spread` goes from 0 to 1. The origin
/// of `trunk` is the lowest point of the character's trunk. `ripplePhase` is in turns.
void buildWing(const PartBuilder& trunk, float spread, float ripplePhase);

/// Builds a dinghy with one sail. Its bow points to -z and its waterline is at y = 0. `size` is a scale factor, and
/// `boomRadians` is the sail's angle about the mast.
void buildBoat(const PartBuilder& keel, float size, float boomRadians, Colour hull, Colour sail);

}  // namespace ridgeline::models
