// The shape of the water's surface, and its foam. For fragment shaders. These functions read the noise texture, and
// take all else as arguments. A `point` is on the map, in metres, with a wrapped origin added; `time` is in seconds.
// A bare factor on a noise is its amplitude, and a bare divisor of a position is the width of a tile, in metres.
// ramp(aByB, b) goes smoothly from 0 where b is aByB.x to 1 where b is aByB.y. Either edge may be the greater.
// A Noise's `value` and `slope` are signed, mostly within 0.3 of 0, and its `cellDistance` runs from 0 to 1.
// One part of a `slope`, used alone, mostly serves as another, finer noise.
#include "lib/noise_textures.glsl"

// Ripples that are carried by the current. Two copies are each dragged along for a while, and faded out as they spring
// back (Alex Vlachos, "Water Flow in Portal 2", 2010).
// `flow` is the current, east and south, in metres a second.
Noise flowMappedRipples(vec2 point, vec2 flow, float time) {
    const float tileSize = 16.0;                // Metres.
    const float cycle = 2.0;                    // Seconds.
    const vec2 drift = vec2(2.0, 1.0) / 128.0;  // Tiles a second, so that still water moves too.
    const float copyOffset = 0.43;              // Tiles.
    float phase = fract(time / cycle);
    vec2 tiles = point / tileSize + time * drift;
    vec2 drag = flow * (cycle / tileSize);
    Noise first = sampleNoise(tiles - drag * (phase - 0.5));
    Noise second = sampleNoise(tiles + copyOffset - drag * (fract(phase + 0.5) - 0.5));
    // Each copy has no weight at the moment that it springs back.
    return mixNoise(first, second, abs(phase * 2.0 - 1.0));
}

// The noises that are larger than the ripples.
struct OpenWater {
    Noise swell;    // Choppy waves some 15 m long.
    Noise rollers;  // Longer waves, with crests that run north and south.
    float breeze;   // About 0: the patches, hundreds of metres wide, where the wind roughens the water more or less.
};

// Reads the three noises, each drifting at its own speed.
OpenWater openWaterAt(vec2 point, float time) {
    // In tiles a second. Each comes to whole tiles by the time that the clock wraps.
    const vec2 swellDrift = vec2(3.0, -1.0) / 512.0;
    const vec2 rollerDrift = vec2(1.0, 0.0) / 256.0;
    const float breezeDrift = 1.0 / 4096.0;
    Noise swell = sampleNoise(rotateAndShrinkUv(point) / 256.0 - time * swellDrift);
#if QUALITY == LOW
    // One look-up stands in for all three.
    return OpenWater(swell, swell, swell.value * 0.3);
#else
    return OpenWater(swell, sampleNoise(point / vec2(256.0, 512.0) - time * rollerDrift),
                     sampleNoise(point / 2048.0 + time * breezeDrift).value);
#endif
}

struct Swell {
    float height;  // From -1 in a trough to about 1 on a crest.
    vec2 slope;
};

// One train of waves, with sharp crests and broad troughs. `cycles` is how many fit into 65,536 m, east and south. It
// travels as fast as waves of its length do in deep water, and fades out when they are too short for the pixels.
Swell waveTrain(vec2 point, vec2 cycles, float wander, float time, PixelSteps steps) {
    const float gravity = 9.81;
    const vec2 shownByCyclesInPixel = vec2(0.4, 0.08);
    vec2 perMetre = cycles / 65536.0;
    // A whole number of waves passes before the clock wraps.
    float hertz = round(4096.0 * sqrt(gravity * length(perMetre) / (2.0 * pi))) / 4096.0;
    float angle = 2.0 * pi * fract(dot(point, perMetre) - hertz * time + wander);
    float shown = ramp(shownByCyclesInPixel, abs(dot(steps.across.xz, perMetre)) + abs(dot(steps.up.xz, perMetre)));
    float peaked = exp(sin(angle) - 1.0);
    return Swell((2.0 * peaked - 0.93) * shown, normalize(perMetre) * (2.0 * peaked * cos(angle) * shown));
}

// A long swell from far away, and three shorter seas that cross it. Noise bends their crests and gathers them into
// sets.
Swell swellAt(vec2 point, OpenWater open, float time, PixelSteps steps) {
    float wander = 2.5 * open.breeze;
    Swell longest = waveTrain(point, vec2(690.0, -270.0), wander + 0.25 * open.rollers.value, time, steps);
    Swell second = waveTrain(point, vec2(1230.0, 160.0), 0.5 * open.rollers.value - wander, time, steps);
    Swell third = waveTrain(point, vec2(1900.0, -1750.0), 2.0 * wander + open.rollers.value, time, steps);
    Swell shortest =
        waveTrain(point, vec2(5300.0, 900.0), 2.0 * open.rollers.value + 0.6 * open.swell.value, time, steps);
    float sets = 1.0 + 1.6 * open.rollers.value;
    return Swell(0.5 * longest.height * sets + 0.3 * second.height + 0.25 * third.height + 0.15 * shortest.height,
                 0.085 * longest.slope * sets + 0.055 * second.slope + 0.05 * third.slope + 0.045 * shortest.slope);
}

// The white water on a waterfall.
struct WhiteWater {
    float coverage;
    float brightness;
};

const WhiteWater noWhiteWater = WhiteWater(0.0, 1.0);

// Strands of white water drop between darker gaps, and break into clumps. The noise is projected along the nearest
// axis and the nearest diagonal to the unit `heading`, and the two are blended, so that a bend has no seam.
// `heading` is the flow's direction on the map. `height`, of the surface, and `depth` are in metres.
// It runs in a branch, so it picks its own mipmaps, for pixels of `pixelMetres`.
WhiteWater waterfallFoam(vec2 point, float height, vec2 heading, float depth, float time, float pixelMetres) {
    const vec2 diagonalByProduct = vec2(0.28, 0.42);  // The product of the heading's parts is 0.5 on a diagonal.
    const vec2 coverageByFoam = vec2(0.1, 0.75);
    const vec2 thinByDepth = vec2(0.45, 0.0);  // Metres.
    const float meanFoam = 0.6;
    const float texelMetres = 16.0 / 512.0;
    vec2 tiles = point / 16.0;
    float mipLevel = log2(pixelMetres / texelMetres);
    // Coordinates across the flow, in tiles, for each of the two projections.
    float acrossAxis = abs(heading.x) > abs(heading.y) ? tiles.y : tiles.x;
    float acrossDiagonal = tiles.x - tiles.y * sign(heading.x * heading.y);
    float diagonal = ramp(diagonalByProduct, abs(heading.x * heading.y));
    // Shallow water, as at the fall's edges, has less foam.
    float thinning = ramp(thinByDepth, depth) * meanFoam;
#if QUALITY == LOW
    Noise strands =
        sampleNoiseLod(vec2(diagonal < 0.5 ? acrossAxis : acrossDiagonal, height / 100.0 + time / 16.0), mipLevel);
    return WhiteWater(ramp(coverageByFoam, meanFoam + strands.value * 2.6 - thinning), 0.9 + strands.slope.y);
#else
    // Adding time to height moves a pattern down: the strands at 4.7 m a second, and the clumps at 6.5.
    float downStrands = height / 150.0 + time / 32.0;
    float downClumps = height / 26.0 + time / 4.0;
    float strands = mix(sampleNoiseLod(vec2(acrossDiagonal, downStrands), mipLevel).value,
                        sampleNoiseLod(vec2(acrossAxis, downStrands), mipLevel).value, 1.0 - diagonal);
    Noise clumps = mixNoise(sampleNoiseLod(vec2(acrossDiagonal * 3.0, downClumps), mipLevel + 1.0),
                            sampleNoiseLod(vec2(acrossAxis * 3.0, downClumps), mipLevel + 1.0), 1.0 - diagonal);
    float ledges = sampleNoiseLod(vec2(strands * 0.02, height / 70.0), mipLevel - 2.0).value;  // These stand still.
    float foam = meanFoam + strands * 2.2 + clumps.value * 1.3 + ledges * 1.6 - thinning;
    return WhiteWater(ramp(coverageByFoam, foam), 0.75 + clumps.value * 0.9 + clumps.slope.y * 0.5 + 0.25 * foam);
#endif
}

// The unit direction on the map in which the water deepens, from the derivatives across the pixel.
vec2 seawardDirection(vec2 point, float depth) {
    // The chain rule turns the gradient on the screen into one on the map. The 1e-6s guard against dividing by 0.
    vec2 gradient = vec2(dFdx(depth), dFdy(depth)) * inverse(mat2(dFdx(point) + 1e-6, dFdy(point) + 1e-6));
    return normalize(gradient + 1e-6);
}

struct Surf {
    float foam;
    float steepness;  // The surface's slope toward the sea.
};

// Waves that follow the contours of depth in to the shore. Each steepens as it shoals, breaks, and trails foam behind
// it. `wander` is a noise about 0, which keeps the crests from following the contours exactly.
Surf breakers(float depth, float wander, float time) {
    const float period = 8.0;                     // Seconds.
    const vec2 shoalingByDepth = vec2(4.5, 2.0);  // Metres, as are the next two.
    const vec2 breakingByDepth = vec2(2.2, 1.2);
    const vec2 shoreFoamByDepth = vec2(0.12, 0.03);
    const float crestsPerRootMetre = 2.1;
    const float foamDecayPerCycle = 5.0;
    const float shoreFoam = 0.45;
    const float steepestSlope = 0.4;
    // It is 0 at a crest, and rises to 1 at the front of the next one out.
    // The root crowds the crests together in the shallows, as real waves slow down there.
    float phase = fract(sqrt(depth) * crestsPerRootMetre + time / period + wander);
    // Foam appears at the crest, and dies away behind it.
    float trailingFoam = smoothStep(0.0, 0.03, phase) * exp(-phase * foamDecayPerCycle);
    float foam = ramp(breakingByDepth, depth + wander * 2.0) * (0.2 + 0.85 * trailingFoam) +
                 ramp(shoreFoamByDepth, depth) * shoreFoam;
    float steepFront = smoothStep(0.86, 1.0, phase);
    float gentleBack = 0.3 * exp(-phase * 4.0);
    return Surf(foam, (steepFront - gentleBack) * steepestSlope * ramp(shoalingByDepth, depth));
}

// A factor on the height of waves. Inland water is calmer, and wind, current and rain all roughen it.
// `freshWaterShare` is 0 at sea and 1 inland, `breeze` is a noise about 0, and `wind` is 1 on a fair day.
float choppinessOf(float freshWaterShare, float breeze, float wind, float flowSpeed, float rain) {
    const float inlandShare = 0.42;
    const float calmestPatch = 0.25;
    const float choppinessPerFlowSpeed = 0.22;
    const float choppinessPerRain = 0.5;
    float fromWind = mix(1.0, inlandShare, freshWaterShare) * max(1.0 + breeze * 2.6, calmestPatch) * sqrt(wind);
    return fromWind + flowSpeed * choppinessPerFlowSpeed + choppinessPerRain * rain;
}

// The gradient of the ripples and the waves together. `range` is the metres from the eye.
vec2 waveSlope(Noise ripples, OpenWater open, float choppiness, float freshWaterShare, float depth, float range) {
    const vec2 wavesByDepth = vec2(0.0, 3.0);  // Metres.
    const float inlandWaves = 0.3;
    // Waves that are too small to see are flattened, or they would speckle.
    const vec2 flatByRange = vec2(30.0, 700.0);
    const float farShare = 0.22;
    vec2 waves = (open.swell.slope * 0.4 + open.rollers.slope * 0.35) * mix(1.0, inlandWaves, freshWaterShare) *
                 ramp(wavesByDepth, depth);
    return (ripples.slope * 0.42 + waves) * choppiness * mix(1.0, farShare, ramp(flatByRange, range));
}

// The turbulence of a fast river, from 0 to about 1.
float rapidsTurbulence(float flowSpeed, Noise swell, WhiteWater fall) {
    const vec2 rapidsBySpeed = vec2(2.2, 4.6);  // Metres a second.
    // The swell and the white water's strands serve only to make it patchy.
    return ramp(rapidsBySpeed, flowSpeed) * (0.5 + swell.value * 0.9 + (fall.coverage - 0.5) * 0.3);
}

// Turns turbulence into the coverage of foam. The ripples set its threshold, so that thin foam is a lace.
float foamCoverage(float turbulence, Noise ripples) {
    const float threshold = 0.38;
    float lace = turbulence + ripples.value * 0.9 + (ripples.cellDistance - 0.5) * 0.5 - threshold;
    // The second factor keeps the ripples from making foam on calm water.
    return smoothStep(0.0, 0.35, lace) * smoothStep(0.0, 0.1, turbulence);
}
