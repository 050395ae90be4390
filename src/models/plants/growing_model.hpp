// What the builders of plants and of stones share. Lengths are in metres, y is up, and the origin is on the ground.
#pragma once

#include "models/plants/growth_forms.hpp"

namespace ridgeline::models {

inline constexpr glm::vec3 up{0, 1, 0};

/// The horizontal unit vector at `angle` radians from x toward z.
inline glm::vec3 horizontalUnit(float angle) { return {std::cos(angle), 0, std::sin(angle)}; }

/// The middle of the `index`th of `count` equal steps from 0 to 1.
inline float stepMiddle(int index, int count) { return (static_cast<float>(index) + 0.5f) / static_cast<float>(count); }

/// One variant of a species, as it is being made.
struct GrowingModel {
    terrain::SpeciesSize size;
    std::size_t variant;
    Rng rng;
    ModelBuilder model;
};

// These are in stone_forms.cpp.
void grow(GrowingModel& stone, const Stone& form);
void grow(GrowingModel& stone, const Outcrop& form);
void grow(GrowingModel& stone, const Ledge& form);

}  // namespace ridgeline::models
