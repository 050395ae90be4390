#include "terrain/geology.hpp"

#include <algorithm>

#include "noise/simd.hpp"

namespace ridgeline::terrain {
namespace {

constexpr double rowHeight = 0.8660254037844386;
constexpr double usualSpacing = 5120;

float smoothstep(float from, float to, float value) {
    const float t = std::clamp((value - from) / (to - from), 0.0f, 1.0f);
    return t * t * (3 - 2 * t);
}

template <class T>
T mix(T a, T b, float t) {
    return a + (b - a) * static_cast<T>(t);
}

template <std::size_t Size>
float onLevel(const std::array<float, Size>& values, int level) {
    return values[std::min(static_cast<std::size_t>(level), Size - 1)];
}

double rootSpacingOf(const Settings& settings) {
    const double open = std::clamp(usualSpacing * 0.0008 / settings.frequency, 800.0, 20000.0);
    return mix(open, std::min(open, double{settings.islandSize} / 4.5), settings.island);
}

Settings withAtMost(int octaves, Settings settings) {
    settings.octaves = std::min(settings.octaves, octaves);
    return settings;
}

}  // namespace

Geology::Geology(const Settings& settings)
    : settings_(settings),
      rootSpacing_(rootSpacingOf(settings)),
      seed_(noise::hash(settings.seed, "drainage")),
      continents_(slowNoise(settings, "continents", 9 * rootSpacing_, 4)),
      ranges_(slowNoise(settings, "ranges", 4.2 * rootSpacing_, 2)),
      ridges_(
          recipeNoise(withAtMost(3, settings), "ridges", 0.5 / (rootSpacing_ * settings.frequency), Fractal::ridged)),
      valleys_(slowNoise(settings, "valleys", 3 * rootSpacing_, 2)) {
    while (spacing(finestLevel_) > 56) ++finestLevel_;
    axis_ = Vector{1, double{noise::signedFloat(seed_)}}.unit();
    // An island cannot hold a mountain that is high beside its own width.
    const float peak =
        mix(settings.peakHeight, std::min(settings.peakHeight, settings.islandSize * 0.11f), settings.island);
    steepness_ = peak * settings.ridge / (0.24f * static_cast<float>(rootSpacing_));
}

Vector Geology::rootPlace(Cell cell) const {
    const auto i = static_cast<double>(cell.i);
    const auto j = static_cast<double>(cell.j);
    return (axis_ * (i + j / 2) + axis_.turned() * (j * rowHeight)) * rootSpacing_;
}

Vector Geology::rootIndices(Vector place) const {
    const double j = (place.z * axis_.x - place.x * axis_.z) / (rowHeight * rootSpacing_);
    return {(place.x * axis_.x + place.z * axis_.z) / rootSpacing_ - j / 2, j};
}

std::uint64_t Geology::luck(int level, Cell cell) const {
    return noise::hash(seed_ + (static_cast<std::uint64_t>(level) << 56U), cell.i, cell.j);
}

std::vector<Geology::Bedrock> Geology::bedrockAt(std::span<const Vector> places) const {
    std::vector<double> x(noise::padded(places.size()));
    std::vector<double> z(x.size());
    std::ranges::transform(places, x.begin(), &Vector::x);
    std::ranges::transform(places, z.begin(), &Vector::z);
    const auto sampled = [&](const noise::Octaves& octaves) {
        std::vector<float> values(x.size());
        noise::sampleBatch(octaves, x.data(), z.data(), places.size(), values.data());
        return values;
    };
    const std::vector<float> continents = sampled(continents_);
    const std::vector<float> ranges = sampled(ranges_);
    const std::vector<float> ridges = sampled(ridges_);
    const std::vector<float> valleys = sampled(valleys_);

    const float threshold = mountainThreshold(settings_);
    std::vector<Bedrock> found(places.size());
    for (std::size_t i = 0; i < places.size(); ++i) {
        const float outward = std::min(static_cast<float>(places[i].length()) * 2 / settings_.islandSize, 2.0f);
        const float island = 0.55f - outward * outward * (0.95f + 0.3f * ranges[i]);
        const float continent = mix(continents[i] + (settings_.land - 0.5f) * 1.8f, island, settings_.island);
        const float range = mix(ranges[i], ranges[i] * 0.5f + 0.6f - outward * 0.9f, settings_.island);
        const float trough = smoothstep(0.3f, 0.02f, std::abs(valleys[i]));
        const float shore = smoothstep(-0.3f, 0.02f, continent);
        const float mask = smoothstep(threshold - 0.25f, threshold + 0.35f, range);
        found[i] = {.floor = continent < 0 ? std::max(continent * 420, -260.0f) : continent * 25,
                    .toil = smoothstep(-0.1f, 0.6f, range) * (1 - 0.8f * trough) * shore,
                    .uplift = mask * shore * (0.62f + 0.55f * ridges[i]) * (1 - 0.95f * settings_.valleys * trough),
                    .shore = shore};
    }
    return found;
}

float Geology::climb(int level, const Node& node) const {
    constexpr std::array mountains{0.04f, 0.13f, 0.27f, 0.43f, 0.56f, 0.67f, 0.76f, 0.84f, 0.92f};
    // The share of `hills` that each level adds.
    constexpr std::array lowland{0.0f, 0.2f, 0.36f, 0.46f, 0.34f, 0.2f, 0.11f, 0.06f, 0.03f};
    const float hills = settings_.hills * onLevel(lowland, level) * static_cast<float>(1 << std::min(level, 8)) /
                        static_cast<float>(std::max(rootSpacing_, 0.6 * usualSpacing));
    const float peaks = onLevel(mountains, level) * steepness_ * node.uplift;
    return std::sqrt(peaks * peaks + hills * hills * node.shore * node.shore);
}

float Geology::ruggedness(int level, const Node& node) const {
    if (level > std::max(1, settings_.octaves - 1)) return 0;
    if (level <= 3) return 1;
    const float rocky = smoothstep(0.08f, 0.5f, node.uplift * steepness_);
    return std::max(level == 4 ? 0.6f : 0.0f, rocky * std::min(settings_.erosion, 1.0f));
}

float Geology::halfWidth(float flow) const {
    const auto size = static_cast<float>(std::sqrt(std::min(rootSpacing_ / usualSpacing, 1.5)));
    return 1.1f + settings_.rivers * size * 4.2f * std::sqrt(flow);
}

float Geology::floorWidth(float flow, float uplift) const {
    if (flow == 0) return 0;
    const float open =
        static_cast<float>(rootSpacing_) * 0.022f * std::sqrt(std::sqrt(flow)) * (0.35f + 1.1f * settings_.valleys);
    return halfWidth(flow) + open * (flow < 1 ? 0.45f * std::max(0.0f, 1 - uplift) : 1);
}

float Geology::trunkScale() const {
    return std::clamp(steepness_ + 0.25f, 0.25f, 1.3f) * static_cast<float>(std::sqrt(rootSpacing_ / usualSpacing));
}

}  // namespace ridgeline::terrain
