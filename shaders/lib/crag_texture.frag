// Tiling broken rock: blocks at three scales, wider than they are tall, each standing out and tilted its own way.
// Red: the height. Green and blue: its slopes. Alpha: 0 in the cracks between blocks.
#include "lib/maths.glsl"

in vec2 uv;
out vec4 result;

// x: the height of the block that a place is on. yz: its slopes. w: the distance from its border.
vec4 blockAt(vec2 place, ivec2 period) {
    place *= vec2(period);
    vec2 least = vec2(9.0);
    vec3 found = vec3(0.0);
    for (int i = 0; i < 9; ++i) {
        ivec2 cell = ivec2(floor(place)) + ivec2(i % 3, i / 3) - 1;
        vec4 random = hashed(ivec3((cell + period) % period, period.x));
        vec2 offset = place - vec2(cell) - random.xy;
        // Between a round measure and a square one, so that blocks have ledges and upright joints.
        float away = mix(length(offset), max(abs(offset.x), abs(offset.y)), 0.6);
        vec2 tilt = random.zw - 0.5;
        if (away < least.x) found = vec3(fract(random.x * 37.0) - 0.5 + dot(tilt, offset) * 0.8, tilt);
        least = vec2(min(least.x, away), min(least.y, max(least.x, away)));
    }
    return vec4(found, least.y - least.x);
}

vec4 rockAt(vec2 place) {
    vec4 small = blockAt(place, ivec2(47, 61));
    vec4 middle = blockAt(place + small.yz * 0.005, ivec2(15, 23));
    vec4 large = blockAt(place + middle.yz * 0.012 + small.yz * 0.004, ivec2(5, 8));
    // Edges are worn round.
    float height = large.x * 0.5 * smoothStep(-0.03, 0.09, large.w) + middle.x * 0.24 * smoothStep(-0.05, 0.14, middle.w) +
                   small.x * 0.07;
    float cracks = mix(1.0, smoothStep(0.0, 0.05, large.w), smoothStep(-0.4, 0.2, middle.x)) *
                   mix(1.0, smoothStep(0.0, 0.08, middle.w), 0.7 * smoothStep(-0.1, 0.5, large.x + small.x));
    return vec4(height, large.yz * 0.3 + middle.yz * 0.22 + small.yz * 0.16, cracks);
}

void main() {
    const float texel = 1.0 / 512.0;
    vec4 here = rockAt(uv);
    vec2 steps = vec2(rockAt(uv + vec2(texel, 0.0)).x, rockAt(uv + vec2(0.0, texel)).x) - here.x;
    result = vec4(0.5 + here.x, 0.5 - here.yz - clamp(steps * 7.0, -0.3, 0.3), here.w);
}
