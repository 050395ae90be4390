#include "import/heightmap_readers.hpp"

#include <fmt/format.h>

#include <numbers>

namespace ridgeline::importer {

void Input::read(std::span<std::uint8_t> bytes) const {
    if (!stream.read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes))) throw InputError{"the file is cut off"};
}

void Input::rewind() const {
    stream.clear();
    stream.seekg(0);
}

void requireSize(std::uint64_t columns, std::uint64_t rows, int most) {
    if (columns == 0 || rows == 0) throw InputError{"it has no samples"};
    if (std::max(columns, rows) <= static_cast<std::uint64_t>(most)) return;
    throw InputError{fmt::format("{}x{} samples is too large; the limit is {} a side{}", columns, rows, most,
                                 most == maxSamplesPerSide ? "" : " for a colour picture")};
}

void requirePagedSize(glm::dvec2 size) {
    constexpr double longest = 65537;
    constexpr double most = 6e8;
    if (std::max(size.x, size.y) <= longest && size.x * size.y <= most) return;
    throw InputError{fmt::format("{:.0f}x{:.0f} samples is too large; the limit is {} a side, and {} million in all",
                                 size.x, size.y, longest, most / 1e6)};
}

double cosineSeries(double square) {
    constexpr int highestPower = 28;
    double sum = 1;
    for (int n = highestPower; n > 0; n -= 2) sum = 1 + sum * square / (n * (n - 1));
    return sum;
}

glm::dvec2 cellDegreesToMetres(glm::dvec2 degrees, double latitude, double radius) {
    constexpr double degree = std::numbers::pi / 180;
    const double angle = latitude * degree;
    return {degrees.x * (radius * degree) * cosineSeries(-angle * angle), degrees.y * (radius * degree)};
}

}  // namespace ridgeline::importer
