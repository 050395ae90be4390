// Shades a blade of grass.
#include "lib/shadows.glsl"
#include "lib/surface_tags.glsl"

in vec3 position;
in vec3 sunlit;
in vec3 shaded;
in vec3 petal;
out vec4 result;

void main() {
    vec3 colour = shaded + sunlit * nearShadow(position, vec3(0.0), vec2(0.02), false);
    if (petal.z > 0.0) {
        colour *= mix(vec3(1.0), vec3(0.95, 0.62, 0.08), smoothStep(0.4, 0.28, length(petal.xy)));
    } else if (petal.y < -0.5) {
        // A stem, whose corners carry the colour of its head.
        colour = luminance(colour) * vec3(0.25, 0.42, 0.08);
    }
    result = tagged(colour, 0.5, tagRestless);
}
