#include "grain.glsl"
#include "shadows.glsl"

in vec3 position;
in vec4 sunlit;
in vec4 shaded;
out vec4 result;

void main() {
    float range = distance(position, eye.xyz);
    // One look-up serves, projected at a slant, so that cliffs get grain too. Its scale changes over with distance,
    // along a line that is ragged and where both scales are faint.
    vec2 place = position.xz + position.y * vec2(0.8, -0.6);
    bool near = range < 50.0 + 40.0 * dither(gl_FragCoord.xy);
    vec4 noise = grainAt(near ? (place + fineOrigin) / 8.0 : (place + wideOrigin) / 256.0,
                         max(log2(range * viewUp.w / viewport.y * (near ? 128.0 + range * 9.0 : 6.0)), 0.0));
    float grain = 1.0 + (noise.x * 0.55 + noise.y * 0.6) * sunlit.w * (0.8 + shaded.w);
    result = vec4((shaded.rgb + sunlit.rgb * nearShadow(position, vec3(0.0), vec2(0.0), false)) * grain, range * 1e-3);
}
