// The leaf sheet: the cards' pictures, side by side. Red: brightness. Green: each leaf's own tint. Alpha: coverage.
// The colours are multiplied by the coverage, so that mipmaps do not darken them.
#include "lib/maths.glsl"

in vec2 uv;
out vec4 result;

// Pointed leaves that fan out from the middle, later ones lying over earlier ones.
vec3 cluster(vec2 place, int count, float halfLength, float slimness) {
    vec3 found = vec3(0.0);
    for (int i = 0; i < count; ++i) {
        vec4 random = hashed(ivec3(i, count, 1));
        float outward = sqrt(1.0 - (float(i) + 0.5) / float(count));
        float bearing = float(i) * 2.39996 + random.x * 0.7;
        vec2 offset = place - vec2(cos(bearing), sin(bearing)) * outward * (0.97 - halfLength) * (0.8 + 0.2 * random.w);
        float heading = bearing + random.y * 2.0 - 1.0;
        vec2 along = vec2(cos(heading), sin(heading));
        vec2 leaf = vec2(dot(offset, along), dot(offset, vec2(-along.y, along.x))) / (halfLength *
                (0.75 + 0.25 * random.z));
        if (abs(leaf.y) * slimness < (1.0 - leaf.x * leaf.x) * (1.0 - 0.3 * leaf.x) && abs(leaf.x) < 1.0) {
            found = vec3(0.5 + 0.32 * random.z + 0.1 * leaf.x + 0.05 * sign(leaf.y), random.w, 1.0);
        }
    }
    return found;
}

// Twigs that sweep forward from a spine, each fringed with needles.
vec3 bough(vec2 place) {
    const float twigs = 12.0;
    float aside = abs(place.x);
    float along = place.y * 0.5 + 0.5;
    float root = (along - aside * 0.26) * twigs + step(0.0, place.x) * 0.5;
    vec4 random = hashed(ivec3(floor(root), sign(place.x), 2));
    float rootAlong = (floor(root) + 0.5) / twigs;
    float reach = 0.96 * min(0.45 + rootAlong * 2.2, (0.98 - rootAlong) * 2.3) * (0.72 + 0.28 * random.x);
    float outward = aside / clamp(reach, 0.01, 0.96);
    float across = abs(fract(root) - 0.5) * 2.0;
    float needles = fract(aside * 15.0 - across * 1.1);
    bool onTwig = root > 0.0 && across < sqrt(saturate(1.0 - outward * outward)) * (0.7 + 0.5 * needles);
    bool onSpine = aside < 0.13 * (0.98 - along) + 0.01 && along < 0.98;
    return vec3(0.45 + 0.3 * saturate(outward) + 0.15 * needles + 0.1 * random.y, 0.3 * random.z + 0.6 * saturate(outward),
            1.0) * float(onTwig || onSpine);
}

// Stars of long needles.
vec3 tufts(vec2 place) {
    vec3 found = vec3(0.0);
    for (int i = 6; i >= 0; --i) {
        float bearing = float(i) * pi / 3.0;
        vec2 offset = place - vec2(cos(bearing), sin(bearing)) * (i == 0 ? 0.0 : 0.47);
        float round = (atan(offset.y, offset.x + 1e-6) / (2.0 * pi) + 0.5) * 21.0;
        vec4 random = hashed(ivec3(round, i, 3));
        float outward = length(offset) / (0.34 + 0.16 * random.x);
        if (abs(fract(round) - 0.5) * outward < 0.75 * (1.0 - outward)) found = vec3(0.45 + 0.35 * outward +
                0.2 * random.y, random.z, 1.0);
    }
    return found;
}

// Stalks that stand on the lower edge and bend over, some with a head of seed or flowers.
vec3 stalks(vec2 place) {
    vec3 found = vec3(0.0);
    for (int i = 0; i < 30; ++i) {
        vec4 random = hashed(ivec3(i, 0, 5));
        float up = (place.y + 1.0) / (1.1 + 0.85 * random.x);
        float aside = abs(place.x - (random.y - 0.5) * 1.1 - (random.z - 0.5) * 0.7 * up * up);
        bool head = random.w > 0.5 && abs(up - 0.83) < 0.1;
        if (up < 1.0 && aside < (head ? 0.04 : 0.034 * (1.1 - up))) found = vec3(0.4 + 0.3 * up + 0.2 * random.z, random.w, 1.0);
    }
    return found;
}

// Bare shoots that fan out from the middle, each with side shoots.
vec3 bareShoots(vec2 place) {
    float found = 0.0;
    for (int i = 0; i < 28; ++i) {
        vec4 random = hashed(ivec3(i, 0, 7));
        float bearing = float(i % 7) * 0.9;
        vec2 root = vec2(cos(bearing), sin(bearing)) * float(i / 7) * 0.17;
        bearing += i < 7 ? 0.0 : (0.4 + 0.5 * random.x) * sign(random.y - 0.5);
        vec2 shoot = vec2(cos(bearing), sin(bearing)) * (i < 7 ? 0.9 : 0.42);
        float along = saturate(dot(place - root, shoot) / dot(shoot, shoot));
        found = max(found, step(distance(place, root + shoot * along), (i < 7 ? 0.028 : 0.02) * (1.0 - 0.5 * along)));
    }
    return vec3(0.7, 0.5, 1.0) * found;
}

void main() {
    int picture = int(uv.x * float(tuft + 1));
    vec2 place = vec2(fract(uv.x * float(tuft + 1)), uv.y) * 2.0 - 1.0;
    vec3 found = picture == broadLeaves   ? cluster(place, 64, 0.165, 1.75)
                 : picture == smallLeaves ? cluster(place, 96, 0.115, 1.7)
                 : picture == frond       ? bough(place)
                 : picture == blades      ? stalks(place)
                 : picture == twigs       ? bareShoots(place)
                                          : tufts(place);
    result = vec4(found.xy, 0.0, found.z);
}
