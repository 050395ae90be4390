// Shades a part, with its material's pattern.
#include "models/organic_surfaces.glsl"
#include "lib/lighting.glsl"

in vec3 position;
in vec3 onPart;
in vec3 curved;
flat in vec4 size;
flat in vec4 orientation;
flat in vec4 paint;
flat in int material;
in Lights lights;
flat in AerialPerspective haze;

out vec4 result;

// Rows of bricks, tiles or boards. x: a brightness. yz: a tilt across and up. They fade to nothing once too small.
vec3 courses(vec2 place, vec2 block, float stagger, float joint, float variety, float pixel) {
    float row = floor(place.y / block.y);
    vec2 along = vec2(place.x / block.x + stagger * row + hashed(ivec3(row, 7, 0)).x * 0.4, place.y / block.y);
    vec2 within = fract(along) - 0.5;
    vec4 random = hashed(ivec3(floor(along), 3));
    vec2 edge = (0.5 - abs(within)) * block;
    float seam = smoothStep(joint + pixel, joint - pixel * 0.5, min(edge.x, edge.y)) * joint / (joint + pixel * 0.5);
    float shown = smoothStep(min(block.x, block.y) * 1.2, min(block.x, block.y) * 0.3, pixel);
    return vec3((random.x - 0.5) * variety - seam * 0.5, (random.y - 0.5) * 0.15, within.y) * shown;
}

void main() {
    // Every face is flat, so its normal follows from how the pixel's place changes.
    vec3 face = normalize(cross(dFdx(onPart), dFdy(onPart)));
    bool level = abs(face.y) > 0.995;
    vec3 across = level ? vec3(1.0, 0.0, 0.0) : normalize(vec3(face.z, 0.0, -face.x));
    vec3 up = cross(face, across);
    vec2 uv = vec2(dot(onPart, across), dot(onPart, up));
    vec2 place = uv + size.w * 40.0;
    float pixel = max(length(dFdx(onPart)), length(dFdy(onPart))) * 0.7;
    vec4 stain = grain(place / 22.0);
    vec4 fine = grain(material == thatch ? place * vec2(0.9, 0.07) : material == planks ? place * vec2(0.6, 0.04) : place / 2.5);

    bool rounded = dot(curved, curved) > 0.01;
    vec3 albedo = paint.rgb * (rounded ? 1.0 : 1.0 + stain.x * 0.4);
    vec3 bump = vec3(0.0);
    vec2 tilt = vec2(0.0);
    vec3 emission = vec3(0.0);
    float gloss = 0.0;
    if (material == glow) {
        emission = albedo * mix(1.6, 0.7, night);
    } else if (material == pool) {
        vec4 ripples = grain(onPart.xz / 5.0 + seconds * 0.02);
        albedo *= mix(vec3(0.35, 0.8, 1.0), vec3(2.0, 1.3, 1.0), smoothStep(0.3, 1.0, length(onPart.xz / size.xz) + ripples.x * 0.4));
        bump = vec3(ripples.y, 0.0, ripples.z) * 0.25;
        gloss = 1.5;
    } else if (rounded) {
        vec3 broad = normalize(curved);
        bool stony = material == rock || material == sandstone;
        face = stony ? normalize(broad + face * sign(dot(face, broad))) : broad;
        Organic surface = organicAt(material, albedo, onPart + size.w * 40.0, face, position.y,
                abs(dot(rotated(broad, orientation), normalize(eye.xyz - position))), rotated(face, orientation).y);
        if (surface.open) discard;
        albedo = surface.albedo;
        bump = surface.bump;
    } else if (material == plaster) {
        albedo *= (1.0 + fine.x * 0.15) * mix(vec3(0.72, 0.7, 0.62), vec3(1.0), level ? 1.0 : smoothStep(-0.3, 1.5, uv.y + size.y + stain.x * 2.0));
        tilt = fine.yz * 0.12;
    } else if (material == planks) {
        albedo *= 1.0 + courses(place.yx, vec2(9.0, 0.24), 0.37, 0.012, 0.35, pixel).x + fine.x * 0.4;
    } else if (material == logs) {
        vec3 log = courses(place, vec2(14.0, 0.3), 0.37, 0.02, 0.3, pixel);
        albedo *= 1.0 + log.x + fine.x * 0.3;
        tilt.y = log.z * 1.7;
    } else if (material == masonry) {
        vec3 stone = courses(place + fine.x * 0.05, vec2(0.62, 0.31), 0.5, 0.016, 0.5, pixel);
        albedo *= 1.0 + stone.x + fine.x * 0.45;
        tilt = vec2(stone.y, stone.z * 0.25) + fine.yz * 0.4;
    } else if (material == rock) {
        vec4 broken = crags(place / 5.0);
        albedo *= exp2(broken.x * 1.1 + broken.w * 0.5 + fine.x);
        albedo = mix(albedo, vec3(0.3, 0.3, 0.12), smoothStep(0.1, 0.25, grain(place / 9.0).x) * 0.5);
        tilt = broken.yz * 1.3 + fine.yz * 0.5;
    } else if (material == tiles) {
        vec3 tile = courses(place, vec2(0.3, 0.36), 0.5, 0.012, 0.55, pixel);
        albedo *= (1.0 + tile.x - tile.z * 0.55) * (1.0 + stain.y * 0.5);
        tilt.x = tile.y * 2.0;
    } else if (material == thatch) {
        albedo *= 1.0 + fine.x * 1.3 + stain.y * 0.4 - courses(place + fine.x * 0.3, vec2(50.0, 0.8), 0.0, 0.001, 0.0, pixel).z * 0.3;
        tilt.x = fine.y;
    } else if (material == pane || material == lantern) {
        // A frame, with glazing bars in a window.
        vec2 bars = material == pane ? min(size.xy - 0.04 - abs(uv), abs(uv - vec2(0.0, size.y * 0.2))) : vec2(size.x, size.y) - abs(uv);
        float glass = mix(smoothStep(0.02 - pixel, 0.02 + pixel, min(bars.x, bars.y)), 0.75, smoothStep(0.03, 0.15, pixel)) * (level ? 0.0 : 1.0);
        glass *= material == pane ? step(0.5, abs(face.z)) : 1.0;
        albedo = mix(albedo, vec3(0.008, 0.012, 0.018), glass);
        gloss = glass;
        float awake = material == lantern ? night * 2.2 : smoothStep(size.w * 1.4 - 0.1, size.w * 1.4, night) * (0.55 + 0.6 * fract(size.w * 31.0));
        emission = lampColour * 1.7 * glass * awake * step(1e-3, night) * (1.0 - 0.35 * uv.y / size.y);
    }

    vec3 flatNormal = rotated(face, orientation);
    vec3 normal = rotated(normalize(face + across * tilt.x + up * tilt.y + bump), orientation);
    bool moves = paint.w > 1.5;
    albedo *= 1.0 - 0.25 * wetness;
    float snow = (moves || material >= glow ? 0.0 : max(paint.w, smoothStep(0.45, 0.6, chill))) * smoothStep(0.3, 0.45, flatNormal.y + stain.x * 0.5);
    albedo = mix(albedo, vec3(0.76, 0.79, 0.84), snow);
    normal = normalize(mix(normal, flatNormal, snow));

    vec3 toEye = normalize(eye.xyz - position);
    Lights here = lights;
    here.key *= nearShadow(position, flatNormal * sign(dot(flatNormal, keyLight.xyz)), vec2(0.06, 0.5), true);
    // Sunlit ground throws a good deal of light back on walls.
    vec3 colour = lit(albedo, normal, here, material == foliage || material == fleece ? 0.4 : 0.0) + albedo * (lights.key * max(keyLight.y, 0.0) * 0.07 + lampLightOn(position, normal));
    if (material == cloth) colour += albedo * here.key * max(-dot(normal, keyLight.xyz), 0.0) * 0.5 + albedo * lights.key * 0.12;
    colour += skyColour(reflect(-toEye, normal) * vec3(1.0, 0.0, 1.0) + vec3(0.0, 0.3, 0.0)) * gloss * 0.1;
    result = tagged(seenThrough(haze, colour + emission), sunShareOf(here.key * facing(normal, 0.0), here.sky),
                    moves ? (paint.w > 2.5 ? tagRestless : tagCarried) : tagStill);
}
