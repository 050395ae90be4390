// Bakes the look-up table of light that has been scattered more than once. As in Hillaire's paper (see
// sky/atmosphere.glsl), it gathers the second order, and sums the higher ones as a geometric series.
// Positions are in kilometres from the planet's centre.
#include "sky/atmosphere.glsl"

in vec2 uv;
out vec4 result;

const int rays = 32;

// Direction `index` of a set that is spread evenly over the sphere.
vec3 fibonacciSphere(int index) {
    float rise = 1.0 - 2.0 * (float(index) + 0.5) / float(rays);
    return vec3FromXz(directionFromAngle(float(index) * goldenAngle)) * sqrt(1.0 - rise * rise) + vec3(0.0, rise, 0.0);
}

// Adds one ray's part to two sums. `radiance` is the light that the air and the ground send back along the ray.
// `transfer` is the share of an even light all round that the air would send back.
void gatherAlong(vec3 position, vec3 direction, vec3 toLight, inout vec3 radiance, inout vec3 transfer) {
    const int steps = 14;
    const float groundAlbedo = 0.2;
    float reach = distanceToBoundary(position, direction);
    vec3 transmittance = vec3(1.0);
    for (int i = 0; i < steps; ++i) {
        MarchStep here = marchStep(position, direction, reach, i, steps);
        vec3 stepTransmittance = exp(-here.opticalDepth);
        // The scattering integrated exactly over the step, as it is dimmed within the step and on the way back.
        vec3 scattered = transmittance * (here.medium.rayleigh + here.medium.mie) * (1.0 - stepTransmittance) /
                         here.medium.extinction;
        // 1 over 4 pi is the phase function of light that is scattered equally every way.
        radiance += scattered * transmittanceToLight(here.position, toLight) / (4.0 * pi);
        transfer += scattered;
        transmittance *= stepTransmittance;
    }
    vec3 end = position + direction * reach;
    if (endsOnGround(end)) {
        radiance += transmittance * transmittanceToLight(end, toLight) * max(toLight.y, 0.0) * groundAlbedo / pi;
    }
}

void main() {
    vec3 position;
    vec3 toLight;
    fromLutUv(uv, position, toLight);
    vec3 radiance = vec3(0.0);
    vec3 transfer = vec3(0.0);
    for (int ray = 0; ray < rays; ++ray) gatherAlong(position, fibonacciSphere(ray), toLight, radiance, transfer);
    // This is the mean radiance, over 1 less the mean transfer.
    result = vec4(radiance / (float(rays) - transfer), 1.0);
}
