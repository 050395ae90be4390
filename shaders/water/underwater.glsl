// What water does to light that passes through it. None of this reads a uniform.
// `freshWaterShare` is 0 in the sea, and 1 in rivers and lakes, which are greener and less clear.
// ramp(aByB, b) goes smoothly from 0 where b is aByB.x to 1 where b is aByB.y. Either edge may be the greater.
#include "lib/maths.glsl"

// The share of light that comes through `metres` of water, by the Beer-Lambert law.
vec3 waterTransmittance(float metres, float freshWaterShare) {
    const vec3 seaExtinction = vec3(0.38, 0.085, 0.07);  // For each metre.
    const vec3 freshExtinction = vec3(0.55, 0.2, 0.2);
    return exp(-metres * mix(seaExtinction, freshExtinction, freshWaterShare));
}

// The colour that deep water shows under white light.
vec3 deepWaterColour(float freshWaterShare) {
    const vec3 seaColour = vec3(0.005, 0.042, 0.085);
    const vec3 freshColour = vec3(0.008, 0.058, 0.072);
    return mix(seaColour, freshColour, freshWaterShare);
}

// The colour `behind`, as it is seen through `metres` of water that `light` falls on.
vec3 throughWater(vec3 behind, float metres, float freshWaterShare, vec3 light) {
    return mix(deepWaterColour(freshWaterShare) * light, behind, waterTransmittance(metres, freshWaterShare));
}

// The surface from below. What is `above` shows only through Snell's window, a cone round the normal. Outside it, total
// internal reflection mirrors the depths.
// Returns the colour that is seen. `normal` points up, out of the water, and `light` is what falls on the water.
vec3 snellsWindow(vec3 above, vec3 normal, vec3 toEye, vec3 light) {
    const vec2 windowByCosine = vec2(0.5, 0.68);
    const float windowGain = 2.0;  // Refraction concentrates the sky's light.
    const float freshWaterShare = 0.3;
    float cosine = dot(normal, -toEye);
    // The depths are brighter toward the window.
    vec3 depths = deepWaterColour(freshWaterShare) * light * (0.8 + 4.0 * saturate(cosine));
    return mix(depths, above * windowGain, ramp(windowByCosine, cosine));
}
