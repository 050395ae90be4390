#include "ui/screens/map_screen.hpp"

#include <fmt/format.h>

#include "core/hash.hpp"
#include "terrain/sampling/sampler.hpp"
#include "ui/hud/company_hud.hpp"
#include "ui/hud/hud.hpp"
#include "ui/widgets/distances.hpp"
#include "ui/widgets/map_symbols.hpp"
#include "ui/widgets/text_drawing.hpp"

namespace ridgeline::ui {
namespace {

using input::Action;

std::string describe(const Terrain& terrain, glm::dvec2 place) {
    const Water water = terrain.waterAt(place.x, place.y);
    const std::string height = fmt::format("{} m", std::lround(terrain.heightAt(place.x, place.y)));
    const auto channels = terrain::samplePoint(*terrain::landOf(terrain).ground, place.x, place.y, /*cover=*/true);
    const bool snowy = channels[terrain::Channel::snow] > 0.5f;
    const std::string_view region = nameOf(snowy ? Region::snow : terrain.regionAt(place.x, place.y));
    if (water.depth <= 0) return fmt::format("{}  ·  {}", height, region);
    return fmt::format("{}  ·  {}  ·  water {:.{}f} m deep", height, region, water.depth, water.depth < 10 ? 1 : 0);
}

void drawScaleBar(double scale) {
    const double metres = map::roundFigureAbove(scale * double{ems(4.5f)});
    const glm::vec2 start = layoutCursor() + glm::vec2{0, ems(0.8f)};
    const auto width = static_cast<float>(metres / scale);
    const std::array corners{im(start - glm::vec2{0, ems(0.45f)}), im(start), im(start + glm::vec2{width, 0}),
                             im(start + glm::vec2{width, -ems(0.45f)})};
    ImGui::GetWindowDrawList()->AddPolyline(corners.data(), 4, paper, 0, ems(0.1f));
    ImGui::Dummy({width, ems(1)});
    ImGui::SameLine();
    text(metres < 1000 ? fmt::format("{:g} m", metres) : distanceText(metres));
}

void drawArea(const MarkedArea& marked, const Projection& projection) {
    // Clamp the corners to just off the screen, since huge coordinates would lose precision as floats.
    const auto corner = [&](double side) {
        return glm::clamp(projection.toScreen(marked.centre + side * marked.size / 2), glm::vec2{-50},
                          displaySize() + 50.0f);
    };
    ImGui::GetWindowDrawList()->AddRectFilled(im(corner(-1)), im(corner(1)), faded(paper, 0.2f));
    ImGui::GetWindowDrawList()->AddRect(im(corner(-1)), im(corner(1)), faded(slate, 0.8f), 0, 0, ems(0.33f));
    ImGui::GetWindowDrawList()->AddRect(im(corner(-1)), im(corner(1)), paper, 0, 0, ems(0.13f));
    drawText(corner(-1) - glm::vec2{0, ems(0.3f)}, distanceText(marked.size),
             {.pivot = {0, 1}, .halo = faded(slate, 0.7f)});
}

void drawCrosshair(glm::vec2 middle) {
    for (const auto& [colour, width] : {std::pair{faded(slate, 0.6f), 0.24f}, {paper, 0.1f}}) {
        for (const glm::vec2 arm : {glm::vec2{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
            ImGui::GetWindowDrawList()->AddLine(im(middle + arm * ems(0.75f)), im(middle + arm * ems(1.25f)), colour,
                                                ems(width));
        }
    }
}

/// Shows the buttons for the map's style, and its legend. Returns the y of the window's bottom edge.
float showTools(MapView& view, FeatureTool& features, float room) {
    const bool isNarrow = room < ems(29);
    ImGui::SetNextWindowPos({displaySize().x - ems(0.7f), ems(0.7f)}, ImGuiCond_Always, /*pivot=*/{1, 0});
    beginWindow("tools", ImGuiWindowFlags_AlwaysAutoResize);
    for (std::size_t i = 0; i < map::mapStyleNames.size(); ++i) {
        const auto style = static_cast<map::MapStyle>(i);
        if (i > 0) ImGui::SameLine();
        if (toggleButton(map::mapStyleNames[i], view.style == style)) view.style = style;
    }
    if (!isNarrow) ImGui::SameLine(0, ems(1));
    if (toggleButton("contours", view.contours)) view.contours = !view.contours;
    ImGui::SameLine();
    if (toggleButton("features", features.on)) features = {.on = !features.on};
    for (const map::Swatch& swatch : map::legendOf(view.style)) {
        const auto index = &swatch - map::legendOf(view.style).data();
        if (index > 0 && (!isNarrow || index % 3 != 0)) ImGui::SameLine();
        const auto [red, green, blue] = swatch.colour;
        ImGui::GetWindowDrawList()->AddCircleFilled(im(layoutCursor() + glm::vec2{ems(0.35f), ems(0.55f)}), ems(0.33f),
                                                    IM_COL32(red, green, blue, 255));
        ImGui::Dummy({ems(0.55f), ems(1)});
        ImGui::SameLine();
        text(swatch.name);
    }
    const float bottom = ImGui::GetWindowPos().y + ImGui::GetWindowHeight();
    ImGui::End();
    return bottom;
}

void showMapHints(const UiState& ui, const Status& status) {
    const std::string pan = status.onGamepad ? status.label(Action::forward) : "Arrows";
    if (ui.map.corner) {
        showHints(ui, status,
                  {{pan, "to the far corner"},
                   {status.label(Action::mapMark), "mark it"},
                   {status.label(Action::escape), "give up"}});
        return;
    }
    if (!status.game->freedoms().wholeMap) {
        showHints(ui, status,
                  {{pan, "pan"},
                   {status.onGamepad ? "Triggers" : "+ -", "zoom"},
                   {status.label(Action::enter), "travel to a lit beacon"},
                   {status.label(Action::jump), "waypoint"},
                   {status.label(Action::mapContours), "contours"},
                   {status.label(Action::home), "find me"}});
        return;
    }
    if (ui.features.on) {
        showHints(ui, status,
                  {{status.label(Action::brush), "next kind"},
                   {ui.features.placing ? "Click" : "Drag", ui.features.placing ? "place" : "move"},
                   {status.label(Action::erase), "delete"},
                   {"Ctrl+Z", "undo"},
                   {status.label(Action::escape), "done"}});
        return;
    }
    showHints(ui, status,
              {{ui.panelHasKeys() ? moveKeys(status) : pan, "pan"},
               {status.onGamepad ? "Triggers" : "+ -", "zoom"},
               {ui.panelHasKeys() ? "Click" : status.label(Action::enter), "travel"},
               {status.label(Action::jump), "waypoint"},
               {status.label(Action::mapStyle), "style"},
               {status.label(Action::mapContours), "contours"},
               {status.label(Action::mapMark), "mark to export"},
               {status.label(Action::home), "find me"},
               {status.label(Action::brush), "features"}});
}

}  // namespace

void MapScreen::followDrag(UiState& ui, const Status& status, const Projection& projection) {
    MapView& view = ui.map;
    dragged_ = true;
    if (features_.holding()) {
        view.pointed = projection.toWorld(vec(ImGui::GetIO().MousePos));
        features_.drag(ui, status, view.cursor());
        return;
    }
    const glm::dvec2 dragUnits{vec(ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, /*lock_threshold=*/0))};
    view.centre = withinWorld(view.centre - dragUnits * view.metresPerUnit);
    ImGui::ResetMouseDragDelta();
}

void MapScreen::followMouse(UiState& ui, const Status& status, const Projection& projection) {
    MapView& view = ui.map;
    const ImGuiIO& io = ImGui::GetIO();
    ImGui::SetCursorScreenPos({0, 0});
    ImGui::InvisibleButton("land", im(glm::max(displaySize(), 1.0f)));
    const bool hovered = ImGui::IsItemHovered();
    const bool moved = io.MouseDelta.x != 0 || io.MouseDelta.y != 0;
    if (ImGui::IsItemActivated()) {
        dragged_ = false;
        // A drag with Shift marks an area to export, and does not pan.
        dragMarks_ = io.KeyShift;
        ui.panelOnTop = false;
        features_.release();
        if (!dragMarks_) features_.grab(ui, status, projection, vec(io.MousePos));
    }
    const bool paints = ui.paintsOnMap(*status.game) && !dragMarks_;
    if (ImGui::IsItemActive() && paints) view.isBrushPressed = true;
    if (ImGui::IsItemActive() && !dragMarks_ && !paints && ImGui::IsMouseDragging(ImGuiMouseButton_Left, ems(0.3f))) {
        followDrag(ui, status, projection);
    } else if ((hovered || ImGui::IsItemActive()) && (moved || ImGui::IsAnyMouseDown() || io.MouseWheel != 0)) {
        view.pointed = projection.toWorld(vec(io.MousePos));
    }
    if (hovered && io.MouseWheel != 0) view.zoom(double{io.MouseWheel});
    if (hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Right)) ui.toggleWaypoint(*status.game);
    if (ImGui::IsItemActivated() && dragMarks_) view.corner = view.cursor();
    if (!ImGui::IsItemDeactivated()) return;
    if (!dragged_ && !paints && !features_.holding() && (view.corner || !dragMarks_)) ui.chooseOnMap(*status.game);
    features_.release();
}

void MapScreen::probe(const Terrain& terrain, glm::dvec2 place, UiJobs& uiJobs) {
    if (probe_ && probe_->place == place && sameLand(probe_->terrain, terrain)) return;
    // All probes share one job id, so that a moving cursor runs one at a time and does not starve the tiles.
    uiJobs.request(hashOf(0, "probe"), [this, terrain, place] {
        return [this, found = Probe{terrain, place, describe(terrain, place)}] { probe_ = found; };
    });
}

void MapScreen::showReadout(const UiState& ui, const Status& status) const {
    const MapView& view = ui.map;
    ImGui::SetNextWindowPos({displaySize().x - ems(0.7f), displaySize().y - ems(4)}, ImGuiCond_Always,
                            /*pivot=*/{1, 1});
    ImGui::SetNextWindowSize({ems(view.contours ? 17 : 15), 0});
    beginWindow("readout", ImGuiWindowFlags_NoInputs);
    // On a journey the map shows only the land that has been seen.
    const bool blank = !status.game->freedoms().wholeMap && seen_.shareAt(view.cursor()) < 0.5f;
    text(blank ? "Not yet seen" : (probe_ ? probe_->words : " "));
    dimText(fmt::format("{:.0f}, {:.0f}  ·  {} away", view.cursor().x, view.cursor().y,
                        distanceText(glm::distance(view.cursor(), status.here()))));
    if (const importer::Globe* globe = world::globeOf(status.game->world())) {
        const std::optional<importer::LatLon> where = globe->latLonAt(view.cursor());
        dimText(where ? where->text() : " ");
    }
    std::string whole = fmt::format("{:.0f}% land in view", tiles_.landShare().value_or(0) * 100);
    if (view.contours) whole += fmt::format("  ·  lines every {:g} m", tiles_.contourInterval());
    dimText(tiles_.landShare() ? whole : " ");
    drawScaleBar(view.metresPerUnit);
    ImGui::End();
}

void MapScreen::show(UiState& ui, const Status& status, UiJobs& uiJobs) {
    MapView& view = ui.map;
    const auto projected = [&] {
        return Projection{view.centre, glm::floor(glm::vec2{panelEdge(ui) + displaySize().x, displaySize().y} / 2.0f),
                          view.metresPerUnit};
    };
    beginBackdrop("map", slate);
    followMouse(ui, status, projected());
    const Projection projection = projected();
    probe(*status.terrain, view.cursor(), uiJobs);
    tiles_.draw(*status.terrain, *status.streamer->scene(), view, projection, uiJobs);

    if (!status.game->freedoms().wholeMap) {
        ui.features.on = false;
        seen_.update(status.journal());
        seen_.drawBlank(projection);
    }
    annotations_.draw(status, projection,
                      view.contours && status.game->freedoms().wholeMap ? tiles_.contourInterval() : 0, uiJobs);
    drawLogbook(status.journal().logbook, status.here(), projection);
    if (!ui.features.on) places_.draw(status, projection, panelEdge(ui), uiJobs);
    tiles_.addRoads(projection, uiJobs);
    if (ui.features.on) features_.draw(ui, status, projection, uiJobs);
    if (view.corner) drawArea(view.marking(), projection);
    if (view.marked) drawArea(*view.marked, projection);
    if (status.journal().waypoint) drawWaypoint(projection.toScreen(*status.journal().waypoint));
    drawCompanyOnMap(status, [&](glm::dvec2 place) { return projection.toScreen(place); });
    drawArrow(projection.toScreen(status.here()), status.player().look().yaw);
    if (!view.pointed || ui.pointerControls.isShown) drawCrosshair(projection.middle);
    if (!ui.pointerControls.isShown) showMapHints(ui, status);
    endBackdrop();
    // The window of features needs the readout's room in a low window.
    if (!ui.features.on || displaySize().y > ems(40)) showReadout(ui, status);
    const float toolsEnd = showTools(view, ui.features, displaySize().x - panelEdge(ui));
    if (ui.features.on) features_.showWindow(ui, status, toolsEnd + ems(0.4f));
}

}  // namespace ridgeline::ui
