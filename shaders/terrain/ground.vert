// Places a chunk's vertices, morphed toward the next level of detail.
#include "terrain/chunk.glsl"
#include "lib/lighting.glsl"
#include "lib/wind.glsl"

layout(location = 0) in vec4 heights;  // As stream::Vertex.

out vec3 position;
out float waterDepth;
out AerialPerspective haze;
out Lights lights;
out float gust;

void main() {
    float morph;
    vec2 place = morphedPlace(gl_VertexID, morph);
    position = vec3(place.x, morphed(heights.x, heights.z, morph), place.y);
    waterDepth = morphed(heights.y, heights.w, morph) - position.y;
    gl_Position = clipOf(position);
    gust = mix(gustAt(place), 0.45, smoothStep(100.0, 400.0, distance(position, eye.xyz)));
    haze = aerialPerspectiveAt(position);
    lights = lightsOf(lightAt(position));
    lights.sky += lampLightOn(position, vec3(0.0, 1.0, 0.0));
}
