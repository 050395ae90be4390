// Samples the result of erosion between its nodes, and adds it to the land. A level is one of erosion's triangular
// lattices, with 0 the coarsest, and a tile is a cached square of its nodes (erosion_lattice.hpp). A tile's apron is
// the nodes that it keeps beyond its own.
//
// `Floats` is a SIMD vector of `lanes` floats (noise/lanes-inl.hpp).
#include "terrain/erosion/eroded_land.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "terrain/erosion/eroded_land.cpp"
#include <hwy/foreach_target.h>

#include "noise/lanes-inl.hpp"
#include "noise/simd.hpp"

HWY_BEFORE_NAMESPACE();
namespace ridgeline::HWY_NAMESPACE {
namespace {

using namespace terrain;

/// For each point: its position within its lattice cell, and the node values needed to interpolate there.
struct Stencils {
    Block<float> alongI;  ///< 0 to 1 across the cell.
    Block<float> alongJ;
    /// The twelve control points about the point's triangle, as if it were the cell's first triangle.
    std::array<Block<float>, 12> controls;
    std::array<Block<std::uint32_t>, 3> surface;  ///< ErodedSurface::channels at the triangle's corners.
};

constexpr std::ptrdiff_t row = ErodedSurface::side;

/// Index offsets from a triangle's first corner: the three corners, the node across the edge opposite each, and then
/// for each corner the two nodes that neighbour only it.
constexpr std::array<std::ptrdiff_t, 12> stencil{0,    1,  row, row + 1, row - 1,     1 - row,
                                                 -row, -1, 2,   2 - row, 2 * row - 1, 2 * row};

using WarpOffsets = LatticeWarp::Offsets;

/// 0 beside a river or lake and at sea level, and 1 where erosion applies in full.
HWY_INLINE Floats erosionShareAt(const Samples& land, std::size_t k, float seaLevel) {
    return (1.0f - load(&land[Channel::shore][k])) * smoothstep(0.0f, 5.0f, load(&land[Channel::height][k]) - seaLevel);
}

/// Finds each point's triangle on the lattice, after moving it by `warpOffsets`, and copies the control points about
/// it. Where its share of erosion is 0, nothing is simulated, and they are 0.
void gatherStencils(const ErosionPyramid& pyramid, int level, const Points& points, const WarpOffsets& warpOffsets,
                    const Block<float>& shares, const Detail& detail, Stencils& out) {
    const std::size_t count = noise::padded(points.count);
    Block<double> floorI;
    Block<double> floorJ;
    for (std::size_t k = 0; k < count; ++k) {
        // The padding repeats the first point, but the noise is not written there.
        const std::size_t from = k < points.count ? k : 0;
        const Vector bend{double{warpOffsets[0][from]}, double{warpOffsets[1][from]}};
        const Vector indices = nodeIndices(Vector{points.x[k], points.z[k]} + bend, erosionCell(level));
        floorI[k] = std::floor(indices.x);
        floorJ[k] = std::floor(indices.z);
        out.alongI[k] = static_cast<float>(indices.x - floorI[k]);
        out.alongJ[k] = static_cast<float>(indices.z - floorJ[k]);
    }
    const auto nodeOf = [&](std::size_t k) {
        return Cell{static_cast<std::int64_t>(floorI[k]), static_cast<std::int64_t>(floorJ[k])};
    };
    constexpr std::uint32_t noTile = blockSize;
    std::vector<Cell> cells;
    Block<std::uint32_t> tileOf;  // Indices into `cells`.
    for (std::size_t k = 0, index = 0; k < count; ++k) {
        tileOf[k] = noTile;
        if (k >= points.count || shares[k] == 0) continue;
        const Cell cell = tileHolding(nodeOf(k));
        if (cells.empty() || cells[index] != cell) {
            index = static_cast<std::size_t>(std::ranges::find(cells, cell) - cells.begin());
            if (index == cells.size()) cells.push_back(cell);
        }
        tileOf[k] = static_cast<std::uint32_t>(index);
    }
    // Samples that are further apart than this leave out too many tiles for a sweep to pay.
    const bool isDense = detail.sweptStep <= 1.5 * tileSide * erosionCell(level);
    const ErosionPyramid::Tiles tiles = pyramid.tiles(level, cells, isDense ? detail.swept : std::nullopt);
    static constexpr ErodedSurface uneroded{};
    for (std::size_t k = 0; k < count; ++k) {
        const ErodedSurface* tile = tileOf[k] == noTile ? &uneroded : &tiles[tileOf[k]]->surface;
        // A cell's second triangle is its first rotated by 180 degrees, so the same offsets serve, negated.
        const bool inSecondTriangle = out.alongI[k] + out.alongJ[k] > 1;
        const std::ptrdiff_t way = inSecondTriangle ? -1 : 1;
        const std::ptrdiff_t first = (nodeOf(k).j & (tileSide - 1)) * row + (nodeOf(k).i & (tileSide - 1)) +
                                     (ErodedSurface::apronBefore + (inSecondTriangle ? 1 : 0)) * (row + 1);
        const float* controls = tile->spline.data() + first;
        for (std::size_t n = 0; n < stencil.size(); ++n) out.controls[n][k] = controls[way * stencil[n]];
        const std::uint32_t* surface = tile->channels.data() + first;
        for (std::size_t n = 0; detail.cover && n < 3; ++n) out.surface[n][k] = surface[way * stencil[n]];
    }
}

/// Twelve times the part of the spline that goes with the corner whose barycentric weight is `u`.
HWY_INLINE Floats cornerTerms(Floats u, Floats v, Floats w, Floats corner, Floats across, Floats besideV,
                              Floats besideW) {
    const Floats u2 = u * u;
    const Floats v2 = v * v;
    const Floats w2 = w * w;
    const Floats vw = v * w;
    const Floats rest = v + w;
    const Floats ends = v2 * v2 + w2 * w2 + vw * ((v2 + w2) * 6.0f + vw * 12.0f);
    const Floats cubes = v2 * v + w2 * w;
    const Floats ownWeight = ends + u * (cubes * 8.0f + vw * rest * 36.0f +
                                         u * ((v2 + w2) * 24.0f + vw * 60.0f + u * (rest * 24.0f + u * 6.0f)));
    const Floats acrossWeight = ends + u * (cubes * 2.0f + vw * rest * 6.0f);
    return corner * ownWeight + across * acrossWeight + u2 * u * (besideV * (u + v + v) + besideW * (u + w + w));
}

/// Interpolates one byte of the corners' packed channels by `weights`, and scales it to the range 0 to 1.
template <int Byte>
HWY_INLINE Floats byteAt(const Stencils& stencils, std::size_t k, const std::array<Floats, 3>& weights) {
    Floats sum = 0.0f;
    for (std::size_t n = 0; n < 3; ++n)
        sum += toFloats(hn::ShiftRight<8 * Byte>(load(&stencils.surface[n][k])) & words(0xffU)) * weights[n];
    return sum * (1.0f / 255);
}

/// Adds a level's erosion to the heights in `out`, fading it out beside water. `means` holds metres to subtract from
/// each point's change. If `detail` asks for the cover, it also writes the four erosion channels.
void addErosion(const ErosionPyramid& pyramid, int level, float seaLevel, const Points& points,
                const WarpOffsets& warpOffsets, const Block<float>& means, const Detail& detail, Samples& out) {
    const float kept = pyramid.originalShapeShare();
    Stencils stencils;
    Block<float> shares;
    for (std::size_t k = 0; k < points.count; k += lanes) store(erosionShareAt(out, k, seaLevel), &shares[k]);
    gatherStencils(pyramid, level, points, warpOffsets, shares, detail, stencils);
    for (std::size_t k = 0; k < points.count; k += lanes) {
        const Floats i = load(&stencils.alongI[k]);
        const Floats j = load(&stencils.alongJ[k]);
        const Mask inSecondTriangle = i + j > 1.0f;
        const Floats v = select(inSecondTriangle, 1.0f - i, i);
        const Floats w = select(inSecondTriangle, 1.0f - j, j);
        const Floats u = 1.0f - v - w;
        const auto at = [&](std::size_t n) HWY_ATTR { return load(&stencils.controls[n][k]); };
        const Floats spline = cornerTerms(u, v, w, at(0), at(3), at(6), at(7)) +
                              cornerTerms(v, w, u, at(1), at(4), at(8), at(9)) +
                              cornerTerms(w, u, v, at(2), at(5), at(10), at(11));
        const Floats height = load(&out[Channel::height][k]);
        const Floats erosionShare = load(&shares[k]);
        // The coast stays where it was: what would be cut below the sea becomes a plain just above it.
        const Floats lowest = min(height, (height - seaLevel) * 0.04f + (seaLevel + 1.5f));
        const Floats change =
            max((spline * (1.0f / 12) - height * (1 - kept) - load(&means[k])) * erosionShare, lowest - height);
        store(height + change, &out[Channel::height][k]);
        // Past a shore the water's surface runs on below the ground, and must stay below it.
        store(max(load(&out[Channel::water][k]) + min(change, 0.0f), seaLevel), &out[Channel::water][k]);
        if (!detail.cover) continue;
        const std::array weights{u * erosionShare, v * erosionShare, w * erosionShare};
        store(byteAt<0>(stencils, k, weights), &out[Channel::drainage][k]);
        store(byteAt<1>(stencils, k, weights), &out[Channel::wear][k]);
        store(byteAt<2>(stencils, k, weights), &out[Channel::deposit][k]);
        store(byteAt<3>(stencils, k, weights), &out[Channel::glacier][k]);
    }
}

}  // namespace
}  // namespace ridgeline::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ridgeline::terrain {

namespace {

/// The finest level whose nodes are at least `spacing` metres apart, or level 0 if there is none.
int finestLevelFor(double spacing) {
    int level = erosionLevels - 1;
    while (level > 0 && erosionCell(level) < spacing) --level;
    return level;
}

// RIDGELINE_KERNEL makes a callable that runs the function's version for the active SIMD instruction set.
constexpr auto addErosionKernel = RIDGELINE_KERNEL(addErosion);

}  // namespace

ErodedLand::ErodedLand(const Settings& settings, std::unique_ptr<const HeightSource> land,
                       const std::optional<GivenGrid>& given)
    : seaLevel_(settings.seaLevel), land_(std::move(land)), pyramid_(settings, *land_, given) {
    // Erosion's own forms average out over a cell that is this wide, and measuring that would take minutes.
    constexpr double widestMeasuredCell = 8192;  // Metres.
    for (int level = 0; given && given->finest() <= widestMeasuredCell && level < erosionLevels; ++level) {
        // Much finer levels hardly move a cell's mean.
        const int measured = std::min(level, finestLevelFor(given->finest() / 40));
        // Along each side of a given cell: about 1.5 for each of the lattice's nodes, and from 2 to 8.
        const int samples = static_cast<int>(std::clamp(1.5 * given->finest() / erosionCell(measured), 2.0, 8.0));
        means_.emplace_back(*given, samples, [this, measured](const Points& points, Block<float>& out) {
            changeAt(measured, points, out);
        });
    }
}

void ErodedLand::changeAt(int level, const Points& points, Block<float>& out) const {
    // Erode a dummy flat land, high enough that no protection of water applies, and read back the change.
    constexpr float highAndDry = 2000;
    Samples land;
    land[Channel::height].fill(highAndDry);
    land[Channel::shore].fill(0);
    land[Channel::water].fill(0);
    LatticeWarp::Offsets warpOffsets;
    pyramid_.warp().offsetsAt(points, erosionCell(level), warpOffsets);
    addErosionKernel(pyramid_, level, /*seaLevel=*/0.0f, points, warpOffsets, /*means=*/Block<float>{}, Detail{}, land);
    for (std::size_t k = 0; k < points.count; ++k) out[k] = land[Channel::height][k] - highAndDry;
}

void ErodedLand::sample(const Points& points, const Detail& detail, Samples& out) const {
    land_->sample(points, detail, out);
    erodeSamples(points, detail, out);
}

void ErodedLand::lendErosion(const HeightSource& fresh, float strength, float seaLevel, const Points& points,
                             const Detail& detail, Samples& out) const {
    fresh.sample(points, detail, out);
    Samples own;
    land_->sample(points, {.spacing = detail.spacing}, own);
    const Block<float> before = own[Channel::height];
    erodeSamples(points, detail, own);
    for (std::size_t k = 0; k < points.count; ++k) {
        // Water is kept as in addErosion, but the change fades over a wider belt, since it was made for another shore.
        constexpr float fullHeight = 60;  // Metres above the sea.
        const float aboveSea = std::max(out[Channel::height][k] - seaLevel, 0.0f);
        const float share = (1 - out[Channel::shore][k]) * std::min(aboveSea / fullHeight, 1.0f);
        const float change = std::max((own[Channel::height][k] - before[k]) * strength * share, -0.9f * aboveSea);
        out[Channel::height][k] += change;
        out[Channel::water][k] = std::max(out[Channel::water][k] + std::min(change, 0.0f), seaLevel);
    }
    if (!detail.cover) return;
    for (const Channel channel : {Channel::drainage, Channel::wear, Channel::deposit, Channel::glacier})
        out[channel] = own[channel];
}

void ErodedLand::erodeSamples(const Points& points, const Detail& detail, Samples& out) const {
    const double spacing = std::max(detail.spacing, detail.coarseErosion ? coarseErosionSpacing : 0);
    const int level = finestLevelFor(spacing);
    // There is no erosion to show if the samples are too far apart for any level that changes the ground.
    if (spacing > 2 * erosionCell(0) || level < pyramid_.firstLevel()) {
        clearErosion(points.count, out);
        return;
    }
    Block<float> means{};
    if (!means_.empty()) means_[static_cast<std::size_t>(level)].sample(points, means);
    LatticeWarp::Offsets warpOffsets;
    pyramid_.warp().offsetsAt(points, spacing, warpOffsets);
    addErosionKernel(pyramid_, level, seaLevel_, points, warpOffsets, means, detail, out);
}

}  // namespace ridgeline::terrain
#endif
