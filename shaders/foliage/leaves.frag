// The leaf sheet: the cards' pictures, side by side. Red: brightness. Green: each leaf's own tint. Alpha: coverage.
// The colours are multiplied by the coverage, so that mipmaps do not darken them.
#include "lib/maths.glsl"
#include "foliage/leaf_pictures.glsl"

in vec2 uv;
out vec4 result;

void main() {
    int picture = int(uv.x * float(tuft + 1));
    vec2 place = vec2(fract(uv.x * float(tuft + 1)), uv.y) * 2.0 - 1.0;
    vec3 found = leafPicture(picture, place);
    result = vec4(found.xy, 0.0, found.z);
}
