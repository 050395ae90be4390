// One triangle that covers the picture. It also reads, once, the values that are the same for all of its pixels.
#include "sky/sky.glsl"

uniform sampler2D exposureMap;

out vec2 uv;
flat out float exposureGain;
flat out vec3 daylight;

void main() {
    // The corners are (0, 0), (2, 0) and (0, 2), so the picture is the part from 0 to 1.
    uv = unitSquareCorner(gl_VertexID) * 2.0;
    exposureGain = (ADAPTATION_ENABLED ? texelFetch(exposureMap, ivec2(0), 0).x : 1.0) * exposureCompensation;
    daylight = keyLightColour() * max(toKeyLight.y, 0.0) + skyAmbientColour();
    gl_Position = vec4(uv * 2.0 - 1.0, 0.0, 1.0);
}
