// What the impostors' two atlases hold. Both are 0 where nothing is covered, so filtering leaves them premultiplied.
// An impostor is a flat quad with a baked picture of a plant or a stone, which stands in for its mesh far away.

struct ImpostorTexel {
    float leafBrightness;  // These three are as in PropTexel, in foliage/prop_paint.glsl.
    float woodBrightness;
    float tint;
    float skyVisibility;
    vec3 normal;  // Right, up, and level toward the viewer.
};

void encodeImpostor(ImpostorTexel texel, out vec4 paintTexel, out vec4 normalTexel) {
    paintTexel = vec4(texel.leafBrightness, texel.woodBrightness, texel.skyVisibility, 1.0);
    normalTexel = vec4(texel.normal * 0.5 + 0.5, texel.tint);
}

float impostorCoverage(vec4 paintTexel) { return paintTexel.a; }

// Undoes the premultiplication, so the coverage must be above 0.
ImpostorTexel decodeImpostor(vec4 paintTexel, vec4 normalTexel) {
    normalTexel /= impostorCoverage(paintTexel);
    paintTexel /= impostorCoverage(paintTexel);
    return ImpostorTexel(paintTexel.r, paintTexel.g, normalTexel.a, paintTexel.b, normalTexel.rgb * 2.0 - 1.0);
}
