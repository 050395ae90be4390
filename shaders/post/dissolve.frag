// Lays a kept picture over the frame.
uniform sampler2D keptMap;
uniform int opacity;  // From 0 to 255.

in vec2 uv;
out vec4 result;

void main() { result = vec4(textureLod(keptMap, uv, 0.0).rgb, float(opacity) / 255.0); }
