// A box, drum, ball or lump, as models::Part.
#include "lib/lighting.glsl"

layout(location = 0) in vec4 middleAndMaterial;
layout(location = 1) in vec4 halfAndRandom;
layout(location = 2) in vec4 turn;
layout(location = 3) in vec4 taperColourAndSnow;

uniform vec4 mesh;  // Sides; bands from pole to pole, or 0 for a prism; and 1 for a lump.

out vec3 position;
out vec3 onPart;
out vec3 curved;  // The normal of a ball or a lump, and 0 on a prism.
flat out vec4 size;  // Half of it; and its random number.
flat out vec4 orientation;
flat out vec4 paint;  // Its colour; and 1 if snow lies on it, 2 if the character carries it, or 3 if it moves by itself.
flat out int material;
out Lights lights;
flat out AerialPerspective haze;

// Three values of smooth noise, from -1 to 1.
vec3 wobble(vec3 place) {
    ivec3 cell = ivec3(floor(place));
    vec3 share = smoothstep(0.0, 1.0, fract(place));
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 8; ++i) {
        ivec3 corner = (ivec3(i) >> ivec3(0, 1, 2)) & 1;
        vec3 weight = mix(1.0 - share, share, vec3(corner));
        sum += hashed(cell + corner).xyz * weight.x * weight.y * weight.z;
    }
    return sum * 2.0 - 1.0;
}

void shapePrism() {
    float angle = (float(gl_VertexID >> 1) + 0.5) * 2.0 * pi / mesh.x;
    bool top = (gl_VertexID & 1) == 1;
    vec2 corner = vec2(cos(angle), sin(angle)) / cos(pi / mesh.x) * (top ? taperColourAndSnow.xy : vec2(1.0));
    onPart = vec3(corner.x, top ? 1.0 : -1.0, corner.y) * halfAndRandom.xyz;
    curved = vec3(0.0);
}

// Alan Barr's superellipsoid.
void shapeBall() {
    int band = gl_VertexID / int(mesh.x);
    float longitude = float(gl_VertexID % int(mesh.x)) * 2.0 * pi / mesh.x;
    float latitude = (float(band) / mesh.y - 0.5) * pi;
    float roundness = fract(middleAndMaterial.w) * 2.0;
    vec2 meridian = max(abs(vec2(band % int(mesh.y) == 0 ? 0.0 : cos(latitude), sin(latitude))), 1e-12);
    vec3 around = vec3(cos(longitude), sign(latitude), sin(longitude));
    vec3 unit = around * pow(meridian, vec2(roundness)).xyx;
    unit.xz *= mix(vec2(1.0), taperColourAndSnow.xy, unit.y * 0.5 + 0.5);
    onPart = unit * halfAndRandom.xyz;
    curved = normalize(around * pow(meridian, vec2(2.0 - roundness)).xyx / halfAndRandom.xyz);
    if (mesh.z == 0.0) return;
    float breadth = min(halfAndRandom.x, halfAndRandom.z);
    vec3 place = onPart / breadth + halfAndRandom.w * 90.0;
    onPart += (wobble(place * 1.1) * 0.3 + wobble(place * 2.9) * 0.13) * vec3(breadth, 0.5 * min(breadth, halfAndRandom.y), breadth);
}

void main() {
    if (mesh.y == 0.0) {
        shapePrism();
    } else {
        shapeBall();
    }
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
