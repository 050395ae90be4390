#include "ui/feature_tool.hpp"

#include <glm/glm.hpp>
#include <utility>

#include "terrain/recipe/feature_kinds.hpp"

namespace ridgeline::ui {

void FeatureTool::choose(std::optional<FeatureKind> kind) { *this = {.on = true, .placing = kind}; }

void FeatureTool::cycle() {
    const std::size_t next = placing ? static_cast<std::size_t>(*placing) + 1 : 0;
    choose(on && next < terrain::featureRules.size() ? std::optional{static_cast<FeatureKind>(next)} : std::nullopt);
}

std::optional<FeatureTool::Features> FeatureTool::put(glm::dvec2 place, double near, Features features) {
    if (!placing) return std::nullopt;
    if (!line.empty() && glm::distance(place, {line.back().x, line.back().z}) < near)
        return finish(std::move(features));
    line.push_back({std::round(place.x) + 0.0, std::round(place.y) + 0.0});
    const bool goesOn = terrain::rulesOf(*placing).isLine && line.size() < mostFeaturePoints;
    return goesOn ? std::nullopt : finish(std::move(features));
}

std::optional<FeatureTool::Features> FeatureTool::finish(Features features) {
    if (!placing || line.size() < (terrain::rulesOf(*placing).isLine ? 2U : 1U)) return std::nullopt;
    features.push_back({*placing, line});
    choose(std::nullopt);
    selected = features.size() - 1;
    return features;
}

std::optional<FeatureTool::Features> FeatureTool::erase(Features features) {
    if (!line.empty()) line.pop_back();
    const std::size_t index = std::exchange(selected, std::nullopt).value_or(features.size());
    if (index >= features.size()) return std::nullopt;
    features.erase(features.begin() + static_cast<std::ptrdiff_t>(index));
    return features;
}

bool FeatureTool::close() {
    if (!placing) return std::exchange(*this, {}).on;
    choose(std::nullopt);
    return true;
}

}  // namespace ridgeline::ui
