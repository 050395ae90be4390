// Small functions that every shader may use.
const float pi = 3.14159265;

float saturate(float x) { return clamp(x, 0.0, 1.0); }
float square(float x) { return x * x; }
vec3 square(vec3 x) { return x * x; }
float luminance(vec3 colour) { return dot(colour, vec3(0.2126, 0.7152, 0.0722)); }

// smoothstep is undefined when its edges are the wrong way round; this is not.
float smoothStep(float from, float to, float x) {
    float t = saturate((x - from) / (to - from));
    return t * t * (3.0 - 2.0 * t);
}

// Four unrelated numbers from 0 to 1. Integers, so that every GPU agrees.
vec4 hashed(ivec3 place) {
    uvec3 bits = uvec3(place);
    uint mixed = bits.x * 0x9e3779b1u ^ bits.y * 0x85ebca77u ^ bits.z * 0xc2b2ae3du;
    mixed = (mixed ^ (mixed >> 15)) * 0x27d4eb2du;
    mixed ^= mixed >> 13;
    uvec4 four = mixed * uvec4(0x165667b1u, 0x9e3779b1u, 0x85ebca77u, 0xc2b2ae3du);
    return vec4(four >> 8) / 16777216.0;
}

// Jorge Jimenez's interleaved gradient noise: an even scatter from 0 to 1 over the pixels.
float dither(vec2 pixel) { return fract(52.9829189 * fract(dot(pixel, vec2(0.06711056, 0.00583715)))); }

// The same, but different in each frame that is blended over time.
float scatterAt(vec2 pixel) { return fract(dither(pixel) + 0.618034 * float(sampleIndex)); }

// The line of sight through a place in the picture.
vec3 rayThrough(vec2 uv) {
    vec2 side = (uv * 2.0 - 1.0) * vec2(viewRight.w, viewUp.w);
    return normalize(viewForward.xyz + viewRight.xyz * side.x + viewUp.xyz * side.y);
}

vec4 clipOf(vec3 position) { return clipFromEye * vec4(position - eye.xyz, 1.0); }

vec3 rotated(vec3 vector, vec4 quaternion) {
    return vector + 2.0 * cross(quaternion.xyz, cross(quaternion.xyz, vector) + quaternion.w * vector);
}
