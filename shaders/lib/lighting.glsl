// How surfaces are lit.
#include "lib/aerial_perspective.glsl"
#include "sky/clouds.glsl"
#include "lib/shadows.glsl"

// x: the share of the key light that mountains and clouds let by. y: the share of the sky that is open. z: the share
// of the key light that the slopes round about throw back, which is most where they hide most of the sky.
vec3 lightAt(vec3 position) {
    vec2 land = terrainShadow(position);
    return vec3(land.x * cloudShadow(position), land.y, (0.04 + 0.36 * (1.0 - land.y)) * (1.0 - 0.7 * land.x));
}

// The light that falls on a place before anything near shades it.
struct Lights {
    vec3 key;
    vec3 sky;
};

Lights lightsOf(vec3 light) {
    vec3 bounced = keyColour() * vec3(1.0, 0.9, 0.62) * (light.z * (0.35 + max(keyLight.y, 0.0)));
    return Lights(keyColour() * light.x, ambientColour() * light.y + bounced + 0.5 * lightning.x * gloom);
}

float sunShareOf(vec3 direct, vec3 ambient) { return direct.g / (direct.g + ambient.g + 1e-5); }

vec3 ambientOn(vec3 normal, Lights lights) {
    vec3 bounce = vec3(0.2, 0.2, 0.12) * (lights.key * max(keyLight.y, 0.0) + lights.sky);
    // The sky is brighter on the light's side, which keeps some shape in the shade.
    return mix(bounce, lights.sky, 0.6 + 0.4 * normal.y) * (1.0 + 0.35 * dot(normal.xz, keyLight.xz));
}

// `wrap` lets light round a surface's edge, as leaves and blades do.
float facing(vec3 normal, float wrap) { return max(dot(normal, keyLight.xyz) + wrap, 0.0) / (1.0 + wrap); }

// A matt surface.
vec3 lit(vec3 albedo, vec3 normal, Lights lights, float wrap) {
    return albedo * (lights.key * facing(normal, wrap) + ambientOn(normal, lights));
}

// The light that comes through a leaf toward the eye, which is yellower than what it reflects.
vec3 shiningThrough(vec3 toEye) {
    float behind = saturate(0.5 - 0.5 * dot(toEye, keyLight.xyz));
    return vec3(1.25, 1.1, 0.4) * (0.12 + 0.6 * square(square(behind)));
}

// Blades stand upright, and so catch a low sun far better than level ground does.
vec3 keyOnTurf(vec3 normal, vec3 toEye) {
    return facing(normal, 0.3) * 0.92 + shiningThrough(toEye) * 0.55 * smoothStep(-0.25, 0.1, dot(normal, keyLight.xyz));
}

// A normalised Blinn-Phong highlight.
float highlight(vec3 normal, vec3 toEye, float sharpness) {
    return pow(max(dot(normal, normalize(toEye + keyLight.xyz)), 1e-4), sharpness) * (sharpness + 8.0) / 8.0;
}

const vec3 lampColour = vec3(1.0, 0.42, 0.1);

// The nearest lamps and fires. They cast no shadows, so their light ends sooner than life's.
vec3 lampLightOn(vec3 position, vec3 normal) {
    float sum = 0.0;
    for (int i = 0; i < maxLamps && lamps[i].w > 0.0; ++i) {
        vec4 lamp = lamps[i];
        vec3 toLamp = lamp.xyz - position;
        float squareRange = dot(toLamp, toLamp) + 1.5;
        float faced = max(dot(normal, toLamp) * inversesqrt(squareRange) + 0.35, 0.0);
        sum += faced * max(lamp.w * 20.0 / (squareRange + 6.0) - 0.06, 0.0);
    }
    return lampColour * sum;
}
