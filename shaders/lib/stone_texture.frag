// Tiling loose stones of mixed sizes, lying on one another. Red: the height. Green and blue: the normal's lean.
// Alpha: each stone's own shade.
#include "lib/maths.glsl"

in vec2 uv;
out vec4 result;

// A stone is a flat top with five sloping sides. The highest at a place is the one that shows.
void scatterStones(int period, float size, inout vec4 top) {
    vec2 place = uv * float(period);
    for (int i = 0; i < 9; ++i) {
        ivec2 cell = ivec2(floor(place)) + ivec2(i % 3, i / 3) - 1;
        vec4 random = hashed(ivec3((cell + period) % period, period));
        vec2 offset = place - vec2(cell) - random.xy;
        float radius = 0.15 + 0.6 * random.z * random.z;
        float height = (0.6 + dot(random.xy - 0.5, offset)) * radius;
        vec2 lean = (0.5 - random.xy) * 0.3;
        for (int side = 0; side < 5; ++side) {
            float angle = (float(side) + 0.6 * fract(random.w * float(7 + 4 * side))) * 0.4 * pi + random.w * 9.0;
            vec2 outward = vec2(cos(angle), sin(angle));
            float sloping = (radius - dot(offset, outward)) * 1.3;
            if (sloping < height) lean = outward * 0.4;
            height = min(height, sloping);
        }
        if (height * size > top.x) top = vec4(height * size, lean, random.w);
    }
}

void main() {
    vec4 top = vec4(0.0, 0.0, 0.0, 0.3);
    scatterStones(13, 2.2, top);
    scatterStones(31, 1.3, top);
    scatterStones(73, 0.75, top);
    result = vec4(top.x, 0.5 + top.yz, top.w);
}
