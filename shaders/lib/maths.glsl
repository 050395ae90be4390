// Small functions that every shader may use. None of them reads a uniform.
#include "lib/hash.glsl"

const float pi = 3.14159265;
const float goldenAngle = 2.39996;  // Radians. Turning by it again and again spreads points evenly round a centre.

// The step of the R2 sequence, which spreads any number of points evenly over a square (Martin Roberts, "The
// Unreasonable Effectiveness of Quasirandom Sequences", 2018).
const vec2 r2SequenceStep = vec2(0.7548777, 0.5698403);

const vec3 worldUp = vec3(0.0, 1.0, 0.0);
const vec3 worldEast = vec3(1.0, 0.0, 0.0);
const vec3 worldSouth = vec3(0.0, 0.0, 1.0);

float saturate(float x) { return clamp(x, 0.0, 1.0); }
float square(float x) { return x * x; }

// The luminance of a linear colour, by the weights of Rec. 709.
float luminance(vec3 colour) { return dot(colour, vec3(0.2126, 0.7152, 0.0722)); }

// Rises smoothly from 0 at `from` to 1 at `to`. Unlike GLSL's smoothstep, it allows `from` to be the greater.
float smoothStep(float from, float to, float x) {
    float t = saturate((x - from) / (to - from));
    return t * t * (3.0 - 2.0 * t);
}

// The same, with both edges in one constant. One named aByB holds the values of B at which A is 0 and 1.
float ramp(vec2 edges, float x) { return smoothStep(edges.x, edges.y, x); }

// Returns a number from 0 to 1 that is evenly spread among neighbouring pixels (Jorge Jimenez, "Next Generation Post
// Processing in Call of Duty: Advanced Warfare", 2014).
float interleavedGradientNoise(vec2 pixel) {
    return fract(52.9829189 * fract(dot(pixel, vec2(0.06711056, 0.00583715))));
}

vec2 directionFromAngle(float angle) { return vec2(cos(angle), sin(angle)); }

// Turns a vector on the map, whose parts are east and south, into one in space.
vec3 vec3FromXz(vec2 onMap) { return vec3(onMap.x, 0.0, onMap.y); }

// The quaternion must have unit length, with its scalar part in w.
vec3 rotateByQuaternion(vec3 vector, vec4 quaternion) {
    return vector + 2.0 * cross(quaternion.xyz, cross(quaternion.xyz, vector) + quaternion.w * vector);
}

// A corner of the unit square, for vertices 0 to 3 of a triangle strip.
vec2 unitSquareCorner(int vertex) { return vec2(ivec2(vertex & 1, vertex >> 1)); }

// A corner of the unit square, for vertices 0 to 5 of two separate triangles. Each mask has a bit for each vertex.
ivec2 twoTriangleQuadCorner(int vertex) { return ivec2((0x16 >> vertex) & 1, (0x34 >> vertex) & 1); }

// Cell `index`, from 0 to 8, of the three by three cells round a point.
ivec2 cellOf3x3Around(vec2 point, int index) { return ivec2(floor(point)) + ivec2(index % 3, index / 3) - 1; }

// The blend weights of triplanar mapping, for the projections along x, y and z. They sum to 1.
vec3 triplanarWeights(vec3 normal) {
    // The fourth power keeps the blend between projections narrow.
    vec3 weights = (normal * normal) * (normal * normal);
    return weights / (weights.x + weights.y + weights.z);
}

// Composites a colour with premultiplied alpha over another.
vec3 compositeOver(vec4 front, vec3 back) { return back * (1.0 - front.a) + front.rgb; }
vec4 layerOver(vec4 front, vec4 back) { return back * (1.0 - front.a) + front; }
