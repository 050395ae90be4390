#include "ui/screens/map_features.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/hash.hpp"
#include "terrain/recipe/feature_kinds.hpp"
#include "ui/widgets/text_drawing.hpp"

namespace ridgeline::ui {
namespace {

constexpr ImU32 impossibleInk = IM_COL32(255, 96, 80, 255);

glm::dvec2 placeOf(const FeaturePoint& point) { return {point.x, point.z}; }

/// Where the handle of its size is.
glm::dvec2 rimOf(const Feature& feature) {
    return placeOf(feature.points.front()) + glm::dvec2{terrain::radiusOf(feature), 0};
}

bool isValid(const Feature& feature) {
    try {
        terrain::requireValid(feature);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

void drawHandle(glm::vec2 point, ImU32 colour, float size = 0.33f) {
    ImGui::GetWindowDrawList()->AddCircleFilled(im(point), ems(size + 0.12f), faded(slate, 0.8f));
    ImGui::GetWindowDrawList()->AddCircleFilled(im(point), ems(size), colour);
}

void drawOutline(const Feature& feature, const Projection& projection, ImU32 colour) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    constexpr double shortestSegmentMetres = 20.0;
    constexpr double segmentScreenUnits = 8;
    const double segmentMetres = std::max(shortestSegmentMetres, segmentScreenUnits * projection.metresPerUnit);
    std::vector<ImVec2> path;
    for (const Vector point : terrain::lineOf(feature, segmentMetres))
        path.push_back(im(projection.toScreen({point.x, point.z})));
    const auto radius = static_cast<float>(terrain::radiusOf(feature) / projection.metresPerUnit);
    for (const auto& [ink, width] : {std::pair{faded(slate, 0.5f), ems(0.22f)}, {colour, ems(0.1f)}}) {
        if (terrain::rulesOf(feature.kind).isLine) {
            list.AddPolyline(path.data(), static_cast<int>(path.size()), ink, ImDrawFlags_None, width);
        } else {
            list.AddCircle(path.front(), radius, ink, /*num_segments=*/64, width);
        }
    }
}

void drawFeature(const Feature& feature, const Projection& projection, ImU32 colour) {
    constexpr double labelRoomUnits = 100;
    const double margin = terrain::radiusOf(feature) + labelRoomUnits * projection.metresPerUnit;
    Box bounds = Box::around(terrain::middleOf(feature), margin);
    for (const FeaturePoint& point : feature.points) bounds = bounds.joined(Box::around({point.x, point.z}, margin));
    const glm::dvec2 first = projection.toWorld({0, 0});
    const glm::dvec2 last = projection.toWorld(displaySize());
    if (!bounds.overlaps(Box::around({first.x, first.y}).joined(Box::around({last.x, last.y})))) return;
    drawOutline(feature, projection, colour);
    for (const FeaturePoint& point : feature.points) drawHandle(projection.toScreen(placeOf(point)), colour);
    drawText(projection.toScreen(placeOf(feature.points.front())) - glm::vec2{0, ems(0.6f)}, nameOf(feature.kind),
             {.colour = colour, .pivot = {0.5f, 1}, .halo = faded(slate, 0.7f)});
}

std::string_view guidanceFor(const FeatureTool& tool) {
    if (!tool.placing) return "Choose what to place, or drag a handle.";
    if (*tool.placing == FeatureKind::river) return "Click its way downstream, and the last point twice.";
    return terrain::rulesOf(*tool.placing).isLine ? "Click along its way, and the last point twice."
                                                  : "Click where it should be.";
}

void sendIfChanged(UiState& ui, const game::GameState& game, std::size_t index, const Feature& feature) {
    if (feature != game.world().recipe.features()[index] && isValid(feature))
        ui.send(game::commands::PutFeature{feature, game.document().contents().features[index]});
}

}  // namespace

void MapFeatures::grab(UiState& ui, const Status& status, const Projection& projection, glm::vec2 pointer) {
    FeatureTool& tool = ui.features;
    if (!tool.on || tool.placing) return;
    float nearest = ems(0.8f);
    const auto consider = [&](Handle handle, glm::dvec2 place) {
        const float distance = glm::distance(projection.toScreen(place), pointer);
        if (distance >= nearest) return;
        nearest = distance;
        handle.offset = place - projection.toWorld(pointer);
        held_ = handle;
    };
    const std::vector<Feature>& features = status.game->world().recipe.features();
    for (std::size_t i = 0; i < features.size(); ++i) {
        for (std::size_t point = 0; point < features[i].points.size(); ++point)
            consider({.feature = i, .point = point}, placeOf(features[i].points[point]));
        if (tool.selected == i && !terrain::rulesOf(features[i].kind).isLine)
            consider({.feature = i, .point = std::nullopt}, rimOf(features[i]));
    }
    if (held_) tool.selected = held_->feature;
}

void MapFeatures::drag(UiState& ui, const Status& status, glm::dvec2 place) const {
    const std::vector<Feature>& features = status.game->world().recipe.features();
    if (!held_ || held_->feature >= features.size()) return;
    Feature feature = features[held_->feature];
    // Adding 0.0 turns -0 into 0.
    place = glm::round(place + held_->offset) + 0.0;
    if (!held_->point) {
        const terrain::FeatureRules& rules = terrain::rulesOf(feature.kind);
        feature.radius = std::clamp(std::round(glm::distance(place, placeOf(feature.points.front()))),
                                    rules.leastRadius, rules.mostRadius);
    } else if (*held_->point < feature.points.size()) {
        feature.points[*held_->point] = {place.x, place.y};
    }
    sendIfChanged(ui, *status.game, held_->feature, feature);
}

void MapFeatures::checkFeatures(const Terrain& terrain, UiJobs& uiJobs) {
    if (checked_ && sameLand(*checked_, terrain)) return;
    uiJobs.request(hashOf(0, "features"), [this, terrain] {
        std::vector<std::string> problems;
        for (std::size_t i = 0; i < terrain.recipe().features().size(); ++i) problems.push_back(terrain.problemOf(i));
        return [this, terrain, problems] {
            checked_ = terrain;
            problems_ = problems;
        };
    });
}

std::string_view MapFeatures::problemOf(std::size_t feature) const {
    return feature < problems_.size() ? problems_[feature] : std::string_view{};
}

void MapFeatures::draw(const UiState& ui, const Status& status, const Projection& projection, UiJobs& uiJobs) {
    const FeatureTool& tool = ui.features;
    if (!held_) checkFeatures(*status.terrain, uiJobs);
    const std::vector<Feature>& features = status.game->world().recipe.features();
    if (problems_.size() != features.size()) problems_.clear();
    for (std::size_t i = 0; i < features.size(); ++i) {
        const ImU32 validColour = tool.selected == i ? amber : paper;
        drawFeature(features[i], projection, problemOf(i).empty() ? validColour : impossibleInk);
        if (tool.selected == i && !terrain::rulesOf(features[i].kind).isLine)
            drawHandle(projection.toScreen(rimOf(features[i])), amber, /*size=*/0.22f);
    }
    if (!tool.placing) return;
    Feature preview{*tool.placing, tool.line};
    preview.points.push_back({ui.map.cursor().x, ui.map.cursor().y});
    drawFeature(preview, projection, amber);
}

void MapFeatures::showSelected(UiState& ui, const Status& status, std::size_t index) {
    Feature feature = status.game->world().recipe.features()[index];
    const terrain::FeatureRules& rules = terrain::rulesOf(feature.kind);
    caption(rules.name);
    double radius = terrain::radiusOf(feature);
    const SliderRange radii{
        .low = rules.leastRadius, .high = rules.mostRadius, .step = logarithmicStep, .format = "%.0f m"};
    if (rules.mostRadius > 0 && form_.slider({"Radius", rules.isLine ? "Half its width" : ""}, radius, radii))
        feature.radius = std::clamp(std::round(radius), rules.leastRadius, rules.mostRadius);
    bool heightIsSet = feature.height.has_value();
    if (rules.hasHeight && form_.toggle({"Choose its height", "Otherwise the ground decides"}, heightIsSet)) {
        const double ground = status.terrain->heightAt(feature.points[0].x, feature.points[0].z);
        feature.height = heightIsSet ? std::optional{std::round(ground)} : std::nullopt;
    }
    double height = feature.height.value_or(0);
    if (feature.height && form_.slider({"Height"}, height, {.low = -200, .high = 4000, .step = 10, .format = "%.0f m"}))
        feature.height = std::round(height);
    sendIfChanged(ui, *status.game, index, feature);
    if (form_.button({"Delete", "Undo brings it back"})) ui.sendIfAny(ui.features.erase(status.game->document()));
    if (problemOf(index).empty()) return;
    ImGui::PushStyleColor(ImGuiCol_Text, errorColour);
    paragraph(fmt::format("It is left out, since {}.", problemOf(index)), ImGui::GetContentRegionAvail().x);
    ImGui::PopStyleColor();
}

void MapFeatures::showWindow(UiState& ui, const Status& status, float top) {
    FeatureTool& tool = ui.features;
    ImGui::SetNextWindowPos({displaySize().x - ems(0.7f), top}, ImGuiCond_Always, /*pivot=*/{1, 0});
    ImGui::SetNextWindowSize({ems(19), 0});
    beginWindow("features");
    // No key, so only the mouse works it.
    form_.begin(std::nullopt, /*nameEms=*/5);
    constexpr std::size_t buttonsPerRow = 4;
    for (std::size_t i = 0; i < terrain::featureRules.size(); ++i) {
        const auto kind = static_cast<FeatureKind>(i);
        if (i % buttonsPerRow != 0) ImGui::SameLine();
        if (toggleButton(nameOf(kind), tool.placing == kind, /*width=*/4))
            tool.choose(tool.placing == kind ? std::nullopt : std::optional{kind});
    }
    if (tool.selected && *tool.selected < status.game->world().recipe.features().size()) {
        showSelected(ui, status, *tool.selected);
    } else {
        dimText(guidanceFor(tool));
    }
    form_.end();
    ImGui::End();
}

}  // namespace ridgeline::ui
