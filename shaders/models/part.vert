// A tapered box or drum, as models::Part.
#include "lib/lighting.glsl"

layout(location = 0) in vec4 middleAndMaterial;
layout(location = 1) in vec4 halfAndRandom;
layout(location = 2) in vec4 turn;
layout(location = 3) in vec4 taperColourAndSnow;

uniform int sides;

out vec3 position;
out vec3 onPart;
flat out vec4 size;  // Half of it; and its random number.
flat out vec4 orientation;
flat out vec4 paint;  // Its colour; and 1 if snow lies on it, or 2 if the character carries it.
flat out int material;
out Lights lights;
flat out AerialPerspective haze;

void main() {
    float angle = (float(gl_VertexID >> 1) + 0.5) * 2.0 * pi / float(sides);
    bool top = (gl_VertexID & 1) == 1;
    vec2 corner = vec2(cos(angle), sin(angle)) / cos(pi / float(sides)) * (top ? taperColourAndSnow.xy : vec2(1.0));
    onPart = vec3(corner.x, top ? 1.0 : -1.0, corner.y) * halfAndRandom.xyz;
    position = middleAndMaterial.xyz + rotated(onPart, turn);
    gl_Position = clipOf(position);
    if (casting == 1) return;

    size = halfAndRandom;
    orientation = turn;
    paint = vec4(square(vec3((ivec3(taperColourAndSnow.z) >> ivec3(0, 8, 16)) & 255) / 255.0), taperColourAndSnow.w);
    material = int(middleAndMaterial.w);
    lights = lightsOf(lightAt(position));
    haze = aerialPerspectiveAt(middleAndMaterial.xyz);
}
