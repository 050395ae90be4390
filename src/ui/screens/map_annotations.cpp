#include "ui/screens/map_annotations.hpp"

#include "ui/hud/hud.hpp"
#include "ui/widgets/map_symbols.hpp"
#include "ui/widgets/text_drawing.hpp"

namespace ridgeline::ui {
namespace {

void drawWalk(const gps::Walk& walk, const Projection& projection) {
    // Points far off the screen are clamped, since huge coordinates would lose precision as floats.
    const auto clipped = [&](glm::dvec2 place) {
        return glm::clamp(projection.toScreen(place), glm::vec2{-1e4f}, glm::vec2{2e4f});
    };
    // For each axis, -1 or 1 if the point is off that side of the screen, and otherwise 0. A segment is skipped when
    // its ends are off the same side.
    const auto sideOf = [](glm::vec2 point) {
        return glm::sign(point - glm::clamp(point, glm::vec2{0}, displaySize()));
    };
    for (const std::vector<glm::dvec2>& line : walk.lines) {
        glm::vec2 pen = clipped(line.front());
        for (const glm::dvec2& place : line) {
            const glm::vec2 point = clipped(place);
            if (glm::distance(pen, point) < ems(0.25f) && &place != &line.back()) continue;
            if (glm::dot(sideOf(pen), sideOf(point)) <= 0)
                ImGui::GetWindowDrawList()->AddLine(im(pen), im(point), trackColour, ems(0.2f));
            pen = point;
        }
    }
    for (const gps::Walk::Waypoint& waypoint : walk.waypoints) {
        const glm::vec2 point = projection.toScreen(waypoint.place);
        if (sideOf(point) != glm::vec2{0}) continue;
        drawEmblem(point, Emblem::trackPoint);
        drawText(point - glm::vec2{0, ems(0.7f)}, waypoint.name, {.pivot = {0.5f, 1}, .halo = slate});
    }
}

void drawNorthArrow(glm::vec2 middle, double yaw) {
    const glm::vec2 ahead = glm::vec2{aheadOf(yaw)} * ems(0.8f);
    const glm::vec2 aside = glm::vec2{rightOf(yaw)} * ems(0.4f);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddCircleFilled(im(middle + 0.6f * ahead), ems(1.7f), faded(slate, 0.75f));
    for (const float side : {-1.0f, 1.0f})
        list.AddTriangleFilled(im(middle + ahead), im(middle - ahead + aside * side), im(middle - 0.4f * ahead),
                               side < 0 ? paper : amber);
    drawText(middle + 1.75f * ahead, "N", {.pivot = {0.5f, 0.5f}});
}

}  // namespace

void MapAnnotations::drawHeights(const Terrain& terrain, const Projection& projection, double interval,
                                 UiJobs& uiJobs) {
    constexpr std::size_t maxCachedSquares = 500;
    constexpr double labelsAlongSquare = 4;
    const double cell = std::exp2(std::round(std::log2(projection.metresPerUnit)));
    if (!terrain_ || !sameLand(*terrain_, terrain) || cellAndInterval_ != glm::dvec2{cell, interval} ||
        squares_->size() > maxCachedSquares) {
        terrain_ = terrain;
        cellAndInterval_ = {cell, interval};
        squares_ = std::make_shared<Squares>();
    }
    const double size = labelsAlongSquare * map::pixelsBetweenHeights * cell;
    for (const glm::i64vec2 square : projection.cellsInView(size)) {
        if (const auto found = squares_->find({square.x, square.y}); found != squares_->end()) {
            for (const map::ContourHeight& height : found->second)
                drawText(projection.toScreen(height.place), height.words,
                         {.pivot = {0.5f, 0.5f}, .halo = IM_COL32(70, 40, 16, 220)});
            continue;
        }
        uiJobs.request(hashOf(hashOf(0, "contour heights"), square.x, square.y), [=, owner = std::weak_ptr{squares_}] {
            return [=, heights = map::contourHeightsIn(terrain, squareOf({square.x, square.y}, size), cell, interval)] {
                if (const auto squares = owner.lock()) squares->emplace(std::pair{square.x, square.y}, heights);
            };
        });
    }
}

void MapAnnotations::draw(const Status& status, const Projection& projection, double interval, UiJobs& uiJobs) {
    if (interval > 0) drawHeights(*status.terrain, projection, interval, uiJobs);
    if (const gps::Walk* walk = status.game->local().walkGuide.walk()) drawWalk(*walk, projection);
    const importer::Globe* globe = world::globeOf(status.game->world());
    drawNorthArrow(displaySize() - glm::vec2{ems(2.6f), ems(14.2f)},
                   globe != nullptr ? globe->northAt(projection.centre) : 0);
}

}  // namespace ridgeline::ui
