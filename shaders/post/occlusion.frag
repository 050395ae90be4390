// The factor by which nearby surfaces darken a pixel. Skylight is cut by the horizon in a few directions (after Jorge
// Jimenez and others, "Practical Real-Time Strategies for Accurate Indirect Occlusion", 2016), and sunlight by a short
// march toward the sun.
#include "lib/maths.glsl"
#include "lib/scene_copy.glsl"
#include "lib/surface_tags.glsl"

in vec2 uv;
out vec4 result;

// Right, up and ahead of the eye, at the middle of the pixel that holds a place in the picture.
vec3 seenAt(vec2 place) {
    place = (floor(place * viewport) + 0.5) / viewport;
    return vec3((place * 2.0 - 1.0) * vec2(viewRight.w, viewUp.w), 1.0) * sceneDepthAt(place);
}

// Toward whichever neighbour lies more nearly on the same surface.
vec3 tangentAlong(vec2 pixel, vec3 here) {
    vec3 after = seenAt(uv + pixel) - here;
    vec3 before = here - seenAt(uv - pixel);
    return abs(after.z) < abs(before.z) ? after : before;
}

float openness(vec3 here, vec3 normal, float random) {
    const int ways = QUALITY == HIGH ? 4 : 3;
    // It widens with distance, so that far crags and woods have depth too.
    float radius = 0.7 + 0.03 * here.z;
    vec2 reach = min(radius / here.z, 0.16) * 0.5 / vec2(viewRight.w, viewUp.w);
    float hidden = 0.0;
    for (int way = 0; way < ways; ++way) {
        float angle = (float(way) + random) * 2.0 * pi / float(ways);
        float horizon = 0.0;
        for (int stride = 0; stride < 3; ++stride) {
            float along = square((float(stride) + 0.3 + 0.7 * fract(random * 7.0 + 0.37 * float(way))) / 3.0);
            vec3 toward = seenAt(uv + vec2(cos(angle), sin(angle)) * (reach * along + 1.5 / viewport)) - here;
            float range = length(toward) + 1e-4;
            horizon = max(horizon, (dot(toward, normal) / range - 0.12) * smoothStep(2.2 * radius, radius, range));
        }
        hidden += horizon;
    }
    return saturate(1.0 - 1.35 * hidden / float(ways));
}

float contactLight(vec3 here, vec3 normal, float random) {
    const int steps = 6;
    float reach = 0.25 + 0.018 * here.z;
    vec3 light = keyLight.xyz * mat3(viewRight.xyz, viewUp.xyz, viewForward.xyz);
    for (int i = 0; i < steps; ++i) {
        vec3 point = here + normal * (0.003 * here.z) + light * (reach * (float(i) + random) / float(steps));
        float behind = point.z - sceneDepthAt(point.xy / (point.z * vec2(viewRight.w, viewUp.w)) * 0.5 + 0.5);
        if (behind > 0.004 * here.z && behind < 0.8 * reach) return 0.3;
    }
    return 1.0;
}

void main() {
    result = vec4(1.0);
    vec3 here = seenAt(uv);
    // Further off, most of a pixel's light is the haze's.
    float strength = smoothStep(3500.0, 700.0, here.z);
    if (strength <= 0.0) return;
    float alpha = textureLod(sceneMap, uv, 0.0).a;
    vec3 normal = normalize(cross(tangentAlong(vec2(0.0, 1.0 / viewport.y), here),
                                  tangentAlong(vec2(1.0 / viewport.x, 0.0), here)) + 1e-12);
    float random = scatterAt(gl_FragCoord.xy);
    float open = openness(here, normal, random);
    float sunShare = sunShareIn(alpha);
    // Leaves and blades let light through, and their own shading already has some of this.
    bool restless = tagIn(alpha) == tagRestless;
    float sunlit = sunShare > 0.1 && !restless ? contactLight(here, normal, random) : 1.0;
    result.rgb = vec3(mix(1.0, mix(open, sunlit * (0.6 + 0.4 * open), sunShare), strength * (restless ? 0.55 : 0.95)));
}
