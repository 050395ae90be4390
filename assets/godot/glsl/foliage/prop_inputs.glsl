// Stands in for the game's file of this name.
uniform sampler2D modelTable : filter_nearest;  // A row of three texels for each model.

varying flat float layerDrawDistance;

Model modelAt(int index) {
    vec4 dark = texelFetch(modelTable, ivec2(0, index), 0);
    vec4 pale = texelFetch(modelTable, ivec2(1, index), 0);
    vec4 wood = texelFetch(modelTable, ivec2(2, index), 0);
    return Model(dark.rgb, dark.a, pale.rgb, pale.a, wood.rgb, int(wood.a));
}
