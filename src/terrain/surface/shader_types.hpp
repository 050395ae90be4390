// As much of GLSL as shaders/terrain/ground_materials.glsl uses, so that the library compiles it without GLM.
#pragma once

#include <algorithm>
#include <cmath>

#include "core/smoothstep.hpp"

namespace ridgeline::terrain::glsl {

using std::abs, std::clamp, std::max, std::min;

struct vec2 {
    float x;
    float y;

    constexpr vec2(float first, float second) : x(first), y(second) {}
};

struct vec3 {
    float x = 0;
    float y = 0;
    float z = 0;

    constexpr vec3() = default;
    constexpr vec3(float first, float second, float third) : x(first), y(second), z(third) {}

    friend vec3 operator*(vec3 a, float b) { return {a.x * b, a.y * b, a.z * b}; }
    friend vec3 operator+(vec3 a, vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
};

/// One sample of a noise. It mirrors the struct in shaders/lib/noise_sample.glsl.
struct Noise {
    float value;
    vec2 slope;
    float cellDistance;
};

template <class T>
T mix(T from, T to, float share) {
    return from * (1 - share) + to * share;
}

inline float step(float edge, float x) { return x < edge ? 0.0f : 1.0f; }
inline float saturate(float x) { return clamp(x, 0.0f, 1.0f); }
inline float smoothStep(float from, float to, float x) { return smoothstep(from, to, x); }
inline float ramp(vec2 edges, float x) { return smoothStep(edges.x, edges.y, x); }

}  // namespace ridgeline::terrain::glsl
