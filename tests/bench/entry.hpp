// One contender in the benchmark.
#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <vector>

namespace bench {

// Every noise workload is a square grid, at 1 m unless it is the wide one.
inline constexpr int wideStep = 16;
inline constexpr int side = 65;
inline constexpr std::size_t samples = std::size_t{side} * side;
inline constexpr int octaves = 6;
inline constexpr double frequency = 0.01;
inline constexpr float warpMetres = 30;

/// One contender's go at one workload.
struct Entry {
    std::string workload;
    std::string contender;
    std::function<void(int chunk, std::span<float> out)> fill;  ///< Fills the grid of the given chunk in a line.
    std::size_t work = samples;                                 ///< What one fill counts for.
    int rounds = 35;  ///< The best counts. Entries of one name, one for each seed, then give their median.
};

/// A fill that asks `at` for one point at a time.
template <class At>
auto pointByPoint(const At& at) {
    return [at](int chunk, std::span<float> out) {
        auto next = out.begin();
        for (int j = 0; j < side; ++j) {
            for (int i = 0; i < side; ++i) *next++ = at(static_cast<float>(chunk * 64 + i), static_cast<float>(j));
        }
    };
}

std::vector<Entry> ourEntries();
std::vector<Entry> peerEntries();

}  // namespace bench
