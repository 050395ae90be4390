// Marches through the clouds: heaps with flat bases, eaten into by billows (after Andrew Schneider, "The Real-time
// Volumetric Cloudscapes of Horizon Zero Dawn", 2015). Premultiplied colour, and opacity.
#include "lib/aerial_perspective.glsl"
#include "sky/clouds.glsl"

uniform sampler3D billowMap;

in vec2 uv;
out vec4 result;

const float farthest = 70000.0;

// Above 0 within the smooth heap that a cloud is carved from.
float heapAt(vec3 place) {
    float up = (place.y - cloudHeight) / cloudThickness;
    return min(cloudAt(place.xz), 0.95) - 0.35 * up - 0.6 * up * up - 0.3 * smoothStep(0.08, 0.0, up);
}

float billowAt(vec3 place, float tile) {
    return textureLod(billowMap, (place + vec3(cloudOrigin.x, 0.0, cloudOrigin.y)) / tile, 0.0).r;
}

float carved(vec3 place, float heap) { return heap + 0.13 - 0.52 * billowAt(place, 65536.0 / 22.0); }

// Thin, high streaks, drawn out by the wind.
vec4 cirrus(vec3 direction, vec3 key) {
    float range = (cloudHeight + 6000.0 - eye.y) / max(direction.y, 1e-3);
    if (range < 0.0 || direction.y < 0.02) return vec4(0.0);
    vec2 tiles = (eye.xz + cloudOrigin + direction.xz * range) / 65536.0;
    float blur = max(log2(range / 20000.0), 0.0);
    float sheet = grainAt(tiles + 0.6, blur + 2.0).x;
    float streaks = grainAt(turned(tiles) * vec2(1.0, 4.0) + sheet * 0.45, blur).x;
    float opacity = smoothStep(0.17 - 0.3 * cirrusCover, 0.55, sheet + streaks * 0.55) * 0.3 * smoothStep(0.03, 0.25, direction.y);
    return vec4(key + ambientColour(), 1.0) * opacity;
}

// A flat layer, shaded by how the cloud thickens toward the light.
vec4 flatClouds(vec3 direction, vec3 key, out float range) {
    range = (cloudHeight + 200.0 - eye.y) / direction.y;
    if (range < 0.0 || range > farthest) return vec4(0.0);
    vec3 place = eye.xyz + direction * range;
    float inside = carved(place, cloudAt(place.xz)) - 0.05;
    float toward = cloudAt(place.xz + keyLight.xz * 300.0 - normalize(direction.xz) * (200.0 + range * 0.03));
    return vec4(key * mix(0.85, 0.2, smoothStep(0.0, 0.75, toward)) + ambientColour() * (0.9 + overcast * (0.45 - toward * 0.7)), 1.0) * smoothStep(0.0, 0.2, inside);
}

vec4 heapedClouds(vec3 direction, vec3 key, out float range) {
    vec2 bounds = (cloudHeight + vec2(0.0, cloudThickness) - eye.y) / direction.y;
    float along = max(min(bounds.x, bounds.y), 0.0);
    float end = min(max(bounds.x, bounds.y), farthest);
    vec4 sum = vec4(0.0);
    range = 0.0;
    float stride = (22.0 + along * 0.006) * (QUALITY == HIGH ? 1.0 : 1.7);
    along += stride * dither(gl_FragCoord.xy);
    for (int i = 0; i < (QUALITY == HIGH ? 96 : 56) && along < end && sum.a < 0.985; ++i) {
        vec3 place = eye.xyz + direction * along;
        float heap = heapAt(place);
        // Whole strides, so that the march meets a cloud in step however it came to it.
        along += stride * floor(1.0 + max(-heap, 0.0) * (6.0 + 500.0 / stride));
        if (heap < -0.05) continue;
        float inside = carved(place, heap);
        if (inside <= 0.0) continue;
        inside -= 0.13 * billowAt(place, 65536.0 / 90.0);
        if (inside <= 0.0) continue;
        vec3 near = place + keyLight.xyz * 130.0;
        float depth = max(carved(near, heapAt(near)) - 0.03, 0.0) * 7.0 +
                max(heapAt(place + keyLight.xyz * 520.0) - 0.1, 0.0) * 5.0;
        // The second term stands for light that has been scattered many times.
        float sunlit = 0.72 * exp(-depth) + 0.28 * exp(-depth * 0.22);
        float up = (place.y - cloudHeight) / cloudThickness;
        float opacity = (1.0 - exp(-min(inside, 0.2) * stride * 0.085)) * (1.0 - sum.a);
        // The thicker the cloud above, the darker its base.
        float base = mix(1.0, 0.42, smoothStep(0.3, 1.0, heap + 0.4 * (inside - heap)));
        sum += vec4(key * sunlit * base + ambientColour() * ((0.72 + 0.5 * overcast) * base + 0.9 * up), 1.0) * opacity;
        range += along * opacity;
    }
    range /= max(sum.a, 1e-4);
    return sum / 0.985 * min(0.985 / max(sum.a, 1e-4), 1.0);
}

void main() {
    vec3 direction = rayThrough(uv);
    if (abs(direction.y) < 1e-4) direction.y = 1e-4;
    float cosine = max(dot(direction, keyLight.xyz), 0.0);
    vec3 key = highKeyColour() * (0.95 + 0.7 * pow(cosine, 4.0) + 2.0 * pow(cosine, 40.0));
    float range;
#if QUALITY == LOW
    vec4 cloud = flatClouds(direction, key, range);
#else
    vec4 cloud = heapedClouds(direction, key, range);
#endif
    // When it rains, a gap shows only more cloud above.
    float above = direction.y > 0.0 ? (1.0 - cloud.a) * smoothStep(0.75, 0.95, overcast) : 0.0;
    range = mix(range, min(max(cloudHeight + 200.0 - eye.y, 0.0) / abs(direction.y), farthest), above);
    cloud += vec4(ambientColour() * 0.95, 1.0) * above;
    cloud.rgb = mix(cloud.rgb, ambientColour() * 0.95 * cloud.a, smoothStep(0.0, 0.1, above));
    cloud.rgb *= 1.0 + 2.5 * lightning.x * gloom;
    float clear = exp(-max(range, 0.0) * (1.0 / 38000.0 + 1.2e-4 * rainfall + 5e-4 * snowfall));
    cloud.rgb = mix(skyColour(direction) * cloud.a, cloud.rgb, clear);
    cloud *= smoothStep(farthest, 0.4 * farthest, range);
#if QUALITY > LOW
    cloud += cirrus(direction, key) * (1.0 - cloud.a) * (1.0 - overcast);
    result = cloud;
#else
    // This small picture holds the whole sky, so that little is left to do for each pixel of the large one.
    result = skyBehindMist(direction, CLOUDS ? cloud : vec4(0.0));
#endif
}
