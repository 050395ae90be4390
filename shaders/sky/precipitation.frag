// Shades a raindrop or a snowflake as a soft ellipse. It is drawn after tone mapping, in the screen's own colours, so
// it makes its own depth test.
#include "lib/scene_copy.glsl"

in vec2 quadPosition;
flat in vec4 colour;
flat in float range;
noperspective in vec2 uv;
out vec4 result;

void main() {
    if (sceneDistanceAt(uv) < range) discard;
    // Full in the middle of the quad, and 0 on the ellipse that touches its sides.
    result = vec4(colour.rgb, colour.a * max(1.0 - dot(quadPosition, quadPosition), 0.0));
}
