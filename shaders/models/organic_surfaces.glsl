// The surfaces of balls and lumps, which have no flat face to lay a pattern on. For fragment shaders.
#include "lib/noise_textures.glsl"
#include "lib/seasons.glsl"

struct Organic {
    vec3 albedo;
    vec3 bump;
    bool open;  // There is a gap here, between leaves.
};

// `place` and `normal` are the part's own, `faced` is the cosine to the eye, and `up` the normal's true height.
Organic organicAt(int material, vec3 albedo, vec3 place, vec3 normal, float height, float faced, float up) {
    vec3 weight = square(normal * normal);
    weight /= weight.x + weight.y + weight.z;
    vec2 slanted = place.xz + place.y * vec2(0.7, -0.6);
    if (material == plain || material == cloth) return Organic(albedo, vec3(0.0), false);
    if (material == oldBark) {
        vec4 furrows = grain(vec2(place.x, place.y * 0.1) / 4.0) * weight.z + grain(vec2(place.z, place.y * 0.1) / 4.0) * (1.0 - weight.z);
        albedo *= max(0.8 + furrows.x * 1.4 + 1.1 * (0.6 - furrows.w), 0.2);
        albedo = mix(albedo, vec3(0.06, 0.1, 0.025), smoothStep(0.3, 0.8, up + grain(slanted / 14.0).x * 2.5) * 0.8);
        return Organic(albedo, cross(normal, vec3(0.0, 2.4, 0.0)) * furrows.y, false);
    }
    float tile = material == fleece ? 1.3 : (material == foliage ? 5.0 : 9.0);
    bool stony = material != fleece && material != foliage;
    vec4 east = stony ? crags(place.zy / tile) : grain(place.zy / tile);
    vec4 top = stony ? crags(place.xz / tile + 0.3) : grain(place.xz / tile + 0.3);
    vec4 south = stony ? crags(place.xy / tile + 0.6) : grain(place.xy / tile + 0.6);
    vec4 blend = east * weight.x + top * weight.y + south * weight.z;
    vec3 bump = vec3(0.0, east.zy) * weight.x + vec3(top.y, 0.0, top.z) * weight.y + vec3(south.yz, 0.0) * weight.z;
    if (material == fleece) return Organic(albedo * (1.15 - 0.4 * blend.w), bump * 1.2, false);
    if (material == foliage) {
        // Sprays of leaves stand out of the dark, and thin to nothing toward the outline.
        float spray = 1.0 - blend.w + blend.x * 1.3;
        vec3 leaves = leavesInSeason(albedo, 0.42) * (0.3 + 1.4 * saturate(spray)) * (0.8 + 0.35 * up);
        return Organic(leaves, bump * 3.0, spray < mix(0.85, 0.22, smoothStep(0.0, 0.75, faced)) + 0.25 * winter);
    }
    vec4 stains = grain(slanted / 19.0);
    float beds = grain(vec2(height / 14.0 + stains.x * 0.04, 0.37)).x;
    albedo *= exp2(blend.x * 0.8 + blend.w * 0.45 + stains.x * 0.7 + grain(slanted / 1.7).x * 0.6 + beds * (material == sandstone ? 2.0 : 0.9));
    if (material == rock) albedo = mix(albedo, vec3(0.09, 0.12, 0.035), smoothStep(0.7, 0.95, up + stains.y * 1.2) * 0.75);
    return Organic(albedo, bump * 2.6, false);
}
