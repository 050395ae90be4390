// The interface of every layer of the land. Layers work on blocks of nearby points, but each point's result is bit for
// bit the same whichever block it is in.
//
// A channel is one quantity that can be sampled, such as height or tree cover. pipeline.hpp stacks the layers.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include "core/assert.hpp"
#include "core/box.hpp"
#include "noise/octaves.hpp"
#include "ridgeline/terrain.hpp"

namespace ridgeline::terrain {

using noise::blockSize;

/// One value for each point of a block, aligned for SIMD.
template <class T>
struct alignas(64) Block : std::array<T, blockSize> {};

/// A block of up to `blockSize` nearby positions, in metres east (x) and south (z).
struct Points {
    Block<double> x;
    Block<double> z;
    std::size_t count = 0;
    Box bounds;
    std::span<const double> rows;  ///< If the points are a grid, each row's z. Whoever moves them must clear it.

    void add(double east, double south) {
        x[count] = east;
        z[count++] = south;
    }

    /// Pads the arrays for the vector kernels and finds the bounds. Call it after the last change.
    void seal();

    /// Fills and seals a grid, with columns at the x of `across` and rows at the z of `down`. Both must be sorted, and
    /// `down` must outlive these points.
    void layOut(std::span<const double> across, std::span<const double> down);
};

/// Finds the range of a block's points that may lie between two values of z. Only a grid lets it skip any.
class RowFinder {
public:
    struct Run {
        std::size_t first;
        std::size_t end;
    };

    explicit RowFinder(const Points& points) : count_(points.count) {
        const double depth = points.rows.empty() ? 0 : points.rows.back() - points.rows.front();
        if (depth <= 1) return;
        north_ = points.rows.front();
        rows_ = static_cast<double>(points.rows.size());
        columns_ = points.count / points.rows.size();
        rowsPerMetre_ = (rows_ - 1) / depth;
    }

    /// The indices of the points in the rows from `north` to `south`. `first` is rounded down to a multiple of `lanes`.
    [[nodiscard]] Run between(double north, double south, std::size_t lanes) const {
        if (columns_ == 0) return {0, count_};
        const auto startOfRowAfter = [&](double z) {
            return static_cast<unsigned>(std::min(std::max((z - north_) * rowsPerMetre_ + 1, 0.0), rows_)) * columns_;
        };
        return {startOfRowAfter(north) / lanes * lanes, startOfRowAfter(south)};
    }

private:
    std::size_t count_;
    std::size_t columns_ = 0;
    double north_ = 0;
    double rows_ = 0;
    double rowsPerMetre_ = 0;
};

/// The quantities that can be sampled at a point. `forest` and all after it are the "cover": see Detail::cover.
enum class Channel : std::uint8_t {
    height,  ///< Metres.
    water,   ///< Metres: the surface. It runs on below the ground past a shore, so that meshes meet at the shore.
    flowX,   ///< Metres a second.
    flowZ,
    stream,       ///< 0 to 1: the share of the sample's footprint under a river too narrow for `water` to show.
    damp,         ///< 0 to 1: nearness to a river or lake.
    shore,        ///< 0 to 1: 1 in fresh water, on its banks and under earthworks, whose ground later layers must keep.
    forest,       ///< 0 to 1: tree cover.
    desert,       ///< 0 to 1.
    snow,         ///< 0 to 1: 0.5 at the snow line.
    region,       ///< A Region.
    road,         ///< 0 to 1: 0.5 at the edge of a road or lane.
    field,        ///< Toward 1 in grain, and toward -1 in a crop that stands in rows.
    forestBiome,  ///< 0 to 1: the forest biome's share of a point, which `forest` is made from.
    snowBiome,    ///< Likewise for `snow`.
    heat,         ///< About -1 to 1, at the level of the sea. It is 0 without `ranges`.
    drainage,     ///< 0 to 1: how much land drains through a point. This and the rest are 0 without erosion.
    wear,         ///< 0 to 1: how far erosion has stripped the ground.
    deposit,      ///< 0 to 1: how far it has buried it in scree, gravel or silt.
    glacier,      ///< 0 to 1: 0.5 at the edge of ice.
};
inline constexpr std::size_t channelCount = 20;

inline constexpr std::array<std::string_view, 4> regionNames{"meadow", "forest", "desert", "snow"};

template <class T>
struct PerChannel {
    std::array<T, channelCount> all;

    T& operator[](Channel channel) { return all[static_cast<std::size_t>(channel)]; }
    const T& operator[](Channel channel) const { return all[static_cast<std::size_t>(channel)]; }
};

using Samples = PerChannel<Block<float>>;

/// How much detail a caller needs from a sample.
struct Detail {
    double spacing = 0;  ///< Metres. Leaves out what samples this far apart cannot show; 0 leaves nothing out.
    bool cover = false;  ///< Whether `forest` and the channels after it are wanted.
    bool coarseErosion =
        false;  ///< Whether erosion finer than `coarseErosionSpacing` may be left out, as when choosing a route.
    /// If these points are part of a grid: the bounds of what is sampled next, and the metres between its samples.
    /// Layers may use them to work ahead, but they change no result.
    std::optional<Box> swept;
    double sweptStep = 0;
};

inline constexpr double coarseErosionSpacing = 32;  ///< Metres.

struct HeightRange {
    float low = 0;
    float high = 0;
};

/// The grid of samples of given land, which is land from a file or a caller. Erosion keeps each cell's mean height.
struct GivenGrid {
    Vector sample;  ///< The world position of any one sample.
    Vector cell;    ///< Metres to the next, east and south.

    [[nodiscard]] double finest() const { return std::min(cell.x, cell.z); }
};

/// A layer of the land, which only samples. What else is known about a land is in Land.
class HeightSource {
public:
    HeightSource() = default;
    HeightSource(const HeightSource&) = delete;
    HeightSource(HeightSource&&) = delete;
    HeightSource& operator=(const HeightSource&) = delete;
    HeightSource& operator=(HeightSource&&) = delete;
    virtual ~HeightSource() = default;

    /// Thread-safe. The cost grows with the area of the points' bounds.
    virtual void sample(const Points& points, const Detail& detail, Samples& out) const = 0;
};

/// Fills the water channels of a land whose only water is the sea.
void floodWithSea(float seaLevel, std::size_t count, Samples& out);

/// Zeroes the four erosion channels: `drainage`, `wear`, `deposit` and `glacier`.
void clearErosion(std::size_t count, Samples& out);

}  // namespace ridgeline::terrain
