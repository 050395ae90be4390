// One layer of cloud: heaps on a fair day, which close up as the weather turns.
#include "sky/weather.glsl"

uniform sampler2D cloudMap;

const float cloudThickness = 1500.0;

// Above 0 there is cloud, and by 1 it fills the layer.
float cloudAt(vec2 place) {
    vec2 tiles = (place + cloudOrigin) / 65536.0;
    float heaps = grainAt(turned(tiles), 2.4).x * 0.8 + grainAt(tiles * 4.0 + 0.31, 3.4).x * 0.75;
    float cover = showers[0].w + showers[1].w > 0.0 ? max(cloudCover, 1.6 * showerAt(place, 1.35) - 0.3) : cloudCover;
    return (heaps - 0.055) * (3.3 - 1.5 * max(cover, 0.0)) + cover * 0.85;
}

// The share of the key light that the clouds let through.
float cloudShadow(vec3 position) {
    if (!CLOUDS) return 1.0;
    vec2 above = position.xz + keyLight.xz * (cloudHeight + 200.0 - position.y) / max(keyLight.y, 0.2);
    return 1.0 - 0.68 * smoothStep(0.17, 0.42, cloudAt(above)) * smoothStep(0.05, 0.3, keyLight.y);
}

// Premultiplied colour, and opacity, at a place in the picture. The blur hides the scatter of the march's steps.
vec4 cloudsSeen(vec2 uv) {
    if (!CLOUDS) return vec4(0.0);
vec2 texel = 1.0 / vec2(textureSize(cloudMap, 0));
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 4; ++i) sum += textureLod(cloudMap, uv + texel * (vec2(i & 1, i >> 1) - 0.5), 0.0);
    return sum * 0.25;
}
