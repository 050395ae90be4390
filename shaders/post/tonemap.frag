// From light to the screen's colours.
#include "lib/scene_copy.glsl"
#include "water/underwater.glsl"
#include "sky/sky.glsl"

uniform sampler2D bloomMap;

in vec2 uv;
flat in float gain;
flat in vec3 daylight;
out vec4 result;

// A film's curve: a toe, a long shoulder, and bright colours that bleach toward white.
vec3 toneMapped(vec3 colour) {
    colour = mix(colour, vec3(luminance(colour)), 0.02);
    vec3 contrasted = colour * sqrt(sqrt(colour));
    return min(contrasted / (contrasted + 0.52) * 1.07, 1.0);
}

void main() {
    vec3 colour = max(sceneColourAt(uv), 0.0);
#if QUALITY > LOW
    if (BLOOM) colour = mix(colour, textureLod(bloomMap, uv, 0.0).rgb, 0.075);
#endif
    if (eye.y < eye.w) {
        // The water glows more toward its surface.
        vec3 light = daylight * (1.1 + 0.9 * (viewForward.y + viewUp.y * viewUp.w * (uv.y * 2.0 - 1.0)));
        colour = throughWater(colour, (sceneDistanceAt(uv) + eye.w - eye.y) * 0.6, 0.25, light);
    }
    // By night the eye sees less colour, and leans toward blue. Firelight is bright enough to stay warm.
    colour = mix(colour, luminance(colour) * vec3(0.72, 0.95, 1.45), 0.45 * smoothStep(-0.04, -0.2, sun.y) * smoothStep(0.3, 0.03, colour.r - colour.b));
    colour *= gain * (1.0 - 0.3 * dot(uv - 0.5, uv - 0.5));
    vec3 root = sqrt(toneMapped(colour));
    // Within a level or two of the screen's gamma of 2.2, at a fraction of the cost.
    vec3 shown = mix(root, sqrt(root), 0.17);
    result = vec4(shown + (dither(gl_FragCoord.xy) - 0.5) / 255.0, 1.0);
}
