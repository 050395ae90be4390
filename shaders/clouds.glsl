// One layer of fair-weather cloud.
#include "grain.glsl"
#include "maths.glsl"

const float cloudThickness = 900.0;

// Above 0 there is cloud, and by 1 it fills the layer.
float cloudAt(vec2 place, float blur) {
    vec2 tiles = (place + cloudOrigin) / 65536.0;
    float puffs = grainAt(turned(tiles) * 2.0, blur + 0.5).x;
#if QUALITY > LOW
    puffs += grainAt(tiles + 0.31, blur + 1.5).x * 0.7;
#endif
    return (puffs - 0.085) * 3.6;
}

// The share of the key light that the clouds let through.
float cloudShadow(vec3 position) {
    if (!CLOUDS) return 1.0;
    vec2 above = position.xz + keyLight.xz * (cloudHeight - position.y) / max(keyLight.y, 0.2);
    return 1.0 - 0.62 * ease(-0.02, 0.3, cloudAt(above, 0.0)) * ease(0.05, 0.3, keyLight.y);
}
