// The pictures on plants' cards. It is also compiled as C++ (src/export/scene/plant_meshes.cpp), so it keeps to what
// both languages read: no swizzles, and an f on every float.

// Pointed leaves that fan out from the middle, later ones lying over earlier ones.
vec3 cluster(vec2 place, int count, float halfLength, float slimness) {
    vec3 found = vec3(0.0f);
    for (int i = 0; i < count; ++i) {
        vec4 random = hashed(ivec3(i, count, 1));
        float outward = sqrt(1.0f - (float(i) + 0.5f) / float(count));
        float bearing = float(i) * 2.39996f + random.x * 0.7f;
        vec2 offset = place - vec2(cos(bearing), sin(bearing)) * outward * (0.97f - halfLength) * (0.8f + 0.2f * random.w);
        float heading = bearing + random.y * 2.0f - 1.0f;
        vec2 along = vec2(cos(heading), sin(heading));
        vec2 leaf = vec2(dot(offset, along), dot(offset, vec2(-along.y, along.x))) / (halfLength *
                (0.75f + 0.25f * random.z));
        if (abs(leaf.y) * slimness < (1.0f - leaf.x * leaf.x) * (1.0f - 0.3f * leaf.x) && abs(leaf.x) < 1.0f) {
            found = vec3(0.5f + 0.32f * random.z + 0.1f * leaf.x + 0.05f * sign(leaf.y), random.w, 1.0f);
        }
    }
    return found;
}

// Twigs that sweep forward from a spine, each fringed with needles.
vec3 bough(vec2 place) {
    const float twigCount = 12.0f;
    float aside = abs(place.x);
    float along = place.y * 0.5f + 0.5f;
    float root = (along - aside * 0.26f) * twigCount + step(0.0f, place.x) * 0.5f;
    vec4 random = hashed(ivec3(floor(root), sign(place.x), 2));
    float rootAlong = (floor(root) + 0.5f) / twigCount;
    float reach = 0.96f * min(0.45f + rootAlong * 2.2f, (0.98f - rootAlong) * 2.3f) * (0.72f + 0.28f * random.x);
    float outward = aside / clamp(reach, 0.01f, 0.96f);
    float across = abs(fract(root) - 0.5f) * 2.0f;
    float needles = fract(aside * 15.0f - across * 1.1f);
    bool onTwig = root > 0.0f && across < sqrt(saturate(1.0f - outward * outward)) * (0.7f + 0.5f * needles);
    bool onSpine = aside < 0.13f * (0.98f - along) + 0.01f && along < 0.98f;
    return vec3(0.45f + 0.3f * saturate(outward) + 0.15f * needles + 0.1f * random.y, 0.3f * random.z + 0.6f * saturate(outward),
            1.0f) * float(onTwig || onSpine);
}

// Stars of long needles.
vec3 tufts(vec2 place) {
    vec3 found = vec3(0.0f);
    for (int i = 6; i >= 0; --i) {
        float bearing = float(i) * pi / 3.0f;
        vec2 offset = place - vec2(cos(bearing), sin(bearing)) * (i == 0 ? 0.0f : 0.47f);
        float round = (atan(offset.y, offset.x + 1e-6f) / (2.0f * pi) + 0.5f) * 21.0f;
        vec4 random = hashed(ivec3(round, i, 3));
        float outward = length(offset) / (0.34f + 0.16f * random.x);
        if (abs(fract(round) - 0.5f) * outward < 0.75f * (1.0f - outward)) found = vec3(0.45f + 0.35f * outward +
                0.2f * random.y, random.z, 1.0f);
    }
    return found;
}

// Stalks that stand on the lower edge and bend over, some with a head of seed or flowers.
vec3 stalks(vec2 place) {
    vec3 found = vec3(0.0f);
    for (int i = 0; i < 30; ++i) {
        vec4 random = hashed(ivec3(i, 0, 5));
        float up = (place.y + 1.0f) / (1.1f + 0.85f * random.x);
        float aside = abs(place.x - (random.y - 0.5f) * 1.1f - (random.z - 0.5f) * 0.7f * up * up);
        bool head = random.w > 0.5f && abs(up - 0.83f) < 0.1f;
        if (up < 1.0f && aside < (head ? 0.04f : 0.034f * (1.1f - up))) found = vec3(0.4f + 0.3f * up + 0.2f * random.z, random.w, 1.0f);
    }
    return found;
}

// Bare shoots that fan out from the middle, each with side shoots.
vec3 bareShoots(vec2 place) {
    float found = 0.0f;
    for (int i = 0; i < 28; ++i) {
        vec4 random = hashed(ivec3(i, 0, 7));
        float bearing = float(i % 7) * 0.9f;
        vec2 root = vec2(cos(bearing), sin(bearing)) * float(i / 7) * 0.17f;
        bearing += i < 7 ? 0.0f : (0.4f + 0.5f * random.x) * sign(random.y - 0.5f);
        vec2 shoot = vec2(cos(bearing), sin(bearing)) * (i < 7 ? 0.9f : 0.42f);
        float along = saturate(dot(place - root, shoot) / dot(shoot, shoot));
        found = max(found, step(distance(place, root + shoot * along), (i < 7 ? 0.028f : 0.02f) * (1.0f - 0.5f * along)));
    }
    return vec3(0.7f, 0.5f, 1.0f) * found;
}

// Brightness, each leaf's own tint, and coverage. `place` runs from -1 to 1 each way.
vec3 leafPicture(int picture, vec2 place) {
    return picture == broadLeaves   ? cluster(place, 64, 0.165f, 1.75f)
           : picture == smallLeaves ? cluster(place, 96, 0.115f, 1.7f)
           : picture == frond       ? bough(place)
           : picture == blades      ? stalks(place)
           : picture == twigs       ? bareShoots(place)
                                    : tufts(place);
}
