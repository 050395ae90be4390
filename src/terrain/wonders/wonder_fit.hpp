// Checks a wonder's site against the ground in full detail.
//
// A wonder is a rare landmark, such as an arch or a rope bridge (wonder.hpp). wonder_sites.hpp proposes the sites.
#pragma once

#include <optional>

#include "terrain/sampling/height_source.hpp"
#include "terrain/wonders/wonder.hpp"

namespace ridgeline::terrain {

/// The wonder with its height set, and for a bridge its span. Nothing if the ground is too rough, too wet or too dry
/// for it.
[[nodiscard]] std::optional<Wonder> fittedTo(const HeightSource& land, Wonder wonder);

/// Metres that a rope bridge hangs below the line between its ends, at a share of the way across.
[[nodiscard]] constexpr float bridgeSag(float span, float share) { return 0.16f * span * share * (1 - share); }

}  // namespace ridgeline::terrain
