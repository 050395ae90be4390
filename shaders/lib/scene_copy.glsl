// Reads the copy of what has been drawn so far: its colour, and its distance from the depth texture.
// The scene is drawn in two slices, a near and a far range of distances. A `uv` runs from 0 to 1 across the picture.
#include "lib/camera.glsl"

uniform sampler2D sceneMap;
uniform sampler2D sceneDepthMap;

const float skyDistance = 1e6;  // Metres. It is returned wherever nothing has been drawn.

vec3 sceneColourAt(vec2 uv) { return textureLod(sceneMap, uv, 0.0).rgb; }

// Returns metres along the camera's axis. Stored depth is reversed, so that 0 is farthest, and is linear in 1 over the
// metres. The near and the far slice of the scene each have their own part of its range.
float sceneDepthAt(vec2 uv) {
    float depth = textureLod(sceneDepthMap, uv, 0.0).r;
    bool near = depth >= nearSliceStartDepth;
    float slope = near ? nearSliceDepth.slope : farSliceDepth.slope;
    float offset = near ? nearSliceDepth.offset : farSliceDepth.offset;
    return depth > 0.0 ? 1.0 / (depth * slope + offset) : skyDistance;
}

// Returns metres from the eye.
float sceneDistanceAt(vec2 uv) {
    vec2 slope = viewSlope(uv);
    // The root is the length of the line of sight for each metre ahead.
    return min(sqrt(1.0 + dot(slope, slope)) * sceneDepthAt(uv), skyDistance);
}
