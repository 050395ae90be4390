#include "terrain/features/footprint.hpp"

#include "core/assert.hpp"
#include "core/smoothstep.hpp"

namespace ridgeline::terrain {

Footprint::Footprint(const Feature& placed)
    : feature(placed),
      radius(static_cast<float>(radiusOf(placed))),
      width(1.5f * radius + 150),
      line(lineOf(placed, std::max(120.0, radiusOf(placed) / 3))),
      reach(Box::around(line.front())) {
    RIDGELINE_ASSERT(radius > 0);
    for (const Vector point : line) reach = reach.joined(Box::around(point));
    reach = reach.grown(double{width + detourWidth});
}

void Footprint::measure(const Points& points, Block<float>& distances) const {
    const Box near = points.bounds.grown(double{width + detourWidth});
    std::fill_n(distances.begin(), points.count, 1e18f);
    for (std::size_t piece = line.size() > 1 ? 1 : 0; piece < line.size(); ++piece) {
        const Vector from = line[piece > 0 ? piece - 1 : 0];
        if (!Box::around(from).joined(Box::around(line[piece])).overlaps(near)) continue;
        const auto dx = static_cast<float>(line[piece].x - from.x);
        const auto dz = static_cast<float>(line[piece].z - from.z);
        const float inverseSquareLength = 1 / (dx * dx + dz * dz + 1e-6f);
        for (std::size_t i = 0; i < points.count; ++i) {
            const auto x = static_cast<float>(points.x[i] - from.x);
            const auto z = static_cast<float>(points.z[i] - from.z);
            const float along = std::min(std::max((x * dx + z * dz) * inverseSquareLength, 0.0f), 1.0f);
            distances[i] =
                std::min(distances[i], (x - along * dx) * (x - along * dx) + (z - along * dz) * (z - along * dz));
        }
    }
    // Distant pieces were skipped, and which ones depends on the block. Capping the distance hides that difference.
    for (std::size_t i = 0; i < points.count; ++i)
        distances[i] = std::min(std::sqrt(distances[i]), width + detourWidth);
}

float Footprint::distanceTo(Vector place) const {
    Block<float> distances;
    measure(pointsAt(place), distances);
    return distances[0];
}

float Footprint::windowAt(float distance, float inner) const { return smoothstep(width, inner, distance); }

Points pointsAt(Vector place) {
    Points points;
    points.add(place.x, place.z);
    points.seal();
    return points;
}

}  // namespace ridgeline::terrain
