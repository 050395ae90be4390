// Shades smoke, flame or spray as a soft disc.
// From -1 to 1 each way. `colour` has premultiplied alpha.
in vec2 quadPosition;
flat in vec4 colour;

out vec4 result;

void main() {
    // 1 in the middle of the quad, and 0 on the circle that touches its sides.
    float falloff = max(1.0 - dot(quadPosition, quadPosition), 0.0);
    // A particle with no opacity only adds light, and has a tighter core.
    result = colour * falloff * falloff * (colour.a > 0.0 ? 1.0 : falloff);
}
