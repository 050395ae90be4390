// How streams and forests change the light on the ground and on its grass.
// The key light is the sun or the moon, whichever is up.
// ramp(aByB, b) goes smoothly from 0 where b is aByB.x to 1 where b is aByB.y. Either edge may be the greater.
#include "lib/lighting.glsl"
#include "terrain/ground_cover.glsl"

// The lit colour of a river too narrow for the mesh. It mirrors the sky, and runs white where it is steep.
vec3 streamColour(TerrainSample land, IncidentLight lights) {
    const vec3 skyReflectance = vec3(0.3, 0.45, 0.58);
    const vec3 foamAlbedo = vec3(0.55, 0.6, 0.62);
    const vec2 foamByNormalY = vec2(0.96, 0.8);
    return mix(lights.sky * skyReflectance, shadeDiffuse(foamAlbedo, land.normal, lights, /*wrap=*/0.4),
               ramp(foamByNormalY, land.normal.y));
}

// The share of the key light that is left in a near shadow. It is more in a forest, where leaves let some through.
// A near shadow is that of a tree, a rock, a building or the character.
float lightLeftInShadow(TerrainSample land) { return 0.03 + 0.13 * land.forestDensity; }

// A factor on the key light that darkens a forest's floor evenly, where its trees are drawn but lie beyond the shadow
// cascades.
// The cascades are the shadow maps of near things. Each covers a sphere, and the last is the widest.
float forestLightFactor(TerrainSample land, vec3 position) {
    const float darkest = 0.68;
    const vec2 shadeByCascadeRadii = vec2(0.7, 1.6);
    // Without cascades, all of the floor counts as beyond them.
    float beyondCascades = 1.0;
    if (cascadeCount > 0 && NEAR_SHADOWS_ENABLED) {
        beyondCascades =
            ramp(shadeByCascadeRadii, distance(position, eyePosition) / cascades[max(cascadeCount - 1, 0)].radius);
    }
    float treesDrawn = smoothStep(treeDrawDistance + 1.0, treeDrawDistance * 0.6, distance(position.xz, lodCentre));
    return 1.0 - darkest * square(land.forestDensity) * beyondCascades * treesDrawn;
}
