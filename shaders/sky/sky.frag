// Draws the sky, with its sun, moon, stars and clouds. Distances between unit directions here are close to radians.
// The key light is the sun or the moon, whichever is up.
// ramp(aByB, b) goes smoothly from 0 where b is aByB.x to 1 where b is aByB.y. Either edge may be the greater.
// A Noise's `value` is signed, mostly within 0.3 of 0.
#include "lib/aerial_perspective.glsl"
#include "lib/camera.glsl"
#include "sky/clouds.glsl"

in vec2 uv;
out vec4 result;

// Each cell of a grid round the eye holds one star, and those that lie on a sphere through the grid are seen.
// Returns the starlight in a direction.
vec3 stars(vec3 direction) {
    const vec3 celestialPole = vec3(0.0, 0.669, -0.743);
    const float sphereRadius = 70.0;  // Cells.
    const vec3 warmStar = vec3(1.0, 0.8, 0.6);
    const vec3 coolStar = vec3(0.7, 0.85, 1.0);
    // The grid turns with the sun, about the pole.
    vec3 across = normalize(cross(celestialPole, sunDirection));
    vec3 point = direction * mat3(across, celestialPole, cross(across, celestialPole)) * sphereRadius;
    vec4 random = hashToRandom01(ivec3(floor(point)));
    // A star is about a pixel wide. Where pixels are large it is dimmed to make up for that.
    float pixel = max(2.0 * sphereRadius * tanHalfFov.y / viewportPixels.y, 0.05);
    // The star keeps 0.2 of a cell from the cell's sides, so that they seldom cut it off.
    float spot = smoothStep(1.2 * pixel, 0.0, distance(point, floor(point) + 0.2 + 0.6 * random.xyz));
    float brightness = 0.06 + 2.0 * pow(random.w, 12.0);  // Most are faint, and a few are bright.
    return mix(warmStar, coolStar, random.x) * spot * brightness * min(0.14 / pixel, 1.0);
}

// The sun's light in a direction: a disc with a soft edge, and a halo that falls off exponentially.
vec3 sunDisc(vec3 direction) {
    const vec2 discByAngle = vec2(0.0135, 0.011);
    const float discBrightness = 40.0;
    const float haloBrightness = 0.9;
    const float haloFalloff = 38.0;
    float angle = distance(direction, sunDirection);
    // When the moon is the key light, it is above the horizon and the sun below, so the product is negative.
    float sunIsKeyLight = step(0.0, toKeyLight.y * sunDirection.y);
    return keyColourAtClouds() *
           (ramp(discByAngle, angle) * discBrightness + haloBrightness * exp(-angle * haloFalloff)) * sunIsKeyLight;
}

// The moon is always full, and opposite the sun. `darkness` runs from 0 at sunset to 1 at night.
vec3 moonAndStars(vec3 direction, float darkness) {
    const vec3 moonColour = vec3(0.95, 0.97, 1.0);
    const vec2 discByAngle = vec2(0.021, 0.0195);
    const float haloBrightness = 0.16;
    const float haloFalloff = 16.0;
    const vec2 starsByRise = vec2(0.02, 0.25);
    // The direction less the moon's, which is minus the sun's.
    vec3 fromMoon = direction + sunDirection;
    float angle = length(fromMoon);
    float disc = ramp(discByAngle, angle);
    // Noise across the disc makes pale highlands and dark seas.
    float highlands =
        smoothStep(-0.08, 0.1, sampleNoiseLod(fromMoon.xy * 5.0 + fromMoon.z * 3.0, /*mipLevel=*/1.0).value);
    vec3 moon = moonColour * (disc * mix(0.6, 1.3, highlands) + haloBrightness * exp(-angle * haloFalloff));
    return (moon + stars(direction) * (1.0 - disc) * darkness * ramp(starsByRise, direction.y)) * darkness;
}

// The light of the sun, the moon and the stars in a direction, before any cloud or mist hides them.
vec3 celestialBodies(vec3 direction) {
    const vec2 darknessBySunHeight = vec2(0.0, -0.14);
    const vec2 shownByRise = vec2(-0.004, 0.012);  // They set behind the horizon.
    vec3 light = sunDisc(direction);
    float darkness = ramp(darknessBySunHeight, sunDirection.y);
    if (darkness > 0.0) light += moonAndStars(direction, darkness);
    return light * ramp(shownByRise, direction.y);
}

void main() {
    vec3 direction = viewRay(uv);
#if QUALITY == LOW
    vec4 sky = textureLod(cloudMap, uv, 0.0);  // sky/clouds.frag has already added the sky to the clouds.
#else
    vec4 sky = skyLayer(direction, sampleClouds(uv));
#endif
    // The sky is a premultiplied layer, whose alpha is how much of the sun, moon and stars it hides.
    result = vec4(compositeOver(sky, celestialBodies(direction)), 1.0);
}
