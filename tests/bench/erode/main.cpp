// ridgeline-erode-bench: how long a sketch takes to erode, and the memory that it needs.
#include <sys/resource.h>

#include <algorithm>
#include <chrono>
#include <cstdio>

#include "ridgeline/erode.hpp"
#include "support/sketches.hpp"

namespace {

/// Erodes a few sketches of `side` samples and `width` metres, and prints the median and the worst time.
void timeSketches(int side, double width, std::uint64_t sketches) {
    std::vector<double> seconds;
    for (std::uint64_t seed = 101; seed < 101 + sketches; ++seed) {
        const std::vector<float> sketch = ridgeline::test::lumpySketch(seed, side);
        const auto start = std::chrono::steady_clock::now();
        std::ignore = ridgeline::erode(sketch, side, side, width / (side - 1), {.seed = seed});
        seconds.push_back(std::chrono::duration<double>{std::chrono::steady_clock::now() - start}.count());
    }
    std::ranges::sort(seconds);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::printf("%4d a side, %2.0f km: median %.3f s, worst %.3f s; peak memory so far %ld MB\n", side, width / 1000,
                seconds[seconds.size() / 2], seconds.back(), usage.ru_maxrss / 1024);  // NOLINT(*-union-access)
}

}  // namespace

int main() {
    for (const int side : {256, 1024, 4096}) {
        for (const double width : {6000.0, 40'000.0}) timeSketches(side, width, side > 2000 ? 3 : 9);
    }
}
