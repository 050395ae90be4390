#include "ui/hud/corner_map.hpp"

#include "core/hash.hpp"
#include "ui/hud/company_hud.hpp"
#include "ui/hud/hud.hpp"
#include "ui/widgets/map_symbols.hpp"
#include "ui/widgets/text_drawing.hpp"

namespace ridgeline::ui {
namespace {

constexpr int picturePixels = 288;
constexpr double shownPixels = 160;

}  // namespace

void CornerMap::show(const UiState& ui, const Status& status, UiJobs& uiJobs) {
    const float radius = cornerMapRadius(ui, status);
    if (radius == 0) return;
    const glm::dvec2 here = status.here();
    constexpr double flyingMetresPerPixel = 32;
    constexpr double walkingMetresPerPixel = 8;
    constexpr double maxRoadMetresPerPixel = 10;
    constexpr int circleSegments = 64;
    const double cell = status.player().flying() ? flyingMetresPerPixel : walkingMetresPerPixel;
    // How far the player is from the picture's middle: 0 at the middle, and 1 where the view reaches its edge.
    const auto strayed = [&] {
        const glm::dvec2 away = glm::abs(here - picture_->area.centre) / picture_->area.cell;
        return std::max(away.x, away.y) / ((picturePixels - shownPixels) / 2);
    };
    if (!picture_ || !picture_->land.is(*status.terrain) || picture_->area.cell != cell || strayed() > 0.5) {
        // On the same lattice as the last, so that nothing shifts when it takes over.
        const raster::Area area{glm::round(here / cell) * cell, cell, picturePixels};
        // The outer function runs on a worker, and the one that it returns on the main thread.
        uiJobs.request(hashOf(0, "corner"), [this, area, terrain = *status.terrain] {
            const raster::Band allRows{.firstRow = 0, .rows = picturePixels};
            const map::MapLook look{.roads = area.cell < maxRoadMetresPerPixel};
            return [this, area, terrain, colours = map::paintMap(terrain, area, allRows, look).colours] {
                picture_ = Picture{terrain, area, {picturePixels, colours}};
            };
        });
    }

    const glm::vec2 middle =
        displaySize() - radius - ems(1.1f) - glm::vec2{0, ui.pointerControls.isShown ? ems(12.5f) : 0};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddCircleFilled(im(middle), radius + ems(0.22f), faded(slate, 0.55f), circleSegments);
    if (picture_ && strayed() <= 1) {
        const glm::dvec2 centre = 0.5 + (here - picture_->area.centre) / (picture_->area.cell * picturePixels);
        constexpr double half = shownPixels / picturePixels / 2;
        list.AddImageRounded(textureOf(picture_->image), im(middle - radius - 1.0f), im(middle + radius + 1.0f),
                             im(centre - half), im(centre + half), faded(IM_COL32_WHITE, 0.94f), radius);
    }
    list.AddCircle(im(middle), radius, faded(paper, 0.75f), circleSegments, ems(0.1f));
    drawText(middle - glm::vec2{0, radius}, "N", {.pivot = {0.5f, 0.5f}, .halo = slate});

    const double metresPerUnit = (picture_ ? picture_->area.cell : cell) * shownPixels / double{2 * radius};
    // Converts a place to the screen. One that is beyond the map's rim is pinned to the rim.
    const auto pinnedToRim = [&](glm::dvec2 place) {
        return middle + glm::vec2{clampLength((place - here) / metresPerUnit, double{radius})};
    };
    for (const Place& place : status.game->local().expedition.nearby()) {
        if (glm::distance({place.x, place.z}, here) < metresPerUnit * double{radius - ems(0.5f)})
            drawSign(pinnedToRim({place.x, place.z}), place, status.journal());
    }
    for (const Place& goal : game::goalsOf(status.journal()))
        drawSign(pinnedToRim(game::flatOf(goal)), goal, status.journal());
    if (status.journal().waypoint) drawWaypoint(pinnedToRim(*status.journal().waypoint));
    for (const CompanyMark& mark : companyMarks(status)) drawCompanyMark(pinnedToRim(flat(mark.point)), mark);
    drawArrow(middle, status.player().look().yaw);
}

}  // namespace ridgeline::ui
