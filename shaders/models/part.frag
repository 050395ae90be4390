// Shades a part of a building, a wonder or a creature, with its material's pattern.
// The key light is the sun or the moon, whichever is up.
// A part is one box, prism, ball or lump (a roughened ball) of a model. Its own frame is in metres from its middle.
// ramp(aByB, b) goes smoothly from 0 where b is aByB.x to 1 where b is aByB.y. Either edge may be the greater.
// A Noise's `value` and `slope` are signed, mostly within 0.3 of 0.
#include "lib/lighting.glsl"

in vec3 position;
// This and `smoothNormal` are in the part's own frame.
in vec3 positionInPart;
in vec3 smoothNormal;
flat in vec3 halfSize;
// The part's own number, from 0 to 1.
flat in float partRandom01;
// A quaternion, from the part's frame to the world's.
flat in vec4 rotation;
flat in vec3 baseColour;
flat in float snowiness;
flat in float motionTag;
flat in int material;
// The key light and the sky's light, after the shadows of the terrain and of the clouds.
in IncidentLight lights;
flat in AerialPerspective haze;
out vec4 result;

#include "models/part_surface.glsl"

// Returns the colour before haze: diffuse light, fill from the ground and lamps, the sky's reflection, and any glow.
// `shadowed` is `lights` with the near shadows applied.
vec3 shadePart(PartSurface surface, vec3 normal, IncidentLight shadowed) {
    const float softWrap = 0.4;
    const float groundBounce = 0.07;  // Sunlit ground throws a good deal of light back on walls.
    const float clothTransmission = 0.5;
    const float clothGlow = 0.12;
    const float mirroredRise = 0.3;  // Glass always mirrors the sky from a little above the horizon.
    const float reflectance = 0.1;
    // Leaves and wool let light reach round past the terminator.
    float wrap = material == foliageMaterial || material == fleeceMaterial ? softWrap : 0.0;
    vec3 fill = lights.key * max(toKeyLight.y, 0.0) * groundBounce + lampLight(position, normal);
    // Cloth also lets through the light that strikes its back.
    if (material == clothMaterial)
        fill += shadowed.key * max(-dot(normal, toKeyLight), 0.0) * clothTransmission + lights.key * clothGlow;
    vec3 mirrored = reflect(-normalize(eyePosition - position), normal);
    vec3 reflection = skyColour(vec3(mirrored.x, mirroredRise, mirrored.z)) * surface.gloss * reflectance;
    return shadeDiffuse(surface.albedo, normal, shadowed, wrap) + surface.albedo * fill + reflection + surface.emission;
}

void main() {
    // Metres, in the cascades that meshes cast into and in those that impostors do.
    const ShadowBias bias = ShadowBias(0.06, 0.5);
    PaintedPart part = paintPart();
    vec3 normal = part.normal;

    // The shadow is looked up on the lit side of the face, so that thin cloth can be lit from behind.
    vec3 towardLitSide = part.baseNormal * sign(dot(part.baseNormal, toKeyLight));
    // nearShadowVisibility is the share of light that trees, rocks and buildings let by.
    IncidentLight shadowed =
        IncidentLight(lights.key * nearShadowVisibility(position, towardLitSide, bias, /*softEdge=*/true), lights.sky);
    float directShare = directShareOf(shadowed.key * wrappedDiffuse(normal, toKeyLight, /*wrap=*/0.0), shadowed.sky);
    vec3 colour = applyAerialPerspective(haze, shadePart(part.surface, normal, shadowed));
    result = packSceneTexel(colour, directShare, motionTag);
}
