// Places the water. It uses the ground's own triangles at the water's level, so that the two cross exactly at the
// shore.
// A chunk is a square of land at one level of detail.
#include "lib/lighting.glsl"
#include "terrain/chunk.glsl"

layout(location = 0) in vec4 chunkVertex;

out vec3 position;
out float waterDepth;
out vec2 flow;
out AerialPerspective haze;
out IncidentLight lights;

void main() {
    MorphedVertex vertex = morphVertex(gl_VertexID, decodeChunkVertex(chunkVertex));
    position = vec3(vertex.point.x, vertex.water, vertex.point.y);
    waterDepth = vertex.water - vertex.ground;
    gl_Position = clipPosition(position);
    flow = flowAt(vertex.point);
    haze = aerialPerspectiveAt(position);
    lights = incidentLightAt(position);
}
