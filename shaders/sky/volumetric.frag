// Draws what hangs in the air between the eye and the scene: distant rain, rainbows, lightning, fog, clouds seen from
// above, and shafts of light. It writes premultiplied colour, and opacity.
// In every function, `direction` is the line of sight and `range` is the metres along it to the scene.
// The key light is the sun or the moon, whichever is up.
// World positions are in metres: x east and z south of an origin beside the eye, and y the true height.
// ramp(aByB, b) goes smoothly from 0 where b is aByB.x to 1 where b is aByB.y. Either edge may be the greater.
// A Noise's `value` is signed, mostly within 0.3 of 0.
#include "lib/lighting.glsl"
#include "lib/scene_copy.glsl"

in vec2 uv;
out vec4 result;

// The key light that the air scatters toward the eye. Two short marches find how much of the air is lit: a near one
// through the shadows of trees, and a far one through those of mountains and clouds.
vec3 lightShafts(vec3 direction, float range) {
    const int steps = 4;
    const float nearReach = 70.0;  // Metres.
    const float farReach = 7000.0;
    const float nearStrength = 0.06;
    const float farStrength = 0.08;
    // Near shafts show only against something near: in the open they would be a veil over everything.
    const vec2 nearShaftsByRange = vec2(110.0, 45.0);
    const vec2 hazeByLightHeight = vec2(0.55, 0.15);
    // A lobe that is 1 toward the key light, and 0 away from it.
    float phase = pow(max(dot(direction, toKeyLight) * 0.5 + 0.5, 0.0), 9.0);
    float haziness = (0.3 + ramp(hazeByLightHeight, toKeyLight.y) + fogginess) * (1.0 - overcast);
    // At sunset the land is so dark that full shafts would be a brown veil over it.
    haziness *= mix(0.25, 1.0, smoothStep(0.03, 0.18, toKeyLight.y));
    // Skip the marches where the shafts would be too faint to see.
    if (!SHAFTS_ENABLED || phase * haziness < 0.02) return vec3(0.0);

    float random = temporalNoise(gl_FragCoord.xy);
    float nearLength = min(range, nearReach);
    float farLength = min(range, farReach);
    float nearLit = 0.0;
    float farLit = 0.0;
    for (int i = 0; i < steps; ++i) {
        float along = (float(i) + random) / float(steps);
        // Both terms are 1 where the air is lit, and 0 where it is in shadow.
        nearLit += nearShadowVisibility(eyePosition + direction * (nearLength * along), /*normal=*/vec3(0.0),
                                        equalShadowBias(0.0), /*softEdge=*/false);
        farLit += terrainAndCloudVisibility(eyePosition + direction * (farLength * along)).key;
    }
    // Each is the lit share, times the share of its reach that the ray covers. Squaring sharpens the far shafts.
    float near = nearLit / float(steps) * nearLength / nearReach * terrainAndCloudVisibility(eyePosition).key *
                 ramp(nearShaftsByRange, range);
    float far = square(farLit / float(steps)) * farLength / farReach;
    return keyLightColour() * phase * haziness * (nearStrength * near + farStrength * far);
}

// The rain under a shower, as an upright cylinder that reaches to the clouds. It is densest through its middle.
// Returns its premultiplied colour, and opacity.
vec4 rainCurtain(Shower shower, vec3 direction, float range) {
    const float rainRadius = 0.7;      // As a share of the shower's.
    const float extinction = 0.00075;  // For each metre.
    const float streakTile = 9000.0;   // Metres.
    const float streakSlant = 0.2;
    const float fadeRange = 45000.0;  // Metres at which it has the sky's colour.
    const float metresIntoClouds = 150.0;
    const float streakContrast = 2.2;
    const float secondsPerStreakTile = 512.0;
    const float rainAlbedo = 0.6;
    // These distances are measured on the map.
    float cosElevation = length(direction.xz) + 1e-4;
    vec2 heading = direction.xz / cosElevation;
    float closestApproach = dot(shower.centre - eyePosition.xz, heading);
    // From the shower's centre to the nearest point of the line of sight.
    vec2 miss = eyePosition.xz + heading * closestApproach - shower.centre;
    float halfChord = sqrt(max(square(rainRadius * shower.radius) - dot(miss, miss), 0.0));
    // A rising ray leaves the rain just inside the clouds, which are taken to be at least 900 m above the eye.
    float rangeToClouds =
        direction.y > 0.0 ? max(cloudBaseHeight + metresIntoClouds - eyePosition.y, 900.0) / direction.y : range;
    // Where the ray leaves the rain: at the cylinder's far side, the scene or the clouds, whichever is first.
    float leaves = min(closestApproach + halfChord, min(range, rangeToClouds) * cosElevation);
    float path = max(leaves - max(closestApproach - halfChord, 0.0), 0.0);

    // The signed distance of the ray from the centre, sheared by height, so that the streaks slant.
    float across = (miss.x * heading.y - miss.y * heading.x + direction.y * closestApproach * streakSlant) / streakTile;
    float streaks =
        max(1.0 + streakContrast *
                      sampleNoiseLod(vec2(across, clockSeconds / secondsPerStreakTile), /*mipLevel=*/1.0).value,
            0.1);
    float opacity = 1.0 - exp(-path * halfChord / shower.radius * extinction * shower.strength * streaks);
    return vec4(mix(skyAmbientColour() * rainAlbedo, skyColour(direction), saturate(closestApproach / fadeRange)),
                1.0) *
           opacity;
}

// A Gaussian band for each of red, green and blue, round the point opposite the sun. Red lies outermost, and the sky is
// a little brighter inside the bow.
vec3 rainbow(vec3 direction) {
    const float radius = 41.3;                       // Degrees.
    const float halfWidth = 1.1;                     // Degrees.
    const vec3 bandCentres = vec3(0.6, 0.0, -0.65);  // In half widths.
    const vec3 bandStrengths = vec3(1.0, 0.75, 0.9);
    const float bowBrightness = 0.14;
    const float insideBrightness = 0.025;
    // The angle from the middle of the bow's band, in half widths. It is negative inside the bow.
    float outward = (degrees(acos(clamp(-dot(direction, sunDirection), -1.0, 1.0))) - radius) / halfWidth;
    vec3 fromBands = (outward - bandCentres) * 1.7;
    vec3 bow = exp(-fromBands * fromBands) * bandStrengths;
    float inside = smoothStep(0.0, -1.0, outward) * smoothStep(-16.0, -1.0, outward);
    return keyLightColour() * (bow * bowBrightness + insideBrightness * inside);
}

// A jagged line with a glow, on an upright plane at a random bearing.
// Returns the light that it adds. `lightningSeed` is a random number from 0 to 1 for each strike.
vec3 lightningBolt(vec3 direction, float range) {
    const vec3 boltColour = vec3(0.8, 0.85, 1.0);
    const float boltRange = 2500.0;  // Metres, as are the next four.
    const float wander = 420.0;
    const float noiseTile = 7000.0;
    const vec2 coreByDistance = vec2(5.0, 1.5);
    const float glowWidth = 60.0;
    const float coreBrightness = 9.0;
    const float glowBrightness = 0.3;
    vec2 toBolt = directionFromAngle(lightningSeed * 2.0 * pi);
    float ahead = dot(direction.xz, toBolt);
    float height = eyePosition.y + direction.y / max(ahead, 1e-3) * boltRange;
    // There is no bolt more than about 45 degrees off its bearing, behind nearer land, or up in the clouds.
    if (ahead < 0.7 || range < boltRange || height > cloudBaseHeight + 100.0) return vec3(0.0);
    float aside = dot(direction.xz, vec2(-toBolt.y, toBolt.x)) / ahead * boltRange;
    // Noise, read along the height, pushes the line from side to side.
    float fromBolt =
        abs(aside + wander * sampleNoiseLod(vec2(lightningSeed, height / noiseTile), /*mipLevel=*/0.0).value);
    return boltColour * lightningFlash * storminess *
           (coreBrightness * ramp(coreByDistance, fromBolt) + glowBrightness * exp(-fromBolt / glowWidth));
}

// From above, clouds lie in front of the land, except where the land stands up into them.
// Returns their premultiplied colour, and opacity.
vec4 cloudsOverLand(vec3 direction, float range) {
    const float clearAbove = 500.0;  // Metres above the clouds' base.
    float landHeight = eyePosition.y + direction.y * range;
    return sampleClouds(uv) * smoothStep(cloudBaseHeight + clearAbove, cloudBaseHeight, landHeight);
}

void main() {
    vec3 direction = viewRay(uv);
    float range = sceneDistanceAt(uv);
    result = vec4(0.0);
    if (eyeUnderWater) return;
    for (int i = maxShowers - 1; i >= 0; --i) {
        if (showers[i].strength > 0.0) result = layerOver(rainCurtain(showers[i], direction, range), result);
    }
    // A rainbow shows only in rain, and while the sun is up.
    result.rgb += rainbow(direction) * result.a * smoothStep(0.0, 0.06, sunDirection.y);
    if (lightningFlash * storminess > 0.02) result.rgb += lightningBolt(direction, range);
    result = layerOver(valleyFog(direction, min(range, 2.0 * viewDistance)), result);
    if (eyePosition.y > cloudBaseHeight && range < skyDistance)
        result = layerOver(cloudsOverLand(direction, range), result);
    result.rgb += lightShafts(direction, range);
}
