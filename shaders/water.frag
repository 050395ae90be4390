// Sea, lakes and rivers.
#include "chunk.glsl"
#include "depths.glsl"
#include "light.glsl"

uniform sampler2D sceneMap;  // All that is behind the water, with its distance in kilometres.

in vec3 position;
in float waterDepth;
out vec4 result;

// Ripples carried by the current: two copies, each dragged for a while and faded out as it springs back
// (Alex Vlachos, "Water Flow in Portal 2", 2010).
vec4 ripplesAt(vec2 place, vec2 flow) {
    float phase = fract(seconds * 0.5);
    vec2 tiles = place / 16.0 + seconds * vec2(2.0, 1.0) / 128.0;
    vec4 first = grain(tiles - flow * (phase - 0.5) / 8.0);
    vec4 second = grain(tiles + 0.43 - flow * (fract(phase + 0.5) - 0.5) / 8.0);
    return mix(first, second, abs(phase * 2.0 - 1.0));
}

// What a ray meets among the things already drawn: its colour, and how sure that is.
vec4 traced(vec3 direction, float range) {
    const int steps = QUALITY == HIGH ? 26 : 14;
    float near = 0.0;
    float far = 0.3 + range * 0.01;
    float growth = pow(30000.0 / far, 1.0 / float(steps));
    vec4 found = vec4(0.0);
    int refinements = 0;
    for (int i = 0; i < steps + 5 && refinements < 5; ++i) {
        float along = refinements > 0 ? (near + far) * 0.5 : far;
        vec3 point = position + direction * along;
        vec4 clip = clipOf(point);
        vec2 uv = clip.xy / clip.w * 0.5 + 0.5;
        if (clip.w <= 0.0 || uv.y > 1.0 || uv.y < 0.0 || abs(uv.x - 0.5) > 0.56) break;
        vec4 scene = textureLod(sceneMap, uv, 0.0);
        float past = distance(point, eye.xyz) - scene.a * 1e3;
        if (past > 0.0 && scene.a * 1e3 > range * 0.9) {
            found = vec4(scene.rgb, ease(1.0, 0.9, uv.y) * ease(0.56, 0.5, abs(uv.x - 0.5)));
            far = along;
            ++refinements;
        } else {
            near = along;
            if (refinements > 0) ++refinements; else far *= growth;
        }
    }
    return found;
}

void main() {
    vec2 flow = flowAt(position.xz);
    float range = distance(position, eye.xyz);
    vec3 toEye = (eye.xyz - position) / range;
    float fresh = ease(0.0, 0.6, position.y - seaLevel);
    float rapids = ease(1.9, 3.6, length(flow));

    vec4 ripples = ripplesAt(position.xz + fineOrigin, flow);
    vec4 swell = grain(turned(position.xz + wideOrigin) / 256.0 - seconds * vec2(3.0, -1.0) / 512.0);
    vec4 breeze = grain((position.xz + wideOrigin) / 2048.0 + seconds / 4096.0);
    // After every look-up that needs its neighbours' places.
    if (waterDepth < 0.0) discard;
    float ruffled = mix(0.8, 0.3, fresh) * (1.0 + breeze.x * 2.2) + length(flow) * 0.2;
    vec2 slope = (ripples.yz * 0.42 + swell.yz * mix(0.6, 0.15, fresh) * ease(0.0, 3.0, waterDepth)) * ruffled;
    vec3 normal = normalize(vec3(-slope.x, 1.0, -slope.y));

    vec2 uv = gl_FragCoord.xy / viewport;
    vec4 straight = textureLod(sceneMap, uv, 0.0);
    vec4 behind = textureLod(sceneMap, uv + slope * min(waterDepth, 1.5) * 0.6 / (range + 3.0), 0.0);
    if (behind.a * 1e3 < range) behind = straight;
    if (!gl_FrontFacing) {
        // From below, the sky shows only through Snell's window; beyond it, the surface mirrors the depths.
        float window = ease(0.55, 0.72, dot(normal, -toEye));
        result = vec4(mix(throughWater(vec3(0.0), 99.0, 0.5, 1.0) * (1.6 + ripples.x * 3.0), behind.rgb, window), range * 1e-3);
        return;
    }

    vec2 light = lightAt(position);
    // Near by, a swimmer may be closer than the bed. Far off, the stored distance is too rough to tell.
    float depth = min(waterDepth, max(behind.a * 1e3 - range, 0.0) * max(toEye.y, 0.3) + ease(20.0, 80.0, range) * 1e3);
    vec3 colour = throughWater(behind.rgb, depth * (2.6 - toEye.y * 0.6), fresh, light.x);

    vec3 bounced = reflect(-toEye, normal);
    // Waves too small to see still tip the reflection up, away from the pale horizon.
    bounced = normalize(vec3(bounced.x, abs(bounced.y) + 0.1 * ruffled * ease(30.0, 900.0, range), bounced.z));
    vec3 mirrored = skyColour(bounced);
#if QUALITY > LOW
    if (REFLECTIONS) {
        vec4 land = traced(bounced, range);
        mirrored = mix(mirrored, land.rgb, land.a);
    }
#endif
    float fresnel = 0.02 + 0.98 * pow(1.0 - saturate(dot(normalize(toEye + bounced), toEye)), 5.0);
    colour = mix(colour, mirrored, min(fresnel * 1.15, 0.9));
    float sharpness = mix(1400.0, 110.0, ease(10.0, 1500.0, range));
    colour += keyColour() * light.x * min(highlight(normal, toEye, sharpness) * (0.012 + fresnel * 0.2), 14.0);

    float surge = sin(waterDepth * 7.0 + seconds * pi * 0.5 + swell.x * 14.0) * 0.5 + 0.5;
    float surf = ease(mix(0.9, 0.1, fresh), 0.0, waterDepth) * mix(0.35 + surge * 0.5, 0.3, fresh);
    float foam = ease(0.0, 0.3, max(surf, rapids * 0.8) + ripples.x * 0.9 + (ripples.w - 0.5) * 0.45 - 0.38) * ease(0.0, 0.1, surf + rapids);
    colour = mix(colour, lit(vec3(0.8), normal, lightsOf(light), 0.4), foam * 0.9);
    if (tints != 0) colour = mix(colour, lit(tinted(vec3(0.03, 0.1, 0.2)), normal, lightsOf(light), 0.0), 0.6);

    // The water thins to nothing at the shore, so that rounding in depth cannot make the edge flicker.
    vec4 seen = seenThrough(veilAt(position), colour, position);
    result = vec4(mix(straight.rgb, seen.rgb, ease(0.0, 0.06, waterDepth)), seen.a);
}
