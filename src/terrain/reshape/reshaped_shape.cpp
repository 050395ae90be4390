#include "terrain/reshape/reshaped_shape.hpp"

#include "noise/simd.hpp"
#include "terrain/sampling/coarse_erosion_view.hpp"
#include "terrain/sampling/sampler.hpp"

namespace ridgeline::terrain::reshape {
namespace {

Vector sizeOf(const Box& area) { return {area.east - area.west, area.south - area.north}; }

/// A sketch is solved on about a million nodes, or on up to four times as many if it has them itself.
NodeLattice latticeFor(const Sketch& sketch, double givenCell) {
    constexpr std::size_t usualNodes = 1'200'000;
    constexpr float finestCell = 1.5f;  // Metres.
    const NodeLattice usual = samplingLattice(sketch, finestCell, usualNodes);
    const NodeLattice given =
        samplingLattice(sketch, std::max(1.4f * static_cast<float>(givenCell), finestCell), 4 * usualNodes);
    return given.columns > usual.columns ? given : usual;
}

}  // namespace

Field sampledOn(const HeightSource& land, const NodeLattice& lattice, Vector size) {
    Field heights = lattice.field();
    // A Grid has square cells. Where these are not quite square, each row is sampled by itself.
    const double step = size.x / (lattice.columns - 1);
    const int rowsAtOnce = size.z == step * (lattice.rows - 1) ? lattice.rows : 1;
    for (int j = 0; j < lattice.rows; j += rowsAtOnce) {
        Planes planes{};
        planes[Channel::height] = &heights.values[heights.index(0, j)];
        const double z = lattice.corner.z + size.z * j / (lattice.rows - 1);
        sampleGrid(CoarseErosionView{land}, Grid{lattice.corner.x, z, step, lattice.columns, rowsAtOnce}, step, planes);
    }
    return heights;
}

bool ReshapedShape::suits(const Box& area) {
    const Vector size = sizeOf(area);
    return std::max(size.x, size.z) <= mostElongation * std::min(size.x, size.z);
}

ReshapedShape::ReshapedShape(const Settings& settings, std::unique_ptr<const HeightSource> given, const Box& area,
                             double givenCell, bool goesOn)
    : settings_(settings),
      given_(std::move(given)),
      sketch_{.size = sizeOf(area),
              .seaLevel = settings.seaLevel,
              .valleySpacing = static_cast<float>(usualValleySpacing(sizeOf(area))),
              .seed = settings.seed},
      lattice_(latticeFor(sketch_, givenCell)),
      goesOn_(goesOn) {
    RIDGELINE_ASSERT(given_ != nullptr && suits(area));
    sketch_.corner = lattice_.corner = {area.west, area.north};
}

Grid ReshapedShape::nodes() const {
    const double step = sketch_.size.x / (lattice_.columns - 1);
    return {sketch_.corner.x, sketch_.corner.z, step, lattice_.columns,
            static_cast<int>(sketch_.size.z / step + 1.001)};
}

std::unique_ptr<const ReshapedGround> ReshapedShape::solve() const {
    // Only the broad form, the shores and the summits are read from the sketch.
    const Field heights = sampledOn(*given_, leastLattice(sketch_).doubled(), sketch_.size);
    const Field mask = goesOn_ ? withOnlyEdges(leastLattice(sketch_).field(0), /*inside=*/1) : Field{};
    Sketch sketch = sketch_;
    sketch.heights = heights;
    sketch.mask = mask;
    // The pipeline adds any weathering afterwards.
    Settings unweathered = settings_;
    unweathered.weathering = 0;
    return std::make_unique<const ReshapedGround>(unweathered, sketch, lattice_.columns, lattice_.rows);
}

void ReshapedShape::sample(const Points& points, const Detail& detail, Samples& out) const {
    const ReshapedGround& ground = *ground_.get([&] { return solve(); });
    ground.sample(points, detail, out);
    if (settings_.reshape == 1 && !goesOn_) return;
    Samples given = out;
    given_->sample(points, detail, given);
    const Block<float> freedom = ground.freedomAt(points);
    for (std::size_t i = 0; i < noise::padded(points.count); ++i) {
        const float share = settings_.reshape * (goesOn_ ? freedom[i] : 1);
        out[Channel::height][i] = mix(given[Channel::height][i], out[Channel::height][i], share);
        if (!detail.cover) continue;
        for (const Channel channel : {Channel::drainage, Channel::wear, Channel::deposit}) out[channel][i] *= share;
    }
}

}  // namespace ridgeline::terrain::reshape
