#include "terrain/features/ponds.hpp"

#include <utility>

#include "core/smoothstep.hpp"
#include "terrain/drain/grid_lakes.hpp"
#include "terrain/features/river_detours.hpp"

namespace ridgeline::terrain {
namespace {

constexpr float pondRim = 20;  ///< Metres outside the shore over which the basin blends into the ground.
constexpr float widestPond = 38;

/// The metres between the highest and the lowest ground about a cell. It is very large if other water, a flat or a
/// village is there.
float unevennessAt(GroupMap& map, Cell cell) {
    constexpr float unfit = 1000;
    float lowest = map.at(cell).height;
    float highest = lowest;
    bool isTaken = false;
    const auto cells = static_cast<std::int64_t>(double{pondRim} / map.step()) + 1;
    for (std::int64_t j = -cells; j <= cells; ++j) {
        for (std::int64_t i = -cells; i <= cells; ++i) {
            const GroupMap::Site& site = map.at({cell.i + i, cell.j + j});
            lowest = std::min(lowest, site.height);
            highest = std::max(highest, site.height);
            isTaken = isTaken || site.keptDry || (site.water && site.water->open);
        }
    }
    return highest - lowest + (isTaken ? unfit : 0);
}

/// The cells down the steepest way from `start`, as far as there is room for a pond. It does not set out against
/// `heading`.
std::vector<Cell> wayDownhill(GroupMap& map, Cell start, Vector heading) {
    constexpr std::size_t mostSteps = 25;
    std::vector<Cell> way{start};
    while (way.size() <= mostSteps) {
        const Cell here = way.back();
        float steepest = 0;
        Cell next = here;
        for (int dj = -1; dj <= 1; ++dj) {
            for (int di = -1; di <= 1; ++di) {
                if (way.size() == 1 && heading.dot({1.0 * di, 1.0 * dj}) < 0) continue;
                const Cell other{here.i + di, here.j + dj};
                const GroupMap::Site& site = map.at(other);
                const float slope = (map.at(here).height - site.height) * (di != 0 && dj != 0 ? 0.7071f : 1);
                if (site.beyond >= farthestLastResort || site.water || site.keptDry || slope <= steepest) continue;
                steepest = slope;
                next = other;
            }
        }
        if (next == here) break;
        way.push_back(next);
    }
    return way;
}

}  // namespace

Pond endInPond(GroupMap& map, Course& stream) {
    const CoursePoint end = stream.back();
    std::vector<Cell> way = wayDownhill(
        map, map.cellOf(end.place), end.place - stream[stream.size() - std::min<std::size_t>(stream.size(), 2)].place);
    // The stream goes at least two cells, where it can, so that the pond lies clear of the course above it.
    const auto first = way.begin() + std::min<std::ptrdiff_t>(2, std::ssize(way) - 1);
    way.erase(std::ranges::min_element(first, way.end(), {}, [&](Cell cell) { return unevennessAt(map, cell); }) + 1,
              way.end());
    const float radius = std::min(13 + 3 * end.halfWidth, widestPond);
    Course onward{end};
    for (std::size_t i = 1; i < way.size(); ++i)
        onward.push_back({map.placeOf(way[i]), std::min(onward.back().level, map.at(way[i]).height - riverBankHeight),
                          end.halfWidth});
    roundCorners(onward);
    onward = subdivided(onward, /*levelDistance=*/0);
    stream.insert(stream.end(), onward.begin() + 1, onward.end());
    const Pond pond{stream.back().place, stream.back().level, radius};
    // The stream has the pond's level from before its shore.
    for (std::size_t i = stream.size() - 1; i-- > 1;) {
        stream[i].level = pond.level;
        if ((stream[i].place - pond.middle).length() > 1.2 * double{radius}) break;
    }
    return pond;
}

void fillPonds(std::span<const Pond> ponds, float seaLevel, const Points& points, Samples& out) {
    for (const Pond& pond : ponds) {
        if (!Box::around(pond.middle, 1.2 * double{pond.radius} + double{pondRim}).overlaps(points.bounds)) continue;
        for (std::size_t i = 0; i < points.count; ++i) {
            const Vector away = Vector{points.x[i], points.z[i]} - pond.middle;
            // Two lobes and three, from the double and triple angles, keep the shore from being a circle.
            const Vector way = away.unit();
            const auto lobes = static_cast<float>(0.2 * way.x * way.z + 0.08 * way.x * (4 * way.x * way.x - 3));
            // The pond draws back from the banks of water at another level, rim and all.
            const float differs = smoothstep(1.5f, 3, std::abs(out[Channel::water][i] - pond.level));
            const float retreat = smoothstep(2 * out[Channel::shore][i]) * differs * (1.2f * pond.radius + pondRim);
            const float inside = pond.radius * (1 + lobes) - static_cast<float>(away.length()) - retreat;
            if (inside <= -pondRim) continue;
            // Past another shore the water's surface runs on below the ground, and must stay below it.
            const float before = out[Channel::height][i];
            const float hidden = std::exchange(out[Channel::water][i], -1e9f);
            // Its bed shelves more steeply than a lake's, so that the stream's current dies away in it.
            fillBasin(inside > 0 ? 2.5f * inside : inside, pond.level, pondRim, i, out);
            out[Channel::water][i] =
                std::max({out[Channel::water][i], hidden + std::min(out[Channel::height][i] - before, 0.0f), seaLevel});
        }
    }
}

}  // namespace ridgeline::terrain
