// Bakes the look-up table of how much of a light outside the atmosphere reaches each altitude.
// Positions are in kilometres from the planet's centre.
#include "sky/atmosphere.glsl"

in vec2 uv;
out vec4 result;

void main() {
    const int steps = 32;
    vec3 position;
    vec3 toLight;
    fromLutUv(uv, position, toLight);
    float reach = distanceToBoundary(position, toLight);
    vec3 opticalDepth = vec3(0.0);
    for (int i = 0; i < steps; ++i) opticalDepth += marchStep(position, toLight, reach, i, steps).opticalDepth;
    // A ray that meets the ground is in the planet's shadow.
    result = vec4(endsOnGround(position + toLight * reach) ? vec3(0.0) : exp(-opticalDepth), 1.0);
}
