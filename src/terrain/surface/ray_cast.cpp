// The public ray cast. A ray's height above the ground is linear between the triangle edges that it passes over, so
// testing it at those crossings finds the exact hit.
#include <cmath>

#include "core/checks.hpp"
#include "ridgeline/geometry.hpp"
#include "terrain/sampling/sampler.hpp"

namespace ridgeline {
namespace {

using Triple = std::array<double, 3>;

struct Ray {
    Triple from;
    Triple direction;

    [[nodiscard]] Triple at(double t) const {
        return {from[0] + direction[0] * t, from[1] + direction[1] * t, from[2] + direction[2] * t};
    }
};

/// The distances along the ray, in order: `near`, each one at which it passes over a cell's side or diagonal, and
/// `far`.
std::vector<double> edgeCrossings(const Ray& ray, double near, double far) {
    std::vector<double> all{near, far};
    const auto add = [&](double start, double rate) {
        const auto [low, high] = std::minmax({start + rate * near, start + rate * far});
        for (double line = std::floor(low) + 1; line < high; ++line)
            all.push_back(std::clamp((line - start) / rate, near, far));
    };
    // The triangles' edges lie where x, z or x - z is a whole number.
    add(ray.from[0], ray.direction[0]);
    add(ray.from[2], ray.direction[2]);
    add(ray.from[0] - ray.from[2], ray.direction[0] - ray.direction[2]);
    std::ranges::sort(all);
    return all;
}

/// The ray's first hit on the ground's 1 m triangles, between the distances `near` and `far`.
std::optional<RayHit> firstHitWithin(const Terrain& terrain, const Ray& ray, double near, double far) {
    const std::vector<double> crossings = edgeCrossings(ray, near, far);
    const auto middleOf = [&](std::size_t k) { return ray.at((crossings[k] + crossings[k + 1]) / 2); };
    // The three corners of the triangle under each stretch: north-west, south-east, and the one between.
    std::vector<double> x;
    std::vector<double> z;
    for (std::size_t k = 0; k + 1 < crossings.size(); ++k) {
        const Triple middle = middleOf(k);
        const double west = std::floor(middle[0]);
        const double north = std::floor(middle[2]);
        const bool upper = middle[0] - west >= middle[2] - north;
        x.insert(x.end(), {west, west + 1, upper ? west + 1 : west});
        z.insert(z.end(), {north, north + 1, upper ? north : north + 1});
    }
    std::vector<float> heights(x.size());
    terrain::Planes planes{};
    planes[terrain::Channel::height] = heights.data();
    terrain::sampleBatch(*terrain::landOf(terrain).ground, x, z, planes);

    for (std::size_t k = 0; k + 1 < crossings.size(); ++k) {
        const std::size_t corner = 3 * k;
        const double first = double{heights[corner + 2]} - double{heights[corner]};
        const double second = double{heights[corner + 1]} - double{heights[corner + 2]};
        // The triangle's rise in a metre, toward the east and the south.
        const auto [east, south] = x[corner + 2] > x[corner] ? std::pair{first, second} : std::pair{second, first};
        const auto clearanceAt = [&, east = east, south = south](double t) {
            const Triple at = ray.at(t);
            return at[1] - (double{heights[corner]} + east * (at[0] - x[corner]) + south * (at[2] - z[corner]));
        };
        const double before = clearanceAt(crossings[k]);
        const double after = clearanceAt(crossings[k + 1]);
        if (before > 0 && after > 0) continue;
        const double t = std::lerp(crossings[k], crossings[k + 1], before > 0 ? before / (before - after) : 0);
        const double up = 1 / std::sqrt(1 + east * east + south * south);
        return RayHit{
            t, ray.at(t), {static_cast<float>(-east * up), static_cast<float>(up), static_cast<float>(-south * up)}};
    }
    return std::nullopt;
}

}  // namespace

std::optional<RayHit> castRay(const Terrain& terrain, const Triple& from, const Triple& direction, double maxDistance) {
    constexpr double stretch = 48;  // Metres that are sampled at once.
    requireWithin("the ray's reach", maxDistance, /*low=*/0, longestRay);
    const double length =
        std::sqrt(direction[0] * direction[0] + direction[1] * direction[1] + direction[2] * direction[2]);
    if (!std::isnormal(length)) throw InputError{"the ray's direction must be finite, and not 0"};
    const Ray ray{from, {direction[0] / length, direction[1] / length, direction[2] / length}};
    for (const Triple& end : {from, ray.at(maxDistance)}) {
        for (const double metres : end) requireWithin("an end of the ray", metres, -worldReach, worldReach);
    }
    for (double near = 0;; near += stretch) {
        const double far = std::min(near + stretch, maxDistance);
        const std::optional<RayHit> hit = firstHitWithin(terrain, ray, near, far);
        if (hit || far == maxDistance) return hit;
    }
}

}  // namespace ridgeline
