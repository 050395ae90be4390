#include "ui/panel/edit_form.hpp"

#include <fmt/format.h>

#include "core/assert.hpp"
#include "terrain/recipe/edits.hpp"
#include "terrain/recipe/feature_kinds.hpp"
#include "ui/widgets/text_drawing.hpp"

namespace ridgeline::ui {
namespace {

void showBrush(Form& form, UiState& ui, const game::BrushSettings& before) {
    game::BrushSettings brush = before;
    std::vector<std::string_view> names{"none"};
    names.insert(names.end(), terrain::brushNames.begin(), terrain::brushNames.end());
    std::size_t chosen = brush.brush ? static_cast<std::size_t>(*brush.brush) + 1 : 0;
    form.choice({"Brush", "The left button paints, and the right looks around"}, chosen, names);
    brush = brush.withBrush(chosen == 0 ? std::nullopt : std::optional{static_cast<Brush>(chosen - 1)});
    showBrushSize(form, brush);
    if (brush != before) ui.send(game::commands::SetBrush{brush});
}

/// Shows one toggle that sets these parameters to the given values, or to 0. It is on while the first is above 0.
void showParameterToggle(Form& form, UiState& ui, const Recipe& recipe, const Row& row,
                         std::initializer_list<std::pair<const char*, double>> values) {
    RIDGELINE_ASSERT(values.size() > 0);
    bool on = recipe.get(values.begin()->first) > 0;
    if (!form.toggle(row, on)) return;
    for (const auto& [key, value] : values) ui.send(game::commands::SetParameter{key, on ? value : 0});
}

}  // namespace

void showBrushSize(Form& form, game::BrushSettings& brush) {
    const terrain::BrushRadii radii = terrain::radiiOf(brush.brush.value_or(Brush::raise));
    const SliderRange range{.low = radii.least, .high = radii.most, .step = logarithmicStep, .format = "%.1f m"};
    if (form.slider({"Size", "Its radius"}, brush.radius, range)) brush = brush.withRadius(brush.radius);
    if (form.slider({"Strength"}, brush.strength, {.low = 0.01, .high = 1, .step = 0.05, .format = "%.2f"}))
        brush.strength = std::round(brush.strength * 100) / 100;
}

void showEditing(Form& form, UiState& ui, const Status& status) {
    showBrush(form, ui, status.game->local().sculptor.settings);
    const terrain::Edits& edits = RecipeAccess::editsOf(status.game->world().recipe);
    ImGui::SetCursorPosX(ems(nameColumnEms));
    if (form.button({"Place features", "Peaks, lakes, rivers, villages and more, on the map"})) {
        if (ui.screen != Screen::map) ui.toggle(Screen::map, status.here());
        ui.features.choose(std::nullopt);
    }
    ImGui::SameLine();
    if (form.button({"Clear all", "The edited world stays in your list"}, !edits.empty())) {
        world::World plain = status.game->world();
        plain.recipe.clearEdits();
        ui.send(game::commands::ChangeWorld{plain});
    }
    dimText(fmt::format("Features: {} of {}. Dabs: {} of {}.", edits.features->size(), mostFeatures, edits.dabs.size(),
                        mostDabs));
}

void showHeightmapOffer(Form& form, UiState& ui, const Status& status) {
    const Recipe& recipe = status.game->world().recipe;
    const Recipe usual;
    ImGui::SetNextWindowPos({displaySize().x - ems(0.7f), ems(4.2f)}, ImGuiCond_Always, /*pivot=*/{1, 0});
    beginWindow("offer", ImGuiWindowFlags_AlwaysAutoResize);
    // It is given no key, so only the mouse works it.
    form.begin(std::nullopt);
    text("Add to these heights?");
    showParameterToggle(form, ui, recipe, {"Erode into mountains", "For a painted sketch. The key reshape"},
                        {{"reshape", 1}});
    showParameterToggle(form, ui, recipe, {"Rivers and lakes", "The key drain"}, {{"drain", 1}});
    showParameterToggle(form, ui, recipe, {"Eroded detail", "The key weathering"}, {{"weathering", 1}});
    showParameterToggle(form, ui, recipe, {"Villages and roads", "They level the ground under them"},
                        {{"villages", usual.get("villages")}, {"roads", usual.get("roads")}});
    if (form.button({"Done"})) ui.offersDrainage = false;
    form.end();
    ImGui::End();
}

}  // namespace ridgeline::ui
