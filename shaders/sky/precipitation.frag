// Shades a raindrop or a snowflake, in the screen's own colours.
#include "lib/scene_copy.glsl"

in vec2 within;
flat in vec4 tint;
flat in float range;
noperspective in vec2 uv;
out vec4 result;

void main() {
    if (sceneDistanceAt(uv) < range) discard;
    result = vec4(tint.rgb, tint.a * max(1.0 - dot(within, within), 0.0));
}
