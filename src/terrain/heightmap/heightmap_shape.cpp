#include "terrain/heightmap/heightmap_shape.hpp"

#include <cmath>
#include "core/smoothstep.hpp"

namespace ridgeline::terrain {
namespace {

constexpr float seaDepth = 40;   ///< Metres, far from the file's land.
constexpr double skirtRun = 6;   ///< Metres out for each one down. Its steepest part is then 14 degrees.
constexpr float shelfDepth = 4;  ///< Metres of water over a sea that the file holds as a plain at 0.

/// The number of octaves from `wavelength` down to one of 5 m or less.
int octavesFrom(double wavelength) {
    int octaves = 1;
    while (wavelength > 2.5 * (1 << octaves)) ++octaves;
    return octaves;
}

/// Lowers heights near 0 by up to `depth` metres, so that a sea stored as a plain at 0 holds water. It never reverses
/// two heights.
float withSeaDeepened(float height, float depth) {
    return height - depth * (1 - smoothstep(height > 0 ? height : height / (-4 * shelfDepth)));
}

}  // namespace

HeightmapShape::HeightmapShape(const Settings& settings, std::shared_ptr<const Heightfield> field)
    : field_(std::move(field)),
      extent_(field_->extent()),
      cell_(std::min(field_->cell().east, field_->cell().south)),
      seaLevel_(settings.seaLevel),
      // Simulated erosion takes the place of the noise that stands in for it.
      detail_(settings.detail * (1 - std::min(settings.weathering, 1.0f))),
      stepSmoothing_(std::min(1.0f, 4 * settings.detail)),
      skirtMetres_(skirtRun * double{std::max(seaDepth, std::abs(field_->highestOnEdge() - seaLevel_ + seaDepth))}),
      wavelength_(std::min(1.7 * cell_, 240.0)),
      texture_(gridNoise(settings, /*purpose=*/"imported texture", wavelength_, octavesFrom(wavelength_))),
      crags_(gridNoise(settings, /*purpose=*/"imported crags", wavelength_, /*octaves=*/2)) {}

Heightfield::Point HeightmapShape::surfaceAt(double x, double z, int level) const {
    const double dx = std::max({0.0, extent_.west - x, x - extent_.east});
    const double dz = std::max({0.0, extent_.north - z, z - extent_.south});
    const double outside = std::sqrt(dx * dx + dz * dz);
    if (outside < 1e-6 * cell_) return field_->at(x, z, level, stepSmoothing_);
    const float floor = seaLevel_ - seaDepth;
    if (outside >= skirtMetres_) return {floor, 0};

    // Blur the edge more with distance, or each notch in it would be extruded into a groove.
    double blur = 1 + outside / (2 * cell_);
    int finer = 0;
    for (; blur >= 2; blur /= 2) ++finer;
    const Heightfield::Point sharper = field_->at(x, z, std::max(level, finer), stepSmoothing_);
    const Heightfield::Point blurrier = field_->at(x, z, std::max(level, finer + 1), stepSmoothing_);
    const auto share = static_cast<float>(blur - 1);
    const float kept = 1 - smoothstep(static_cast<float>(outside / skirtMetres_));
    return {floor + (sharper.height + (blurrier.height - sharper.height) * share - floor) * kept,
            (sharper.slope + (blurrier.slope - sharper.slope) * share) * kept};
}

void HeightmapShape::roughen(const Points& points, const Detail& detail, const Block<float>& slopes,
                             Block<float>& heights) const {
    // The noise fades out as the spacing grows from a sixth of its wavelength to a third.
    const auto visibility = static_cast<float>(std::min(2 - 6 * detail.spacing / wavelength_, 1.0));
    if (visibility <= 0) return;
    Block<float> texture;
    Block<float> crags;
    fill(texture_, points, detail, texture);
    fill(crags_, points, detail, crags);
    const float metres = static_cast<float>(wavelength_) * detail_ * visibility;
    for (std::size_t i = 0; i < points.count; ++i) {
        const float slope = std::min(slopes[i], 1.2f);
        // Folded noise breaks the steepest ground into buttresses.
        const float buttresses = (0.2f - std::abs(crags[i])) * 0.22f * smoothstep((slope - 0.5f) * 1.8f);
        const float bumps = texture[i] * (0.002f + 0.1f * slope);
        const float rough = metres * (bumps + buttresses);
        // Keep the change smaller than the height above or below the sea, so that the coast does not move.
        const float metresFromSeaLevel = std::abs(heights[i] - seaLevel_);
        heights[i] += rough * metresFromSeaLevel / (metresFromSeaLevel + std::abs(rough) + 0.5f);
    }
}

void HeightmapShape::sample(const Points& points, const Detail& detail, Samples& out) const {
    // The smoothest level that is no coarser than the spacing, so that far peaks stay sharp.
    int level = 0;
    while (level < 16 && cell_ * (2 << level) <= detail.spacing) ++level;
    Block<float>& heights = out[Channel::height];
    Block<float> slopes;
    // A sea that the file stores as a plain at 0 would have no depth at a sea level of 0, so it is lowered.
    const float shelf = field_->hasFlatSea() && seaLevel_ == 0 ? shelfDepth * stepSmoothing_ : 0;
    for (std::size_t i = 0; i < points.count; ++i) {
        const Heightfield::Point point = surfaceAt(points.x[i], points.z[i], level);
        heights[i] = shelf > 0 ? withSeaDeepened(point.height, shelf) : point.height;
        slopes[i] = point.slope;
    }
    if (detail_ > 0) roughen(points, detail, slopes, heights);
    std::fill(heights.begin() + points.count, heights.end(), heights[0]);
    floodWithSea(seaLevel_, points.count, out);
}

}  // namespace ridgeline::terrain
