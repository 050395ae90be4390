// The waves, the current and the foam at a pixel. The file that includes it supplies the pixel's `position`,
// `waterDepth` and `flow`. `range` is the metres from the eye. A slope is the rise for each metre east and south.
// ramp(aByB, b) goes smoothly from 0 where b is aByB.x to 1 where b is aByB.y. Either edge may be the greater.
// A Noise's `value` and `slope` are signed, mostly within 0.3 of 0.
#include "water/waves.glsl"

// The state of the surface at a pixel.
struct WaterSurface {
    float freshWaterShare;  // 0 in the sea, and 1 in rivers and lakes.
    float choppiness;
    vec2 slope;
    float swellHeight;  // From -1 in a trough to about 1 on a crest.
    float turbulence;   // It makes foam.
    Noise ripples;
    float falling;  // 1 on a waterfall.
    WhiteWater fall;
};

// Returns 1 where fast water lies on a steep triangle.
float waterfallShare(float flowSpeed) {
    const vec2 fallByNormalY = vec2(0.96, 0.8);
    const vec2 fallBySpeed = vec2(0.5, 2.0);  // Metres a second.
    vec3 faceNormal = normalize(cross(dFdx(position), dFdy(position)));
    return ramp(fallByNormalY, abs(faceNormal.y)) * ramp(fallBySpeed, flowSpeed);
}

// The waves, the current and the surf. It needs the neighbouring pixels, so it must come before any `discard`.
WaterSurface waterSurface(float range) {
    const vec2 freshByAltitude = vec2(0.0, 0.6);   // Metres above the sea.
    const float slowestWhiteWater = 0.4;           // Metres a second.
    const vec2 swellByDepth = vec2(0.5, 5.0);      // Metres.
    const vec2 evenByRange = vec2(400.0, 3000.0);  // Metres. Far away, the patches of breeze would be seen to repeat.
    const vec2 whitecapsByCrest = vec2(0.7, 1.15);
    const vec2 whitecapsByRange = vec2(900.0, 200.0);  // Metres. From afar they would be specks.
    float speed = length(flow);
    vec2 finePoint = position.xz + originMod1024;
    WaterSurface water;
    // Nothing marks water as fresh but its height above the sea.
    water.freshWaterShare = ramp(freshByAltitude, position.y - seaLevel);
    water.falling = waterfallShare(speed);
    water.ripples = flowMappedRipples(finePoint, flow, clockSeconds);
    PixelSteps steps = pixelStepsOf(position);
    float pixelMetres = min(length(steps.across), length(steps.up));
    // Slow water is skipped, which also avoids dividing by a speed of 0.
    water.fall = speed > slowestWhiteWater
                     ? waterfallFoam(finePoint, position.y, flow / speed, waterDepth, clockSeconds, pixelMetres)
                     : noWhiteWater;
    OpenWater open = openWaterAt(position.xz + originMod65536, clockSeconds);
    // The second argument is a noise about 0, which makes the lines of surf wander.
    Surf surf = breakers(waterDepth, open.swell.value * 0.7 + open.breeze, clockSeconds);
    float isSea = 1.0 - water.freshWaterShare;
    water.choppiness = choppinessOf(water.freshWaterShare, open.breeze * mix(1.0, 0.25, ramp(evenByRange, range)),
                                    relativeWindSpeed, speed, rainfall);
    water.slope = waveSlope(water.ripples, open, water.choppiness, water.freshWaterShare, waterDepth, range) +
                  seawardDirection(position.xz, waterDepth) * surf.steepness * isSea;
    Swell swell = swellAt(position.xz + originMod65536, open, clockSeconds, steps);
    float swellShare = isSea * ramp(swellByDepth, waterDepth) * sqrt(relativeWindSpeed);
    water.slope += swell.slope * swellShare;
    water.swellHeight = swell.height * swellShare;
    float whitecaps =
        0.6 * ramp(whitecapsByCrest, water.swellHeight + 1.3 * open.swell.value + open.breeze) * swellShare;
    whitecaps *= ramp(whitecapsByRange, range);
    water.turbulence = max(max(surf.foam * isSea, whitecaps), rapidsTurbulence(speed, open.swell, water.fall));
    return water;
}

// Foam is mottled by the ripples, and a waterfall by its own brightness, which is about 1.
vec3 foamAlbedoOf(WaterSurface water) {
    return vec3(0.76, 0.82, 0.84) * mix(1.0 + water.ripples.slope.x * 0.5, water.fall.brightness, water.falling);
}
