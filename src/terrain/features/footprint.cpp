#include "terrain/features/footprint.hpp"

#include "core/assert.hpp"
#include "core/smoothstep.hpp"

namespace ridgeline::terrain {
namespace {

float widthFor(float radius) { return 1.5f * radius + 150; }

/// Which of the points lie inside a closed line, by the even-odd rule.
Block<bool> areInside(const std::vector<Vector>& outline, const Points& points) {
    Block<bool> inside{};
    for (std::size_t piece = 1; piece < outline.size(); ++piece) {
        const Vector from = outline[piece - 1];
        const Vector to = outline[piece];
        if (std::max(from.z, to.z) < points.bounds.north || std::min(from.z, to.z) > points.bounds.south) continue;
        for (std::size_t i = 0; i < points.count; ++i) {
            if ((from.z > points.z[i]) == (to.z > points.z[i])) continue;
            if (points.x[i] < from.x + (to.x - from.x) * (points.z[i] - from.z) / (to.z - from.z))
                inside[i] = !inside[i];
        }
    }
    return inside;
}

}  // namespace

Footprint::Footprint(const Feature& placed)
    : feature(placed),
      radius(static_cast<float>(radiusOf(placed))),
      // A horn's scree runs far out, so that it need never be steep.
      width(widthFor(placed.kind == FeatureKind::horn ? 1.6f * radius : radius)),
      // A valley's floor shows every corner of its line.
      line(lineOf(placed,
                  placed.kind == FeatureKind::valley ? radiusOf(placed) / 5 : std::max(120.0, radiusOf(placed) / 3))),
      reach(Box::around(line.front())) {
    RIDGELINE_ASSERT(radius > 0);
    for (const Vector point : line) reach = reach.joined(Box::around(point));
    reach = reach.grown(double{width + detourWidth - (coversArea() ? radius : 0)});
}

Footprint::Footprint(std::vector<Dab> dabs, std::vector<Disc> covering)
    : feature{FeatureKind::range, {{dabs.front().x, dabs.front().z}}},
      radius(static_cast<float>(radiusOf(feature))),
      width(widthFor(radius)),
      line{covering.front().middle},
      reach(Box::around(line.front())),
      lumps(std::move(dabs)),
      discs(std::move(covering)) {
    for (const Disc& disc : discs) reach = reach.joined(Box::around(disc.middle, double{disc.radius}));
    reach = reach.grown(double{width + detourWidth - radius});
}

Vector Footprint::middle() const {
    if (!isOutline(feature)) return line[line.size() / 2];
    // The candidates lie beside the outline's own corners, so that even a thin one has some inside it.
    Points points;
    const std::size_t stride = line.size() / (blockSize / 4) + 1;
    for (std::size_t i = 1; i < line.size(); i += stride) {
        const Vector across = (line[i] - line[i - 1]).unit().perpendicular() * double{radius};
        for (const double side : {-2.0, -1.0, 1.0, 2.0}) {
            const Vector place = (line[i] + line[i - 1]) * 0.5 + across * side;
            points.add(place.x, place.z);
        }
    }
    points.seal();
    Block<float> distances;
    measure(points, distances);
    const auto deepest = static_cast<std::size_t>(
        std::min_element(distances.begin(), distances.begin() + points.count) - distances.begin());
    return {points.x[deepest], points.z[deepest]};
}

void approachSegment(const Points& points, Vector from, Vector to, Block<float>& squaredDistances) {
    const auto dx = static_cast<float>(to.x - from.x);
    const auto dz = static_cast<float>(to.z - from.z);
    const float inverseSquareLength = 1 / (dx * dx + dz * dz + 1e-6f);
    for (std::size_t i = 0; i < points.count; ++i) {
        const auto x = static_cast<float>(points.x[i] - from.x);
        const auto z = static_cast<float>(points.z[i] - from.z);
        const float along = std::min(std::max((x * dx + z * dz) * inverseSquareLength, 0.0f), 1.0f);
        squaredDistances[i] =
            std::min(squaredDistances[i], (x - along * dx) * (x - along * dx) + (z - along * dz) * (z - along * dz));
    }
}

void Footprint::measureFromLine(const Points& points, Block<float>& distances) const {
    const Box near = points.bounds.grown(double{width + detourWidth});
    std::fill_n(distances.begin(), points.count, 1e18f);
    for (std::size_t piece = line.size() > 1 ? 1 : 0; piece < line.size(); ++piece) {
        const Vector from = line[piece > 0 ? piece - 1 : 0];
        if (Box::around(from).joined(Box::around(line[piece])).overlaps(near))
            approachSegment(points, from, line[piece], distances);
    }
    // Distant pieces were skipped, and which ones depends on the block. Capping the distance hides that difference.
    for (std::size_t i = 0; i < points.count; ++i)
        distances[i] = std::min(std::sqrt(distances[i]), width + detourWidth);
}

void Footprint::measureFromDiscs(const Points& points, Block<float>& distances) const {
    std::fill_n(distances.begin(), points.count, width + detourWidth);
    for (const Disc& disc : discs) {
        if (!Box::around(disc.middle, double{disc.radius + width + detourWidth}).overlaps(points.bounds)) continue;
        for (std::size_t i = 0; i < points.count; ++i) {
            const auto x = static_cast<float>(points.x[i] - disc.middle.x);
            const auto z = static_cast<float>(points.z[i] - disc.middle.z);
            distances[i] = std::min(distances[i], std::sqrt(x * x + z * z) - disc.radius + radius);
        }
    }
}

void Footprint::measure(const Points& points, Block<float>& distances) const {
    if (!discs.empty()) return measureFromDiscs(points, distances);
    measureFromLine(points, distances);
    if (!isOutline(feature)) return;
    const Block<bool> inside = areInside(line, points);
    for (std::size_t i = 0; i < points.count; ++i)
        distances[i] = inside[i] ? radius - distances[i] : std::min(radius + distances[i], width + detourWidth);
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
