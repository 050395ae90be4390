// Groups things that touch, directly or through others, by union-find.
#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

namespace ridgeline {

/// For each of `count` things, the index of the first in its group. `touch(a, b)` is asked about every pair.
template <class Touch>
[[nodiscard]] std::vector<std::size_t> connectedGroups(std::size_t count, const Touch& touch) {
    std::vector<std::size_t> parents(count);
    std::iota(parents.begin(), parents.end(), 0);  // NOLINT(modernize-use-ranges)
    const auto rootOf = [&](std::size_t index) {
        while (parents[index] != index) index = parents[index] = parents[parents[index]];
        return index;
    };
    for (std::size_t i = 0; i < count; ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            if (!touch(i, j)) continue;
            const std::size_t a = rootOf(i);
            const std::size_t b = rootOf(j);
            parents[std::max(a, b)] = std::min(a, b);
        }
    }
    for (std::size_t i = 0; i < count; ++i) parents[i] = rootOf(i);
    return parents;
}

}  // namespace ridgeline
