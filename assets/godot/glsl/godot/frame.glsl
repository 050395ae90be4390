// Stands in for the game's uniforms. It is always a fair day in summer.
// A `position` is in metres east and south of an anchor beside the eye, with the true height.
group_uniforms set_by_ridgeline;
uniform vec3 anchorInScene;
uniform vec3 eyePosition;
uniform vec2 originMod65536;  // The anchor's place in the world, wrapped.
uniform float seaLevel;
uniform float layerReaches[6];  // Metres to which each layer of plants is drawn. Trees are the first.

#define lodCentre eyePosition.xz
#define treeDrawDistance layerReaches[0]
#define clockSeconds mod(TIME, 4096.0)
#define gustScrollOffset (-4.0 * clockSeconds * vec2(1.0, 0.0))

const vec2 originMod1024 = vec2(0.0);  // The anchor is a multiple of 1,024 m.
const vec2 spawnClearingCentre = vec2(1e9);
const vec2 tanHalfFov = vec2(1.0, 0.56);
const vec2 viewportPixels = vec2(1920.0, 1080.0);
const vec3 toKeyLight = vec3(0.0, 0.8, 0.6);
const vec3 windDirection = vec3(1.0, 0.0, 0.0);
const float relativeWindSpeed = 1.0;
const float springWeight = 0.0;
const float autumnWeight = 0.0;
const float winterWeight = 0.0;
const float addedColdness = 0.0;
const float nightWeight = 0.0;
const float rainfall = 0.0;
const float rainWetness = 0.0;
const float grassDrawDistance = 0.0;
const bool tintLevels = false;
const bool tintChunks = false;

// Turns a linear colour into what ALBEDO takes, which in the Compatibility renderer is sRGB.
vec3 ridgeline_colour(vec3 linear) {
#if CURRENT_RENDERER == RENDERER_COMPATIBILITY
    return max(1.055 * pow(max(linear, 0.0), vec3(1.0 / 2.4)) - 0.055, 0.0);
#else
    return linear;
#endif
}
