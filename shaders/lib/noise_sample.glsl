// One look-up in the noise texture. src/terrain/surface/shader_types.hpp has the same struct for C++.
struct Noise {
    float value;         // Fractal noise, mostly from -0.3 to 0.3.
    vec2 slope;          // Its gradient, scaled to about the same range. Each part also serves as a finer noise.
    float cellDistance;  // An unrelated cellular noise: the distance to the nearest of some scattered points, 0 to 1.
};
