// The sky above the horizon, by bearing from the sun and by height. It is already exposed.
#include "sky/atmosphere.glsl"

in vec2 uv;
out vec4 result;

vec3 scatteredFrom(vec3 light, vec3 position, vec3 direction, Air air) {
    float cosine = dot(light, direction);
    vec3 once = air.rayleigh * 3.0 / (16.0 * pi) * (1.0 + cosine * cosine) + air.mie * henyeyGreenstein(cosine, 0.8);
    vec3 again = textureLod(scatteringMap, tablePlace(position, light), 0.0).rgb;
    return once * transmittance(position, light) + (air.rayleigh + air.mie) * again;
}

void main() {
    // The first row stands a little above the true horizon, whose endless air is a muddy yellow.
    float rise = mix(0.022, 1.0, uv.y * uv.y);
    float bearing = 1.0 - 2.0 * uv.x * uv.x;
    vec3 direction = vec3(bearing, 0.0, sqrt(1.0 - bearing * bearing)) * sqrt(1.0 - rise * rise) + vec3(0.0, rise, 0.0);
    vec3 light = vec3(length(sun.xz), sun.y, 0.0);
    vec3 position = aboveSea(min(eye.y, 3000.0));
    float reach = reachThroughAir(position, direction);

    const int steps = QUALITY == LOW ? 12 : 24;
    vec3 sum = vec3(0.0);
    vec3 clear = vec3(1.0);
    for (int i = 0; i < steps; ++i) {
        float t = (float(i) + 0.5) / float(steps);
        vec3 here = position + direction * reach * t * t;
        Air air = airAt(here);
        vec3 through = exp(-air.extinction * reach * 2.0 * t / float(steps));
        vec3 source = scatteredFrom(light, here, direction, air);
        if (light.y < 0.0) source += scatteredFrom(-light, here, direction, air) * moonlight;
        sum += clear * source * (1.0 - through) / air.extinction;
        clear *= through;
    }
    // Under cloud the sky is an even grey, as bright as the daylight that falls on the cloud allows.
    float day = 0.028 * smoothStep(-0.12, 0.6, sun.y) * (1.0 - 0.45 * gloom + 0.7 * chill);
    vec3 grey = vec3(0.9, 0.97, 1.08) * mix(luminance(sum) * (1.0 - 0.55 * gloom), day, smoothStep(-0.1, 0.1, sun.y));
    result = vec4(mix(sum, grey, overcast) * exposure * 1.5, 1.0);
}
