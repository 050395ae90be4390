// Shades a plant's or a stone's mesh.
#include "foliage/prop_light.glsl"
#include "foliage/prop_paint.glsl"

in vec3 position;
in vec3 onModel;
in vec4 shape;
in vec3 uvAndTint;
flat in int material;
flat in vec4 stance;
flat in Colours colours;
flat in Lights lights;
flat in AerialPerspective haze;
out vec4 result;

// Wood dissolves where it would hide the character, or cut through the near plane.
float solidity() {
    vec3 sight = avatar.xyz + vec3(0.0, 1.0, 0.0) - eye.xyz;
    float along = dot(position - eye.xyz, sight) / dot(sight, sight);
    float aside = distance(position, eye.xyz + sight * along) / max(along, 0.05);
    float inFront = avatar.w * smoothStep(0.3, 0.6, (1.0 - along) * length(sight)) * step(0.0, along);
    return min(smoothStep(0.35, 0.7, distance(position, eye.xyz)), 1.0 - inFront * smoothStep(1.7, 1.1, aside));
}

void main() {
    Paint paint = paintOf(material, uvAndTint.xy, onModel, normalize(shape.xyz));
    float scattered = scatterAt(gl_FragCoord.xy);
    if (scattered < stance.z || (material > tuft && material < stone && scattered >= solidity())) discard;
    cover(paint.coverage);
    vec3 own = normalize(shape.xyz + paint.bump);
    vec3 normal = vec3(stance.x * own.x - stance.y * own.z, own.y, stance.y * own.x + stance.x * own.z);
    float shadow = nearShadow(position, normal, vec2(material <= tuft ? 0.45 : 0.11, stance.w), material > tuft);
    vec4 colour = litProp(colours, vec3(paint.leaf, paint.wood, paint.tint + uvAndTint.z), normal, saturate(shape.w),
            lights, shadow,
                          normalize(eye.xyz - position));
    result = tagged(seenThrough(haze, colour.rgb), colour.a, material <= tuft ? tagRestless : tagStill);
}
