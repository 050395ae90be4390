// Shades the character's capsule: a painted body with a belt, and a glossy visor with two glowing eyes.
// The key light is the sun or the moon, whichever is up.
// ramp(aByB, b) goes smoothly from 0 where b is aByB.x to 1 where b is aByB.y. Either edge may be the greater.
#include "lib/lighting.glsl"

uniform vec3 coatColour;
uniform int isFollowedAvatar;  // 1 for the character whose motion temporal anti-aliasing knows.

in vec3 position;
in vec3 normal;
// Metres right, up and ahead of the capsule's lowest point, before it is posed.
in vec3 bodyPosition;
out vec4 result;

// Each is 1 on that feature and 0 off it.
struct Markings {
    float trim;  // The belt, and the rim of the visor.
    float visor;
    float eyes;
};

// Returns 1 inside a box with rounded corners, from its signed distance. All lengths are in metres.
float roundedBoxMask(vec2 offset, vec2 halfSize, float cornerRadius) {
    const float edgeHalfWidth = 0.004;
    float signedDistance = length(max(abs(offset) - halfSize + cornerRadius, 0.0)) - cornerRadius;
    return smoothStep(edgeHalfWidth, -edgeHalfWidth, signedDistance);
}

// Returns 1 while the eyes are open, and dips to 0 in a blink.
float eyesOpen() {
    const float blinkPeriod = 4.0;  // Seconds.
    const float closingTime = 0.1;
    // The blink falls in the middle of each period.
    return smoothStep(0.0, closingTime, abs(mod(clockSeconds, blinkPeriod) - 0.5 * blinkPeriod));
}

// Draws the belt and the face at a point on the unposed capsule, whose axes are right, up and ahead.
Markings markingsAt(vec3 point) {
    // All are in metres.
    const float faceHeight = 1.04;
    const vec2 visorHalfSize = vec2(0.27, 0.125);
    const float visorCorner = 0.11;
    const float rimWidth = 0.025;
    const float eyeOffset = 0.1;
    const float eyeRadius = 0.028;
    const float eyeStretch = 0.027;
    const float beltHeight = 0.3;
    const vec2 beltByOffset = vec2(0.05, 0.042);
    float front = step(0.0, point.z);
    vec2 onFace = vec2(point.x, point.y - faceHeight);
    float open = eyesOpen();
    float rim = roundedBoxMask(onFace, visorHalfSize + rimWidth, visorCorner + rimWidth) * front;
    // abs() mirrors one eye into two. Each is an upright pill, which shortens and fades in a blink.
    float eyes = roundedBoxMask(vec2(abs(onFace.x) - eyeOffset, onFace.y),
                                vec2(eyeRadius, eyeRadius + eyeStretch * open), eyeRadius);
    return Markings(max(rim, ramp(beltByOffset, abs(point.y - beltHeight))),
                    roundedBoxMask(onFace, visorHalfSize, visorCorner) * front, eyes * front * open);
}

vec3 albedoOf(Markings markings) {
    const vec3 trimColour = vec3(0.8, 0.72, 0.56);
    const vec3 visorColour = vec3(0.008, 0.012, 0.02);
    return mix(mix(coatColour, trimColour, markings.trim), visorColour, markings.visor);
}

// The character is kept easy to see: shadows never take all of the key light, and its top gets more of the sky's.
// Returns the shares of the key light and of the sky that reach this pixel. `outward` is its unit normal.
LightVisibility avatarVisibility(vec3 outward) {
    const float shadowBias = 0.5;  // Metres.
    const float leastKey = 0.1;
    const vec2 topByHeight = vec2(-0.4, 0.8);  // Metres.
    // This already has the shadows of the terrain and of the clouds.
    LightVisibility visibility = terrainAndCloudVisibility(position);
    // nearShadowVisibility adds those of trees, rocks and buildings, and is 1 in the light. equalShadowBias moves the
    // point toward the light by the same metres in every shadow map, so that the body does not shadow itself.
    visibility.key *=
        mix(leastKey, 1.0, nearShadowVisibility(position, outward, equalShadowBias(shadowBias), /*softEdge=*/true));
    visibility.sky *= 0.9 + 0.6 * ramp(topByHeight, bodyPosition.y);
    return visibility;
}

// The sky's reflection and the key light's highlight, which are both stronger on the visor than on the paint.
// `visor` is 1 on the visor and 0 on the paint. `keyVisibility` is the share of the key light that shadows leave.
vec3 specular(vec3 outward, vec3 toEye, float visor, float keyVisibility) {
    const float paintExponent = 24.0;
    const float visorExponent = 200.0;
    const float highlightStrength = 0.025;
    // 0 head on, and 1 at a grazing angle.
    float grazing = grazingFactor(dot(outward, toEye));
    float reflectance = mix(0.008 + grazing * 0.14, 0.1 + grazing * 0.6, visor);
    float highlight = D_BlinnPhong(outward, toEye, toKeyLight, mix(paintExponent, visorExponent, visor));
    return skyColour(reflect(-toEye, outward)) * reflectance +
           keyLightColour() * keyVisibility * highlight * highlightStrength;
}

void main() {
    const float wrap = 0.2;
    const vec3 eyeGlow = vec3(0.4, 1.1, 1.3);
    vec3 outward = normalize(normal);
    Markings markings = markingsAt(bodyPosition);
    vec3 albedo = albedoOf(markings);
    LightVisibility visibility = avatarVisibility(outward);
    vec3 colour = shadeDiffuse(albedo, outward, incidentLightFrom(visibility), wrap) +
                  0.45 * albedo * lampLight(position, outward);
    colour += specular(outward, normalize(eyePosition - position), markings.visor, visibility.key);
    colour += eyeGlow * markings.eyes;
    // The tag tells temporal anti-aliasing whether this moves with the followed character, or by itself.
    float tag = isFollowedAvatar != 0 ? motionTagWithAvatar : motionTagSelfAnimated;
    result = packSceneTexel(applyAerialPerspective(aerialPerspectiveAt(position), colour), /*directShare=*/0.0, tag);
}
