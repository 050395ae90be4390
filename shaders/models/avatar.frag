// Shades the player's capsule.
#include "lib/lighting.glsl"

in vec3 position;
in vec3 normal;
in vec3 body;
out vec4 result;

// 1 inside a rounded box, with a smooth edge.
float inside(vec2 offset, vec2 halfSize, float rounding) {
    float beyond = length(max(abs(offset) - halfSize + rounding, 0.0)) - rounding;
    return smoothStep(0.004, -0.004, beyond);
}

void main() {
    vec3 outward = normalize(normal);
    vec3 toEye = normalize(eye.xyz - position);
    float front = step(0.0, body.z);
    vec2 face = vec2(body.x, body.y - 1.04);
    float visor = inside(face, vec2(0.27, 0.125), 0.11) * front;
    float open = smoothStep(0.0, 0.1, abs(mod(seconds, 4.0) - 2.0));
    float eyes = inside(vec2(abs(face.x) - 0.1, face.y), vec2(0.028, 0.028 + 0.027 * open), 0.028) * front * open;

    vec3 albedo = vec3(0.72, 0.13, 0.035);
    vec3 cream = vec3(0.8, 0.72, 0.56);
    albedo = mix(albedo, cream, max(inside(face, vec2(0.295, 0.15), 0.135) * front,
            smoothStep(0.05, 0.042, abs(body.y - 0.3))));
    albedo = mix(albedo, vec3(0.008, 0.012, 0.02), visor);

    vec3 light = lightAt(position);
    light.x *= mix(0.1, 1.0, nearShadow(position, outward, vec2(0.5), true));
    light.y *= 0.9 + 0.6 * smoothStep(-0.4, 0.8, body.y);
    vec3 colour = lit(albedo, outward, lightsOf(light), 0.2) + albedo * lampLightOn(position, outward);
    float rim = pow(1.0 - saturate(dot(outward, toEye)), 4.0);
    colour += skyColour(reflect(-toEye, outward)) * mix(0.008 + rim * 0.14, 0.1 + rim * 0.6, visor);
    colour += keyColour() * light.x * highlight(outward, toEye, mix(24.0, 200.0, visor)) * 0.025;
    result = tagged(seenThrough(aerialPerspectiveAt(position), colour + vec3(0.4, 1.1, 1.3) * eyes), 0.0, tagCarried);
}
