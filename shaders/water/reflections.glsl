// What the water mirrors: the sky, the clouds, and whatever has already been drawn.
// World positions are in metres: x east and z south of an origin beside the eye, and y the true height.
// ramp(aByB, b) goes smoothly from 0 where b is aByB.x to 1 where b is aByB.y. Either edge may be the greater.
#include "lib/scene_copy.glsl"
#include "sky/clouds.glsl"

// Rays may leave the picture a little way at its sides, where its edge is repeated and faded out. These are distances
// in uv from the picture's middle.
const float reflectionSideLimit = 0.62;
const float reflectionSideFade = 0.5;

// Fades a reflection out toward the top and the sides of the picture. It is 0 from a uv.y of `top`.
float screenEdgeFade(vec2 uv, float top) {
    return smoothStep(top, 0.85, uv.y) * smoothStep(reflectionSideLimit, reflectionSideFade, abs(uv.x - 0.5));
}

struct ReflectionHit {
    vec3 colour;
    float confidence;  // 0 for a miss.
};

// Screen-space reflection. It marches a ray through the depth buffer in steps that grow geometrically, and once the ray
// has passed behind a surface, refines the hit by bisection. `range` is the metres from the eye to `start`.
ReflectionHit traceScreenSpace(vec3 start, vec3 direction, float range) {
    const int steps = QUALITY == HIGH ? 26 : 14;
    const int mostRefinements = 4;
    const float longestRay = 30000.0;   // Metres.
    const float nearestOccluder = 0.9;  // As a share of `range`. What stands in front of the water is not mirrored.
    // The hit is sought between these two distances along the ray. The first step is longer for far water.
    float near = 0.0;
    float far = 0.3 + range * 0.01;
    float growth = pow(longestRay / far, 1.0 / float(steps));
    ReflectionHit hit = ReflectionHit(vec3(0.0), 0.0);
    int refinements = 0;
    for (int i = 0; i < steps + mostRefinements && refinements < mostRefinements; ++i) {
        float along = refinements > 0 ? (near + far) * 0.5 : far;
        vec3 point = start + direction * along;
        vec4 clip = clipPosition(point);
        vec2 uv = uvOfClip(clip);
        // The ray has passed behind the eye, or left the picture.
        if (clip.w <= 0.0 || uv.y > 1.0 || uv.y < 0.0 || abs(uv.x - 0.5) > reflectionSideLimit) break;
        float sceneRange = sceneDistanceAt(uv);
        if (distance(point, eyePosition) > sceneRange && sceneRange > range * nearestOccluder) {
            hit = ReflectionHit(sceneColourAt(uv), screenEdgeFade(uv, /*top=*/1.0));
            far = along;
            ++refinements;
        } else if (refinements > 0) {
            near = along;
            ++refinements;
        } else {
            near = along;
            far *= growth;
        }
    }
    return hit;
}

// How clearly water mirrors the clouds. Far water, and the rougher sea sooner, smears them into the sky.
float cloudReflectionShare(vec3 position, float range) {
    const vec2 smearedByRange = vec2(15.0, 200.0);  // Metres.
    // Water within 0.1 m of the sea's level is the sea, which counts as three times as far.
    float isSea = step(position.y, seaLevel + 0.1);
    return mix(0.8, 0.15, ramp(smearedByRange, range * (1.0 + 2.0 * isSea)));
}

// The light that reaches `position` from `direction`. `range` is the metres from the eye to `position`.
// It is the sky, with the clouds and the land over it wherever the picture holds them.
vec3 reflectedLight(vec3 position, vec3 direction, float range) {
    const float mostLand = 0.92;
    vec3 sky = skyColour(direction);
    if (!REFLECTIONS_ENABLED) return sky;
    // This is where something infinitely far along the ray is in the picture.
    vec4 clip = clipFromEye * vec4(direction, 0.0);
    vec2 uv = clip.xy / max(clip.w, 1e-3) * 0.5 + 0.5;
    float inPicture = screenEdgeFade(uv, /*top=*/1.05);
#if QUALITY == LOW
    // No march: whatever is drawn at that spot is mirrored, if it lies beyond the water.
    return mix(sky, sceneColourAt(uv), inPicture * step(range, sceneDistanceAt(uv)));
#else
    vec4 cloud = sampleClouds(uv) * inPicture * cloudReflectionShare(position, range);
    ReflectionHit land = traceScreenSpace(position, direction, range);
    return mix(compositeOver(cloud, sky), land.colour, land.confidence * mostLand);
#endif
}
