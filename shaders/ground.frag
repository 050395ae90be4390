#include "cover.glsl"
#include "light.glsl"
#include "wind.glsl"

in vec3 position;
in float waterDepth;
centroid in Veil veil;
centroid in Lights lights;
out vec4 result;

struct Surface {
    vec3 albedo;
    vec3 bump;  // Added to the normal.
};

void lay(inout Surface under, vec3 albedo, vec3 bump, float share) {
    under = Surface(mix(under.albedo, albedo, share), mix(under.bump, bump, share));
}

vec3 level(vec2 slope) { return vec3(-slope.x, 0.0, -slope.y); }

// Noise projected from the two sides, so that a cliff does not stretch it. x: its value. yzw: a bump.
vec4 sideGrain(vec3 place, vec3 normal, vec2 tile) {
    vec4 east = grain(place.zy / tile);
    vec4 south = grain(place.xy / tile + 0.37);
    float facingEast = ease(0.3, 0.7, normal.x * normal.x / (dot(normal.xz, normal.xz) + 1e-4));
    return mix(vec4(south.x, -south.y, -south.z, 0.0), vec4(east.x, 0.0, -east.z, -east.y), facingEast);
}

Surface rockAt(Land land, Blotches blotches) {
    vec3 wide = position + vec3(wideOrigin.x, blotches.wide.x * 90.0, wideOrigin.y);
    vec4 crags = sideGrain(wide, land.normal, vec2(256.0, 330.0));
#if QUALITY > LOW
    vec4 ledges = sideGrain(position + vec3(fineOrigin.x, crags.x * 5.0, fineOrigin.y), land.normal, vec2(16.0, 9.0));
    float strata = grain(vec2(blotches.wide.x * 0.1, (wide.y + crags.x * 9.0) / 310.0)).x;
#else
    vec4 ledges = blotches.close.xyxz;
    float strata = crags.x;
#endif
    vec3 grey = mix(vec3(0.17, 0.165, 0.16), vec3(0.29, 0.255, 0.21), saturate(0.5 + strata * 1.3 + blotches.wide.x * 1.4));
    vec3 red = mix(vec3(0.3, 0.11, 0.05), vec3(0.52, 0.31, 0.16), saturate(0.5 + strata * 3.0));
    vec3 albedo = mix(grey, red, ease(0.3, 0.7, land.desert)) * (1.0 + crags.x * 0.7 + ledges.x * 0.9);
    return Surface(albedo, crags.yzw * 1.5 + ledges.yzw * 1.3);
}

void main() {
    Land land = landAt(position.xz);
    float range = distance(position, eye.xyz);
    vec3 toEye = (eye.xyz - position) / range;
    sharpenGrain(dot(land.normal, toEye));
    Blotches blotches;
    blotches.wide = grain(wideTiles(position.xz));
    blotches.middle = grain(middleTiles(position.xz, blotches.wide));
    blotches.close = grain(closeTiles(position.xz, blotches.middle));
#if QUALITY > LOW
    vec4 fine = grain((position.xz + fineOrigin) / 4.0 + blotches.close.x * 0.06);
#else
    vec4 fine = blotches.close;
#endif
    Cover cover = coverAt(land, blotches, position.y, waterDepth);

    Surface surface = Surface(turfColour(land, blotches) * (1.0 + fine.x * 0.5 + fine.y * 0.7),
                              level(fine.yz * 0.5 + blotches.close.yz * 0.35 + blotches.middle.yz * 0.15));
    vec3 litter = vec3(0.085, 0.058, 0.03) * (1.3 - fine.w * 0.7);
    lay(surface, litter, level(fine.yz), cover.litter * 0.85);
    lay(surface, vec3(0.17, 0.125, 0.072) * (1.0 + fine.x + fine.z), level(fine.yz), cover.earth);

    vec3 sand = mix(vec3(0.52, 0.44, 0.29), vec3(0.56, 0.35, 0.16), land.desert);
    float ripples = cos(dot(position.xz + fineOrigin, vec2(2.0, 1.0) * pi) + blotches.close.x * 22.0) * ease(45.0, 5.0, range);
    lay(surface, sand * (1.0 + blotches.wide.x * 0.35 + blotches.middle.x * 0.25 + fine.y * 0.2),
        level(vec2(0.1, 0.05) * ripples + fine.yz * 0.15), cover.sand);

    vec3 stones = mix(vec3(0.27, 0.25, 0.225), vec3(0.42, 0.25, 0.13), land.desert);
    lay(surface, stones * (1.3 - fine.w * 0.55 - blotches.close.w * 0.25 + blotches.middle.x * 0.4),
        level(fine.yz + blotches.close.yz), cover.scree);

    Surface rock = rockAt(land, blotches);
    lay(surface, rock.albedo, rock.bump, cover.rock);
    lay(surface, vec3(0.8, 0.83, 0.88), level(blotches.close.yz * 0.25 + blotches.middle.yz * 0.3 + fine.yz * 0.1), cover.snow);

    // Far forest is its canopy.
    float canopy = ease(0.35, 0.6, land.forest + blotches.middle.x * 0.6) * (1.0 - cover.rock) * ease(reaches.x * 0.3, reaches.x * 0.8 + 1.0, distance(position.xz, focus));
    vec3 leaves = mix(vec3(0.024, 0.055, 0.017), vec3(0.05, 0.085, 0.02), saturate(0.4 + blotches.wide.x * 2.5 - land.cold));
    lay(surface, leaves * (1.45 - blotches.middle.w), level(blotches.middle.yz * 1.6), canopy * (1.0 - cover.snow * 0.25));

    surface.albedo *= 1.0 - 0.4 * ease(-0.3, 0.0, waterDepth) * step(-waterDepth, 0.29);
    vec3 normal = normalize(land.normal + surface.bump);
    Lights here = Lights(lights.key * sunUnder(land, position), lights.sky * skyUnder(land));
    float turf = turfShare(cover) * (1.0 - canopy);
    vec3 key = mix(vec3(facing(normal, 0.06)), keyOnTurf(normal, toEye), turf) * nearShadow(position, land.normal, vec2(0.0), true);
    // Among the blades the ground is in their shade.
    surface.albedo *= 1.0 - 0.45 * turf * (1.0 - cover.litter) * ease(reaches.w * 0.6 + 1e-3, 0.0, range);
    vec3 colour = tinted(surface.albedo) * (here.key * key + ambientOn(normal, here));

    vec3 mirrored = skyColour(reflect(position - eye.xyz, vec3(0.0, 1.0, 0.0)) / range);
    colour = mix(colour, mirrored * 0.4 + ambientColour() * vec3(0.02, 0.09, 0.1), land.stream);
    result = seenThrough(veil, colour, position);
}
