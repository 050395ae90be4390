// The character's capsule.
#include "lib/maths.glsl"

uniform vec4 build;  // Radius, height, segments around, rings from foot to crown (odd).
uniform vec4 seat;   // Its lowest point, from the feet; and its squash.
uniform vec4 turn;

out vec3 position;
out vec3 normal;
out vec3 body;  // On the upright capsule: right, up and ahead.

void main() {
    int quad = gl_VertexID / 6;
    int corner = gl_VertexID % 6;
    int around = quad % int(build.z) + ((0x16 >> corner) & 1);
    int ring = quad / int(build.z) + ((0x34 >> corner) & 1);
    bool upper = ring > int(build.w) / 2;
    float latitude = (float(upper ? ring - 1 : ring) / (build.w - 1.0) - 0.5) * pi;
    float longitude = float(around % int(build.z)) / build.z * 2.0 * pi;
    vec3 outward = vec3(sin(longitude) * cos(latitude), sin(latitude), cos(longitude) * cos(latitude));
    body = outward * build.x + vec3(0.0, upper ? build.y - build.x : build.x, 0.0);

    // The rig faces -z. Mirroring would turn the triangles inside out, were any culled.
    vec3 scale = vec3(inversesqrt(1.0 - seat.w), 1.0 - seat.w, -inversesqrt(1.0 - seat.w));
    position = avatar.xyz + seat.xyz + rotated(body * scale, turn);
    normal = rotated(outward / scale, turn);
    gl_Position = clipOf(position);
}
