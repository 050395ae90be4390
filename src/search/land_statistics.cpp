#include "search/land_statistics.hpp"

#include <algorithm>
#include <glm/glm.hpp>
#include <limits>

#include "terrain/places/place_index.hpp"
#include "terrain/sampling/coarse_erosion_view.hpp"

namespace ridgeline::search {

using terrain::Channel;

LandStatistics::LandStatistics(const Terrain& terrain, const Circle& circle, Detail detail)
    : terrain_(detail == Detail::exact ? terrain : terrain::withoutEarthworks(terrain)),
      circle_(circle),
      detail_(detail),
      samplesAcross_(detail == Detail::exact ? 129 : 33) {}

std::vector<LandStatistics::Sample> LandStatistics::samplesAbout(const terrain::HeightSource& land, glm::dvec2 middle,
                                                                 double step, int across, bool regions) const {
    const glm::dvec2 corner = middle - step * (across - 1) / 2;
    const Grid grid{corner.x, corner.y, step, across, across};
    std::vector<float> heights(grid.count());
    std::vector<float> water(grid.count());
    std::vector<float> region(grid.count());
    terrain::Planes planes{};
    planes[Channel::height] = heights.data();
    planes[Channel::water] = water.data();
    if (regions) planes[Channel::region] = region.data();
    const double finestDetailMetres = detail_ == Detail::exact ? 0 : step;  // 0 is full detail.
    terrain::sampleGrid(land, grid, finestDetailMetres, planes);
    std::vector<Sample> samples;
    const auto columns = static_cast<std::size_t>(across);
    for (std::size_t i = 0; i < heights.size(); ++i) {
        const glm::dvec2 place = corner + glm::dvec2{i % columns, i / columns} * step;
        if (glm::distance(place, circle_.centre) <= circle_.radius)
            samples.push_back({place, heights[i], water[i] <= heights[i], static_cast<std::size_t>(region[i])});
    }
    return samples;
}

std::vector<LandStatistics::Sample> LandStatistics::highestSamples(std::size_t count) const {
    // Roads and the finest erosion cost the most and move the ground little, so they are worked out only near the top.
    constexpr float mostMoved = 25;  // Metres.
    const Terrain unbuilt = terrain::withoutEarthworks(terrain_);
    std::vector<Sample> samples = samplesAbout(terrain::CoarseErosionView{*terrain::landOf(unbuilt).ground},
                                               circle_.centre, step(), samplesAcross_, /*regions=*/false);
    const float lowest = std::ranges::max(samples, {}, &Sample::height).height - 2 * mostMoved;
    std::vector<Sample> byHeight = samples;
    std::ranges::stable_sort(byHeight, std::greater{}, &Sample::height);
    std::erase_if(samples,
                  [&](const Sample& sample) { return sample.height < std::min(lowest, byHeight[count].height); });
    for (Sample& sample : samples)
        sample.height =
            terrain::samplePoint(*terrain::landOf(terrain_).ground, sample.place.x, sample.place.y)[Channel::height];
    std::ranges::stable_sort(samples, std::greater{}, &Sample::height);
    samples.resize(count);
    return samples;
}

double LandStatistics::peak() const {
    // The highest samples are refined on grids that are each four times finer, until the step is at most a metre.
    constexpr std::size_t summitCandidates = 12;
    constexpr int refineAcross = 9;  // Samples: one of the previous grid's steps each way.
    const terrain::HeightSource& land = *terrain::landOf(terrain_).ground;
    float highest = std::numeric_limits<float>::lowest();
    for (Sample top : highestSamples(summitCandidates)) {
        for (int quartering = 1; step() > std::ldexp(1, 2 * quartering - 2); ++quartering) {
            const double finerStep = std::ldexp(step(), -2 * quartering);
            for (const Sample& near : samplesAbout(land, top.place, finerStep, refineAcross, /*regions=*/false))
                top = near.height > top.height ? near : top;
        }
        highest = std::max(highest, top.height);
    }
    return highest;
}

double LandStatistics::valueOf(const Measure& measure) {
    if (measure.kind == Measure::Kind::places) {
        const Box box = Box::around({circle_.centre.x, circle_.centre.y}, circle_.radius);
        return static_cast<double>(std::ranges::count_if(
            terrain::placesIn(terrain_, box, {static_cast<PlaceKind>(measure.which)}),
            [&](const Place& place) { return glm::distance({place.x, place.z}, circle_.centre) <= circle_.radius; }));
    }
    if (measure.kind == Measure::Kind::peak && detail_ == Detail::exact) return peak();
    const bool regional = measure.kind == Measure::Kind::region;
    if (samples_.empty() || (regional && !hasRegions_)) {
        samples_ = samplesAbout(*terrain::landOf(terrain_).ground, circle_.centre, step(), samplesAcross_, regional);
        hasRegions_ = regional;
    }
    if (measure.kind == Measure::Kind::peak) return std::ranges::max(samples_, {}, &Sample::height).height;
    const auto counted = std::ranges::count_if(
        samples_, [&](const Sample& sample) { return sample.dry && (!regional || sample.region == measure.which); });
    return static_cast<double>(counted) / static_cast<double>(samples_.size());
}

}  // namespace ridgeline::search
