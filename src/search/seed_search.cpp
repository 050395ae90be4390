#include "search/seed_search.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>

#include "map/map_paint.hpp"

namespace ridgeline::search {
namespace {

/// A coarse grid misses the very top, and miscounts a shore. A seed that fails the coarse test by less than this
/// tolerance is still measured exactly.
double coarseToleranceOf(const Condition& condition) {
    constexpr double areaShareTolerance = 0.01;
    constexpr double peakRelativeTolerance = 0.04;
    if (condition.measure.kind != Measure::Kind::peak) return areaShareTolerance;
    return condition.above ? peakRelativeTolerance * std::abs(condition.bound) : 0;
}

/// Measures a recipe's land coarsely, and then exactly. Returns nothing if a condition fails, or once `enough` is set.
std::optional<Find> testSeed(const Recipe& recipe, const Query& query, const std::atomic<bool>& enough) {
    const Terrain terrain{recipe};
    LandStatistics coarse{terrain, query.circle, LandStatistics::Detail::coarse};
    for (const Condition& condition : query.conditions) {
        if (condition.measure.kind == Measure::Kind::places) continue;
        if (!condition.holds(coarse.valueOf(condition.measure), coarseToleranceOf(condition))) return std::nullopt;
    }
    LandStatistics exact{terrain, query.circle, LandStatistics::Detail::exact};
    Find find{recipe.seed()};
    for (const Condition& condition : query.conditions) {
        if (enough) return std::nullopt;
        const std::pair measured{condition.measure, exact.valueOf(condition.measure)};
        if (!condition.holds(measured.second)) return std::nullopt;
        if (std::ranges::count(find.values, measured) == 0) find.values.push_back(measured);
    }
    if (query.wantsPictures) {
        const double metresPerPixel = 2 * query.circle.radius / (picturePixels - 1);
        const raster::Area area{query.circle.centre, metresPerPixel, picturePixels};
        find.picture = map::paintMap(terrain, area, /*band=*/{0, picturePixels}, /*look=*/{}).colours;
    }
    return find;
}

}  // namespace

int findSeeds(const Recipe& recipe, const Query& query, const jobs::JobContext& context,
              const std::function<void(Find)>& found) {
    // This area exists only to throw if the circle, with a tenth to spare, reaches outside the world.
    raster::Area{query.circle.centre, /*cell=*/query.circle.radius * 1.1, /*pixels=*/3}.check();
    constexpr int seedsPerBatch = 1024;
    // Results arrive in order, so many seeds are queued. Otherwise one slow seed would leave the other threads idle.
    jobs::JobContext deepQueue = context;
    deepQueue.threads *= 16;
    std::atomic<bool> enough = false;
    int finds = 0;
    int seedsTried = 0;
    deepQueue.progress = [&](double) {
        context.report(
            std::max(static_cast<double>(seedsTried) / query.maxSeeds, static_cast<double>(finds) / query.maxFinds));
    };
    const auto deliver = [&](const std::optional<Find>& find) {
        if (enough) return;
        ++seedsTried;
        if (find) found(*find);
        enough = find && ++finds == query.maxFinds;
    };
    for (int first = 0; first < query.maxSeeds && !enough; first += seedsPerBatch) {
        const int batchSize = std::min(seedsPerBatch, query.maxSeeds - first);
        jobs::inOrder(batchSize, deepQueue, [&](int index, const jobs::CancelToken&) {
            const std::uint64_t seed = query.firstSeed + static_cast<std::uint64_t>(first + index);
            return [&, find = enough ? std::nullopt : testSeed(Recipe{recipe}.setSeed(seed), query, enough)] {
                deliver(find);
            };
        });
    }
    return seedsTried;
}

std::string valuesText(const Find& find) {
    std::string text;
    for (const auto& [measure, value] : find.values)
        text += fmt::format("{}{} {}", text.empty() ? "" : ", ", measure.name(), measure.text(value));
    return text;
}

}  // namespace ridgeline::search
