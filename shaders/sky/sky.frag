// The sky, with its sun, moon, stars and clouds.
#include "lib/aerial_perspective.glsl"
#include "sky/clouds.glsl"

in vec2 uv;
out vec4 result;

vec3 stars(vec3 direction) {
    // They turn with the sun, about the pole.
    vec3 pole = vec3(0.0, 0.669, -0.743);
    vec3 across = normalize(cross(pole, sun.xyz));
    vec3 place = vec3(dot(direction, across), dot(direction, pole), dot(direction, cross(across, pole))) * 70.0;
    vec4 random = hashed(ivec3(floor(place)));
    float pixel = max(140.0 * viewUp.w / viewport.y, 0.05);
    float spot = smoothStep(1.2 * pixel, 0.0, distance(place, floor(place) + 0.2 + 0.6 * random.xyz));
    return mix(vec3(1.0, 0.8, 0.6), vec3(0.7, 0.85, 1.0), random.x) * spot * (0.06 + 2.0 * pow(random.w, 12.0)) *
            min(0.14 / pixel, 1.0);
}

vec3 heavens(vec3 direction) {
    float fromSun = distance(direction, sun.xyz);
    vec3 light = highKeyColour() * (smoothStep(0.0135, 0.011, fromSun) * 40.0 + 0.9 * exp(-fromSun * 38.0)) *
            step(0.0, keyLight.y * sun.y);
    float night = smoothStep(0.0, -0.14, sun.y);
    if (night > 0.0) {
        vec3 offset = direction + sun.xyz;
        float disc = smoothStep(0.021, 0.0195, length(offset));
        float seas = smoothStep(-0.08, 0.1, grainAt(offset.xy * 5.0 + offset.z * 3.0, 1.0).x);
        vec3 moon = vec3(0.95, 0.97, 1.0) * (disc * mix(0.6, 1.3, seas) + 0.16 * exp(-length(offset) * 16.0));
        light += (moon + stars(direction) * (1.0 - disc) * night * smoothStep(0.02, 0.25, direction.y)) * night;
    }
    return light * smoothStep(-0.004, 0.012, direction.y);
}

void main() {
    vec3 direction = rayThrough(uv);
    #if QUALITY == LOW
    vec4 sky = textureLod(cloudMap, uv, 0.0);
#else
    vec4 sky = skyBehindMist(direction, cloudsSeen(uv));
#endif
    result = vec4(sky.rgb + heavens(direction) * (1.0 - sky.a), 1.0);
}
