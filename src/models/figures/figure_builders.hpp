// The builder of each kind of figure. Each stands on the origin, faces -z, and is given its `detail`: whether it is
// near enough for eyes and ears to be seen.
#pragma once

#include "models/figures/figure.hpp"

namespace ridgeline::models {

void buildVillager(const PartBuilder& builder, const Figure& figure, bool detail, float idlePhase);
void buildQuadruped(const PartBuilder& builder, const Figure& figure, bool detail, float idlePhase);

}  // namespace ridgeline::models
