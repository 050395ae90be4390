// What every export checks before it starts, and when it has finished.
#pragma once

#include <span>

#include "export/export_job.hpp"

namespace ridgeline::exporter {

/// Throws InputError if a target cannot be written or is an input, or if the export's JSON could not name the world.
void requireExportable(const world::World& world, std::span<const std::filesystem::path> targets, io::Inputs inputs);

/// Warns of those of `suspects` that exist but were not just written, since they may be from another world.
void warnOfLeftovers(std::span<const std::filesystem::path> suspects, Exported& result);

}  // namespace ridgeline::exporter
