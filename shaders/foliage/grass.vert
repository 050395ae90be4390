// One blade of grass, or one flower. The patches, the clumps and the thinning by rank follow Eric Wohllaib,
// "Procedural Grass in Ghost of Tsushima" (2021).
#include "terrain/ground_cover.glsl"
#include "terrain/chunk_heights.glsl"
#include "lib/lighting.glsl"
#include "lib/wind.glsl"

uniform vec4 patches[maxGrassPatches];  // Their corners, in cells of the chunk.
uniform int segments;

out vec3 position;
out vec3 sunlit;  // What the key light adds, if nothing near is in its way.
out vec3 shaded;
out vec3 petal;  // xy: across a flower's head, which ends at 1. z: above 0 on the head.

// A corner of a flower's head, within the unit circle. With four segments there are enough for a stem too.
vec2 headCorner(int row, float side) {
    if (row == segments) return vec2(0.0, 1.0);
    if (segments == 1) return vec2(side, -0.7);
    if (segments == 2) return row == 0 ? vec2(0.0, -1.1) : vec2(side * 1.1, 0.0);
    return row < 2 ? vec2(side * 0.1, -1.0) : vec2(side * 0.9, float(row) - 2.5);
}

vec3 petalColour(float kind) {
    return kind < 0.42 ? vec3(0.8, 0.8, 0.72) : kind < 0.62 ? vec3(0.85, 0.6, 0.03) :
            kind < 0.86 ? vec3(0.3, 0.22, 0.72) : vec3(0.75, 0.07, 0.03);
}

// Metres that a blade may stand without rising into the camera's view of the character's body.
float headroomAt(vec3 root) {
    vec3 sight = avatar.xyz + vec3(0.0, 0.5, 0.0) - eye.xyz;
    float along = clamp(dot(root.xz - eye.xz, sight.xz) / (dot(sight.xz, sight.xz) + 1e-4), 0.0, 1.0);
    vec3 nearest = eye.xyz + sight * along;
    float aside = max(distance(root.xz, nearest.xz) - 0.7, 0.0);
    return avatar.w > 0.0 ? max(nearest.y - root.y, 0.04) + aside * 0.6 : 1e3;
}

void main() {
    int blade = gl_VertexID / (2 * segments + 1);
    int corner = gl_VertexID % (2 * segments + 1);
    int row = corner >> 1;
    float side = float(corner & 1) * 2.0 - 1.0;
    vec2 start = patches[gl_InstanceID].xy;
    ivec2 patchName = ivec2(chunk[0].xy + start + fineOrigin) & 1023;
    vec4 random = hashed(ivec3(patchName, blade));
    // Martin Roberts's R2 sequence: however few of the blades are drawn, they are evenly spread.
    vec2 spread = float(blade) * vec2(0.7548777, 0.5698403) + (random.xy - 0.5) * 0.8 * inversesqrt(float(blade) + 1.0);
    vec2 cell = start + fract(spread + hashed(ivec3(patchName, -1)).xy) * grassPatch;
    vec4 ground = vertexAt(cell, int(chunk[0].w));
    vec3 root = vec3(chunk[0].x + cell.x, ground.x, chunk[0].y + cell.y);
    float range = distance(root, eye.xyz);

    Site land = landAt(root.xz);
    Blotches blotches = blotchesAt(root.xz);
    Cover cover = coverAt(land, blotches, root.y, ground.y - ground.x);
    float left = 1.0 / (1.0 + square(range / grassThinning));
    float rank = (float(blade) + 0.5) / (grassDensity * grassPatch * grassPatch);
    float lush = turfShare(cover) * step(ground.y, ground.x) * (1.0 - 0.85 * cover.litter) * (1.0 - 0.55 * (land.heath + land.bracken));
    // On bare sand the blades of a square gather into one dry tussock, if it has one.
    vec2 plot = floor(cell / 2.0) * 2.0;
    vec4 clump = hashed(ivec3(patchName + ivec2(plot - start), -2));
    float tussock = step(0.6, cover.sand) * step(max(cover.rock, max(cover.scree, cover.snow)), 0.1) *
                    step(clump.z, 0.1 + 0.12 * land.desert) * step(max(ground.y + 0.4, seaLevel + 1.2), ground.x) * step(rank, 0.4) *
                    step(land.road, 0.05);
    vec2 splay = (random.xy - 0.5) * tussock;
    if (tussock > 0.0) {
        cell = plot + 0.3 + 1.4 * clump.xy + splay * 0.3;
        root = vec3(chunk[0].x + cell.x, vertexAt(cell, int(chunk[0].w)).x, chunk[0].y + cell.y);
        lush = 0.0;
    }
    float grown = smoothStep(left, left * 0.7, rank) * smoothStep(reaches.w, reaches.w * 0.6, range) *
            smoothStep(0.0, 0.3, max(lush, tussock) - random.z * 0.7);
    // Right before the lens, one blade would fill the picture.
    grown *= smoothStep(0.5, 2.2, range);
    if (grown <= 0.0) {
        gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
        return;
    }

    vec4 more = hashed(ivec3(patchName + 1024, blade));
    float tall = (0.27 + 0.24 * smoothStep(-0.2, 0.25, blotches.middle.x + blotches.close.x * 0.5) +
            0.2 * square(1.0 - blotches.close.w)) *
                 (1.0 - 0.5 * smoothStep(0.1, 0.4, land.cold)) * (0.6 + 0.4 * lush + 0.5 * clump.w * tussock);
    float sown = smoothStep(0.3, 0.7, abs(land.field));
    tall = mix(tall, land.field > 0.0 ? 0.85 : 0.55, sown) * (1.0 - 0.6 * smoothStep(0.0, 0.45, land.road));
    tall *= (1.0 - 0.5 * max(land.pasture, 0.0)) * (1.0 - 0.4 * winter);
    tall = min(tall, min(headroomAt(root) / 1.3, 0.17 * range));
    float height = tall * (0.55 + 0.75 * more.x) * sqrt(grown);
    float gust = gustAt(root.xz);
    vec3 own = vec3(cos(random.w * 2.0 * pi), 0.0, sin(random.w * 2.0 * pi));
    vec3 bend = own * (0.15 + 0.6 * more.y) + vec3(blotches.close.y, 0.0, blotches.close.z) * 1.2 +
            vec3(splay.x, 0.0, splay.y) * 2.5 +
                downwind.xyz * downwind.w * (gust * 0.6 + (0.04 + 0.1 * gust) * wave(1.3, more.z));
    bend *= 1.0 - 0.55 * sown;
    vec3 fromAvatar = root - avatar.xyz;
    bend += avatar.w * normalize(vec3(fromAvatar.x, 0.0, fromAvatar.z) + 1e-4) * 2.4 *
            smoothStep(1.05, 0.25, length(fromAvatar));

    vec3 toEye = (eye.xyz - root) / range;
    vec3 across = normalize(viewRight.xyz + cross(own, vec3(0.0, 0.7, 0.0)));
    float t = row == segments ? 1.0 : 1.0 - pow(1.0 - float(row) / float(segments), 1.25);
    // Fewer blades are wider ones, so that the turf keeps its cover.
    float halfWidth = 0.135 * inversesqrt(grassDensity) * pow(left, -0.42) * grown * (0.7 + 0.6 * more.z);

    vec3 albedo = mix(seasonalTurf(land, blotches), vec3(0.5, 0.4, 0.17), tussock) * (1.0 - 0.2 * wetness);
    // Near by, blades differ, and darken toward their roots. Far off they take the very colour of the ground.
    float distinct = smoothStep(reaches.w * 0.8, reaches.w * 0.1, range);
    albedo *= mix(vec3(1.0), mix(vec3(0.75, 0.9, 0.85), vec3(1.4, 1.2, 0.95), more.y * more.y) * (0.55 + 0.95 * t),
            distinct);
    albedo *= gustSheen(gust);
    petal = vec3(0.0, 0.0, -1.0);

    float meadow = smoothStep(0.0, 0.25, blotches.middle.y * 0.6 - blotches.middle.x + blotches.close.x * 0.35) *
            (1.0 - land.forest) * lush * (1.0 - sown);
    if (more.w < (0.003 * lush + 0.085 * meadow) * (150.0 / (grassDensity + 60.0)) * (1.0 + spring - 0.8 * autumn - winter)) {
        vec2 head = headCorner(row, side);
        float radius = 0.024 * pow(left, -0.22) * grown * (0.8 + 0.5 * more.z);
        vec3 top = root + normalize(vec3(0.0, 1.0, 0.0) + bend * 0.45) * (tall * (0.85 + 0.4 * more.x) + 0.06) *
                sqrt(grown);
        bool foot = segments == 4 && row == 0;
        position = foot ? root + viewRight.xyz * side * 0.003 : top +
                (viewRight.xyz * head.x + viewUp.xyz * head.y * 0.8) * radius;
        if (!foot) albedo = petalColour(fract(blotches.wide.x * 3.0 + blotches.middle.w * 0.25 +
                step(0.75, more.y) * more.x + 0.3));
        petal = vec3(head, foot ? -30.0 : 1.0);
    } else {
        position = root + (vec3(0.0, t, 0.0) + bend * t * t) * height * inversesqrt(1.0 + dot(bend, bend) * t * t) +
                   across * side * halfWidth * (1.0 - t * t);
    }
    gl_Position = clipOf(position);

    Lights lights = lightsOf(lightAt(root) * vec3(1.0, skyUnder(land), 1.0));
    lights.key *= sunUnder(land, root);
    lights.sky += lampLightOn(root, land.normal);
    AerialPerspective haze = aerialPerspectiveAt(root);
    vec3 normal = normalize(land.normal + own * 0.45 * distinct);
    albedo = tinted(albedo) * haze.transmittance;
    sunlit = albedo * lights.key * keyOnTurf(normal, toEye);
#if QUALITY == LOW
    sunlit *= avatarShadow(besideAvatar(position));
#endif
    shaded = albedo * ambientOn(normal, lights) + haze.inscatter + sunlit * leakUnder(land);
    sunlit *= 1.0 - leakUnder(land);
}
