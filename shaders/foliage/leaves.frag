// Bakes the leaf sheet: the pictures of all the leaf cards, side by side. Red is the brightness, green the tint and
// alpha the coverage. The first two are 0 where nothing is covered, so they are premultiplied, as mipmaps need.
#include "lib/maths.glsl"
#include "foliage/leaf_pictures.glsl"

in vec2 uv;
out vec4 result;

void main() {
    // The card materials are numbered from 0, and `tuftMaterial` is the last of them.
    const int cardCount = tuftMaterial + 1;
    float column = uv.x * float(cardCount);
    LeafTexel texel = leafPicture(int(column), vec2(fract(column), uv.y) * 2.0 - 1.0);
    result = vec4(texel.brightness, texel.tint, 0.0, texel.coverage);
}
