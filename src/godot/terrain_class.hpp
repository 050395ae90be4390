// What the inspector and scripts see of RidgelineTerrain3D.
#pragma once

#include "godot/terrain_node.hpp"

namespace ridgeline::godot {

[[nodiscard]] inline TerrainNode& terrainAt(NodeInstance& instance) { return dynamic_cast<TerrainNode&>(instance); }

void addTerrainProperties(NodeClass& type);
void addTerrainMethods(NodeClass& type);

}  // namespace ridgeline::godot
