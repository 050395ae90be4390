#include "terrain/reshape/reshaped_ground.hpp"

#include "noise/simd.hpp"
#include "terrain/climate/shape_layer.hpp"
#include "terrain/erosion/eroded_land.hpp"
#include "terrain/reshape/channels.hpp"

namespace ridgeline::terrain::reshape {
namespace {

constexpr float fullByte = 255;

std::vector<std::uint8_t> bytesOf(const Field& shares) {
    std::vector<std::uint8_t> bytes(shares.values.size());
    std::ranges::transform(shares.values, bytes.begin(), [](float share) {
        return static_cast<std::uint8_t>(std::clamp(share, 0.0f, 1.0f) * fullByte +
                                         0.5f);  // NOLINT(*-incorrect-roundings)
    });
    return bytes;
}

}  // namespace

ReshapedGround::ReshapedGround(const Settings& settings, const Sketch& sketch, int columns, int rows, float amount)
    : ReshapedGround(settings, sketch, reshaped(sketch, columns, rows, amount)) {}

ReshapedGround::ReshapedGround(const Settings& settings, const Sketch& sketch, Reshaped land)
    : corner_(sketch.corner),
      nodesPerMetre_{(land.lattice.columns - 1) / sketch.size.x, (land.lattice.rows - 1) / sketch.size.z},
      columns_(land.lattice.columns),
      rows_(land.lattice.rows),
      wear_(bytesOf(land.wear)),
      deposits_(bytesOf(land.deposits)),
      freedom_(sketch.hasMask() ? bytesOf(land.freedom) : Shares(land.lattice.size(), UINT8_MAX)) {
    drainage_ = bytesOf(takeDrainage(land, sketch, /*amount=*/1));
    std::size_t top = 0;
    for (std::size_t node = 0; node < freedom_.size(); ++node) {
        const bool isHigher = freedom_[top] < UINT8_MAX || land.heights.values[node] > land.heights.values[top];
        if (freedom_[node] == UINT8_MAX && isHigher) top = node;
    }
    const UnitPlace place = placeOf(top, land.lattice);
    summit_ = corner_ + Vector{double{place.across} * sketch.size.x, double{place.down} * sketch.size.z};

    const Heightfield::Cell cell{1 / nodesPerMetre_.x, 1 / nodesPerMetre_.z};
    const auto field = std::make_shared<Heightfield>(std::move(land.heights), cell, /*step=*/0.0f);
    field->place(corner_ + sketch.size * 0.5, cell);
    shape_ = std::make_unique<const HeightmapShape>(settings, field);
    if (settings.weathering == 0) return;
    biomes_ = std::make_unique<const Biomes>(settings);
    shape_ = std::make_unique<const ShapeLayer>(*biomes_, std::move(shape_));
    // Weathering keeps the mean of each such cell, and is free within it.
    const Vector kept = Vector{cell.east, cell.south} * 12;
    shape_ =
        std::make_unique<const ErodedLand>(settings, std::move(shape_), GivenGrid{.sample = corner_, .cell = kept});
}

void ReshapedGround::interpolate(const Shares& shares, const Points& points, Block<float>& out) const {
    const auto stride = static_cast<std::size_t>(columns_);
    std::fill_n(out.begin(), noise::padded(points.count), 0.0f);
    for (std::size_t k = 0; k < points.count; ++k) {
        const Vector at{(points.x[k] - corner_.x) * nodesPerMetre_.x, (points.z[k] - corner_.z) * nodesPerMetre_.z};
        if (at.x < 0 || at.z < 0 || at.x >= columns_ - 1 || at.z >= rows_ - 1) continue;
        const auto column = static_cast<std::size_t>(at.x);
        const auto row = static_cast<std::size_t>(at.z);
        const auto east = static_cast<float>(at.x - static_cast<double>(column));
        const std::uint8_t* first = &shares[row * stride + column];
        out[k] = mix(mix(first[0], first[1], east), mix(first[stride], first[stride + 1], east),
                     static_cast<float>(at.z - static_cast<double>(row))) /
                 fullByte;
    }
}

void ReshapedGround::sample(const Points& points, const Detail& detail, Samples& out) const {
    shape_->sample(points, detail, out);
    if (!detail.cover || biomes_) return;
    clearErosion(points.count, out);
    interpolate(drainage_, points, out[Channel::drainage]);
    interpolate(wear_, points, out[Channel::wear]);
    interpolate(deposits_, points, out[Channel::deposit]);
}

Block<float> ReshapedGround::freedomAt(const Points& points) const {
    Block<float> freedom;
    interpolate(freedom_, points, freedom);
    return freedom;
}

NodeLattice samplingLattice(const Sketch& sketch, float wantedCell, std::size_t mostNodes) {
    NodeLattice lattice = leastLattice(sketch);
    while (lattice.cell > wantedCell && lattice.doubled().size() <= mostNodes) lattice = lattice.doubled();
    return lattice;
}

}  // namespace ridgeline::terrain::reshape
