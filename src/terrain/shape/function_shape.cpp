#include "terrain/shape/function_shape.hpp"

#include <cmath>
#include <limits>

#include "core/checks.hpp"
#include "noise/simd.hpp"

namespace ridgeline::terrain {

FunctionShape::FunctionShape(HeightFunction height, float seaLevel) : height_(std::move(height)), seaLevel_(seaLevel) {
    if (!height_) throw InputError{"height function: it is empty"};
}

void FunctionShape::sample(const Points& points, const Detail& /*detail*/, Samples& out) const {
    Block<float>& heights = out[Channel::height];
    for (std::size_t i = 0; i < points.count; ++i) {
        const double height = height_(points.x[i], points.z[i]);
        if (std::isnan(height) || std::abs(height) > double{std::numeric_limits<float>::max()}) {
            throw InputError{"height function: it gave " + toText(height) + " at " + toText(points.x[i]) + ", " +
                             toText(points.z[i]) + "; a height is a finite number of metres"};
        }
        heights[i] = static_cast<float>(height);
    }
    // SIMD code reads whole vectors, so fill the rest of the last one with a valid height.
    std::fill(heights.begin() + points.count, heights.begin() + noise::padded(points.count), heights[0]);
    floodWithSea(seaLevel_, points.count, out);
}

}  // namespace ridgeline::terrain
