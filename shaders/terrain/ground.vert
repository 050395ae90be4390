// Places a chunk's vertices, morphed toward the next level of detail, and works out the light that changes slowly.
// A chunk is a square of land at one level of detail.
// ramp(aByB, b) goes smoothly from 0 where b is aByB.x to 1 where b is aByB.y. Either edge may be the greater.
#include "lib/lighting.glsl"
#include "lib/wind.glsl"
#include "terrain/chunk.glsl"

layout(location = 0) in vec4 chunkVertex;

out vec3 position;
out float waterDepth;
out AerialPerspective haze;
out IncidentLight lights;
out float gust;

void main() {
    const vec2 calmByRange = vec2(100.0, 400.0);  // Metres. Far vertices are too sparse to show gusts.
    MorphedVertex vertex = morphVertex(gl_VertexID, decodeChunkVertex(chunkVertex));
    position = vec3(vertex.point.x, vertex.ground, vertex.point.y);
    waterDepth = vertex.water - vertex.ground;
    gl_Position = clipPosition(position);
    gust = mix(gustStrengthAt(vertex.point), meanGust, ramp(calmByRange, distance(position, eyePosition)));
    haze = aerialPerspectiveAt(position);
    lights = incidentLightAt(position);
    // Lamps are counted with the sky's light, since they cast no shadows.
    lights.sky += lampLight(position, worldUp);
}
