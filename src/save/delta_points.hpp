// Long lists of points, as saves and ghost files hold them.
#pragma once

#include <fmt/format.h>

#include <glm/glm.hpp>

#include "io/line_reader.hpp"
#include "io/value_parsing.hpp"
#include "ridgeline/error.hpp"
#include "ridgeline/grid.hpp"

namespace ridgeline::save {

/// Writes points as a flat TOML array, delta-encoded: each is its difference from the last, which is shorter.
template <int Axes>
std::string deltaEncodedText(const std::vector<glm::vec<Axes, int>>& points) {
    constexpr std::size_t pointsOnLine = 12;
    std::string text = "[";
    glm::vec<Axes, int> last{0};
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (i % pointsOnLine == 0) text += "\n ";
        for (int axis = 0; axis < Axes; ++axis) text += fmt::format(" {},", points[i][axis] - last[axis]);
        last = points[i];
    }
    return text + "\n]";
}

template <int Axes>
std::vector<glm::vec<Axes, int>> deltaDecodedPoints(std::string_view text) {
    const std::vector<std::string_view> numbers = io::splitAndTrim(text, ", ");
    if (numbers.size() % Axes != 0) throw InputError{"steps has part of a point"};
    std::vector<glm::vec<Axes, int>> points;
    glm::vec<Axes, double> sum{0};
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        const auto axis = static_cast<int>(i % Axes);
        sum[axis] += io::numberWithin("steps", numbers[i], -worldReach - sum[axis], worldReach - sum[axis]);
        if (axis + 1 == Axes) points.emplace_back(sum);
    }
    return points;
}

}  // namespace ridgeline::save
