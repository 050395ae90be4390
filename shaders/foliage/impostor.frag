// Shades a far plant from its impostor.
#include "foliage/prop_light.glsl"

uniform sampler2D impostorMap;
uniform sampler2D impostorNormalMap;

in vec3 position;
in vec2 uv;
flat in vec4 stance;
flat in vec4 ball;
flat in Colours colours;
flat in Lights lights;
flat in AerialPerspective haze;
out vec4 result;

vec4 blended(sampler2D map) {
#if QUALITY == LOW
    return texture(map, uv);
#else
    return mix(texture(map, uv, -0.4), texture(map, uv + vec2(1.0 / impostorGrid.x, 0.0), -0.4), stance.w);
#endif
}

void main() {
    vec4 painted = blended(impostorMap);
#if QUALITY == LOW
    // A ball's normal stands in for the crown's.
    vec2 across = fract(uv * impostorGrid) - 0.5;
    vec4 shaped = vec4(0.5 + across.x, 0.65 + across.y * 0.8, 0.75, 0.5) * painted.a;
#else
    vec4 shaped = blended(impostorNormalMap);
#endif
    if (scatterAt(gl_FragCoord.xy) >= stance.z) discard;
    cover(saturate((painted.a - 0.42) * 2.2 + 0.5));
    shaped /= painted.a;
    painted /= painted.a;
    vec3 toEye = normalize(eye.xyz - position);
    vec3 own = shaped.xyz * 2.0 - 1.0;
    vec2 level = stance.xy * own.x + normalize(toEye.xz + 1e-5) * own.z;
    vec3 normal = normalize(vec3(level.x, own.y, level.y));
    // Its own picture in the shadow map is stepped past, and the normal stands in for how it shades itself.
    float clearance = max(dot(ball.xyz - position, keyLight.xyz), 0.0) + ball.w * 0.6;
    float shadow = nearShadow(position, vec3(0.0), vec2(clearance + ball.w * 0.5, clearance), false);
    vec4 colour = litProp(colours, vec3(painted.xy, shaped.w), normal, painted.z, lights, shadow, toEye);
    result = tagged(seenThrough(haze, colour.rgb), colour.a, tagStill);
}
