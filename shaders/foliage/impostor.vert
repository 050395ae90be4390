// Places the impostor of a far plant or stone: a quad that faces the eye, or the key light when it casts a shadow.
// A prop is one plant or stone.
// The atlas is a grid of pictures, in which a model's views, from ever higher up, lie side by side.
// The key light is the sun or the moon, whichever is up.
// ramp(aByB, b) goes smoothly from 0 where b is aByB.x to 1 where b is aByB.y. Either edge may be the greater.
#include "foliage/prop.glsl"
#include "lib/lighting.glsl"

uniform vec2 tileCorner;  // What the instances are measured from.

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

// Picks the baked views for a viewer who is `elevation` radians up.
// It writes `uv` for this `corner` of the quad, and `nextViewShare`.
void selectViews(int model, float elevation, vec2 corner) {
    const vec2 blendByFraction = vec2(0.25, 0.75);
    // It stays just under the last view, so that there is always a next one to blend with.
    float view = clamp(elevation / impostorViewRadians, 0.0, float(impostorViewCount) - 1.001);
    bool nearestOnly = QUALITY == LOW || castingShadows;
    uv = (impostorCell(model, int(nearestOnly ? view + 0.5 : view)) + corner) / impostorAtlasCells;
    nextViewShare = ramp(blendByFraction, fract(view));
}

void main() {
    // The quad is drawn this many radii nearer along the line of sight, so that a hillside does not cut into it.
    const float depthOffset = 0.7;
    // Each quad has four vertices.
    Prop prop = fetchProp(gl_VertexID >> 2, tileCorner);
    vec2 corner = unitSquareCorner(gl_VertexID & 3);
    impostorShare = castingShadows ? 1.0 : impostorShareOf(prop);
    // The quad collapses to a point where the mesh draws all of the prop, and beyond the layer's reach.
    // A layer is one class of scattered props, and its reach is the distance to which they are drawn.
    float size = drawDistanceScale(prop) * step(1e-3, impostorShare);
    propCentre = prop.basePosition + vec3(0.0, 0.5 * prop.height * size, 0.0);
    propRadius = prop.radius;

    vec3 toViewer = castingShadows ? toKeyLight : normalize(eyePosition - propCentre);
    // The 1e-5 guards against a viewer straight overhead.
    vec3 right = normalize(vec3(toViewer.z, 0.0, -toViewer.x) + vec3(1e-5, 0.0, 0.0));
    vec3 up = cross(toViewer, right);
    // The prop's yaw, from 0 to 1, serves as a random number.
    if (prop.yawTurns > 0.5) right = -right;  // Half of them are mirrored, for variety.
    rightOnMap = right.xz;
    float elevation = asin(clamp(toViewer.y, -1.0, 1.0));
    vec2 offset = (corner * 2.0 - 1.0) * impostorHalfSize(prop.radius, prop.height, elevation) * size;
    position = propCentre + right * offset.x + up * offset.y;
    gl_Position = clipPosition(
        castingShadows ? position : position + normalize(eyePosition - position) * prop.radius * depthOffset);

    selectViews(prop.model, elevation, corner);
    palette = paletteOf(prop);
    lights = incidentLightAt(propCentre);
    haze = aerialPerspectiveAt(propCentre);
}
