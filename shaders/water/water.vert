// The ground's own triangles at the water's level, so that the two cross exactly at the shore.
#include "terrain/chunk.glsl"
#include "lib/lighting.glsl"

layout(location = 0) in vec4 heights;  // As stream::Vertex.

out vec3 position;
out float waterDepth;
out vec2 flow;
out AerialPerspective haze;
out Lights lights;

void main() {
    float morph;
    vec2 place = morphedPlace(gl_VertexID, morph);
    position = vec3(place.x, morphed(heights.y, heights.w, morph), place.y);
    waterDepth = position.y - morphed(heights.x, heights.z, morph);
    gl_Position = clipOf(position);
    flow = flowAt(place);
    haze = aerialPerspectiveAt(position);
    lights = lightsOf(lightAt(position));
}
