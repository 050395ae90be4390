// The pictures on leaf cards, which are the flat quads that make up a plant's foliage.
// Exports compile this file as C++ too (src/models/shared_shaders.cpp), so it keeps to what both languages
// read: no swizzles, and an f on every float. In every function, `point` runs from -1 to 1 each way across the card.

struct LeafTexel {
    float brightness;
    float tint;      // 0 to 1: picks between the plant's dark and pale colours.
    float coverage;  // 1 on a leaf, and 0 between leaves.
};

// The two languages have no syntax in common for constructing a struct.
LeafTexel leafTexel(float brightness, float tint, float coverage) {
    LeafTexel texel;
    texel.brightness = brightness;
    texel.tint = tint;
    texel.coverage = coverage;
    return texel;
}

LeafTexel emptyTexel() { return leafTexel(0.0f, 0.0f, 0.0f); }

// Pointed leaves that fan out from the middle on a Fibonacci spiral. Later leaves lie over earlier ones.
// `slimness` is a leaf's length over its width.
LeafTexel leafCluster(vec2 point, int count, float halfLength, float slimness) {
    const float spiralAngle = 2.39996f;  // The golden angle, in radians.
    const float cardEdge = 0.97f;        // No leaf's tip reaches past this radius.
    const float tipNarrowing = 0.3f;     // Makes a leaf narrower at its tip than at its stalk.
    LeafTexel texel = emptyTexel();
    for (int i = 0; i < count; ++i) {
        vec4 random = hashToRandom01(ivec3(i, count, /*salt=*/1));
        // The root spreads the leaves evenly over the disc, from the rim inward.
        float radius = sqrt(1.0f - (float(i) + 0.5f) / float(count));
        float bearing = float(i) * spiralAngle + random.x * 0.7f;
        vec2 centre = vec2(cos(bearing), sin(bearing)) * radius * (cardEdge - halfLength) * (0.8f + 0.2f * random.w);
        // A leaf points outward, give or take a radian.
        float heading = bearing + random.y * 2.0f - 1.0f;
        vec2 axis = vec2(cos(heading), sin(heading));
        vec2 offset = point - centre;
        // In the leaf's own frame, x runs from -1 at the stalk to 1 at the tip, and y runs across.
        vec2 onLeaf =
            vec2(dot(offset, axis), dot(offset, vec2(-axis.y, axis.x))) / (halfLength * (0.75f + 0.25f * random.z));
        // The leaf's half width at this x, before `slimness` narrows it.
        float outline = (1.0f - onLeaf.x * onLeaf.x) * (1.0f - tipNarrowing * onLeaf.x);
        if (abs(onLeaf.y) * slimness < outline && abs(onLeaf.x) < 1.0f) {
            // It is brighter toward the tip, and on one side of the midrib.
            texel = leafTexel(0.5f + 0.32f * random.z + 0.1f * onLeaf.x + 0.05f * sign(onLeaf.y), random.w, 1.0f);
        }
    }
    return texel;
}

// A conifer's bough: twigs that sweep forward from a spine up the card's middle, each fringed with needles.
LeafTexel coniferBough(vec2 point) {
    const float twigCount = 15.0f;  // On each side.
    const float twigSweep = 0.33f;  // How far a twig advances along the spine for each unit that it reaches out.
    const float longestTwig = 0.96f;
    const float spineLength = 0.98f;
    const float needlesPerUnit = 21.0f;
    float aside = abs(point.x);
    float along = point.y * 0.5f + 0.5f;
    // The whole part numbers the twig, and the fraction runs across it. The two sides alternate.
    float twig = (along - aside * twigSweep) * twigCount + step(0.0f, point.x) * 0.5f;
    vec4 random = hashToRandom01(ivec3(floor(twig), sign(point.x), /*salt=*/2));
    float twigRoot = (floor(twig) + 0.5f) / twigCount;
    // Twigs are longest part of the way along the spine, and shorten toward both ends.
    float envelope = min(0.45f + twigRoot * 2.2f, (spineLength - twigRoot) * 2.3f);
    float twigLength = longestTwig * envelope * (0.55f + 0.5f * random.x);
    // 0 at the spine and 1 at the twig's tip.
    float outward = aside / clamp(twigLength, 0.01f, longestTwig);
    // 0 along the twig's middle, and 1 half way to the next twig.
    float across = abs(fract(twig) - 0.5f) * 2.0f;
    // A slanted sawtooth, which notches the twig's outline into needles.
    float needles = fract(aside * needlesPerUnit - across * 1.1f);
    bool onTwig = twig > 0.0f && across < sqrt(saturate(1.0f - outward * outward)) * (0.5f + 0.8f * needles);
    bool onSpine = aside < 0.13f * (spineLength - along) + 0.01f && along < spineLength;
    if (!onTwig && !onSpine) return emptyTexel();
    // New growth at the twigs' tips is brighter and paler.
    return leafTexel(0.45f + 0.3f * saturate(outward) + 0.15f * needles + 0.1f * random.y,
                     0.3f * random.z + 0.6f * saturate(outward), 1.0f);
}

// A pine's tufts: one star of long needles in the middle, lying over a ring of six more.
LeafTexel needleTufts(vec2 point) {
    const float ringRadius = 0.47f;
    const float needlesPerTuft = 21.0f;
    LeafTexel texel = emptyTexel();
    // Tuft 0 is the middle one, and is drawn last.
    for (int i = 6; i >= 0; --i) {
        float bearing = float(i) * pi / 3.0f;
        vec2 offset = point - vec2(cos(bearing), sin(bearing)) * (i == 0 ? 0.0f : ringRadius);
        // The whole part numbers the needle, and the fraction runs across it.
        float needle = (atan(offset.y, offset.x + 1e-6f) / (2.0f * pi) + 0.5f) * needlesPerTuft;
        vec4 random = hashToRandom01(ivec3(needle, i, /*salt=*/3));
        float needleLength = 0.34f + 0.16f * random.x;
        float outward = length(offset) / needleLength;
        // The left side grows with the distance from the needle's axis, and the right side tapers it to a point.
        if (abs(fract(needle) - 0.5f) * outward < 0.75f * (1.0f - outward)) {
            texel = leafTexel(0.45f + 0.35f * outward + 0.2f * random.y, random.z, 1.0f);
        }
    }
    return texel;
}

// Stalks that stand on the lower edge and bend over. Half of them have a head of seed or flowers.
LeafTexel grassStalks(vec2 point) {
    const int stalkCount = 30;
    const float rootSpread = 1.1f;
    const float bendSpread = 0.7f;
    const float headHeight = 0.83f;  // As a share of the stalk's height.
    const float headHalfWidth = 0.04f;
    const float stalkHalfWidth = 0.034f;
    LeafTexel texel = emptyTexel();
    for (int i = 0; i < stalkCount; ++i) {
        // x is the stalk's height, y its root, z its bend, and w its tint and whether it has a head.
        vec4 random = hashToRandom01(ivec3(i, 0, /*salt=*/5));
        float stalkHeight = 1.1f + 0.85f * random.x;
        // 0 at the root and 1 at the tip.
        float up = (point.y + 1.0f) / stalkHeight;
        // The distance across to the stalk, which is a parabola.
        float aside = abs(point.x - (random.y - 0.5f) * rootSpread - (random.z - 0.5f) * bendSpread * up * up);
        bool onHead = random.w > 0.5f && abs(up - headHeight) < 0.1f;
        if (up < 1.0f && aside < (onHead ? headHalfWidth : stalkHalfWidth * (1.1f - up))) {
            texel = leafTexel(0.4f + 0.3f * up + 0.2f * random.z, random.w, 1.0f);
        }
    }
    return texel;
}

// Bare shoots that fan out from the middle, each with three side shoots.
LeafTexel bareShoots(vec2 point) {
    const int mainShoots = 7;
    const float fanAngle = 0.9f;      // Radians between main shoots.
    const float forkSpacing = 0.17f;  // The distance between a main shoot's side shoots.
    float coverage = 0.0f;
    for (int i = 0; i < 4 * mainShoots; ++i) {
        vec4 random = hashToRandom01(ivec3(i, 0, /*salt=*/7));
        bool isMain = i < mainShoots;
        // 0 for a main shoot, and 1 to 3 for the side shoots along it.
        int fork = i / mainShoots;
        float bearing = float(i % mainShoots) * fanAngle;
        vec2 root = vec2(cos(bearing), sin(bearing)) * float(fork) * forkSpacing;
        // A side shoot turns off by 0.4 to 0.9 radians, to either side.
        bearing += isMain ? 0.0f : (0.4f + 0.5f * random.x) * sign(random.y - 0.5f);
        vec2 shoot = vec2(cos(bearing), sin(bearing)) * (isMain ? 0.9f : 0.42f);
        // The nearest point of the shoot, from 0 at its root to 1 at its tip.
        float along = saturate(dot(point - root, shoot) / dot(shoot, shoot));
        float halfWidth = (isMain ? 0.028f : 0.02f) * (1.0f - 0.5f * along);
        coverage = max(coverage, step(distance(point, root + shoot * along), halfWidth));
    }
    return leafTexel(0.7f * coverage, 0.5f * coverage, coverage);
}

// `material` is one of the values of models::PlantMaterial that are cards.
// Returns that card's picture at a point.
LeafTexel leafPicture(int material, vec2 point) {
    if (material == broadLeavesMaterial)
        return leafCluster(point, /*count=*/64, /*halfLength=*/0.165f, /*slimness=*/1.75f);
    if (material == smallLeavesMaterial)
        return leafCluster(point, /*count=*/96, /*halfLength=*/0.115f, /*slimness=*/1.7f);
    if (material == frondMaterial) return coniferBough(point);
    if (material == bladesMaterial) return grassStalks(point);
    if (material == twigsMaterial) return bareShoots(point);
    return needleTufts(point);
}
