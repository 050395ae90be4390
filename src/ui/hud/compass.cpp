#include "ui/hud/compass.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "game/expedition/splits.hpp"
#include "game/journey/summit_routes.hpp"
#include "game/movement/effort.hpp"
#include "map/map_labels.hpp"
#include "ui/hud/company_hud.hpp"
#include "ui/hud/hud.hpp"
#include "ui/widgets/distances.hpp"
#include "ui/widgets/map_symbols.hpp"
#include "ui/widgets/text_drawing.hpp"

namespace ridgeline::ui {
namespace {

constexpr double halfViewDegrees = 80;  ///< From the strip's middle to its end.
constexpr double rangeMetres = 1500;    ///< Twice that for a place that a beacon has revealed.
constexpr double arrivedMetres = 30;
constexpr std::size_t maxPlaces = 7;

struct Strip {
    glm::vec2 middle;
    float halfWidth;
    glm::dvec2 here;
    double yaw;

    /// Where a bearing lies on the strip: -1 at the left end, 1 at the right, and beyond those if it is off the strip.
    [[nodiscard]] float shareOf(double bearing) const {
        return static_cast<float>(std::remainder(bearing - yaw, 360.0) / halfViewDegrees);
    }
    [[nodiscard]] float shareOf(glm::dvec2 place) const { return shareOf(yawOf(place - here)); }
    [[nodiscard]] glm::vec2 at(float share) const {
        return {middle.x + std::clamp(share, -1.0f, 1.0f) * halfWidth, middle.y};
    }
    /// Marks fade out over the last quarter of the way to each end.
    [[nodiscard]] static float opacityAt(float share) { return std::clamp((1 - std::abs(share)) * 4, 0.0f, 1.0f); }
};

struct Sighting {
    const Place* place;  ///< Null for the waypoint, the way round a cliff, a wonder or the rival.
    float share;
    double metres;
    bool goal;                     ///< It stays at the strip's end when it is behind.
    std::optional<Emblem> emblem;  ///< It is drawn instead of the place's sign.
    std::string name;              ///< Of a mark that has no place.
    std::string detail;
};

std::string riseText(double height, const Status& status) {
    const double rise = height - status.player().position().y;
    return fmt::format(", {:.0f} m {}", std::round(std::abs(rise) / 10) * 10, rise > 0 ? "up" : "down");
}

/// The mountain's ridges, on the last leg, unless the player is on one.
std::vector<game::SummitRoute> ridgesToChooseFrom(const Status& status) {
    std::vector<game::SummitRoute> routes = game::summitRoutesOf(status.game->world().recipe, status.journal());
    if (std::ranges::any_of(routes,
                            [&](const game::SummitRoute& each) { return each.alongOf(status.here()).has_value(); }))
        routes.clear();
    return routes;
}

/// Chooses the marks to show: every goal, and then the nearest places that do not crowd a mark already chosen.
std::vector<Sighting> sightingsFrom(const Strip& strip, const Status& status) {
    const auto sight = [&](const Place* place, glm::dvec2 where, bool goal) {
        return Sighting{place, strip.shareOf(where), glm::distance(where, strip.here), goal};
    };
    // A place is left out if the player is at it, if its kind has no sign, or if it is an unlit beacon.
    std::vector<Sighting> seen;
    const auto consider = [&](const Place& place, double reach) {
        const double metres = glm::distance({place.x, place.z}, strip.here);
        if (metres <= arrivedMetres || metres >= reach || map::signOf(place.kind).corners.empty()) return;
        if (place.kind != PlaceKind::beacon || status.journal().isLit(place))
            seen.push_back(sight(&place, {place.x, place.z}, /*goal=*/false));
    };
    for (const Place& place : status.game->local().expedition.nearby()) consider(place, rangeMetres);
    for (const game::Entry& entry : status.journal().entries) consider(entry.place, 2 * rangeMetres);
    std::erase_if(seen, [](const Sighting& each) { return std::abs(each.share) >= 1; });
    std::ranges::sort(seen, {}, &Sighting::metres);

    std::vector<Sighting> kept;
    if (const std::optional<Place>& next = status.journal().nextBeacon)
        kept.push_back(sight(&*next, {next->x, next->z}, /*goal=*/true));
    const game::Logbook& logbook = status.journal().logbook;
    if (const game::Offer* bold = logbook.boldOffer())
        kept.push_back(sight(&bold->goal, game::flatOf(bold->goal), /*goal=*/true));
    const auto mark = [&](glm::dvec2 place, std::string_view name, std::optional<Emblem> emblem, bool isGoal) {
        Sighting& sighting = kept.emplace_back(sight(nullptr, place, isGoal));
        sighting.name = name;
        sighting.emblem = emblem;
    };
    const auto markPlace = [&](const Place& place, Emblem emblem) {
        kept.emplace_back(sight(&place, game::flatOf(place), /*goal=*/true)).emblem = emblem;
    };
    if (logbook.onJourney()) markPlace(logbook.journey->mountain, Emblem::mountain);
    for (const game::SummitRoute& route : ridgesToChooseFrom(status)) {
        mark(flat(route.foot()), route.name(), Emblem::ridge, /*isGoal=*/true);
        kept.back().detail =
            fmt::format("{}  ·  {}. Up there your breath lasts {:.0f} m", riseText(route.foot().y, status),
                        route.obstacleText(), game::climbableMetresOnSummit(status.player().tuning()));
    }
    if (logbook.parcel) markPlace(logbook.parcel->to, Emblem::parcel);
    // A glint leads to a wonder, a rare landmark. A detour is a way round a cliff.
    if (const std::optional<glm::dvec2> glint =
            status.game->local().encounters.wonders.compassTarget(strip.here, logbook))
        mark(*glint, "Something glints", Emblem::wonder, /*isGoal=*/true);
    if (const std::optional<glm::dvec2> detour = status.game->local().detour.pointAhead()) {
        mark(*detour, "Way round", /*emblem=*/{}, /*isGoal=*/true);
    } else if (status.journal().waypoint) {
        mark(*status.journal().waypoint, "Waypoint", /*emblem=*/{}, /*isGoal=*/true);
    }
    if (const std::optional<game::Character>& rival = status.game->local().guide.rival().body();
        rival && logbook.journey && glm::distance(flat(rival->feet), strip.here) > arrivedMetres)
        mark(flat(rival->feet), logbook.journey->ghost.trace.empty() ? game::rivalName : "The ghost", Emblem::rival,
             /*isGoal=*/false);
    for (const Sighting& each : seen) {
        const auto crowds = [&](const Sighting& other) {
            return std::abs(other.share - each.share) * strip.halfWidth < ems(1.1f);
        };
        if (kept.size() < maxPlaces && std::ranges::none_of(kept, crowds)) kept.push_back(each);
    }
    return kept;
}

/// Draws the strip's backing, which fades out at its ends, then its ticks and letters, and the pointer above it.
void drawScale(const Strip& strip) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImU32 shade = faded(slate, 0.66f);
    for (const float side : {-1.0f, 1.0f}) {
        const glm::vec2 half{0, ems(0.85f)};
        const glm::vec2 solid = glm::round(strip.at(0.6f * side));
        list.AddRectFilledMultiColor(im(strip.middle - half), im(solid + half), shade, shade, shade, shade);
        list.AddRectFilledMultiColor(im(solid - half), im(strip.at(side) + half), shade, faded(slate, 0),
                                     faded(slate, 0), shade);
    }
    constexpr std::array<std::string_view, 8> names{"N", "NE", "E", "SE", "S", "SW", "W", "NW"};
    constexpr double degreesPerTick = 15.0;
    constexpr std::size_t ticksPerName = 3;
    for (std::size_t tick = 0; tick < ticksPerName * names.size(); ++tick) {
        const float share = strip.shareOf(degreesPerTick * static_cast<double>(tick));
        const float opacity = Strip::opacityAt(share);
        const glm::vec2 point = strip.at(share);
        if (tick % ticksPerName == 0) {
            const bool isCardinal = tick % (2 * ticksPerName) == 0;
            drawText(point, names.at(tick / ticksPerName),
                     {.colour = faded(tick == 0 ? amber : paper, opacity * (isCardinal ? 1 : 0.8f)),
                      .pivot = {0.5f, 0.5f},
                      .halo = faded(slate, 0.35f * opacity)});
        } else {
            list.AddLine({point.x, point.y - ems(0.18f)}, {point.x, point.y + ems(0.18f)}, faded(paper, opacity * 0.5f),
                         ems(0.07f));
        }
    }
    const glm::vec2 tip = strip.middle - glm::vec2{0, ems(0.62f)};
    list.AddTriangleFilled(im(tip), im(tip + glm::vec2{-ems(0.26f), -ems(0.36f)}),
                           im(tip + glm::vec2{ems(0.26f), -ems(0.36f)}), paper);
}

/// Draws an arrow beside the strip that points the way that the wind blows, with straight ahead at the top.
void drawWind(const Strip& strip, const game::Wind& wind) {
    const glm::vec2 middle = glm::vec2{std::max(strip.at(-1).x - ems(3), ems(2.6f)), strip.middle.y};
    const glm::vec2 way{aheadOf(yawOf(fromVector(wind.downwind)) - strip.yaw)};
    const glm::vec2 across{-way.y, way.x};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddCircleFilled(im(middle), ems(1), faded(slate, 0.66f));
    list.AddLine(im(middle - way * ems(0.7f)), im(middle), paper, ems(0.14f));
    list.AddTriangleFilled(im(middle + way * ems(0.8f)), im(middle + across * ems(0.38f)),
                           im(middle - across * ems(0.38f)), paper);
    const char* strength = wind.force() < 0.7 ? "light wind" : (wind.force() > 1.3 ? "strong wind" : "wind");
    drawText(middle + glm::vec2{0, ems(1.1f)}, strength, {.pivot = {0.5f, 0}, .halo = faded(slate, 0.7f)});
}

/// Draws the time on this leg beside the strip, and how many beacons are lit.
void drawLegClock(const Strip& strip, const game::Journey& journey) {
    const glm::vec2 middle{std::min(strip.at(1).x + ems(3), displaySize().x - ems(2.6f)), strip.middle.y};
    const ImU32 halo = faded(slate, 0.7f);
    drawText(middle, game::clockText(journey.secondsOnLeg()), {.pivot = {0.5f, 0.5f}, .halo = halo});
    drawText(middle + glm::vec2{0, ems(1.1f)},
             fmt::format("{} of {} lit", std::min(journey.lit, game::Journey::beacons), game::Journey::beacons),
             {.pivot = {0.5f, 0}, .halo = halo});
}

/// A mark's name and distance. For a journey's goal it adds the difference in height, and what is on offer.
std::string labelOf(const Sighting& mark, const Status& status) {
    if (mark.place == nullptr) return mark.name + "  ·  " + distanceText(mark.metres) + mark.detail;
    std::string words = mark.place->name + "  ·  " + distanceText(mark.metres);
    const game::Logbook& logbook = status.journal().logbook;
    if (!logbook.onJourney() || !mark.goal) return words;
    words += riseText(double{mark.place->height}, status);
    for (const game::Offer& offer : logbook.journey->offers) {
        if (game::isSamePlace(offer.goal, *mark.place)) words += "  ·  " + game::offerText(offer, *logbook.journey);
    }
    return words;
}

}  // namespace

void showCompass(const UiState& ui, const Status& status) {
    const float room = displaySize().x - panelEdge(ui);
    if (room < ems(16)) return;
    // Over the middle of the view, so that a mark stands above its place, unless the panel leaves no room there.
    const float middle = std::max(displaySize().x / 2, panelEdge(ui) + ems(8));
    const Strip strip{glm::round(glm::vec2{middle, ems(1.6f)}), std::min(ems(15), middle - panelEdge(ui) - ems(1.5f)),
                      status.here(), status.player().look().yaw};
    drawScale(strip);
    if (const game::Logbook& logbook = status.journal().logbook; logbook.onJourney()) {
        drawWind(strip, status.game->environment().weather.wind);
        if (!logbook.journey->isFireLit()) drawLegClock(strip, *logbook.journey);
    }
    const std::vector<Sighting> sightings = sightingsFrom(strip, status);
    for (const Sighting& each : std::views::reverse(sightings)) {
        const glm::vec2 point = strip.at(each.share) + glm::vec2{0, ems(1.25f)};
        if (each.emblem) {
            drawEmblem(point, *each.emblem);
        } else if (each.place == nullptr) {
            drawWaypoint(point);
        } else {
            drawSign(point, *each.place, status.journal(), each.goal ? 1 : Strip::opacityAt(each.share));
        }
    }
    for (const CompanyMark& mark : companyMarks(status))
        drawCompanyMark(strip.at(strip.shareOf(flat(mark.point))) + glm::vec2{0, ems(mark.isMarker ? 1.6f : 1.25f)},
                        mark);
    // Name the mark that is nearest to straight ahead. A goal counts as nearer than it is.
    constexpr float goalBias = 0.4f;
    constexpr float maxNamedOffAim = 0.12f;
    constexpr float fadeInRate = 25;
    const auto offAim = [](const Sighting& each) { return std::abs(each.share) * (each.goal ? goalBias : 1); };
    const auto ahead = std::ranges::min_element(sightings, {}, offAim);
    if (ahead == sightings.end()) return;
    const float opacity = std::clamp((maxNamedOffAim - offAim(*ahead)) * fadeInRate, 0.0f, 1.0f);
    const std::string words = labelOf(*ahead, status);
    const glm::vec2 middleOfWords = strip.at(ahead->share) + glm::vec2{0, ems(3.1f)};
    const glm::vec2 half = textSize(words) / 2.0f + glm::vec2{ems(0.6f), ems(0.2f)};
    ImGui::GetWindowDrawList()->AddRectFilled(im(middleOfWords - half), im(middleOfWords + half),
                                              faded(slate, 0.66f * opacity), half.y);
    drawText(middleOfWords, words, {.colour = faded(paper, opacity), .pivot = {0.5f, 0.5f}});
}

}  // namespace ridgeline::ui
