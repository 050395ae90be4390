// One triangle that covers the picture. `uv` runs from 0 to 1 across the part that is seen.
#include "lib/maths.glsl"

out vec2 uv;

void main() {
    uv = unitSquareCorner(gl_VertexID) * 2.0;
    gl_Position = vec4(uv * 2.0 - 1.0, 0.0, 1.0);
}
