// Shades the terrain: lays its materials over one another, wets them, and lights the result.
// The key light is the sun or the moon, whichever is up.
// World positions are in metres: x east and z south of an origin beside the eye, and y the true height.
// ramp(aByB, b) goes smoothly from 0 where b is aByB.x to 1 where b is aByB.y. Either edge may be the greater.
#include "terrain/ground_light.glsl"

in vec3 position;
in float waterDepth;  // Metres. It is negative on dry land.
in AerialPerspective haze;
// The key light and the sky's light, after the shadows of the terrain and of the clouds. Lamps count as sky.
in IncidentLight lights;
// The wind's strength here, from 0 to 1.
in float gust;
out vec4 result;

#include "terrain/ground_layers.glsl"

// A factor on the key light: the net of bright lines that ripples focus on a shallow bed.
float caustics(Noise fine) {
    const vec2 focusedByDepth = vec2(0.02, 0.4);  // Metres.
    const vec2 fadedByDepth = vec2(7.0, 1.0);
    const float tileMetres = 16.0;
    const float secondsPerTile = 128.0;
    const float lineBrightening = 2.2;
    const float gapDarkening = 0.45;
    // Cellular noise is greatest on the borders between cells, which form a net. It wobbles, and drifts with time.
    float net =
        sampleNoise((position.xz + originMod1024) / tileMetres + fine.slope * 0.012 + clockSeconds / secondsPerTile)
            .cellDistance;
    // The light is brighter on the net, and dimmer between its lines.
    return 1.0 + (square(net) * lineBrightening - gapDarkening) * ramp(focusedByDepth, waterDepth) *
                     ramp(fadedByDepth, waterDepth);
}

// The character hides some of the sky from the ground at its feet. Without that it would seem to float on a dull day.
// Returns a factor on the ambient light.
float avatarOcclusion() {
    const float darkest = 0.75;
    const vec2 occlusionByDistance = vec2(1.1, 0.3);  // Metres.
    return 1.0 - darkest * float(hasAvatar) * ramp(occlusionByDistance, distance(position, avatarFeet));
}

// What a film of water on the ground reflects: the sky, and a highlight from the key light.
vec3 wetSpecular(Ground ground, Moisture moisture, vec3 normal, vec3 toEye, vec3 key) {
    const float f0 = 0.04;
    const float exponent = 90.0;
    // There is no film under water, where `waterDepth` is positive, or on a painted canopy.
    float gloss =
        (0.35 * moisture.wet * (1.0 - ground.turf) + moisture.puddle) * step(waterDepth, 0.0) * (1.0 - ground.canopy);
    if (gloss <= 0.0) return vec3(0.0);
    // grazingFactor rises from 0 head on to 1 at a grazing angle.
    float fresnel = f0 + 0.8 * grazingFactor(dot(normal, toEye));
    return gloss * (skyColour(reflect(-toEye, normal)) * fresnel +
                    key * D_BlinnPhong(normal, toEye, toKeyLight, exponent) * f0);
}

void main() {
    const float glitterBrightness = 5.0;
    TerrainSample land = terrainSampleAt(position.xz);
    vec3 toEye = normalize(eyePosition - position);
    setDetailMipBias(dot(land.normal, toEye));
    GroundDetail detail = sampleGroundDetail();
    MaterialCoverage cover = materialCoverageAt(land, detail.noise, position, waterDepth);
    Ground ground = layerMaterials(land, detail, cover, toEye);
    Moisture moisture = moistureOf(land, detail.noise, cover, ground);
    vec3 albedo = ground.surface.albedo * bladeShade(ground, cover, detail.eyeDistance) * wetAlbedoFactor(moisture);
    vec3 normal = normalize(land.normal + ground.surface.bump * (1.0 - moisture.puddle));

    IncidentLight local =
        IncidentLight(lights.key * forestLightFactor(land, position), lights.sky * localSkyVisibility(land));
    float shadow = mix(lightLeftInShadow(land), 1.0,
                       nearShadowVisibility(position, land.normal, equalShadowBias(0.0), /*softEdge=*/true));
    vec3 key = local.key * ground.surface.keyVisibility * shadow;
    float lambert = wrappedDiffuse(normal, toKeyLight, /*wrap=*/0.08);
    // Snow is so bright that the picture's curve would flatten it, so its slopes are made to differ more.
    float onLevel = max(toKeyLight.y, 0.25);
    float ofBumps = lambert - wrappedDiffuse(land.normal, toKeyLight, /*wrap=*/0.08);
    lambert *=
        mix(1.0, 0.8 * smoothStep(0.15, 1.35, (min(lambert, onLevel) + 1.6 * ofBumps) / onLevel) + 0.15, ground.snow);
    vec3 diffuse = mix(vec3(lambert), turfDiffuse(normal, toEye, toKeyLight), ground.turf);
    vec3 direct = key * diffuse * caustics(detail.fineNoise);
    vec3 ambient = hemisphereAmbient(normal, local) * ground.surface.skyVisibility * avatarOcclusion();
    // Light that has travelled through snow comes out blue. Lamplight is left warm.
    ambient *=
        mix(vec3(1.0), vec3(0.5, 0.9, 1.15), ground.snow * saturate(2.0 - 1.5 * lights.sky.r / (lights.sky.b + 1e-6)));

    vec3 colour = applyDebugTint(albedo) * (direct + ambient);
    if (showsFlashes && ground.snow > 0.5)
        colour += key * glitterBrightness * snowGlitter(position, toEye, detail.eyeDistance);
    colour += wetSpecular(ground, moisture, normal, toEye, key);
    // `streamCoverage` is the share of the pixel under a river too narrow to have a mesh of its own.
    colour = mix(colour, streamColour(land, lights), land.streamCoverage);
    result = packSceneTexel(applyAerialPerspective(haze, colour), directShareOf(direct, ambient), motionTagStatic);
}
