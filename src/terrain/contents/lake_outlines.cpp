#include "terrain/contents/lake_outlines.hpp"

#include "core/assert.hpp"
#include "core/cell.hpp"
#include "terrain/sampling/sampler.hpp"

namespace ridgeline::terrain {
namespace {

using Shore = std::vector<Vector>;  ///< A ring of points, in units of samples.

constexpr float sameLevel = 0.01f;  ///< Metres.

Vector vectorOf(Cell sample) { return {static_cast<double>(sample.i), static_cast<double>(sample.j)}; }

/// The samples of one lake, with a dry border.
class LakeMask {
public:
    LakeMask(Cell least, Cell greatest)
        : corner_{least.i - 1, least.j - 1},
          size_{greatest.i - least.i + 3, greatest.j - least.j + 3},
          wet_(static_cast<std::size_t>(size_.i * size_.j)),
          walked_(wet_.size()) {}

    void flood(Cell sample) { wet_[indexOf(sample)] = true; }

    /// Whether this wet sample has a shore to its west that has not been traced yet.
    [[nodiscard]] bool startsShore(Cell sample) const {
        return !wet_[indexOf(sample + Cell{-1, 0})] && !walked_[indexOf(sample)];
    }

    /// Follows that shore with the water on the left, through the points midway between wet and dry samples.
    Shore walk(Cell start) {
        constexpr Cell west{-1, 0};
        Shore ring;
        Cell here = start;
        Cell outward = west;
        do {
            if (outward == west) walked_[indexOf(here)] = true;
            ring.push_back(vectorOf(here) + vectorOf(outward) * 0.5);
            // `outward` points at the dry neighbour. Turn round this sample, go straight on, or turn into the next one.
            const Cell ahead{outward.j, -outward.i};
            if (!wet_[indexOf(here + ahead)]) {
                outward = ahead;
            } else if (!wet_[indexOf(here + ahead + outward)]) {
                here = here + ahead;
            } else {
                here = here + ahead + outward;
                outward = {-ahead.i, -ahead.j};
            }
        } while (here != start || outward != west);
        return ring;
    }

private:
    [[nodiscard]] std::size_t indexOf(Cell sample) const {
        return static_cast<std::size_t>((sample.j - corner_.j) * size_.i + sample.i - corner_.i);
    }

    Cell corner_;
    Cell size_;
    std::vector<bool> wet_;
    std::vector<bool> walked_;
};

/// Simplifies a ring by Douglas and Peucker's method, to within less than half a cell, so that no two shores cross.
Shore simplified(Shore ring) {
    constexpr double tolerance = 0.34;
    const std::size_t half = ring.size() / 2;
    ring.push_back(ring.front());
    Shore kept{ring.front()};
    std::vector<std::size_t> ends{ring.size() - 1, half};
    for (std::size_t from = 0; !ends.empty();) {
        const Vector chord = ring[ends.back()] - ring[from];
        std::size_t farthest = from;
        double most = tolerance;
        for (std::size_t k = from + 1; k < ends.back(); ++k) {
            const Vector offset = ring[k] - ring[from];
            const double along = std::clamp(offset.dot(chord) / chord.dot(chord), 0.0, 1.0);
            const double distance = (offset - chord * along).length();
            if (distance <= most) continue;
            most = distance;
            farthest = k;
        }
        if (farthest != from) {
            ends.push_back(farthest);
        } else {
            from = ends.back();
            ends.pop_back();
            kept.push_back(ring[from]);
        }
    }
    return kept;
}

bool isStill(const Water& water) { return water.flowX == 0 && water.flowZ == 0; }

}  // namespace

std::vector<Water> watersOf(const Terrain& terrain, const GridWindow& window) {
    Raster raster;
    raster.sample(*landOf(terrain).ground, window, window.detail,
                  {Channel::height, Channel::water, Channel::flowX, Channel::flowZ});
    std::vector<Water> waters;
    waters.reserve(window.count());
    for (int j = 0; j < window.rows; ++j) {
        for (int i = 0; i < window.columns; ++i) {
            const float level = raster.at(Channel::water, i, j);
            waters.push_back({.level = level,
                              .depth = std::max(0.0f, level - raster.at(Channel::height, i, j)),
                              .flowX = raster.at(Channel::flowX, i, j),
                              .flowZ = raster.at(Channel::flowZ, i, j)});
        }
    }
    return waters;
}

void LakeTracer::add(std::span<const Water> rows) {
    RIDGELINE_ASSERT(rows.empty() ||
                     (window_.columns > 0 && rows.size() % static_cast<std::size_t>(window_.columns) == 0));
    const auto columns = static_cast<std::size_t>(window_.columns);
    for (; !rows.empty(); rows = rows.subspan(columns)) {
        const auto row = static_cast<int>(rows_.size());
        std::vector<Run>& runs = rows_.emplace_back();
        for (int i = 0; i < window_.columns; ++i) {
            const Water& water = rows[static_cast<std::size_t>(i)];
            if (water.depth <= 0 || water.level <= seaLevel_ + sameLevel) continue;
            // A gap or a change of level starts a new run.
            if (runs.empty() || runs.back().east + 1 != i || std::abs(runs.back().level - water.level) > sameLevel)
                runs.push_back({.row = row, .west = i, .east = i, .level = water.level, .depth = 0, .still = false});
            Run& run = runs.back();
            run.east = i;
            run.depth = std::max(run.depth, water.depth);
            // A run takes the level of its first still sample, so that a river at its edge does not set it.
            if (isStill(water) && !run.still) run.level = water.level;
            run.still = run.still || isStill(water);
        }
    }
}

/// Collects every run that is connected to `seed` and at its level, and marks them as taken.
std::vector<const LakeTracer::Run*> LakeTracer::flood(Run& seed) {
    std::vector<const Run*> found{&seed};
    seed.taken = true;
    for (std::size_t next = 0; next < found.size(); ++next) {
        const Run& run = *found[next];
        for (int j = std::max(0, run.row - 1); j <= std::min(run.row + 1, window_.rows - 1); ++j) {
            // Runs touch end to end within a row. Between rows they must share a column, so a diagonal does not join
            // them.
            const int reach = j == run.row ? 1 : 0;
            std::vector<Run>& row = rows_[static_cast<std::size_t>(j)];
            auto other = std::ranges::lower_bound(row, run.west - reach, {}, &Run::east);
            for (; other != row.end() && other->west <= run.east + reach; ++other) {
                if (other->taken || std::abs(other->level - seed.level) > 2 * sameLevel) continue;
                other->taken = true;
                found.push_back(&*other);
            }
        }
    }
    return found;
}

LakeOutline LakeTracer::outlineOf(const std::vector<const Run*>& runs) const {
    LakeOutline lake{.level = runs.front()->level};
    Cell least{window_.columns, window_.rows};
    Cell greatest;
    for (const Run* run : runs) {
        least = {std::min<std::int64_t>(least.i, run->west), std::min<std::int64_t>(least.j, run->row)};
        greatest = {std::max<std::int64_t>(greatest.i, run->east), std::max<std::int64_t>(greatest.j, run->row)};
        lake.depth = std::max(lake.depth, run->depth);
        lake.area += (run->east - run->west + 1) * window_.step * window_.step;
    }
    LakeMask mask{least, greatest};
    for (const Run* run : runs) {
        for (int i = run->west; i <= run->east; ++i) mask.flood({i, run->row});
    }
    for (const Run* run : runs) {
        if (!mask.startsShore({run->west, run->row})) continue;
        const Shore ring = simplified(mask.walk({run->west, run->row}));
        double doubleSignedArea = 0;
        for (std::size_t k = 1; k < ring.size(); ++k) doubleSignedArea += ring[k - 1].perpendicular().dot(ring[k]);
        // An outline may pass the window's edge by this share of a step, so that one a single sample wide has a width.
        constexpr double overhang = 0.02;
        std::vector<ShorePoint> shore;
        for (const Vector point : ring) {
            shore.push_back({window_.xOf(std::clamp(point.x, -overhang, window_.columns - 1 + overhang)),
                             window_.zOf(std::clamp(point.z, -overhang, window_.rows - 1 + overhang))});
        }
        // The outer shore goes first. It runs anticlockwise, which gives a negative area because rows run southward.
        lake.rings.insert(doubleSignedArea < 0 ? lake.rings.begin() : lake.rings.end(), std::move(shore));
    }
    return lake;
}

std::vector<LakeOutline> LakeTracer::trace() {
    // A lake that covers fewer samples than this is left out.
    constexpr double minSamples = 6;
    std::vector<LakeOutline> lakes;
    for (std::vector<Run>& row : rows_) {
        for (Run& run : row) {
            if (!run.still || run.taken) continue;
            lakes.push_back(outlineOf(flood(run)));
            if (lakes.back().area < minSamples * window_.step * window_.step) lakes.pop_back();
        }
    }
    return lakes;
}

}  // namespace ridgeline::terrain
