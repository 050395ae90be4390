// Places the impostor of a far plant or stone: a quad that faces the eye, or the key light when it casts a shadow.
// A prop is one plant or stone.
// The atlas is a grid of pictures, in which a model's views, from ever higher up, lie side by side.
// The key light is the sun or the moon, whichever is up.
#include "foliage/impostor_quad.glsl"
#include "foliage/prop_instances.glsl"
#include "lib/lighting.glsl"

out vec3 position;
out vec2 uv;               // In the lower of the two views that it is blended from.
flat out vec2 rightOnMap;  // The direction of the picture's right.
flat out float impostorShare;
flat out float nextViewShare;
flat out vec3 propCentre;
flat out float propRadius;
flat out SeasonalPalette palette;
flat out IncidentLight lights;
flat out AerialPerspective haze;

// A factor on the key light. A wood that faces away from it lies in the shade of its own trees, and that shows the
// hill's shape from afar.
float hillsideLight(Prop prop) {
    const vec2 shownByRange = vec2(120.0, 450.0);  // Metres.
    float facing = dot(prop.hillside, toKeyLight.xz) / (toKeyLight.y + 0.15);
    return mix(1.0, clamp(1.0 + 2.0 * facing, 0.15, 1.5), ramp(shownByRange, distance(prop.basePosition, eyePosition)));
}

void main() {
    // Each quad has four vertices.
    Prop prop = fetchProp(gl_VertexID >> 2);
    // Its place in the world is wrapped. Of all the places that this could mean, it stands at the nearest.
    prop.basePosition.xz -= mod(originMod65536, impostorWrap);
    prop.basePosition.xz -= impostorWrap * round(prop.basePosition.xz / impostorWrap);
    vec2 corner = unitSquareCorner(gl_VertexID & 3);
    impostorShare = castingShadows ? 1.0 : impostorShareOf(prop);
    ImpostorQuad quad = impostorQuadOf(prop, corner, impostorShare, castingShadows, toKeyLight);
    position = quad.position;
    uv = quad.uv;
    rightOnMap = quad.rightOnMap;
    nextViewShare = quad.nextViewShare;
    propCentre = quad.centre;
    propRadius = prop.radius;
    gl_Position = clipPosition(quad.drawnPosition);
    palette = paletteOf(prop);
    lights = incidentLightAt(propCentre);
    lights.key *= hillsideLight(prop);
    haze = aerialPerspectiveAt(propCentre);
}
