// The builder of each kind of figure. Each figure stands on the origin and faces -z. `showsDetail` is true when it is
// near enough for eyes and ears to be seen. `idlePhase` cycles from 0 to 1, and drives small idle movements.
#pragma once

#include "models/figures/figure.hpp"

namespace ridgeline::models {

void buildVillager(const PartBuilder& builder, const Figure& figure, bool showsDetail, float idlePhase);
void buildQuadruped(const PartBuilder& builder, const Figure& figure, bool showsDetail, float idlePhase);

}  // namespace ridgeline::models
