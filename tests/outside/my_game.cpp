// Prints the height at each "x z" line of its input, as `ridgeline height --seed=42` does.
#include <cstdio>
#include <iostream>
#include <ridgeline/noise.hpp>
#include <ridgeline/terrain.hpp>

#if __has_include("terrain/land.hpp")
#error "private headers are in sight"
#endif

int main() {
    const ridgeline::Terrain terrain{ridgeline::Recipe::fromSeed(42)};
    for (double x = 0, z = 0; std::cin >> x >> z;) std::printf("%.9g\n", double{terrain.heightAt(x, z)});

    const ridgeline::Terrain ramp{[](double x, double z) { return x + 2 * z; }};
    return ramp.groundHeight(10.5, 3.25) == 17 ? 0 : 1;
}
