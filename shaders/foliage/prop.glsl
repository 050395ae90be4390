// A plant or a stone, for its mesh and its impostor alike.
#include "lib/seasons.glsl"

// Three for each model: dark leaves and its radius; pale leaves and its height; wood, and its Foliage.
uniform vec4 models[3 * modelCount];
uniform samplerBuffer instances;

struct Prop {
    vec3 foot;
    float size;
    float turn;
    int model;
    int layer;
    float tint;
    float climate;
    float radius;  // Metres.
    float height;  // Metres.
};

Prop propAt(int index, vec2 corner) {
    vec4 place = texelFetch(instances, 2 * index);
    vec4 traits = texelFetch(instances, 2 * index + 1);
    int model = int(traits.y) % modelCount;
    return Prop(place.xyz + vec3(corner.x, 0.0, corner.y), place.w, traits.x, model, int(traits.y) / modelCount,
            traits.z,
                traits.w, models[3 * model].w * place.w, models[3 * model + 1].w * place.w);
}

// 1 at the distance where its mesh ends.
float farnessOf(Prop prop) { return distance(prop.foot, eye.xyz) / (meshReach + meshReachGrowth * prop.height); }

// How much of it is drawn as the impostor. Each changes over at its own distance, so that few are doing so at once.
float impostorShare(Prop prop) { return saturate((farnessOf(prop) - 0.76 - 0.2 * fract(prop.turn * 61.0)) / 0.04); }

// Toward the end of their reach they dwindle away, one after another.
float dwindling(Prop prop, float reach) {
    float end = reach * (0.72 + 0.28 * fract(prop.turn * 97.0)) + 1e-3;
    // Nothing that is tall, and can be walked through, stands where the player arrives.
    bool inTheWay = prop.model >= firstThicket && prop.model < firstHeath && distance(prop.foot.xz, keptClear) < 8.0 + prop.radius;
    return inTheWay ? 0.0 : smoothStep(end, 0.85 * end, distance(prop.foot.xz, focus));
}

int foliageOf(int model) { return int(models[3 * model + 2].w); }

// The material of a piece of a model, once winter has taken the leaves of those whose rank is below it.
int materialInSeason(int model, int material, float rank) {
    bool sheds = material <= smallLeaves && (foliageOf(model) == deciduous || foliageOf(model) == blossoming);
    return sheds && fract(rank * 13.0) < round(4.0 * winter) / 4.0 ? twigs : material;
}

// Half the width and height of the picture of an upright cylinder, seen from `elevation` radians up.
vec2 outlineOf(float radius, float height, float elevation) {
    return vec2(radius, 0.5 * height * cos(elevation) + radius * abs(sin(elevation))) * 1.04;
}

// In texels of the atlas over impostorSide.
vec2 impostorCorner(int model, int view) {
    return vec2(model % impostorColumns * impostorViews + view, model / impostorColumns);
}
const vec2 impostorGrid = vec2(impostorColumns * impostorViews, (modelCount - 1) / impostorColumns + 1);

struct Colours {
    vec3 darkLeaves;
    vec3 paleLeaves;
    vec3 wood;
    float snow;
    float thinness;  // 1 if light passes through its leaves.
};

Colours coloursOf(Prop prop) {
    vec3 dark = models[3 * prop.model].rgb;
    vec3 pale = models[3 * prop.model + 1].rgb;
    vec4 wood = models[3 * prop.model + 2];
    int foliage = foliageOf(prop.model);
    float snow = max(prop.climate, smoothStep(0.45, 0.6, chill));
    Colours colours = Colours(mix(dark, pale, prop.tint * 1.3 - 0.4), mix(dark, pale, prop.tint * 1.3 + 0.3),
                              wood.rgb * (0.8 + 0.4 * prop.tint) * (1.0 - 0.3 * wetness), snow, float(foliage != mossy));
    if (foliage == deciduous || foliage == blossoming) {
        float blossom = spring * float(foliage == blossoming || fract(prop.tint * 23.0) < 0.12);
        colours.darkLeaves = leavesInSeason(colours.darkLeaves, prop.tint);
        colours.paleLeaves = mix(leavesInSeason(colours.paleLeaves, prop.tint), mix(vec3(0.95, 0.9, 0.85), vec3(1.0, 0.55, 0.66), prop.turn), blossom);
    } else if (foliage == withering) {
        colours.darkLeaves = witheredInSeason(colours.darkLeaves);
        colours.paleLeaves = witheredInSeason(colours.paleLeaves);
    } else if (foliage == flowering) {
        colours.paleLeaves = flowersInSeason(colours.paleLeaves);
    } else if (foliage == mossy) {
        colours.wood *= mix(vec3(1.0), vec3(1.6, 0.98, 0.6), max(-prop.climate, 0.0));
        float bare = max(abs(prop.climate), smoothStep(0.6, 0.3, prop.tint));
        colours.darkLeaves = mix(colours.darkLeaves, colours.wood, bare);
        colours.paleLeaves = mix(colours.paleLeaves, colours.wood, bare);
    }
    return colours;
}
