// Combines slow noises into the coast, the mountains and the slopes of each level's valleys.
//
// Settings holds the recipe's keys (recipe/parameters.cpp). Here, `land` is how far continents spread; `island` is how
// far the land becomes one island; `ranges` is how far mountains gather into belts; `ridge` is the weight of mountains;
// `valleys` is the depth of the valleys along a slow noise's zero line; `erosion` is the depth of gullies; `weathering`
// is the strength of simulated erosion; `rivers` is the width of rivers.
#include "terrain/hydrology/geology.hpp"

#include <algorithm>

#include "core/assert.hpp"
#include "core/smoothstep.hpp"
#include "noise/simd.hpp"

namespace ridgeline::terrain {
namespace {

constexpr double rowHeight = 0.8660254037844386;  ///< sqrt(3) / 2: the height of an equilateral triangle of side 1.
constexpr double usualSpacing = 5120;             ///< Metres between root nodes at the default `frequency`.

constexpr float uplandUplift = 0.22f;       ///< The uplift of uplands between mountain belts. A belt's is 1.
constexpr float beltSwell = 1050;           ///< Metres by which valleys along a belt's crest lie above the lowland.
constexpr double smallestSideValley = 250;  ///< Metres between nodes, where erosion is simulated.

template <class T>
T interpolated(T a, T b, float t) {
    return a + (b - a) * static_cast<T>(t);
}

/// Looks up a table by level. Levels past its end take the last entry.
template <std::size_t Size>
float onLevel(const std::array<float, Size>& values, int level) {
    return values[std::min(static_cast<std::size_t>(level), Size - 1)];
}

/// Metres between root nodes: inversely proportional to `frequency`, and small enough for an island to hold several.
double rootSpacingOf(const Settings& settings) {
    constexpr double usualFrequency = 0.0008;
    constexpr double nodesAcrossIsland = 6;
    const double mainland = std::clamp(usualSpacing * usualFrequency / settings.frequency, 800.0, 20000.0);
    return interpolated(mainland, std::min(mainland, double{settings.islandSize} / nodesAcrossIsland), settings.island);
}

/// Metres: the base height for a value of the continent field, which is about 0 on the coast. A shallow shelf lies off
/// every coast, where hills stand as islets and valleys as bays. Beyond its edge, the floor drops to the deep sea.
float baseHeightAt(float continent) {
    constexpr float shelfRise = 110;  // Metres for each unit of the field, like the next two.
    constexpr float inlandRise = 25;
    constexpr float continentalSlopeRise = 650;
    constexpr float shelfWidth = 0.24f;  // In units of the field.
    constexpr float coastDepth = 22;     // Metres.
    constexpr float oceanFloor = -260;   // Metres.
    const float shelf = continent * (continent < 0 ? shelfRise : inlandRise) - coastDepth;
    return std::max(shelf + std::min(0.0f, continent + shelfWidth) * continentalSlopeRise, oceanFloor);
}

/// The low-frequency noises at one place, each from about -1 to 1.
struct SlowNoises {
    float continent;
    float range;
    float ridge;
    float valley;
};

/// 0 to 1: how far mountains gather into the belts of `Continents`. An island has none.
float beltWeight(const Settings& settings) { return settings.ranges * (1 - settings.island); }

/// Positive on land and negative at sea. `islandRadii` is the distance from the origin, in the island's radii.
float continentField(const Settings& settings, const SlowNoises& noises, Continents::Site site, float islandRadii) {
    const float mainland = noises.continent + (settings.land - 0.58f) * 1.8f;
    // An island is a dome that falls with the cube of the radius. The noises make its outline irregular.
    const float falloff = islandRadii * islandRadii * islandRadii * (1.25f + 0.3f * noises.range);
    const float island = 0.42f + 0.3f * noises.continent - falloff;
    return interpolated(interpolated(mainland, island, settings.island), site.continentality, beltWeight(settings));
}

/// Metres by which a belt lifts its valleys' floors. Near the coast they stay low, and farther inland with `glaciers`,
/// so that the sea floods them as fjords.
float beltRise(const Settings& settings, float belt, float continent) {
    const float inland = smoothstep(-0.1f, 0.2f + 0.15f * settings.glaciers, continent);
    return beltWeight(settings) * beltSwell * belt * belt * inland;
}

/// Combines the noises at one place. `mountainsFrom` is the value of the range noise at which mountains are half risen.
Geology::Bedrock bedrockOf(const Settings& settings, const SlowNoises& noises, Continents::Site site, Vector place,
                           float mountainsFrom) {
    constexpr float islandLift = 26;  // Metres, which keep an island's lowland above the sea.
    const float islandRadii = std::min(static_cast<float>(place.length()) * 2 / settings.islandSize, 2.0f);
    const float continent = continentField(settings, noises, site, islandRadii);
    // It reaches 1 just off the coast, which is at about 0, and falls to 0 beyond the edge of the shelf.
    const float landMask = smoothstep(-0.36f, -0.05f, continent);
    // An island's mountains gather at its centre.
    const float range = interpolated(noises.range, noises.range * 0.5f + 0.62f - islandRadii * 1.25f, settings.island);
    // A trough is a low corridor along the valley noise's zero line, which attracts trunk rivers.
    const float trough = smoothstep(0.3f, 0.02f, std::abs(noises.valley));

    // With belts, the scattered mountains between them shrink to uplands.
    const float scattered = smoothstep(mountainsFrom - 0.25f, mountainsFrom + 0.35f, range);
    const float belted = site.mountainBelt * (1 + 0.25f * range) + uplandUplift * scattered * (1 - site.mountainBelt);
    const float mountainMask = interpolated(scattered, belted, beltWeight(settings));
    const float ridgeFactor = 0.62f + 0.55f * noises.ridge;

    // Trunk rivers avoid mountains and, even more, the crests of belts. They favour troughs.
    const float scatteredCost = smoothstep(-0.1f, 0.6f, range);
    const float beltCost = 0.15f + site.mountainBelt * (1 + 2.5f * site.mountainBelt);
    const float islandRise = islandLift * settings.island * smoothstep(-0.1f, 0.2f, continent);
    return {.baseHeight = baseHeightAt(continent) + islandRise + beltRise(settings, site.mountainBelt, continent),
            .routingCost = interpolated(scatteredCost, beltCost, beltWeight(settings)) * (1 - 0.8f * trough) * landMask,
            .uplift = mountainMask * landMask * ridgeFactor * (1 - 0.95f * settings.valleys * trough),
            .landMask = landMask};
}

Settings withOctavesCapped(int octaves, Settings settings) {
    settings.octaves = std::min(settings.octaves, octaves);
    return settings;
}

}  // namespace

Geology::Geology(const Settings& settings)
    : settings_(settings),
      rootSpacing_(rootSpacingOf(settings)),
      seed_(hashOf(settings.seed, "drainage")),
      continents_(slowNoise(settings, "continents", /*wavelength=*/9 * rootSpacing_, /*octaves=*/4)),
      ranges_(slowNoise(settings, "ranges", /*wavelength=*/4.2 * rootSpacing_, /*octaves=*/2)),
      ridges_(recipeNoise(withOctavesCapped(/*octaves=*/3, settings), "ridges",
                          /*scale=*/0.5 / (rootSpacing_ * settings.frequency), Fractal::ridged)),
      valleys_(slowNoise(settings, "valleys", /*wavelength=*/3 * rootSpacing_, /*octaves=*/2)),
      belts_(settings),
      volcanoes_(settings) {
    RIDGELINE_ASSERT(rootSpacing_ > 0);
    constexpr double widestFinestSpacing = 56;  // Metres.
    while (spacing(finestLevel_) > widestFinestSpacing) ++finestLevel_;
    // The seed turns the rows by up to 45 degrees either way. Below, `turned` rotates a vector by a right angle.
    axis_ = Vector{1, double{signedFloat(seed_)}}.unit();
    // Limit an island's peak to a fraction of the island's width.
    constexpr float peakOverIslandWidth = 0.11f;
    const float peak = interpolated(
        settings.peakHeight, std::min(settings.peakHeight, settings.islandSize * peakOverIslandWidth), settings.island);
    constexpr float peakRunInRootSpacings = 0.24f;  // The distance over which the ground climbs to a peak.
    steepness_ = peak * settings.ridge / (peakRunInRootSpacings * static_cast<float>(rootSpacing_));
    // A belt takes the rest of its height from the rise of its valleys' floors.
    steepness_ *= 1 - 0.5f * settings.ranges * (1 - settings.island);
    perJ_ = axis_.perpendicular() * (1 / (rowHeight * rootSpacing_));
    perI_ = axis_ * (1 / rootSpacing_) - perJ_ * 0.5;
    for (int level = 0; level <= std::max(finestLevel_ + 2, hillsideLevel); ++level)
        slopes_.push_back(slopesForErosion(level, slopesOn(level)));
}

Vector Geology::rootPlace(Cell cell) const {
    const auto i = static_cast<double>(cell.i);
    const auto j = static_cast<double>(cell.j);
    return (axis_ * (i + j / 2) + axis_.perpendicular() * (j * rowHeight)) * rootSpacing_;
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

    const std::vector<Continents::Site> sites =
        beltWeight(settings_) > 0 ? belts_.at(places) : std::vector<Continents::Site>(places.size());
    const float threshold = mountainThreshold(settings_);
    std::vector<Bedrock> found(places.size());
    for (std::size_t i = 0; i < places.size(); ++i) {
        const SlowNoises noises{
            .continent = continents[i], .range = ranges[i], .ridge = ridges[i], .valley = valleys[i]};
        found[i] = bedrockOf(settings_, noises, sites[i], places[i], threshold);
    }
    if (volcanoes_.any()) raiseVolcanoes(places, found);
    return found;
}

/// Adds each cone to the base height, so that rivers are routed around it, and fades other mountains out on its slopes.
void Geology::raiseVolcanoes(std::span<const Vector> places, std::span<Bedrock> bedrock) const {
    for (std::size_t i = 0; i < places.size(); ++i) {
        const float cone = volcanoes_.coneHeightAt(places[i]);
        bedrock[i].baseHeight += cone / trunkHeightScale();
        bedrock[i].uplift *= smoothstep(2.2f * volcanoes_.highestSpringMetres(), 0, cone);
    }
}

/// Adapts a level's slopes to `weathering`. Simulated erosion shapes everything smaller than a side valley, so the
/// finer levels then only smooth the level above.
Geology::Slopes Geology::slopesForErosion(int level, Slopes slopes) const {
    constexpr std::array mountains{0.04f, 0.27f, 0.4f, 0.56f, 0.6f, 0.7f};  // By level, as in `slopesOn`.
    const float share = weatheringShare();
    slopes.mountains = interpolated(slopes.mountains, onLevel(mountains, level) * steepness_, share);
    if (spacing(level) < smallestSideValley) {
        slopes.minRuggedness *= 1 - share;
        slopes.maxRuggedness *= 1 - share;
    }
    return slopes;
}

Geology::Slopes Geology::slopesOn(int level) const {
    // By level: the rise over run of a mountain valley, at an uplift and a steepness of 1.
    constexpr std::array mountains{0.04f, 0.15f, 0.39f, 0.57f, 0.71f, 0.81f, 0.87f, 0.9f, 0.92f};
    // The share of `hills` that each level adds.
    constexpr std::array lowland{0.0f, 0.12f, 0.3f, 0.5f, 0.46f, 0.27f, 0.14f, 0.07f, 0.035f};
    // `hills` is in metres. Dividing by the level's node spacing (root spacing / 2^level) turns it into a slope.
    const float hills = settings_.hills * onLevel(lowland, level) * static_cast<float>(1 << std::min(level, 8)) /
                        static_cast<float>(std::max(rootSpacing_, 0.6 * usualSpacing));
    Slopes slopes{
        .mountains = onLevel(mountains, level) * steepness_, .lowland = hills, .minRuggedness = 0, .maxRuggedness = 0};
    // Levels beyond the recipe's `octaves` cut no valleys.
    if (level > std::max(1, settings_.octaves - 1)) return slopes;
    // Lowland takes its hills from the coarse levels, and is smoothed by the rest.
    slopes.minRuggedness = onLevel(std::array{1.0f, 1.0f, 1.0f, 1.0f, 0.8f, 0.0f}, level);
    slopes.maxRuggedness = std::clamp(settings_.erosion, slopes.minRuggedness, 1.0f);
    return slopes;
}

float Geology::halfWidth(float flow) const {
    // Hydraulic geometry: a channel's width grows with the square root of its discharge.
    constexpr float narrowest = 1.1f;      // Metres.
    constexpr float perRootOfFlow = 4.2f;  // Metres.
    const auto networkScale = static_cast<float>(std::sqrt(std::min(rootSpacing_ / usualSpacing, 1.5)));
    return narrowest + settings_.rivers * networkScale * perRootOfFlow * std::sqrt(flow);
}

float Geology::floorWidth(float flow, float uplift) const {
    if (flow == 0) return 0;
    // The floor of an unconfined valley widens with the fourth root of the flow.
    const float unconfined =
        static_cast<float>(rootSpacing_) * 0.026f * std::sqrt(std::sqrt(flow)) * (0.5f + 0.9f * settings_.valleys);
    const float ice = glaciationOfValley(settings_, uplift);
    // Where erosion is simulated, a mountain river runs in a narrow valley unless ice has widened it.
    const float narrowed = 1 - 0.8f * weatheringShare() * smoothstep(0.1f, 0.6f, uplift);
    // A flow below 1 marks a side stream. Its floor is narrower, and only ice widens it in high mountains.
    const float sideStreamShare = 0.45f * std::max(0.0f, 1 - uplift);
    return halfWidth(flow) + unconfined * ((flow < 1 ? sideStreamShare : narrowed) + ice * 0.7f);
}

/// Steeper mountains and longer links both make a trunk river climb higher.
float Geology::trunkHeightScale() const {
    return std::clamp(steepness_ + 0.25f, 0.25f, 1.3f) * static_cast<float>(std::sqrt(rootSpacing_ / usualSpacing));
}

}  // namespace ridgeline::terrain
