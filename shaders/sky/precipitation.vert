// One raindrop or snowflake, in a box of air that wraps round the eye.
#include "sky/sky.glsl"

out vec2 within;
flat out vec4 tint;
flat out float range;
noperspective out vec2 uv;

void main() {
    int drop = gl_VertexID / 6;
    int corner = gl_VertexID % 6;
    within = vec2((0x16 >> corner) & 1, (0x34 >> corner) & 1) * 2.0 - 1.0;
    vec4 random = hashed(ivec3(drop, 0, 11));
    bool flake = random.w * (rainfall + snowfall) < snowfall;
    // Its side divides the origin's wrap. A third of the drops are in a small box, so that some are always near.
    float side = drop % 3 == 0 ? 8.0 : 16.0;
    float fall = flake ? 1.0 + floor(random.y * 4.0) / 8.0 : 9.0;
    vec2 air = gustOrigin + eye.xz;
    vec3 offset = mod(random.xyz * side - vec3(air.x, eye.y + fall * seconds, air.y), side) - 0.5 * side;
    if (flake) offset.xz += 0.2 * sin(seconds * pi * vec2(0.5, 0.375) + random.xz * 40.0);
    range = length(offset);

    vec3 velocity = vec3(0.0, -fall, 0.0) + downwind.xyz * downwind.w * 5.85;
    vec3 across = normalize(cross(velocity, offset) + 1e-5);
    // None is thinner than a pixel; it is fainter instead.
    float width = flake ? 0.004 + 0.007 * random.x : 0.0016;
    float drawn = max(width, 1.3 * range * viewUp.w / viewport.y);
    vec3 along = flake ? normalize(cross(across, offset)) * drawn : normalize(velocity) * 0.085;
    gl_Position = clipFromEye * vec4(offset + across * within.x * drawn + along * within.y, 1.0);
    gl_Position.z = 0.5 * gl_Position.w;
    uv = gl_Position.xy / gl_Position.w * 0.5 + 0.5;

    vec3 light = ambientColour() + 0.3 * keyColour();
    float opacity = (flake ? 0.9 : 0.4) * sqrt(width / drawn) * smoothStep(0.5 * side, 0.35 * side, range) *
                    smoothStep(0.3, 1.0, range);
    tint = vec4(min(sqrt(light) * (flake ? 1.7 : 1.35), 1.0), opacity);
}
