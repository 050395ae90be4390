// Places a corner of an impostor, which is a flat quad with a baked picture of a prop (one plant or stone).
// The atlas is a grid of pictures, in which a model's views, from ever higher up, lie side by side.
// ramp(aByB, b) goes smoothly from 0 where b is aByB.x to 1 where b is aByB.y. Either edge may be the greater.
#include "foliage/prop.glsl"

struct ImpostorQuad {
    vec3 centre;
    vec3 position;
    vec3 drawnPosition;   // Nearer along the line of sight, so that a hillside does not cut into the quad.
    vec2 rightOnMap;      // The direction of the picture's right.
    vec2 uv;              // In the lower of the two views that it is blended from.
    float nextViewShare;  // The weight of the higher one.
};

// The quad faces the eye, or the light if it `casts` a shadow. `share` is that of the prop's pixels that it draws.
ImpostorQuad impostorQuadOf(Prop prop, vec2 corner, float share, bool casts, vec3 toLight) {
    const float depthOffset = 0.7;  // In radii.
    const vec2 blendByFraction = vec2(0.25, 0.75);
    ImpostorQuad quad;
    // The quad collapses to a point where the mesh draws all of the prop, and beyond the layer's reach.
    // A layer is one class of scattered props, and its reach is the distance to which they are drawn.
    float size = drawDistanceScale(prop) * step(1e-3, share);
    quad.centre = prop.basePosition + vec3(0.0, 0.5 * prop.height * size, 0.0);

    vec3 toViewer = casts ? toLight : normalize(eyePosition - quad.centre);
    // The 1e-5 guards against a viewer straight overhead.
    vec3 right = normalize(vec3(toViewer.z, 0.0, -toViewer.x) + vec3(1e-5, 0.0, 0.0));
    vec3 up = cross(toViewer, right);
    // The prop's yaw, from 0 to 1, serves as a random number.
    if (prop.yawTurns > 0.5) right = -right;  // Half of them are mirrored, for variety.
    quad.rightOnMap = right.xz;
    float elevation = asin(clamp(toViewer.y, -1.0, 1.0));
    vec2 offset = (corner * 2.0 - 1.0) * impostorHalfSize(prop.radius, prop.height, elevation) * size;
    quad.position = quad.centre + right * offset.x + up * offset.y;
    quad.drawnPosition =
        casts ? quad.position : quad.position + normalize(eyePosition - quad.position) * prop.radius * depthOffset;

    // It stays just under the last view, so that there is always a next one to blend with.
    float view = clamp(elevation / impostorViewRadians, 0.0, float(impostorViewCount) - 1.001);
    bool nearestOnly = QUALITY == LOW || casts;
    quad.uv = (impostorCell(prop.model, int(nearestOnly ? view + 0.5 : view)) + corner) / impostorAtlasCells;
    quad.nextViewShare = ramp(blendByFraction, fract(view));
    return quad;
}
