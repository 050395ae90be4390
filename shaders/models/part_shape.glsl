// The vertices of a part: the box, drum, ball or lump that buildings and creatures are assembled from.
// Exports compile this file as C++ too (src/models/shared_shaders.cpp), so it keeps to what both languages
// read: no swizzles, and an f on every float. The file that includes it supplies `pi`, `hashToRandom01` and `PartMesh`.

struct PartShape {
    vec3 halfSize;    // Metres from its middle to its sides, at its foot.
    vec2 taper;       // The size of its top over that of its foot, along x and z.
    float roundness;  // 1 for an ellipsoid, and toward 0 for a cylinder.
    float random;     // 0 to 1. It gives each lump its own noise.
};

// In the part's own frame.
struct PartVertex {
    vec3 position;
    vec3 smoothNormal;  // Zero on a prism, whose faces are flat.
};

// Returns three independent value noises, each from -1 to 1.
// It hashes the eight corners of the point's cell, and blends them smoothly.
vec3 valueNoise3(vec3 point) {
    ivec3 cell = ivec3(floor(point));
    vec3 fade = smoothstep(0.0f, 1.0f, fract(point));
    vec3 sum = vec3(0.0f);
    for (int i = 0; i < 8; ++i) {
        ivec3 corner = ivec3(i & 1, (i >> 1) & 1, i >> 2);
        vec3 weight = mix(1.0f - fade, fade, vec3(corner));
        vec4 random = hashToRandom01(cell + corner);
        sum += vec3(random.x, random.y, random.z) * weight.x * weight.y * weight.z;
    }
    return sum * 2.0f - 1.0f;
}

// A tapered prism. Vertex 2k is the foot of corner k, and vertex 2k + 1 is its top.
PartVertex prismVertex(PartMesh mesh, PartShape shape, int index) {
    float angle = (float(index >> 1) + 0.5f) * 2.0f * pi / float(mesh.sides);
    bool top = (index & 1) == 1;
    // The division puts the faces, and not the corners, at the part's half size.
    vec2 corner = vec2(cos(angle), sin(angle)) / cos(pi / float(mesh.sides)) * (top ? shape.taper : vec2(1.0f));
    PartVertex vertex;
    vertex.position = vec3(corner.x, top ? 1.0f : -1.0f, corner.y) * shape.halfSize;
    vertex.smoothNormal = vec3(0.0f);
    return vertex;
}

// A tapered superellipsoid (Alan Barr, "Superquadrics and Angle-Preserving Transformations", 1981).
// The vertices run round each parallel in turn, from the bottom up.
PartVertex superellipsoidVertex(PartMesh mesh, PartShape shape, int index) {
    int band = index / mesh.sides;
    float longitude = float(index % mesh.sides) * 2.0f * pi / float(mesh.sides);
    float latitude = (float(band) / float(mesh.bands) - 0.5f) * pi;
    // The cosine is set to 0 at the poles: rounding leaves a trace, which a low roundness would open into a hole.
    bool atPole = band % mesh.bands == 0;
    // The radius and the height on a unit sphere. They are kept above 0, where pow() is defined.
    vec2 meridian = max(abs(vec2(atPole ? 0.0f : cos(latitude), sin(latitude))), 1e-12f);
    vec2 profile = pow(meridian, vec2(shape.roundness));
    // A superellipsoid's normal has the same form as its surface, with the exponent 2 less the roundness.
    vec2 normalProfile = pow(meridian, vec2(2.0f - shape.roundness));
    vec3 around = vec3(cos(longitude), sign(latitude), sin(longitude));
    vec3 unit = around * vec3(profile.x, profile.y, profile.x);
    vec2 taper = mix(vec2(1.0f), shape.taper, unit.y * 0.5f + 0.5f);
    PartVertex vertex;
    vertex.position = unit * vec3(taper.x, 1.0f, taper.y) * shape.halfSize;
    vertex.smoothNormal = normalize(around * vec3(normalProfile.x, normalProfile.y, normalProfile.x) / shape.halfSize);
    return vertex;
}

// Returns the metres by which two octaves of noise move a vertex, to turn a ball into a lump.
vec3 lumpDisplacement(PartShape shape, vec3 position) {
    // Frequencies and amplitudes are relative to the part's breadth.
    const float coarseFrequency = 1.1f;
    const float coarseAmplitude = 0.3f;
    const float fineFrequency = 2.9f;
    const float fineAmplitude = 0.13f;
    const float seedSpread = 90.0f;  // Cells of noise over which different lumps are spread.
    float breadth = min(shape.halfSize.x, shape.halfSize.z);
    vec3 point = position / breadth + shape.random * seedSpread;
    vec3 noise =
        valueNoise3(point * coarseFrequency) * coarseAmplitude + valueNoise3(point * fineFrequency) * fineAmplitude;
    // It moves at most half as far up and down as sideways.
    return noise * vec3(breadth, 0.5f * min(breadth, shape.halfSize.y), breadth);
}

// Returns vertex `index` of any part: a prism if the mesh has no bands, and else a ball, or a lump if it is lumpy.
PartVertex partVertex(PartMesh mesh, PartShape shape, int index) {
    if (mesh.bands == 0) return prismVertex(mesh, shape, index);
    PartVertex vertex = superellipsoidVertex(mesh, shape, index);
    if (mesh.lumpy) vertex.position += lumpDisplacement(shape, vertex.position);
    return vertex;
}
