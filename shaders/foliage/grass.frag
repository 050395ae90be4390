// Shades a blade of grass or a flower. The vertices have lit it, and a pixel adds the near shadows.
// The key light is the sun or the moon. Near shadows are those of trees, rocks, buildings and the character.
// ramp(aByB, b) goes smoothly from 0 where b is aByB.x to 1 where b is aByB.y. Either edge may be the greater.
#include "lib/shadows.glsl"
#include "lib/surface_tags.glsl"

in vec3 position;
in vec3 directColour;
in vec3 ambientAndHaze;
in vec2 onFlowerHead;
in float headMask;
out vec4 result;

void main() {
    const float shadowBias = 0.02;  // Metres.
    const vec3 flowerCentreTint = vec3(0.95, 0.62, 0.08);
    const vec2 centreByRadius = vec2(0.4, 0.28);
    const vec3 stemTint = vec3(0.25, 0.42, 0.08);
    const float usualDirectShare = 0.5;
    vec3 colour = ambientAndHaze + directColour * nearShadowVisibility(position, /*normal=*/vec3(0.0),
                                                                       equalShadowBias(shadowBias), /*softEdge=*/false);
    // `headMask` is above 0 on a flower's head. `onFlowerHead` runs across that head, whose radius is 1, and is 0 on a
    // blade.
    if (headMask > 0.0) {
        colour *= mix(vec3(1.0), flowerCentreTint, ramp(centreByRadius, length(onFlowerHead)));
    } else if (onFlowerHead.y < -0.5) {
        // This is a stem. Its upper vertices belong to the head too, so it must be turned back from the petals' colour.
        colour = luminance(colour) * stemTint;
    }
    result = packSceneTexel(colour, usualDirectShare, motionTagSelfAnimated);
}
