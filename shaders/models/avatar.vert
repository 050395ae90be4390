// Makes the character's capsule from the vertex's index alone, and poses it.
// World positions are in metres: x east and z south of an origin beside the eye, and y the true height.
#include "lib/camera.glsl"

struct Capsule {
    float radius;   // Metres.
    float height;   // Metres.
    int segments;   // Quads round it.
    int rings;      // Quads from bottom to top. It is odd, and the middle one is the cylinder.
    vec3 feet;      // The character's.
    vec3 base;      // Its lowest point, from the character's feet.
    float squash;   // The share of its height that is lost. A negative one stretches it.
    vec4 rotation;  // A quaternion.
};

uniform Capsule capsule;

out vec3 position;
out vec3 normal;
// In metres from the capsule's lowest point.
out vec3 bodyPosition;  // On the capsule before it is posed: right, up and ahead.

void main() {
    // Each quad is two triangles, and twoTriangleQuadCorner gives 0 or 1 each way for their six vertices.
    int quad = gl_VertexID / 6;
    ivec2 corner = twoTriangleQuadCorner(gl_VertexID % 6);
    int meridian = (quad + corner.x) % capsule.segments;
    int parallel = quad / capsule.segments + corner.y;
    // It is a sphere whose equator is doubled, and whose upper half is lifted.
    bool upperHalf = parallel > capsule.rings / 2;
    float latitude = (float(upperHalf ? parallel - 1 : parallel) / float(capsule.rings - 1) - 0.5) * pi;
    float longitude = float(meridian) / float(capsule.segments) * 2.0 * pi;
    vec3 outward = vec3(sin(longitude) * cos(latitude), sin(latitude), cos(longitude) * cos(latitude));
    bodyPosition =
        outward * capsule.radius + vec3(0.0, upperHalf ? capsule.height - capsule.radius : capsule.radius, 0.0);

    // Squashing keeps the volume. The rig faces -z, so z is mirrored, which is safe since no face is culled.
    float widening = inversesqrt(1.0 - capsule.squash);
    vec3 scale = vec3(widening, 1.0 - capsule.squash, -widening);
    position = capsule.feet + capsule.base + rotateByQuaternion(bodyPosition * scale, capsule.rotation);
    // A normal scales by the inverse of what the surface does.
    normal = rotateByQuaternion(outward / scale, capsule.rotation);
    gl_Position = clipPosition(position);
}
