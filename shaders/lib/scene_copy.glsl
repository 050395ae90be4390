// Reads the copy of what has been drawn so far: its colour, and its distance from the depth texture.
uniform sampler2D sceneMap;
uniform sampler2D sceneDepthMap;

const float skyDistance = 1e6;  // Metres.

vec3 sceneColourAt(vec2 uv) { return textureLod(sceneMap, uv, 0.0).rgb; }

// Metres along the camera's axis. Depth is reversed, and linear in 1 over that.
float sceneDepthAt(vec2 uv) {
    float depth = textureLod(sceneDepthMap, uv, 0.0).r;
    vec2 line = depth >= depthSplit ? depthToInverse.xy : depthToInverse.zw;
    return depth > 0.0 ? 1.0 / (depth * line.x + line.y) : skyDistance;
}

// Metres from the eye.
float sceneDistanceAt(vec2 uv) {
    vec2 side = (uv * 2.0 - 1.0) * vec2(viewRight.w, viewUp.w);
    return min(sqrt(1.0 + dot(side, side)) * sceneDepthAt(uv), skyDistance);
}
