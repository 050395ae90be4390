// The mesh of a plant or a stone.
#include "lib/lighting.glsl"
#include "foliage/prop.glsl"
#include "lib/wind.glsl"

// As ModelVertex.
layout(location = 0) in vec4 anchorAndRank;
layout(location = 1) in vec4 offsetAndMaterial;
layout(location = 2) in vec4 normalAndOpenness;
layout(location = 3) in vec4 uvFlutterAndTint;

uniform int firstInstance;

out vec3 position;
out vec3 onModel;
out vec4 shape;  // The model's own normal, and the openness.
out vec3 uvAndTint;
flat out int material;
flat out vec4 stance;  // The cosine and sine of its turn; its share as an impostor; its clearance of that impostor.
flat out Colours colours;
flat out Lights lights;
flat out AerialPerspective haze;

// 0 at the eye and on the way from it to the character, where leaves would block the view.
float outOfTheWay(vec3 place, float size) {
    vec3 sight = (avatar.xyz + vec3(0.0, 1.3, 0.0) - eye.xyz) * avatar.w;
    float along = saturate(dot(place - eye.xyz, sight) / (dot(sight, sight) + 1e-3));
    return smoothStep(0.6, 1.5, distance(place, eye.xyz + sight * along) / (size + 0.9 * (1.0 - along)));
}

void main() {
    Prop prop = propAt(firstInstance + gl_InstanceID, vec2(0.0));
    material = materialInSeason(prop.model, int(offsetAndMaterial.w), anchorAndRank.w);
    vec2 turn = vec2(cos(prop.turn * 2.0 * pi), sin(prop.turn * 2.0 * pi));
    mat3 axes = mat3(turn.x, 0.0, turn.y, 0.0, 1.0, 0.0, -turn.y, 0.0, turn.x);
    float size = prop.size * dwindling(prop, prop.layer < 3 ? reaches[prop.layer] : wildReaches[prop.layer - 3]);
    vec3 anchor = axes * anchorAndRank.xyz * size;
    vec3 offset = axes * offsetAndMaterial.xyz * size;

    float detail = mix(1.1, coarseShare, smoothStep(fullDetailShare, coarseDetailShare, farnessOf(prop)));
    offset *= smoothStep(detail, detail - 0.08, anchorAndRank.w);
    if (material <= tuft) {
        offset *= pow(min(detail, 1.0), material == frond ? -0.6 : -0.42);
        if (casting == 0) offset *= outOfTheWay(prop.foot + anchor, length(offset));
    }
    float gust = gustAt(prop.foot.xz);
    float lean = material < ribs && prop.height > 1.0 ? square(max(anchor.y, 0.0) / prop.height) * sqrt(prop.height) * 0.07 : 0.0;
    anchor += downwind.xyz * downwind.w * lean * (gust - 0.4 + 0.35 * wave(0.3, prop.turn * 7.0));
    anchor += vec3(0.6, 1.0, 0.5) * uvFlutterAndTint.z * (0.3 + gust) *
            wave(0.9, dot(anchorAndRank.xyz, vec3(0.31, 0.23, 0.41)) + prop.turn);
    position = prop.foot + anchor + offset;
    gl_Position = clipOf(position);

    vec3 middle = prop.foot + vec3(0.0, prop.height * 0.5, 0.0);
    onModel = anchorAndRank.xyz + offsetAndMaterial.xyz;
    shape = normalAndOpenness;
    uvAndTint = uvFlutterAndTint.xyw;
    stance = vec4(turn, impostorShare(prop), max(dot(middle - position, keyLight.xyz), 0.0) + prop.radius * 0.6);
    colours = coloursOf(prop);
    lights = lightsOf(lightAt(prop.foot + anchor));
    haze = aerialPerspectiveAt(middle);
}
