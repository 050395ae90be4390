// Blends a new, shifted frame into the history of those before it. Alpha holds 1 where the character is.
#include "lib/maths.glsl"
#include "lib/scene_copy.glsl"
#include "lib/surface_tags.glsl"

uniform sampler2D historyMap;
uniform int still;

in vec2 uv;
out vec4 result;

// Colours are compressed, so that one bright sample cannot outweigh the rest.
vec3 compressed(vec3 colour) { return colour / (1.0 + luminance(colour)); }
vec3 expanded(vec3 colour) { return colour / max(1.0 - luminance(colour), 1e-3); }

// Catmull-Rom from five bilinear look-ups, so that moving the history does not blur it.
vec4 historyAt(vec2 place) {
    vec2 size = vec2(textureSize(historyMap, 0));
    vec2 middle = floor(place * size - 0.5) + 0.5;
    vec2 f = place * size - middle;
    vec2 before = f * (f * (1.0 - 0.5 * f) - 0.5);
    vec2 after = f * f * (0.5 * f - 0.5);
    vec2 inner = 1.0 - before - after;
    vec2 at = (middle + f * (0.5 + f * (2.0 - 1.5 * f)) / inner) / size;
    vec2 low = (middle - 1.0) / size;
    vec2 high = (middle + 2.0) / size;
    vec4 weights = vec4(before, after) * inner.yxyx;
    vec4 sum = textureLod(historyMap, at, 0.0) * inner.x * inner.y +
               textureLod(historyMap, vec2(low.x, at.y), 0.0) * weights.x +
               textureLod(historyMap, vec2(at.x, low.y), 0.0) * weights.y +
               textureLod(historyMap, vec2(high.x, at.y), 0.0) * weights.z +
               textureLod(historyMap, vec2(at.x, high.y), 0.0) * weights.w;
    return max(sum / (inner.x * inner.y + dot(weights, vec4(1.0))), 0.0);
}

void main() {
    vec2 place = uv * viewport + jitter;
    vec2 upscaling = vec2(textureSize(historyMap, 0)) / viewport;
    vec3 sum = vec3(0.0);
    vec3 squares = vec3(0.0);
    vec4 weighted = vec4(0.0);
    float mostTag = 0.0;
    vec3 nearest = vec3(place, -1.0);
    for (int i = 0; i < 9; ++i) {
        vec2 texel = clamp(floor(place) + vec2(i % 3, i / 3) - 1.0, vec2(0.0), viewport - 1.0);
        vec4 given = texelFetch(sceneMap, ivec2(texel), 0);
        vec3 colour = compressed(clamp(given.rgb, 0.0, 200.0));
        vec2 offset = (texel + 0.5 - place) * (sampleIndex == 0 ? vec2(1.0) : upscaling);
        weighted += vec4(colour, 1.0) * (exp(-3.6 * dot(offset, offset)) + 1e-6);
        sum += colour;
        squares += colour * colour;
        mostTag = max(mostTag, given.a);
        // The nearest surface decides the motion, so that an edge moves with what it is the edge of.
        if ((i & 1) == 0) {
            float depth = texelFetch(sceneDepthMap, ivec2(texel), 0).r;
            if (depth > nearest.z) nearest = vec3(texel + 0.5, depth);
        }
    }
    vec3 now = weighted.rgb / weighted.a;
    float tag = tagIn(texelFetch(sceneMap, ivec2(nearest.xy), 0).a);
    float carried = float(tag == tagCarried);
    if (sampleIndex == 0 || still == 1) {
        vec3 earlier = sampleIndex == 0 ? now : compressed(textureLod(historyMap, uv, 0.0).rgb);
        result = vec4(expanded(mix(earlier, now, 1.0 / float(sampleIndex + 1))), carried);
        return;
    }

    vec3 offset = rayThrough(uv) * sceneDistanceAt(nearest.xy / viewport) - avatarMoved.xyz * carried;
    vec4 clip = lastClipFromEye * vec4(offset, 1.0);
    vec2 was = clip.xy / clip.w * 0.5 + 0.5;
    vec4 history = historyAt(was);
    float speed = saturate(length((was - uv) * viewport) / 4.0);

    // The history is drawn in to the spread of the new colours (Marco Salvi's variance clipping, 2016).
    vec3 mean = sum / 9.0;
    vec3 spread = sqrt(max(squares / 9.0 - mean * mean, 0.0)) * (tag == tagStill ? 2.0 - speed : 1.4 - 0.4 * speed) + 1e-4;
    vec3 away = compressed(history.rgb) - mean;
    vec3 over = abs(away) / spread;
    vec3 earlier = mean + away / max(1.0, max(over.x, max(over.y, over.z)));

    float share = ((tag == tagRestless ? 0.11 : 0.05) + 0.09 * speed) * min(weighted.a * 1.6, 1.3);
    share = max(share, 1.0 / float(sampleIndex + 1));
    bool uncovered = history.a > 0.05 && tagIn(mostTag) != tagCarried;
    if (uncovered || clip.w <= 0.0 || was != clamp(was, 0.0, 1.0)) share = 1.0;
    result = vec4(expanded(mix(earlier, now, share)), carried);
}
