// Showers, and fog that lies in the valleys.
#include "lib/noise_textures.glsl"
#include "sky/sky.glsl"

// 0 to 1. `reach` is in radii.
float showerAt(vec2 place, float reach) {
    vec2 outward = vec2(distance(place, showers[0].xy) / showers[0].z, distance(place, showers[1].xy) / showers[1].z);
    vec2 within = smoothstep(0.0, 0.55 * reach, reach - outward) * vec2(showers[0].w, showers[1].w);
    return max(within.x, within.y);
}

// x: the metres by which the fog's top is heaped up. yz: its slopes.
vec3 fogBillowsAt(vec2 place, float range) {
    vec2 tiles = (place + wideOrigin) / 4096.0 - seconds / 4096.0;
    float blur = max(log2(range / 1500.0), 0.0);
    vec4 billows = grainAt(tiles, 1.0 + blur);
    return vec3(billows.x * 95.0, billows.yz * 2.2);
}

// The fog on a line of sight: premultiplied colour, and opacity.
vec4 fogAlong(vec3 direction, float range) {
    if (fogginess <= 0.0) return vec4(0.0);
    float rise = abs(direction.y) < 1e-4 ? 1e-4 : direction.y;
    float meeting = clamp((fogTop - eye.y) / rise, 0.0, range);
    vec3 billows = fogBillowsAt(eye.xz + direction.xz * meeting, meeting + 1.0);
    // Its density is a logistic curve of height, whose integral has a closed form.
    const float softness = 11.0;
    vec2 depth = (fogTop + billows.x - eye.y - vec2(0.0, rise * range)) / softness;
    vec2 below = max(depth, 0.0) + log(1.0 + exp(-abs(depth)));
    float path = abs(depth.x - depth.y) < 0.01 ? range / (1.0 + exp(-depth.x)) : (below.x - below.y) * softness / rise;
    float opacity = 1.0 - exp(-max(path, 0.0) * 0.0048 * fogginess * fogginess);
    float above = smoothStep(-20.0, 40.0, eye.y - fogTop);
    float sunlit = 0.12 + 0.35 * keyLight.y + above * (0.03 - 0.55 * dot(billows.yz, keyLight.xz) + billows.x * 0.004);
    float glow = 0.55 * pow(max(dot(direction, keyLight.xyz), 0.0), 8.0);
    return vec4(ambientColour() * vec3(0.95, 1.08, 1.15) + mix(vec3(luminance(keyColour())), keyColour(), 0.4 + 0.6 * above) * max(sunlit + glow, 0.05), 1.0) * opacity;
}
