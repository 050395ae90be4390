#include "ui/panel/panel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/text.hpp"
#include "terrain/recipe/edits.hpp"
#include "terrain/recipe/idle_parameters.hpp"
#include "terrain/recipe/parameters.hpp"
#include "ui/panel/counters.hpp"
#include "ui/panel/edit_form.hpp"
#include "ui/screens/photo_screen.hpp"
#include "ui/screens/settings_screen.hpp"
#include "ui/widgets/text_drawing.hpp"

namespace ridgeline::ui {
namespace {

constexpr float secondColumnEms = 10.5f;

void showResettable(Form& form, const terrain::Parameter& parameter, world::World& world, const Recipe& preset) {
    Recipe& recipe = world.recipe;
    // Why the parameter has little or no effect in this world, or empty if it has its whole effect.
    const std::string idle = terrain::idleWords(recipe, parameter.key, world.heightmap != nullptr);
    std::string help = fmt::format("{}.\n{}. Delete resets it.", parameter.meaning, terrain::acceptedValues(parameter));
    if (!idle.empty()) help += fmt::format("\nIt {}.", idle);
    constexpr float resetButtonEms = 3.6f;
    constexpr float greyedOpacity = 0.4f;
    // A greyed slider still moves, so that it can be set for later.
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, ImGui::GetStyle().Alpha * (idle.empty() ? 1 : greyedOpacity));
    showParameter(form, {.name = parameter.key, .help = help, .spareEms = resetButtonEms}, parameter, recipe);
    ImGui::PopStyleVar();
    ImGui::PushID(parameter.key.data(), parameter.key.data() + parameter.key.size());
    ImGui::BeginDisabled(recipe.get(parameter.key) == preset.get(parameter.key));
    if (ImGui::Button("Reset") || form.keyPressed(input::Action::erase))
        recipe.set(parameter.key, preset.get(parameter.key));
    ImGui::EndDisabled();
    ImGui::PopID();
    tooltip("Back to " + preset.getText(parameter.key));
}

/// Returns the recipe that Reset goes back to: the preset's values, suited to any heightmap, with the world's edits.
Recipe presetOf(const world::World& world) {
    Recipe recipe = Recipe::fromSeed(world.recipe.seed(), world.preset);
    if (world.heightmap) world.heightmap->adaptRecipe(recipe);
    RecipeAccess::setEdits(recipe, RecipeAccess::editsOf(world.recipe));
    return recipe;
}

void showGlobe(Form& form, UiState& ui, const game::GameState& game) {
    const importer::Globe* globe = world::globeOf(game.world());
    if (globe == nullptr) return;
    if (const std::optional<importer::LatLon> where = globe->latLonAt(game.here())) text(where->text());
    bool invented = !game.world().heightmap->isRealMap;
    if (form.toggle({"Invented places", "Names, beacons and wonders, which the real land does not have"}, invented))
        ui.send(game::commands::ChangeWorld{world::withInventedPlaces(game.world(), invented)});
    const gps::Walk* walk = game.local().walkGuide.walk();
    if (walk == nullptr) return;
    dimText(walk->summary());
    if (form.button({"Put the track away"})) ui.send(game::commands::ShowWalk{});
}

void showRecipe(Form& form, UiState& ui, const game::GameState& game) {
    world::World world = game.world();
    std::vector<std::string> presets = Recipe::presets();
    std::ranges::stable_partition(presets, [](const std::string& name) { return name == world::firstPreset; });
    const std::vector<std::string_view> names{presets.begin(), presets.end()};
    std::size_t chosen = indexAmong(world.preset, presets, "preset");
    if (form.choice({"Preset", "Sets every slider, and goes to the new land's start"}, chosen, names)) {
        world.preset = presets[chosen];
        world.recipe = presetOf(world);
        ui.send(game::commands::ChangeWorld{.world = world, .goToStart = true});
    }
    if (world.heightmap) dimText(world.heightmap->source.path.filename().string() + ": " + world.heightmap->summary);
    showGlobe(form, ui, game);
    const Recipe preset = presetOf(world);
    std::string_view group;
    bool open = false;
    for (const terrain::Parameter& parameter : terrain::parameters()) {
        if (parameter.group != group) open = form.heading(parameter.group, /*openAtFirst=*/group.empty());
        group = parameter.group;
        if (!open) continue;
        const double before = world.recipe.get(parameter.key);
        showResettable(form, parameter, world, preset);
        const double after = world.recipe.get(parameter.key);
        if (after != before) ui.send(game::commands::SetParameter{std::string{parameter.key}, after});
    }
}

void showHistory(Form& form, UiState& ui, const game::UndoHistory& history) {
    if (form.button({"Undo", "The last change to the world. Ctrl+Z"}, history.canUndo()))
        ui.send(game::commands::Undo{});
    ImGui::SameLine();
    if (form.button({"Redo", "Ctrl+Y"}, history.canRedo())) ui.send(game::commands::Redo{});
}

void showClock(Form& form, UiState& ui, const game::Environment& environment) {
    showSkyRows(form, ui, environment);
    bool runs = environment.clockRuns;
    form.toggle({"The sun moves", "A day takes 30 minutes"}, runs);
    if (runs != environment.clockRuns) ui.send(game::commands::RunClock{runs});
}

void showView(Form& form, render::GraphicsSettings& graphics, game::Settings& settings) {
    showQuality(form, graphics, settings);
    const SliderRange distances{
        .low = stream::minViewDistance, .high = stream::maxViewDistance, .step = logarithmicStep, .format = "%.0f m"};
    form.slider({"View distance", "How far the land is drawn"}, graphics.layout.viewDistance, distances);
    for (std::size_t i = 0; i < render::effectNames.size(); ++i) {
        bool shown = !graphics.style.switchedOff[i];
        if (i % 2 == 1) ImGui::SameLine(ems(secondColumnEms));
        form.toggle({render::effectNames[i].shown}, shown);
        graphics.style.switchedOff[i] = !shown;
    }
}

void showStreaming(Form& form, render::GraphicsSettings& graphics) {
    stream::Layout& layout = graphics.layout;
    form.slider({"Load radius", "Chunks are built within this many chunks, on every level"}, layout.loadRadius,
                {.low = stream::minLoadRadius, .high = stream::maxLoadRadius, .step = 0.25, .format = "%.2f"});
    const double nearestUnload = layout.loadRadius + stream::minUnloadMargin;
    layout.unloadRadius = std::max(layout.unloadRadius, nearestUnload);
    form.slider({"Unload radius", "Chunks beyond this many chunks are dropped"}, layout.unloadRadius,
                {.low = nearestUnload, .high = stream::maxLoadRadius + 2, .step = 0.25, .format = "%.2f"});
    auto cells = static_cast<std::size_t>(std::countr_zero(static_cast<unsigned>(layout.cells / 16)));
    form.choice({"Cells a chunk", "Along a chunk's side. It changes no height"}, cells,
                std::array<std::string_view, 4>{"16", "32", "64", "128"});
    layout.cells = 16 << cells;

    double megabytes = static_cast<double>(graphics.budget.uploadBytes) / 1e6;
    if (form.slider({"Build budget", "The most that is uploaded in one frame"}, megabytes,
                    {.low = 0.25, .high = 32, .step = logarithmicStep, .format = "%.2f MB"})) {
        graphics.budget.uploadBytes = static_cast<std::size_t>(megabytes * 1e6);
    }
    auto spare = static_cast<double>(graphics.budget.poolSize);
    form.slider({"Pool size", "Spare buffers kept for chunks to come; the rest are freed"}, spare,
                {.low = 0, .high = 1000, .step = 10, .format = "%.0f"});
    graphics.budget.poolSize = static_cast<std::size_t>(spare);

    form.toggle({"Tint chunks", "A chessboard, on every level"}, graphics.style.tintChunks);
    ImGui::SameLine(ems(secondColumnEms));
    form.toggle({"Colour by level", "Each level of detail has its own colour"}, graphics.style.tintLevels);
    form.toggle({"Wireframe", "The land's triangles"}, graphics.style.wireframe);
    ImGui::SameLine(ems(secondColumnEms));
    form.toggle({"Freeze culling", "Keeps what is drawn now, so that you can turn and see what is not"},
                graphics.frozenCulling);
}

}  // namespace

void Panel::show(UiState& ui, const Status& status, std::optional<input::Action> menuKey) {
    const float margin = ems(0.7f);
    ImGui::SetNextWindowPos({margin, margin});
    ImGui::SetNextWindowSizeConstraints({ems(22), 0}, {ems(22), std::max(ems(4), displaySize().y - 2 * margin)});
    beginWindow("Panel", ImGuiWindowFlags_AlwaysAutoResize);
    if (ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
        ImGui::IsMouseClicked(ImGuiMouseButton_Left))
        ui.panelOnTop = true;
    if (!ui.panelHasKeys()) form_.hideRing();
    form_.begin(menuKey);
    ImGui::TextColored(accent, "RIDGELINE");
    ImGui::SameLine(ems(nameColumnEms));
    const std::string rate = status.frameSeconds ? fmt::format("{:.0f} frames a second", 1 / *status.frameSeconds) : "";
    const std::string hiding = status.onScreenControls ? "" : status.label(input::Action::panel) + " hides";
    ImGui::TextDisabled("%s%s%s", rate.c_str(), rate.empty() || hiding.empty() ? "" : "  ·  ", hiding.c_str());

    std::uint64_t seed = status.game->world().recipe.seed();
    std::string word = status.game->seedWord();
    constexpr float buttonsEms = 6.2f;
    // `word` is what the seed was typed as.
    if (seed_.show(form_, buttonsEms, seed, word) || word != status.game->seedWord())
        ui.send(game::commands::SetSeed{seed, word});
    ImGui::SameLine();
    if (form_.button({"Copy", "Puts the seed on the clipboard"})) ImGui::SetClipboardText(seed_.typed().c_str());
    showRecipe(form_, ui, *status.game);
    showHistory(form_, ui, status.game->local().history);
    ImGui::SameLine(ems(nameColumnEms) + ems(0.6f));
    showCode(form_, ui, status);
    if (form_.heading("Save and open")) worlds_.show(form_, ui, status);
    exports_.show(form_, ui, status);
    if (form_.heading("Shape by hand")) showEditing(form_, ui, status);
    if (form_.heading("Find a seed")) finds_.show(form_, ui, status);
    render::GraphicsSettings graphics = *status.graphics;
    game::Settings settings = status.game->settings();
    if (form_.heading("View")) {
        showClock(form_, ui, status.game->environment());
        showView(form_, graphics, settings);
    }
    if (form_.heading("Streaming")) showStreaming(form_, graphics);
    sendChanges(ui, status, graphics, settings);
    if (form_.heading("Counters")) showCounters(form_, status);
    form_.end();
    ImGui::End();
}

}  // namespace ridgeline::ui
