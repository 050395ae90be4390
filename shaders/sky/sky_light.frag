// The texels that sky.glsl reads its lights from.
#include "sky/atmosphere.glsl"
#include "sky/sky.glsl"

out vec4 result;

vec3 keyAt(float metres, float lift) {
    // Each light fades out before the other takes over, so that no shadow jumps.
    vec3 strength = keyLight.y == sun.y ? vec3(smoothStep(-0.045, 0.0, sun.y)) : moonlight * 1.7 * smoothStep(-0.045, -0.16, sun.y);
    vec3 light = normalize(vec3(length(keyLight.xz), max(keyLight.y + lift, -0.004), 0.0));
    // Warmer than life as it sinks, so that the golden hour lasts long enough to be enjoyed.
    if (keyLight.y == sun.y) strength *= mix(vec3(1.04, 1.0, 0.93), vec3(1.24, 0.94, 0.66), smoothStep(0.5, 0.08, sun.y));
    return transmittance(aboveSea(metres), light) * strength * (1.0 - 0.96 * overcast * sqrt(overcast)) * (1.0 - 0.6 * gloom) * exposure / pi;
}

vec3 openSky() {
    const int rays = 48;
    vec3 sum = vec3(0.0);
    for (int ray = 0; ray < rays; ++ray) {
        float away = sqrt((float(ray) + 0.5) / float(rays));
        float turn = float(ray) * 2.39996;
        sum += skyColour(vec3(cos(turn) * away, sqrt(1.0 - away * away), sin(turn) * away));
    }
    // Clouds and sunlit slopes make real shade brighter and greyer than a clear sky alone would.
    return mix(sum, vec3(luminance(sum)), 0.38) * 1.85 / float(rays);
}

void main() {
    int texel = int(gl_FragCoord.x);
    result = vec4(texel == 1 ? openSky() : texel == 0 ? keyAt(500.0, 0.012) : keyAt(cloudHeight, 0.0), 1.0);
}
