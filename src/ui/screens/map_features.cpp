#include "ui/screens/map_features.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/hash.hpp"
#include "core/text.hpp"
#include "terrain/recipe/feature_kinds.hpp"
#include "ui/panel/edit_form.hpp"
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
        if (feature.points.size() > 1 || terrain::needsPoints(feature.kind)) {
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
    drawText(projection.toScreen(placeOf(feature.points.front())) - glm::vec2{0, ems(0.6f)},
             feature.name.empty() ? nameOf(feature.kind) : feature.name,
             {.colour = colour, .pivot = {0.5f, 1}, .halo = faded(slate, 0.7f)});
}

std::string_view guidanceFor(const FeatureTool& tool) {
    if (!tool.placing) return "Choose what to place, or drag a handle.";
    if (*tool.placing == FeatureKind::river || *tool.placing == FeatureKind::valley)
        return "Click its way downstream, and the last point twice.";
    if (terrain::rulesOf(*tool.placing).isLine) return "Click along its way, and the last point twice.";
    return tool.isDrawn() ? "Click round its outline, and the last point twice." : "Click where it should be.";
}

void sendIfChanged(UiState& ui, const game::GameState& game, std::size_t index, const Feature& feature) {
    if (feature != game.world().recipe.features()[index] && isValid(feature))
        ui.send(game::commands::PutFeature{feature, game.document().contents().features[index]});
}

}  // namespace

void MapFeatures::grab(UiState& ui, const Status& status, const Projection& projection, glm::vec2 pointer) {
    FeatureTool& tool = ui.features;
    if (!tool.on || tool.placing || ui.paintsOnMap(*status.game)) return;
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
        if (tool.selected == i && features[i].points.size() == 1)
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
        if (tool.selected == i && features[i].points.size() == 1)
            drawHandle(projection.toScreen(rimOf(features[i])), amber, /*size=*/0.22f);
    }
    if (ui.paintsOnMap(*status.game)) {
        const auto radius =
            static_cast<float>(status.game->local().sculptor.settings.radius / projection.metresPerUnit);
        ImGui::GetWindowDrawList()->AddCircle(im(projection.toScreen(ui.map.cursor())), radius, amber,
                                              /*num_segments=*/64, ems(0.1f));
    }
    if (!tool.placing) return;
    Feature preview{*tool.placing, tool.line};
    preview.points.push_back({ui.map.cursor().x, ui.map.cursor().y});
    drawFeature(preview, projection, amber);
}

void MapFeatures::showName(std::size_t index, Feature& feature) {
    if (std::pair shown{index, feature.name}; shown != named_) {
        named_ = std::move(shown);
        typedName_ = feature.name;
    }
    if (form_.field({"Name", "Enter takes it"}, typedName_)) feature.name = trimmed(typedName_);
}

void MapFeatures::showSelected(UiState& ui, const Status& status, std::size_t index) {
    Feature feature = status.game->world().recipe.features()[index];
    const terrain::FeatureRules& rules = terrain::rulesOf(feature.kind);
    caption(rules.name);
    double radius = terrain::radiusOf(feature);
    const SliderRange radii{
        .low = rules.leastRadius, .high = rules.mostRadius, .step = logarithmicStep, .format = "%.0f m"};
    if (rules.mostRadius > 0 && !terrain::isOutline(feature) &&
        form_.slider({"Radius", rules.isLine ? "Half its width" : ""}, radius, radii))
        feature.radius = std::clamp(std::round(radius), rules.leastRadius, rules.mostRadius);
    bool heightIsSet = feature.height.has_value();
    if (rules.hasHeight && form_.toggle({"Choose its height", "Otherwise the ground decides"}, heightIsSet)) {
        const double ground = status.terrain->heightAt(feature.points[0].x, feature.points[0].z);
        // A range's first point is at its foot.
        constexpr double rangeRise = 800;  // Metres.
        feature.height = heightIsSet
                             ? std::optional{std::round(ground + (feature.kind == FeatureKind::range ? rangeRise : 0))}
                             : std::nullopt;
    }
    double height = feature.height.value_or(0);
    if (feature.height && form_.slider({"Height"}, height, {.low = -200, .high = 4000, .step = 10, .format = "%.0f m"}))
        feature.height = std::round(height);
    const auto usualProfile = static_cast<std::size_t>(feature.profile.value_or(ValleyProfile::v));
    std::size_t profile = usualProfile;
    const std::vector<std::string_view> profiles{terrain::valleyProfileNames.begin(),
                                                 terrain::valleyProfileNames.end()};
    if (feature.kind == FeatureKind::valley)
        form_.choice({"Profile", "Cut by a river, by ice, or through hard rock"}, profile, profiles);
    if (profile != usualProfile) feature.profile = static_cast<ValleyProfile>(profile);
    if (feature.kind == FeatureKind::road)
        form_.toggle({"Find its own way", "With switchbacks, where it is steep"}, feature.route);
    showName(index, feature);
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
    ImGui::SetNextWindowSizeConstraints({ems(19), 0}, {ems(19), std::max(ems(4), displaySize().y - top - ems(3.5f))});
    beginWindow("features", ImGuiWindowFlags_AlwaysAutoResize);
    // No key, so only the mouse works it.
    form_.begin(std::nullopt, /*nameEms=*/5);
    constexpr std::size_t buttonsPerRow = 4;
    for (std::size_t i = 0; i < terrain::featureRules.size(); ++i) {
        const auto kind = static_cast<FeatureKind>(i);
        if (i % buttonsPerRow != 0) ImGui::SameLine();
        if (toggleButton(nameOf(kind), tool.placing == kind, /*width=*/4))
            tool.choose(tool.placing == kind ? std::nullopt : std::optional{kind});
    }
    const game::BrushSettings& held = status.game->local().sculptor.settings;
    game::BrushSettings brush = held;
    const bool paints = ui.paintsOnMap(*status.game);
    if (toggleButton("paint mountains", paints)) {
        tool.choose(std::nullopt);
        brush = brush.withBrush(paints ? std::nullopt : std::optional{Brush::mountain});
    }
    if (tool.placing == FeatureKind::lake && form_.toggle({"Draw its outline"}, tool.drawsOutline)) tool.line.clear();
    if (paints) {
        showBrushSize(form_, brush);
        dimText("Drag to paint. Linger to build higher.");
    } else if (tool.selected && *tool.selected < status.game->world().recipe.features().size()) {
        showSelected(ui, status, *tool.selected);
    } else {
        dimText(guidanceFor(tool));
    }
    if (brush != held) ui.send(game::commands::SetBrush{brush});
    form_.end();
    ImGui::End();
}

}  // namespace ridgeline::ui
