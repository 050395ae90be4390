// Places the quad of one raindrop or snowflake. Drops fall through a box of air that wraps round the eye.
// ramp(aByB, b) goes smoothly from 0 where b is aByB.x to 1 where b is aByB.y. Either edge may be the greater.
// `clockSeconds` wraps at 4,096. Positions are measured from an origin that follows the eye, and `gustScrollOffset` is
// that origin less the distance that the gusts have travelled, wrapped at 1,024 m.
#include "lib/camera.glsl"
#include "sky/sky.glsl"

out vec2 quadPosition;  // From -1 to 1 each way.
flat out vec4 colour;
flat out float range;  // Metres from the eye.
noperspective out vec2 uv;

struct Drop {
    bool isSnow;
    float boxSize;    // Metres.
    float fallSpeed;  // Metres a second.
    float halfWidth;  // Metres.
    vec3 fromEye;
};

// Works out a drop's kind, size and place from its index and the time alone.
Drop dropOf(int index) {
    // Both sizes divide the origin's wrap. A third of the drops are in the small box, so that some are always near.
    const float smallBox = 8.0;
    const float largeBox = 16.0;
    const float rainSpeed = 9.0;
    const float rainHalfWidth = 0.0016;
    const float snowSway = 0.2;  // Metres.
    // Four numbers from 0 to 1: xyz place the drop in its box, and w picks rain or snow.
    vec4 random = hashToRandom01(ivec3(index, 0, /*salt=*/11));
    Drop drop;
    // In sleet, drops are snow in proportion to the snowfall.
    drop.isSnow = random.w * (rainfall + snowfall) < snowfall;
    drop.boxSize = index % 3 == 0 ? smallBox : largeBox;
    // Speeds are whole eighths, so that no flake jumps when `clockSeconds` wraps.
    drop.fallSpeed = drop.isSnow ? 1.0 + floor(random.y * 4.0) / 8.0 : rainSpeed;
    drop.halfWidth = drop.isSnow ? 0.004 + 0.007 * random.x : rainHalfWidth;
    // `eyePosition` is measured from a moving origin. `gustScrollOffset` is that origin, wrapped at 1,024 m and blown
    // by the wind.
    vec2 drift = gustScrollOffset + eyePosition.xz;
    // The eye's place in air that drifts with the wind and falls with the drop. The drop stands still in that air.
    vec3 eyeInAir = vec3(drift.x, eyePosition.y + drop.fallSpeed * clockSeconds, drift.y);
    drop.fromEye = mod(random.xyz * drop.boxSize - eyeInAir, drop.boxSize) - 0.5 * drop.boxSize;
    // Flakes sway at different rates along x and z, each with its own phase.
    if (drop.isSnow) drop.fromEye.xz += snowSway * sin(clockSeconds * pi * vec2(0.5, 0.375) + random.xz * 40.0);
    return drop;
}

// The corner of the quad, from the eye. A flake is round, and a raindrop is a streak along its velocity.
vec3 quadCornerOf(Drop drop, float halfWidth) {
    const float windSpeed = 5.85;          // Metres a second, on a fair day.
    const float streakHalfLength = 0.085;  // Metres.
    vec3 velocity = vec3(0.0, -drop.fallSpeed, 0.0) + windDirection * relativeWindSpeed * windSpeed;
    vec3 across = normalize(cross(velocity, drop.fromEye) + 1e-5);
    vec3 along =
        drop.isSnow ? normalize(cross(across, drop.fromEye)) * halfWidth : normalize(velocity) * streakHalfLength;
    return drop.fromEye + across * quadPosition.x * halfWidth + along * quadPosition.y;
}

// A drop fades toward the sides of its box, right before the eye, and by as much as it has been widened.
vec4 colourOf(Drop drop, float drawnHalfWidth) {
    const vec2 shownByRange = vec2(0.3, 1.0);  // Metres.
    float brightness = drop.isSnow ? 1.7 : 1.35;
    float opacity = (drop.isSnow ? 0.9 : 0.4) * sqrt(drop.halfWidth / drawnHalfWidth) *
                    smoothStep(0.5 * drop.boxSize, 0.35 * drop.boxSize, range) * ramp(shownByRange, range);
    // The square root stands in for tone mapping.
    return vec4(min(sqrt(skyAmbientColour() + 0.3 * keyLightColour()) * brightness, 1.0), opacity);
}

void main() {
    const float leastWidth = 1.3;  // Pixels. Anything thinner would flicker.
    // Each drop is two triangles.
    Drop drop = dropOf(gl_VertexID / 6);
    quadPosition = vec2(twoTriangleQuadCorner(gl_VertexID % 6)) * 2.0 - 1.0;
    range = length(drop.fromEye);
    float halfWidth = max(drop.halfWidth, leastWidth * range * tanHalfFov.y / viewportPixels.y);
    gl_Position = clipFromEye * vec4(quadCornerOf(drop, halfWidth), 1.0);
    gl_Position.z = 0.5 * gl_Position.w;  // It is never clipped by depth, whichever slice the matrix is for.
    uv = uvOfClip(gl_Position);
    colour = colourOf(drop, halfWidth);
}
