// How the beds of rock look on a face: each has its own shade, a ledge at its top, and a shadowed joint at its foot.
// ramp(aByB, b) goes smoothly from 0 where b is aByB.x to 1 where b is aByB.y. Either edge may be the greater.
#include "lib/maths.glsl"
// It needs smoothStep first.
#include "lib/bedding.glsl"

struct Strata {
    float shade;  // About 0. Below it a bed is dark, and above it pale.
    float lean;   // What to add to the normal's y.
    float joint;  // 1 in the joint between two beds, and 0 elsewhere.
};

// The level in the column of beds of a position, which is measured from the origin beside the eye.
float bedLevelOf(vec3 position) {
    return bedLevelAt(position.x + originMod65536.x, position.y, position.z + originMod65536.y);
}

// Beds of about one thickness, which fade out as they grow too thin for pixels of `pixelMetres`.
Strata bedsOf(float level, float thickness, float pixelMetres) {
    const vec2 shownByPixels = vec2(1.5, 6.0);
    float count = level / thickness;
    count += 0.3 * smoothWave(count * 0.37) + 0.5 * smoothWave(count * 0.113);
    // x is the bed's shade, y the depth of its joint, and z how far its ledge stands out.
    vec4 random = hashToRandom01(ivec3(int(floor(count)), int(thickness * 10.0), 5));
    float within = fract(count);
    float shown = ramp(shownByPixels, thickness / pixelMetres);
    float joint = smoothStep(0.0, 0.04, within) * smoothStep(0.24, 0.04, within) * random.y;
    float ledge = smoothStep(0.6, 0.9, within) * smoothStep(1.0, 0.96, within) * random.z;
    return Strata((random.x - 0.5) * shown, (ledge - 0.9 * joint - 0.05) * shown, joint * shown);
}

// Thick, middling and thin beds together.
Strata strataAt(float level, float pixelMetres) {
    Strata thick = bedsOf(level, 19.0, pixelMetres);
    Strata middling = bedsOf(level, 4.7, pixelMetres);
    Strata thin = bedsOf(level, 0.9, pixelMetres);
    return Strata(0.16 * bedHardnessAt(level) + 0.3 * thick.shade + 0.22 * middling.shade + 0.16 * thin.shade,
                  0.5 * thick.lean + 0.7 * middling.lean + 0.6 * thin.lean,
                  saturate(0.5 * thick.joint + 0.7 * middling.joint + 0.6 * thin.joint));
}
