// Lays a kept picture over the frame. How much of it shows is set by the blend colour.
uniform sampler2D keptMap;

in vec2 uv;
out vec4 result;

void main() { result = textureLod(keptMap, uv, 0.0); }
