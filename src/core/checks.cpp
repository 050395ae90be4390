#include "core/checks.hpp"

#include <array>
#include <charconv>
#include <cmath>

#include "ridgeline/contents.hpp"

namespace ridgeline {

std::string toText(double value) {
    std::array<char, 48> text{};
    const bool plain = value == 0 || (std::abs(value) >= 1e-6 && std::abs(value) < 1e7);
    const auto format = plain ? std::chars_format::fixed : std::chars_format::general;
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), value, format).ptr};
}

std::string metresText(float metres) { return toText(std::floor(double{metres} + 0.5)) + " m"; }

std::string placeText(Vector place) {
    return toText(std::floor(place.x + 0.5)) + ", " + toText(std::floor(place.z + 0.5));
}

void requireWithin(std::string_view name, double value, double low, double high) {
    if (value >= low && value <= high) return;
    throw InputError{std::string{name} + ": " + toText(value) + " is outside " + toText(low) + " to " + toText(high)};
}

void requireBatch(std::size_t xCount, std::size_t zCount, std::size_t outCount) {
    if (xCount == zCount && xCount == outCount) return;
    throw InputError{"batch: x, z and out hold " + std::to_string(xCount) + ", " + std::to_string(zCount) + " and " +
                     std::to_string(outCount) + " values; they must be the same size"};
}

void requireWindow(const GridWindow& window, std::size_t components, std::size_t out) {
    requireWithin("columns", window.columns, 0, 1e9);
    requireWithin("rows", window.rows, 0, 1e9);
    requireWithin("step", window.step, 0.001, 1e5);
    requireWithin("detail", window.detail, 0, 1e5);
    for (const double x : {window.xOf(0), window.xOf(std::max(0, window.columns - 1))})
        requireWithin("x", x, -worldReach, worldReach);
    for (const double z : {window.zOf(0), window.zOf(std::max(0, window.rows - 1))})
        requireWithin("z", z, -worldReach, worldReach);
    if (window.count() * components == out) return;
    throw InputError{"grid: it has " + std::to_string(window.count() * components) + " values, but out holds " +
                     std::to_string(out)};
}

Box checkedBox(const Extent& extent, double maxSideMetres) {
    for (const double edge : {extent.west, extent.north, extent.east, extent.south})
        requireWithin("an edge of the extent", edge, -worldReach, worldReach);
    requireWithin("east less west", extent.east - extent.west, 0, maxSideMetres);
    requireWithin("south less north", extent.south - extent.north, 0, maxSideMetres);
    return {extent.west, extent.north, extent.east, extent.south};
}

void requireGrid(const Grid& grid, std::size_t out) {
    requireWithin("grid columns", grid.columns, 0, 2e9);
    requireWithin("grid rows", grid.rows, 0, 2e9);
    if (grid.count() == out) return;
    throw InputError{"grid: it has " + std::to_string(grid.count()) + " samples, but out holds " + std::to_string(out)};
}

}  // namespace ridgeline
