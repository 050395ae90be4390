// One triangle that covers the picture. It also reads, once, the values that are the same for all of its pixels.
#include "sky/sky.glsl"

uniform sampler2D exposureMap;

out vec2 uv;
flat out float gain;
flat out vec3 daylight;

void main() {
    // The corners are (0, 0), (2, 0) and (0, 2), so the picture is the part from 0 to 1.
    uv = stripCorner(gl_VertexID) * 2.0;
    gain = (ADAPTATION ? texelFetch(exposureMap, ivec2(0), 0).x : 1.0) * exposureCompensation;
    daylight = keyColour() * max(keyDirection.y, 0.0) + ambientColour();
    gl_Position = vec4(uv * 2.0 - 1.0, 0.0, 1.0);
}
