// How surfaces are lit.
#include "air.glsl"
#include "clouds.glsl"

// x: the share of the key light that arrives. y: the share of the sky that is open.
vec2 lightAt(vec3 position, vec3 normal) { return vec2(cloudShadow(position), 1.0); }

vec3 ambientOn(vec3 normal) {
    vec3 bounce = vec3(0.13, 0.14, 0.07) * (keyColour() * max(keyLight.y, 0.0) + ambientColour());
    // The sky is brighter on the light's side, which keeps some shape in the shade.
    return mix(bounce, ambientColour(), 0.5 + 0.5 * normal.y) * (1.0 + 0.3 * dot(normal.xz, keyLight.xz));
}

// A matt surface. `wrap` lets light round its edge, as leaves and blades do.
vec3 lit(vec3 albedo, vec3 normal, vec2 light, float wrap) {
    float facing = max(dot(normal, keyLight.xyz) + wrap, 0.0) / (1.0 + wrap);
    return albedo * (keyColour() * facing * light.x + ambientOn(normal) * light.y);
}

// A normalised Blinn-Phong highlight.
float highlight(vec3 normal, vec3 toEye, float sharpness) {
    return pow(max(dot(normal, normalize(toEye + keyLight.xyz)), 1e-4), sharpness) * (sharpness + 8.0) / 8.0;
}
