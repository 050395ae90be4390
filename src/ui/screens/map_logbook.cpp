#include "ui/screens/map_logbook.hpp"

#include <algorithm>

#include "ui/widgets/map_symbols.hpp"
#include "ui/widgets/text_drawing.hpp"

namespace ridgeline::ui {
namespace {

constexpr double cellMetres = 200;
constexpr double sightOnFootMetres = 900;
constexpr ImU32 blankPaper = IM_COL32(214, 200, 168, 255);

bool isOnScreen(glm::vec2 point) { return glm::clamp(point, glm::vec2{-100}, displaySize() + 100.0f) == point; }

void drawRoute(const std::vector<glm::ivec2>& route, glm::dvec2 here, const Projection& projection) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    std::size_t first = 0;
    for (std::size_t i = 1; i <= route.size(); ++i) {
        const glm::dvec2 to = i < route.size() ? glm::dvec2{route[i]} : here;
        const glm::vec2 start = projection.toScreen(route[first]);
        const glm::vec2 end = projection.toScreen(to);
        const bool walked = glm::distance(glm::dvec2{route[i - 1]}, to) <= game::Logbook::longestRouteStep;
        // Steps too short to see are joined to the next.
        if (walked && glm::distance(start, end) < ems(0.3f)) continue;
        if (walked && (isOnScreen(start) || isOnScreen(end)))
            list.AddLine(im(start), im(end), IM_COL32(200, 48, 30, 235), ems(0.17f));
        first = i;
    }
}

}  // namespace

void SeenLand::reveal(glm::dvec2 place, double reach) {
    forEachCell(Box::around(toVector(place), reach + cellMetres), cellMetres, [&](Cell cell) {
        const double distance = glm::distance(glm::dvec2{cell.i, cell.j} * cellMetres, place);
        float& share = shares_[cell];
        share = std::max(share, static_cast<float>(glm::smoothstep(reach + cellMetres, reach - cellMetres, distance)));
    });
}

void SeenLand::update(const game::Journal& journal) {
    const std::vector<glm::ivec2>& route = journal.logbook.route;
    if (route.size() < routePointsSeen_ || (!route.empty() && route.front() != first_)) *this = {};
    if (!route.empty()) first_ = route.front();
    for (; routePointsSeen_ < route.size(); ++routePointsSeen_) reveal(route[routePointsSeen_], sightOnFootMetres);
    if (std::exchange(beaconsSeen_, journal.beaconsLit()) == journal.beaconsLit()) return;
    for (const game::Entry& entry : journal.entries) {
        if (entry.known == game::Discovery::lit) reveal(game::flatOf(entry.place), game::Expedition::revealReach);
    }
}

float SeenLand::shareAt(glm::dvec2 place) const {
    const Cell cell = cellAt(toVector(place), cellMetres);
    const glm::vec2 across{glm::fract(place / cellMetres)};
    const auto at = [&](Cell step) {
        const auto found = shares_.find(cell + step);
        return found == shares_.end() ? 0 : found->second;
    };
    return glm::mix(glm::mix(at({0, 0}), at({1, 0}), across.x), glm::mix(at({0, 1}), at({1, 1}), across.x), across.y);
}

void SeenLand::drawBlank(const Projection& projection) const {
    constexpr int across = 80;
    const float step = std::max(displaySize().x, displaySize().y) / across;
    const auto cover = [&](glm::vec2 point) { return faded(blankPaper, 1 - shareAt(projection.toWorld(point))); };
    for (int square = 0; square < across * across; ++square) {
        const glm::vec2 corner = glm::vec2{glm::ivec2{square % across, square / across}} * step;
        if (corner.x > displaySize().x || corner.y > displaySize().y) continue;
        ImGui::GetWindowDrawList()->AddRectFilledMultiColor(im(corner), im(corner + step), cover(corner),
                                                            cover(corner + glm::vec2{step, 0}), cover(corner + step),
                                                            cover(corner + glm::vec2{0, step}));
    }
}

void drawLogbook(const game::Logbook& logbook, glm::dvec2 here, const Projection& projection) {
    constexpr double coarsestNamedScale = 24;
    drawRoute(logbook.route, here, projection);
    const auto mark = [&](glm::dvec2 place, const std::string& name, Emblem emblem) {
        const glm::vec2 point = projection.toScreen(place);
        if (!isOnScreen(point)) return;
        drawEmblem(point, emblem);
        drawText(point + glm::vec2{0, ems(0.7f)}, name, {.pivot = {0.5f, 0}, .halo = slate});
    };
    for (const game::FoundWonder& wonder : logbook.wonders)
        mark(wonder.place, projection.metresPerUnit <= coarsestNamedScale ? wonder.name : "",
             wonder.featherTaken ? Emblem::claimedWonder : Emblem::wonder);
    if (logbook.onJourney())
        mark(game::flatOf(logbook.journey->mountain), logbook.journey->mountain.name, Emblem::mountain);
    if (logbook.parcel) mark(game::flatOf(logbook.parcel->to), "Parcel", Emblem::parcel);
}

}  // namespace ridgeline::ui
