#include "game/journey/mountain.hpp"

#include "terrain/features/horn_plan.hpp"

namespace ridgeline::game {

std::vector<Feature> featuresRaising(const Place& mountain, int grade) {
    constexpr double peakRadius = 3800;  // Metres.
    // The peak's top is hidden in the horn, just above its foot.
    const double peakTop = double{mountain.height} - 0.9 * summitClimbOf(grade);
    const std::vector<FeaturePoint> middle{{mountain.x, mountain.z}};
    return {{.kind = FeatureKind::peak, .points = middle, .radius = peakRadius, .height = peakTop},
            {.kind = FeatureKind::horn,
             .points = middle,
             .radius = std::round(summitClimbOf(grade) / double{terrain::hornRisePerRadius}),
             .height = mountain.height,
             .name = mountain.name}};
}

models::Sunshine sunshineOn(const Journey& journey, const Environment& environment) {
    constexpr double lossPerGrade = 0.025;
    const double cloudShade = 0.3 * glm::smoothstep(0.3, 0.9, environment.weather.cloud);
    const double share = (1 - cloudShade) * (1 - 0.2 * environment.weather.fog) * (1 - lossPerGrade * journey.grade) *
                         (1 - environment.overcast);
    const Place& summit = journey.mountain;
    return models::Sunlight{environment.sun() * share,
                            {summit.x, double{summit.height} - summitClimbOf(journey.grade), summit.z}};
}

}  // namespace ridgeline::game
