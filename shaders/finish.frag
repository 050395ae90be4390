// From light to the screen's colours.
#include "clouds.glsl"
#include "depths.glsl"

uniform sampler2D sceneMap;
uniform sampler2D glowMap;

in vec2 uv;
out vec4 result;

// A film's curve: a toe, a long shoulder, and bright colours that bleach toward white.
vec3 toneMapped(vec3 colour) {
    colour = mix(colour, vec3(luminance(colour)), 0.04);
    vec3 contrasted = pow(colour, vec3(1.3));
    return min(contrasted / (contrasted + 0.5) * 1.04, 1.0);
}

void main() {
    vec4 scene = textureLod(sceneMap, uv, 0.0);
    vec3 colour = max(scene.rgb, 0.0);
    if (eye.y > cloudHeight && scene.a < 0.9 * skyDistance) {
        vec4 cloud = cloudsSeen(uv);
        colour = colour * (1.0 - cloud.a) + cloud.rgb;
    }
#if QUALITY > LOW
    if (BLOOM) colour = mix(colour, textureLod(glowMap, uv, 0.0).rgb, 0.075);
#endif
    if (eye.y < eye.w) colour = throughWater(colour, (scene.a * 1e3 + eye.w - eye.y) * 0.5, 0.2, 2.0);
    // By night the eye sees less colour, and leans toward blue.
    colour = mix(colour, luminance(colour) * vec3(0.72, 0.95, 1.45), 0.45 * ease(-0.04, -0.2, sun.y));
    colour *= 1.0 - 0.3 * dot(uv - 0.5, uv - 0.5);
    vec3 shown = pow(toneMapped(colour), vec3(1.0 / 2.2));
    result = vec4(shown + (dither(gl_FragCoord.xy) - 0.5) / 255.0, 1.0);
}
