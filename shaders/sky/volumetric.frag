// What hangs in the air between the eye and the scene. Premultiplied colour, and opacity.
#include "lib/lighting.glsl"
#include "lib/scene_copy.glsl"

in vec2 uv;
out vec4 result;

void layOver(inout vec4 under, vec4 over) { under = under * (1.0 - over.a) + over; }

// Sunlight that the air scatters toward the eye, from wherever trees, mountains and clouds let it by.
vec3 shaftsAlong(vec3 direction, float range) {
    float forward = pow(max(dot(direction, keyLight.xyz) * 0.5 + 0.5, 0.0), 9.0);
    float haziness = (0.3 + smoothStep(0.55, 0.15, keyLight.y) + fogginess) * (1.0 - overcast);
    if (!SHAFTS || forward * haziness < 0.02) return vec3(0.0);
    const int steps = 4;
    float random = scatterAt(gl_FragCoord.xy);
    float near = min(range, 70.0);
    float far = min(range, 7000.0);
    vec2 lit = vec2(0.0);
    for (int i = 0; i < steps; ++i) {
        float along = (float(i) + random) / float(steps);
        lit.x += nearShadow(eye.xyz + direction * (near * along), vec3(0.0), vec2(0.0), false);
        lit.y += lightAt(eye.xyz + direction * (far * along)).x;
    }
    lit /= float(steps);
    // Near shafts show only against shade: in the open they would be a veil over everything.
    float dust = lit.x * near / 70.0 * lightAt(eye.xyz).x * smoothStep(110.0, 45.0, range);
    return keyColour() * forward * haziness * (0.06 * dust + 0.08 * lit.y * lit.y * far / 7000.0);
}

// The curtain of rain under a shower that is some way off.
vec4 curtainOf(vec4 shower, vec3 direction, float range) {
    float level = length(direction.xz) + 1e-4;
    vec2 way = direction.xz / level;
    float nearest = dot(shower.xy - eye.xz, way);
    vec2 beside = eye.xz + way * nearest - shower.xy;
    float halfChord = sqrt(max(square(0.7 * shower.z) - dot(beside, beside), 0.0));
    float top = direction.y > 0.0 ? max(cloudHeight + 150.0 - eye.y, 900.0) / direction.y : range;
    float through = max(min(nearest + halfChord, min(range, top) * level) - max(nearest - halfChord, 0.0), 0.0);
    float across = (beside.x * way.y - beside.y * way.x + direction.y * nearest * 0.2) / 9000.0;
    float streaks = 1.0 + 2.2 * grainAt(vec2(across, seconds / 512.0), 1.0).x;
    float opacity = 1.0 - exp(-through * halfChord / shower.z * 0.00075 * shower.w * max(streaks, 0.1));
    return vec4(mix(ambientColour() * 0.6, skyColour(direction), saturate(nearest / 45000.0)), 1.0) * opacity;
}

// Red lies outermost, 42 degrees from the point opposite the sun. The sky is a little brighter within.
vec3 rainbowAt(vec3 direction) {
    float band = (degrees(acos(clamp(-dot(direction, sun.xyz), -1.0, 1.0))) - 41.3) / 1.1;
    vec3 bow = exp(-square((band - vec3(0.6, 0.0, -0.65)) * 1.7)) * vec3(1.0, 0.75, 0.9);
    return keyColour() * (bow * 0.14 + 0.025 * smoothStep(0.0, -1.0, band) * smoothStep(-16.0, -1.0, band));
}

vec3 boltAt(vec3 direction, float range) {
    const float away = 2500.0;
    float bearing = lightning.y * 2.0 * pi;
    float ahead = dot(direction.xz, vec2(cos(bearing), sin(bearing)));
    float height = eye.y + direction.y / max(ahead, 1e-3) * away;
    if (ahead < 0.7 || range < away || height > cloudHeight + 100.0) return vec3(0.0);
    float aside = dot(direction.xz, vec2(-sin(bearing), cos(bearing))) / ahead * away;
    float stray = abs(aside + 420.0 * grainAt(vec2(lightning.y, height / 7000.0), 0.0).x);
    return vec3(0.8, 0.85, 1.0) * lightning.x * gloom * (9.0 * smoothStep(5.0, 1.5, stray) + 0.3 * exp(-stray / 60.0));
}

void main() {
    vec3 direction = rayThrough(uv);
    float range = sceneDistanceAt(uv);
    result = vec4(0.0);
    if (eye.y < eye.w) return;
    for (int i = 1; i >= 0; --i) {
        if (showers[i].w > 0.0) layOver(result, curtainOf(showers[i], direction, range));
    }
    result.rgb += rainbowAt(direction) * result.a * smoothStep(0.0, 0.06, sun.y);
    if (lightning.x * gloom > 0.02) result.rgb += boltAt(direction, range);
    layOver(result, fogAlong(direction, min(range, 2.0 * viewDistance)));
    if (eye.y > cloudHeight && range < skyDistance) {
        // Unless the land stands up into the cloud, and so comes first.
        float landHeight = eye.y + direction.y * range;
        layOver(result, cloudsSeen(uv) * smoothStep(cloudHeight + 500.0, cloudHeight, landHeight));
    }
    result.rgb += shaftsAlong(direction, range);
}
