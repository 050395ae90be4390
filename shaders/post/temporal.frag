// Temporal anti-aliasing and upscaling: blends a new, jittered frame into the history of those before it (after Brian
// Karis, "High Quality Temporal Supersampling", 2014). The history's alpha is 1 where the character is.
// A motion tag, in the scene's alpha, says how a surface moves. `viewportPixels` is the size of the new frame.
#include "lib/scene_copy.glsl"
#include "lib/surface_tags.glsl"

uniform sampler2D historyMap;
uniform bool isStillImage;  // Whether every frame shows the same moment, as for a photo.

in vec2 uv;
out vec4 result;

// Colours are blended after Reinhard's curve, so that one bright sample cannot outweigh the rest.
vec3 reinhard(vec3 colour) { return colour / (1.0 + luminance(colour)); }
vec3 inverseReinhard(vec3 colour) { return colour / max(1.0 - luminance(colour), 1e-3); }

// Reads the history with a Catmull-Rom filter, so that moving it does not blur it. Five bilinear look-ups stand in for
// the filter's sixteen texels: the middle two of each row and column are merged, and the corners are left out.
vec4 sampleHistoryCatmullRom(vec2 at) {
    vec2 size = vec2(textureSize(historyMap, 0));
    vec2 middle = floor(at * size - 0.5) + 0.5;
    // `f` runs from 0 to 1 between the middle two texels. Low and high are the outer two, whose weights are negative.
    vec2 f = at * size - middle;
    vec2 lowWeight = f * (f * (1.0 - 0.5 * f) - 0.5);
    vec2 highWeight = f * f * (0.5 * f - 0.5);
    vec2 innerWeight = 1.0 - lowWeight - highWeight;
    // Placed between the middle two, so that bilinear filtering weights them as Catmull-Rom does.
    vec2 inner = (middle + f * (0.5 + f * (2.0 - 1.5 * f)) / innerWeight) / size;
    vec2 low = (middle - 1.0) / size;
    vec2 high = (middle + 2.0) / size;
    vec4 armWeights = vec4(lowWeight, highWeight) * innerWeight.yxyx;
    vec4 sum = textureLod(historyMap, inner, 0.0) * innerWeight.x * innerWeight.y +
               textureLod(historyMap, vec2(low.x, inner.y), 0.0) * armWeights.x +
               textureLod(historyMap, vec2(inner.x, low.y), 0.0) * armWeights.y +
               textureLod(historyMap, vec2(high.x, inner.y), 0.0) * armWeights.z +
               textureLod(historyMap, vec2(inner.x, high.y), 0.0) * armWeights.w;
    // Dividing makes up for the missing corners. The negative weights can overshoot below 0.
    return max(sum / (innerWeight.x * innerWeight.y + dot(armWeights, vec4(1.0))), 0.0);
}

// The three by three texels of the new frame round an output pixel. Colours are after Reinhard's curve.
struct Neighbourhood {
    vec3 filtered;       // Their average, weighted by a Gaussian of their distance from the pixel.
    float filterWeight;  // The sum of those weights. It is small if no texel fell near the pixel in this frame.
    vec3 mean;
    vec3 meanSquare;
    float highestAlpha;
    vec2 nearestTexel;  // The middle of the one that is nearest to the eye.
};

// Reads those texels, and gathers in one pass all that the blend needs of them.
Neighbourhood gatherNeighbourhood() {
    const float gaussianSharpness = 3.6;  // For distances in output pixels.
    const float brightest = 200.0;
    // Where this output pixel lies in the new frame, in its texels. `jitterPixels` is the frame's shift.
    vec2 centre = uv * viewportPixels + jitterPixels;
    // The first frame has no history to fill the gaps between its texels, so its filter is as wide as they are.
    vec2 pixelsPerTexel = accumulatedFrames == 0 ? vec2(1.0) : vec2(textureSize(historyMap, 0)) / viewportPixels;
    Neighbourhood around = Neighbourhood(vec3(0.0), 0.0, vec3(0.0), vec3(0.0), 0.0, centre);
    float nearestDepth = -1.0;
    for (int i = 0; i < 9; ++i) {
        vec2 texel = clamp(floor(centre) + vec2(i % 3, i / 3) - 1.0, vec2(0.0), viewportPixels - 1.0);
        vec4 scene = texelFetch(sceneMap, ivec2(texel), 0);
        vec3 colour = reinhard(clamp(scene.rgb, 0.0, brightest));
        vec2 offset = (texel + 0.5 - centre) * pixelsPerTexel;
        float weight = exp(-gaussianSharpness * dot(offset, offset)) + 1e-6;
        around.filtered += colour * weight;
        around.filterWeight += weight;
        around.mean += colour;
        around.meanSquare += colour * colour;
        // Alpha holds the tag, and the character's is the highest, so this says whether any texel shows it.
        around.highestAlpha = max(around.highestAlpha, scene.a);
        // Depth is read only at the middle and the corners. It is reversed, so the greatest is the nearest.
        if ((i & 1) == 0) {
            float depth = texelFetch(sceneDepthMap, ivec2(texel), 0).r;
            if (depth > nearestDepth) around.nearestTexel = texel + 0.5;
            nearestDepth = max(nearestDepth, depth);
        }
    }
    around.filtered /= around.filterWeight;
    around.mean /= 9.0;
    around.meanSquare /= 9.0;
    return around;
}

// Pulls a colour of the history toward the new colours' mean, until it lies within `deviations` standard deviations
// of it (Marco Salvi, "An Excursion in Temporal Supersampling", 2016).
vec3 varianceClip(vec3 colour, Neighbourhood around, float deviations) {
    vec3 extent = sqrt(max(around.meanSquare - around.mean * around.mean, 0.0)) * deviations + 1e-4;
    vec3 away = colour - around.mean;
    vec3 excess = abs(away) / extent;
    return around.mean + away / max(1.0, max(excess.x, max(excess.y, excess.z)));
}

// The weight of the new frame against the history. `speed` runs from 0 at rest to 1 in fast motion.
float newFrameShare(Neighbourhood around, float tag, float speed) {
    const float steadyShare = 0.05;
    const float selfAnimatedShare = 0.11;  // Their own motion is not known, so their history is trusted less.
    const float shareAddedBySpeed = 0.09;
    // The new frame counts for more when one of its texels fell close to this pixel.
    float confidence = min(around.filterWeight * 1.6, 1.3);
    float share =
        ((tag == motionTagSelfAnimated ? selfAnimatedShare : steadyShare) + shareAddedBySpeed * speed) * confidence;
    // While the history is short, this is a plain running mean.
    return max(share, 1.0 / float(accumulatedFrames + 1));
}

// Finds where this pixel's surface was in the last frame, and blends the history there with the new frame.
// `tag` says how the surface moves. `movesWithAvatar` is 1 if it moves with the character, whose step is then undone.
vec3 blendWithReprojectedHistory(Neighbourhood around, float tag, float movesWithAvatar) {
    const float fastMotion = 4.0;  // Pixels a frame.
    vec3 fromEye =
        viewRay(uv) * sceneDistanceAt(around.nearestTexel / viewportPixels) - avatarDisplacement * movesWithAvatar;
    vec4 lastClip = lastClipFromEye * vec4(fromEye, 1.0);
    vec2 lastUv = uvOfClip(lastClip);
    vec4 history = sampleHistoryCatmullRom(lastUv);
    float speed = saturate(length((lastUv - uv) * viewportPixels) / fastMotion);
    // The history is held closer to the new colours in fast motion, and on surfaces that move.
    float deviations = tag == motionTagStatic ? 2.0 - speed : 1.4 - 0.4 * speed;
    vec3 earlier = varianceClip(reinhard(history.rgb), around, deviations);

    bool disoccluded = history.a > 0.05 &&
                       decodeMotionTag(around.highestAlpha) != motionTagWithAvatar;  // The character has moved off.
    bool wasOutOfView = lastClip.w <= 0.0 || lastUv != clamp(lastUv, 0.0, 1.0);
    return mix(earlier, around.filtered, disoccluded || wasOutOfView ? 1.0 : newFrameShare(around, tag, speed));
}

// Nothing has moved, so every frame has the same weight.
// Returns the mean of `colour` and the `accumulatedFrames` frames before it, after Reinhard's curve.
vec3 runningMean(vec3 colour) {
    vec3 earlier = accumulatedFrames == 0 ? colour : reinhard(textureLod(historyMap, uv, 0.0).rgb);
    return mix(earlier, colour, 1.0 / float(accumulatedFrames + 1));
}

void main() {
    Neighbourhood around = gatherNeighbourhood();
    // The nearest surface decides the motion, so that an edge moves with the thing in front.
    float tag = decodeMotionTag(texelFetch(sceneMap, ivec2(around.nearestTexel), 0).a);
    float movesWithAvatar = float(tag == motionTagWithAvatar);
    vec3 colour = accumulatedFrames == 0 || isStillImage ? runningMean(around.filtered)
                                                         : blendWithReprojectedHistory(around, tag, movesWithAvatar);
    result = vec4(inverseReinhard(colour), movesWithAvatar);
}
