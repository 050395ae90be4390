#include "ui/feature_tool.hpp"

#include <glm/glm.hpp>
#include <utility>

#include "terrain/recipe/feature_kinds.hpp"

namespace ridgeline::ui {

void FeatureTool::choose(std::optional<FeatureKind> kind) { *this = {.on = true, .placing = kind}; }

bool FeatureTool::isDrawn() const { return placing && (terrain::needsPoints(*placing) || drawsOutline); }

void FeatureTool::cycle() {
    const std::size_t next = placing ? static_cast<std::size_t>(*placing) + 1 : 0;
    choose(on && next < terrain::featureRules.size() ? std::optional{static_cast<FeatureKind>(next)} : std::nullopt);
}

std::optional<game::GameCommand> FeatureTool::put(glm::dvec2 place, double near, const game::WorldDocument& document) {
    if (!placing) return std::nullopt;
    if (!line.empty() && glm::distance(place, {line.back().x, line.back().z}) < near) return finish(document);
    // Adding 0.0 turns -0 into 0.
    line.push_back({std::round(place.x) + 0.0, std::round(place.y) + 0.0});
    const bool goesOn = isDrawn() && line.size() < mostFeaturePoints;
    return goesOn ? std::nullopt : finish(document);
}

std::optional<game::GameCommand> FeatureTool::finish(const game::WorldDocument& document) {
    if (!placing) return std::nullopt;
    const std::size_t fewestPoints = terrain::rulesOf(*placing).isLine ? 2 : (isDrawn() ? 3 : 1);
    if (line.size() < fewestPoints) return std::nullopt;
    const Feature feature{*placing, line};
    choose(std::nullopt);
    // The index that the new feature will have.
    selected = document.contents().features.size();
    return game::commands::PutFeature{feature};
}

std::optional<game::GameCommand> FeatureTool::erase(const game::WorldDocument& document) {
    if (!line.empty()) line.pop_back();
    const std::vector<game::EditId>& ids = document.contents().features;
    const std::size_t index = std::exchange(selected, std::nullopt).value_or(ids.size());
    if (index >= ids.size()) return std::nullopt;
    return game::commands::RemoveFeature{ids[index]};
}

bool FeatureTool::close() {
    if (!placing) return std::exchange(*this, {}).on;
    choose(std::nullopt);
    return true;
}

}  // namespace ridgeline::ui
