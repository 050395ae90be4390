// Works out from the depth buffer the factor by which nearby surfaces darken a pixel. Ambient occlusion cuts the light
// of the sky, and contact shadows cut the key light. Points here are in view space: right, up and ahead of the eye.
// The key light is the sun or the moon, whichever is up.
// ramp(aByB, b) goes smoothly from 0 where b is aByB.x to 1 where b is aByB.y. Either edge may be the greater.
#include "lib/scene_copy.glsl"
#include "lib/surface_tags.glsl"

in vec2 uv;
out vec4 result;

// The point that is seen at the middle of the pixel that holds `at`.
vec3 viewPositionAt(vec2 at) {
    at = (floor(at * viewportPixels) + 0.5) / viewportPixels;
    return vec3(viewSlope(at), 1.0) * sceneDepthAt(at);
}

// The surface's tangent across one pixel. It uses the neighbour that is nearer in depth, so as not to cross an edge.
vec3 tangentAlong(vec2 pixelStep, vec3 here) {
    vec3 after = viewPositionAt(uv + pixelStep) - here;
    vec3 before = here - viewPositionAt(uv - pixelStep);
    return abs(after.z) < abs(before.z) ? after : before;
}

// The unit normal in view space, facing the eye, from the tangents to the neighbouring pixels.
vec3 normalFromDepth(vec3 here) {
    vec3 up = tangentAlong(vec2(0.0, 1.0 / viewportPixels.y), here);
    vec3 right = tangentAlong(vec2(1.0 / viewportPixels.x, 0.0), here);
    return normalize(cross(up, right) + 1e-12);
}

// Returns the share of the sky that is open, from the height of the horizon in a few directions (after Jorge Jimenez
// and others, "Practical Real-Time Strategies for Accurate Indirect Occlusion", 2016).
// `random`, from 0 to 1, turns the directions and shifts the steps differently for each pixel.
float horizonAmbientOcclusion(vec3 here, vec3 normal, float random) {
    const int directions = QUALITY == HIGH ? 4 : 3;
    const int steps = 3;
    const float widestSearch = 0.16;  // As a tangent of the angle from the eye.
    const float leastOffset = 1.5;    // Pixels.
    const float horizonBias = 0.12;   // The sine of the lowest horizon that counts, so that flat ground stays open.
    const float falloffEnd = 2.2;     // Occluders fade out between one radius and this many.
    const float strength = 1.35;
    // The radius, in metres, grows with distance, so that far crags and woods have depth too.
    float radius = 0.7 + 0.03 * here.z;
    vec2 uvRadius = min(radius / here.z, widestSearch) * 0.5 / tanHalfFov;
    float hidden = 0.0;
    for (int i = 0; i < directions; ++i) {
        vec2 direction = directionFromAngle((float(i) + random) * 2.0 * pi / float(directions));
        // The 7 and the 0.37 draw another random number for each direction.
        float stepJitter = 0.7 * fract(random * 7.0 + 0.37 * float(i));
        float horizon = 0.0;
        for (int k = 0; k < steps; ++k) {
            // Squaring puts more of the steps close to the pixel.
            float along = square((float(k) + 0.3 + stepJitter) / float(steps));
            vec3 toOccluder = viewPositionAt(uv + direction * (uvRadius * along + leastOffset / viewportPixels)) - here;
            float range = length(toOccluder) + 1e-4;
            // The sine of the occluder's elevation above the surface.
            float sine = dot(toOccluder, normal) / range - horizonBias;
            horizon = max(horizon, sine * smoothStep(falloffEnd * radius, radius, range));
        }
        hidden += horizon;
    }
    return saturate(1.0 - strength * hidden / float(directions));
}

// Returns the share of the key light that is left, by marching a short way toward it through the depth buffer.
float contactShadow(vec3 here, vec3 normal, float random) {
    const int steps = 6;
    const float shadowedLight = 0.3;
    // These are in metres, and grow with distance, as a pixel does.
    float reach = 0.25 + 0.018 * here.z;
    float normalOffset = 0.003 * here.z;
    float depthBias = 0.004 * here.z;
    float occluderThickness = 0.8 * reach;
    // The key light's direction, in view space.
    vec3 toLight = toKeyLight * mat3(viewRight, viewUp, viewForward);
    for (int i = 0; i < steps; ++i) {
        vec3 point = here + normal * normalOffset + toLight * (reach * (float(i) + random) / float(steps));
        // How far the ray's point lies behind whatever is drawn at its place in the picture.
        float behind = point.z - sceneDepthAt(point.xy / (point.z * tanHalfFov) * 0.5 + 0.5);
        if (behind > depthBias && behind < occluderThickness) return shadowedLight;
    }
    return 1.0;
}

void main() {
    const vec2 strengthByDepth = vec2(3500.0, 700.0);  // Metres. Further off, most of a pixel's light is the haze's.
    const float solidStrength = 0.95;
    const float foliageStrength = 0.55;   // Leaves and blades let light through, and already shade themselves.
    const float occlusionOfDirect = 0.4;  // How far ambient occlusion darkens direct light too.
    result = vec4(1.0);
    vec3 here = viewPositionAt(uv);
    float strength = ramp(strengthByDepth, here.z);
    if (strength <= 0.0) return;

    // The scene's alpha holds the share of a pixel's light that is direct, and a tag. Grass, leaves and water are
    // self-animated.
    float alpha = textureLod(sceneMap, uv, 0.0).a;
    float directShare = decodeDirectShare(alpha);
    bool isSelfAnimated = decodeMotionTag(alpha) == motionTagSelfAnimated;
    vec3 normal = normalFromDepth(here);
    float random = temporalNoise(gl_FragCoord.xy);
    float ambient = horizonAmbientOcclusion(here, normal, random);
    // The march is skipped where there is little direct light to take away.
    float direct = directShare > 0.1 && !isSelfAnimated ? contactShadow(here, normal, random) : 1.0;
    direct *= 1.0 - occlusionOfDirect + occlusionOfDirect * ambient;
    result.rgb = vec3(
        mix(1.0, mix(ambient, direct, directShare), strength * (isSelfAnimated ? foliageStrength : solidStrength)));
}
