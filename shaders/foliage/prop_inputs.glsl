// How foliage/prop.glsl is given the models and their layer. The Godot add-on has a stand-in for this file.
layout(std140) uniform Models { Model models[modelCount]; };

uniform float layerDrawDistance;  // Metres from the focus at which the scatter layer that is being drawn ends.

Model modelAt(int index) { return models[index]; }
