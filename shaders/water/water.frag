// Sea, lakes and rivers.
#include "terrain/chunk.glsl"
#include "water/underwater.glsl"
#include "lib/lighting.glsl"
#include "lib/scene_copy.glsl"
#include "terrain/tracks.glsl"

in vec3 position;
in float waterDepth;
in vec2 flow;
in AerialPerspective haze;
in Lights lights;
out vec4 result;

// Ripples carried by the current: two copies, each dragged for a while and faded out as it springs back
// (Alex Vlachos, "Water Flow in Portal 2", 2010).
vec4 ripplesAt(vec2 place) {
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
    for (int i = 0; i < steps + 4 && refinements < 4; ++i) {
        float along = refinements > 0 ? (near + far) * 0.5 : far;
        vec3 point = position + direction * along;
        vec4 clip = clipOf(point);
        vec2 uv = clip.xy / clip.w * 0.5 + 0.5;
        if (clip.w <= 0.0 || uv.y > 1.0 || uv.y < 0.0 || abs(uv.x - 0.5) > 0.62) break;
        float drawn = sceneDistanceAt(uv);
        if (distance(point, eye.xyz) > drawn && drawn > range * 0.9) {
            found = vec4(sceneColourAt(uv), smoothStep(1.0, 0.85, uv.y) * smoothStep(0.62, 0.5, abs(uv.x - 0.5)));
            far = along;
            ++refinements;
        } else {
            near = along;
            if (refinements > 0) ++refinements; else far *= growth;
        }
    }
    return found;
}

vec3 mirroredAlong(vec3 direction, float range) {
    vec3 mirrored = skyColour(direction);
    if (!REFLECTIONS) return mirrored;
    vec4 clip = clipFromEye * vec4(direction, 0.0);
    vec2 uv = clip.xy / max(clip.w, 1e-3) * 0.5 + 0.5;
    float inPicture = smoothStep(1.05, 0.85, uv.y) * smoothStep(0.62, 0.5, abs(uv.x - 0.5));
#if QUALITY == LOW
    // As if all that it mirrors were far away.
    return mix(mirrored, sceneColourAt(uv), inPicture * step(range, sceneDistanceAt(uv)));
#else
    // Rough water smears the clouds into the sky.
    vec4 cloud = cloudsSeen(uv) * inPicture * mix(0.8, 0.15, smoothStep(15.0, 200.0, range * (1.0 + 2.0 * step(position.y, seaLevel + 0.1))));
    vec4 land = traced(direction, range);
    return mix(mirrored * (1.0 - cloud.a) + cloud.rgb, land.rgb, land.a * 0.92);
#endif
}

// The sky shows only through Snell's window; beyond it, the surface mirrors the depths.
vec3 fromBelow(vec3 above, vec3 normal, vec3 toEye, vec3 light) {
    float facingUp = dot(normal, -toEye);
    return mix(deepColour(0.3) * light * (0.8 + 4.0 * saturate(facingUp)), above * 2.0, smoothStep(0.5, 0.68, facingUp));
}

// White water on a fall: x is its share, and y its brightness. Ropes of it drop between darker gaps, and break into
// gouts. They are laid along the nearest two of eight directions, which are blended, so that they have no seam.
vec2 fallingWater(vec2 facing) {
    vec2 place = (position.xz + fineOrigin) / 16.0;
    vec2 across = vec2(abs(facing.x) > abs(facing.y) ? place.y : place.x, place.x - place.y * sign(facing.x * facing.y));
    float diagonal = smoothStep(0.28, 0.42, abs(facing.x * facing.y));
#if QUALITY == LOW
    vec4 strands = grain(vec2(diagonal < 0.5 ? across.x : across.y, position.y / 100.0 + seconds / 16.0));
    return vec2(smoothStep(0.1, 0.75, 0.6 + strands.x * 2.6 - smoothStep(0.45, 0.0, waterDepth) * 0.6), 0.9 + strands.z);
#else
    float straight = 1.0 - diagonal;
    vec4 ropes = mix(grain(vec2(across.y, position.y / 150.0 + seconds / 32.0)),
                     grain(vec2(across.x, position.y / 150.0 + seconds / 32.0)), straight);
    vec4 gouts = mix(grain(vec2(across.y * 3.0, position.y / 26.0 + seconds / 4.0)),
                     grain(vec2(across.x * 3.0, position.y / 26.0 + seconds / 4.0)), straight);
    float ledges = grain(vec2(ropes.x * 0.02, position.y / 70.0)).x;
    float white = 0.6 + ropes.x * 2.2 + gouts.x * 1.3 + ledges * 1.6 - smoothStep(0.45, 0.0, waterDepth) * 0.6;
    return vec2(smoothStep(0.1, 0.75, white), 0.75 + gouts.x * 0.9 + gouts.z * 0.5 + 0.25 * white);
#endif
}

// x: foam. yz: the slope of the wave. Each swell steepens as it shoals, breaks, and leaves a lace behind it.
vec3 breakers(float wander) {
    float surge = fract(sqrt(waterDepth) * 2.1 + seconds / 8.0 + wander);
    float breaking = smoothStep(2.2, 1.2, waterDepth + wander * 2.0);
    float crest = smoothStep(0.0, 0.03, surge) * exp(-surge * 5.0);
    vec2 seaward = vec2(dFdx(waterDepth), dFdy(waterDepth)) * inverse(mat2(dFdx(position.xz), dFdy(position.xz)) + 1e-6);
    float face = smoothStep(0.86, 1.0, surge) - 0.3 * exp(-surge * 4.0);
    return vec3(breaking * (0.2 + 0.85 * crest) + smoothStep(0.12, 0.03, waterDepth) * 0.45,
                normalize(seaward + 1e-6) * face * 0.4 * smoothStep(4.5, 2.0, waterDepth));
}

// The foam of the nearest plunge pools.
float plungeFoam() {
    float foam = 0.0;
    for (int i = 0; i < (QUALITY == LOW ? 1 : 4); ++i) foam = max(foam, smoothStep(pools[i].w * 1.6 + 0.01, 0.0, distance(position, pools[i].xyz)));
    return foam;
}

void main() {
    float range = distance(position, eye.xyz);
    vec3 toEye = (eye.xyz - position) / range;
    sharpenGrain(toEye.y);
    float fresh = smoothStep(0.0, 0.6, position.y - seaLevel);
    float speed = length(flow);
    vec3 lie = normalize(cross(dFdx(position), dFdy(position)));
    float falling = smoothStep(0.96, 0.8, abs(lie.y)) * smoothStep(0.5, 2.0, speed);

    vec4 ripples = ripplesAt(position.xz + fineOrigin);
    vec2 fall = speed > 0.4 ? fallingWater(flow / speed) : vec2(0.0, 1.0);
    vec4 swell = grain(turned(position.xz + wideOrigin) / 256.0 - seconds * vec2(3.0, -1.0) / 512.0);
#if QUALITY > LOW
    vec4 breeze = grain((position.xz + wideOrigin) / 2048.0 + seconds / 4096.0);
    vec4 rollers = grain((position.xz + wideOrigin) / vec2(256.0, 512.0) - seconds * vec2(1.0, 0.0) / 256.0);
#else
    vec4 breeze = swell * 0.3;
    vec4 rollers = swell;
#endif
    vec3 surf = breakers(swell.x * 0.7 + breeze.x) * (1.0 - fresh);
    // After every look-up that needs its neighbours' places.
    if (waterDepth < 0.0) discard;
    float ruffled = mix(1.0, 0.42, fresh) * max(1.0 + breeze.x * 2.6, 0.25) * sqrt(downwind.w) + speed * 0.22 + 0.5 * rainfall;
    // Waves that are too small to see are roughness, and not slopes, or they would speckle.
    float resolved = mix(1.0, 0.22, smoothStep(30.0, 700.0, range));
    vec3 wake = range < 45.0 ? wakeAt(position.xz) : vec3(0.0);
    vec2 slope = (ripples.yz * 0.42 + (swell.yz * 0.4 + rollers.yz * 0.35) * mix(1.0, 0.3, fresh) *
            smoothStep(0.0, 3.0, waterDepth)) * ruffled * resolved + surf.yz + wake.yz;
    vec3 normal = normalize(vec3(-slope.x, 1.0, -slope.y));
    float shadow = nearShadow(position, vec3(0.0), vec2(0.11), false);
    Lights here = Lights(lights.key * shadow, lights.sky);
    vec3 light = lights.key * max(keyLight.y, 0.0) * (0.5 + 0.5 * shadow) + lights.sky;

    vec2 uv = gl_FragCoord.xy / viewport;
    #if QUALITY > LOW
    // What stands in front of the water is not refracted into it.
    vec2 refracted = uv + slope * min(waterDepth, 1.5) * 0.6 / (range + 3.0);
    if (sceneDistanceAt(refracted) >= range) uv = refracted;
#endif
    vec3 behind = sceneColourAt(uv);
    if (!gl_FrontFacing && eye.y < eye.w) {
        result = tagged(fromBelow(behind, normalize(vec3(-slope.x, 0.6, -slope.y)), toEye, light), 0.0, tagRestless);
        return;
    }

    // Near by, a swimmer may be closer than the bed.
    float depth = waterDepth;
    if (range < 80.0) {
        float beyond = max(sceneDistanceAt(uv) - range, 0.0) * max(toEye.y, 0.3);
        depth = min(depth, beyond + smoothStep(20.0, 80.0, range) * 1e3);
    }
    vec3 bed = max(behind - haze.inscatter, 0.0) / max(haze.transmittance, 0.05);
    vec3 colour = throughWater(bed, depth * (2.6 - toEye.y * 0.6), fresh, light);

    vec3 bounced = reflect(-toEye, normal);
    // Waves too small to see still tip the reflection up, away from the pale horizon.
    bounced = normalize(vec3(bounced.x, abs(bounced.y) + 0.13 * square(min(ruffled, 1.2)) * smoothStep(10.0, 500.0, range),
            bounced.z));
    float fresnel = 0.02 + 0.98 * pow(1.0 - saturate(dot(normalize(toEye + bounced), toEye)), 5.0);
    colour = mix(colour, mirroredAlong(bounced, range), min(fresnel * 1.1 + 0.03, 0.78));
    float sharpness = mix(1100.0, 160.0, smoothStep(10.0, 1500.0, range));
    colour += here.key * min(highlight(normal, toEye, sharpness) * (0.012 + fresnel * 0.12), 12.0);

    float rapids = smoothStep(2.2, 4.6, speed) * (0.5 + swell.x * 0.9 + (fall.x - 0.5) * 0.3);
    float churn = max(max(surf.x, rapids), max(plungeFoam() * 1.1, wake.x * 1.3));
    float foam = smoothStep(0.0, 0.35, churn + ripples.x * 0.9 + (ripples.w - 0.5) * 0.5 - 0.38) * smoothStep(0.0, 0.1, churn);
    colour = mix(colour, bed * vec3(0.45, 0.55, 0.55), falling);
    vec3 white = vec3(0.76, 0.82, 0.84) * mix(1.0 + ripples.y * 0.5, fall.y, falling);
    colour = mix(colour, lit(white, normal, here, 0.5), mix(foam, fall.x, falling) * 0.94);
    if (tints != 0) colour = mix(colour, lit(tinted(vec3(0.03, 0.1, 0.2)), normal, lights, 0.0), 0.6);

    // The water thins to nothing at the shore, so that rounding in depth cannot make the edge flicker.
    result = tagged(seenThrough(haze, colour), 0.0, tagRestless);
    if (waterDepth < 0.07) {
        result.rgb = mix(sceneColourAt(gl_FragCoord.xy / viewport), result.rgb, smoothStep(0.0, 0.07, waterDepth));
    }
}
