// The planet's atmosphere, after Sebastien Hillaire, "A Scalable and Production Ready Sky and Atmosphere Rendering
// Technique" (2020). Lengths here are kilometres, and positions are from the planet's centre.
#include "lib/maths.glsl"

const float planetRadius = 6360.0;
const float atmosphereRadius = 6460.0;

// The coefficients are for each kilometre, where their medium is densest.
const vec3 rayleighScattering = vec3(5.802, 13.558, 33.1) * 1e-3;
const float rayleighScaleHeight = 8.0;
const float mieScattering = 3.996e-3;
const float mieExtinction = 4.44e-3;
const float mieScaleHeight = 1.2;
const float mieAsymmetry = 0.8;
const vec3 ozoneAbsorption = vec3(0.65, 1.881, 0.085) * 1e-3;
const float ozoneAltitude = 25.0;
const float ozoneHalfThickness = 15.0;

// As a share of sunlight. It is far brighter than in life, so that the game can be played at night.
const vec3 moonlight = vec3(0.55, 0.72, 1.0) * 0.011;

uniform sampler2D transmittanceMap;
uniform sampler2D scatteringMap;

// The coefficients of scattering and extinction at one point.
struct Medium {
    vec3 rayleigh;
    float mie;
    vec3 extinction;
};

// Air (Rayleigh) and aerosols (Mie) thin out exponentially with altitude. Ozone is a layer that only absorbs.
Medium mediumAt(vec3 position) {
    float altitude = max(length(position) - planetRadius, 0.0);
    vec3 rayleigh = rayleighScattering * exp(-altitude / rayleighScaleHeight);
    float aerosols = exp(-altitude / mieScaleHeight);
    float ozone = max(0.0, 1.0 - abs(altitude - ozoneAltitude) / ozoneHalfThickness);
    return Medium(rayleigh, mieScattering * aerosols, rayleigh + mieExtinction * aerosols + ozoneAbsorption * ozone);
}

// The distance along a ray to the ground or to the top of the atmosphere, whichever comes first.
float distanceToBoundary(vec3 position, vec3 direction) {
    float along = dot(position, direction);
    float radius = length(position);
    // A ray meets a sphere at the roots of a quadratic. The difference of squares is factored, to keep its precision.
    float groundDiscriminant = along * along - (radius - planetRadius) * (radius + planetRadius);
    if (along < 0.0 && groundDiscriminant > 0.0) return -along - sqrt(groundDiscriminant);
    return -along + sqrt(along * along + (atmosphereRadius - radius) * (atmosphereRadius + radius));
}

// Whether a ray that ends at `end` has met the ground, and not the top of the atmosphere.
// The kilometre is a margin for rounding.
bool endsOnGround(vec3 end) { return length(end) < planetRadius + 1.0; }

struct MarchStep {
    vec3 position;
    Medium medium;
    vec3 opticalDepth;
};

// One of `count` steps along a ray of length `reach`. They are spaced quadratically, closest at the ray's start.
MarchStep marchStep(vec3 start, vec3 direction, float reach, int index, int count) {
    float t = (float(index) + 0.5) / float(count);
    vec3 position = start + direction * reach * t * t;
    Medium medium = mediumAt(position);
    // The step's length is the derivative of reach * t * t, times the spacing of t.
    return MarchStep(position, medium, medium.extinction * reach * 2.0 * t / float(count));
}

// The look-up tables of transmittance and of multiple scattering both run across by the sine of the light's elevation,
// finest at the horizon, and up by altitude, finest at the ground.
vec2 lutUv(vec3 position, vec3 toLight) {
    float sine = dot(normalize(position), toLight);
    float altitude = (length(position) - planetRadius) / (atmosphereRadius - planetRadius);
    return vec2(0.5 + 0.5 * sign(sine) * sqrt(abs(sine)), sqrt(max(altitude, 0.0)));
}

// The inverse of lutUv.
void fromLutUv(vec2 uv, out vec3 position, out vec3 toLight) {
    float sine = (uv.x * 2.0 - 1.0) * abs(uv.x * 2.0 - 1.0);
    // The extra 10 m keeps the lowest row off the ground itself.
    position = vec3(0.0, mix(planetRadius, atmosphereRadius, uv.y * uv.y) + 0.01, 0.0);
    toLight = vec3(sqrt(1.0 - sine * sine), sine, 0.0);
}

// The share of a light outside the atmosphere that reaches a point.
vec3 transmittanceToLight(vec3 position, vec3 toLight) {
    return textureLod(transmittanceMap, lutUv(position, toLight), 0.0).rgb;
}

// The position in the atmosphere for a height in the game.
vec3 positionAtHeight(float metres) {
    const float baseAltitude = 0.2;  // Keeps even the lowest eye clear of the planet's surface.
    return vec3(0.0, planetRadius + max(metres, 0.0) * 1e-3 + baseAltitude, 0.0);
}

// The phase functions take the cosine of the angle by which the light is scattered.
float phaseRayleigh(float cosine) { return 3.0 / (16.0 * pi) * (1.0 + cosine * cosine); }

// Louis Henyey and Jesse Greenstein, "Diffuse Radiation in the Galaxy" (1941).
float phaseHenyeyGreenstein(float cosine, float asymmetry) {
    float base = 1.0 + asymmetry * asymmetry - 2.0 * asymmetry * cosine;
    return (1.0 - asymmetry * asymmetry) / (4.0 * pi * base * sqrt(base));
}
