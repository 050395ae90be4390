// The surface of a plant or a stone, before its species' colours are put in. For fragment shaders.
#include "lib/noise_textures.glsl"
#include "lib/maths.glsl"

uniform sampler2D leafMap;

struct Paint {
    float leaf;  // How brightly it shows the leaves' colour...
    float wood;  // ...and the wood's.
    float tint;  // From dark leaves to pale.
    vec3 bump;
    float coverage;
};

// A card's brightness, tint and coverage. The sheet's mipmaps lose coverage, so it is made up by distance.
vec3 leafAt(vec2 uv, int material) {
    vec2 place = vec2((clamp(uv.x, 0.0, 1.0) + float(min(material, tuft))) / float(tuft + 1), uv.y);
    vec4 texel = texture(leafMap, place, -0.5);
    float blur = smoothStep(0.01, 0.12, max(fwidth(uv.x), fwidth(uv.y)));
    return vec3(texel.rg / max(texel.a, 0.01), material > tuft ? 1.0 :
            saturate((texel.a - mix(0.5, 0.33, blur)) * 2.6 + 0.5));
}

// `place` is on the model, in metres.
Paint paintOf(int material, vec2 uv, vec3 place, vec3 normal) {
    vec3 leaf = leafAt(uv, material);
    if (material == twigs) return Paint(0.0, leaf.x * 0.6, 0.5, vec3(0.0), leaf.z);
    // Each triangle of a block is a flat face.
    vec3 face = normalize(cross(dFdx(place), dFdy(place)) + 1e-12);
    vec3 facet = material == bedrock ? face * sign(dot(face, normal)) * 3.0 : vec3(0.0);
    if (material <= tuft) return Paint(leaf.x, 0.0, leaf.y * 0.5 + 0.25,
            (leaf.yxy - vec3(0.5, 0.7, 0.5)) * vec3(0.5, 1.0, -0.5), leaf.z);
#if QUALITY == LOW
    float plain = material == paperBark ? 0.8 - 0.6 * step(0.86,
            fract(uv.y * 1.7 + sin(uv.x * 6.0 * pi + uv.y * 3.0) * 0.2)) : 0.7;
    return Paint(material == ribs ? plain : 0.0, material == ribs ? 0.0 : plain, 0.5, facet, 1.0);
#else
    // A triangle is all of one material, so neighbouring pixels take the same branch.
    if (material >= stone) {
        normal = normalize(normal + facet);
        vec3 weight = square(normal * normal);
        weight /= weight.x + weight.y + weight.z;
        float tile = material == bedrock ? 5.0 : 4.0;
        vec4 east = crags(place.zy / tile);
        vec4 top = crags(place.xz / tile + 0.3);
        vec4 south = crags(place.xy / tile + 0.6);
        vec4 stains = grain((place.xz + place.y * vec2(0.7, -0.6)) / 6.0);
        vec4 all = east * weight.x + top * weight.y + south * weight.z;
        vec3 bump = vec3(0.0, east.zy) * weight.x + vec3(top.y, 0.0, top.z) * weight.y + vec3(south.yz, 0.0) * weight.z;
        float moss = smoothStep(0.62, 0.8, normal.y + stains.x * 1.5);
        vec4 speckle = grain((place.xz + place.y * vec2(0.7, -0.6)) / 1.5);
        float shade = 0.78 + all.x * 0.45 + all.w * 0.3 + stains.x * 0.45 + speckle.x * 0.35 + speckle.y * 0.35;
        return Paint(shade * moss, shade * (1.0 - moss), 0.5 + stains.z * 2.0, material == bedrock ? facet + bump * 7.0 : bump * 1.3, 1.0);
    }
    vec3 aside = cross(normal, vec3(0.0, 1.0, 0.0));
    if (material == ribs) {
        float rib = uv.x * 2.0 * pi * 14.0;
        float sharp = smoothStep(3.0, 1.0, fwidth(rib));
        return Paint(0.72 + 0.2 * cos(rib) * sharp, 0.0, 0.5 + 0.4 * cos(rib) * sharp, aside * sin(rib) * 0.5 * sharp,
                1.0);
    }
    if (material == paperBark) {
        vec4 scars = grain(vec2(uv.x, uv.y * 0.9) * vec2(0.25, 0.7));
        return Paint(0.0, mix(0.85, 0.09, smoothStep(0.1, 0.17, scars.x + 0.25 * smoothStep(1.3, 0.0, place.y))), 0.5, vec3(0.0),
                1.0);
    }
    vec4 furrows = grain(vec2(uv.x, uv.y * 0.06));
    return Paint(0.0, 0.55 + furrows.x * 0.8 + 0.45 * (0.7 - furrows.w), 0.5, aside * furrows.y * 2.0, 1.0);
#endif
}
