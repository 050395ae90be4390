#include "map/map_labels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "terrain/places/place_index.hpp"

namespace ridgeline::map {
namespace {

using Corners = glm::vec2;

constexpr std::array house{Corners{0, -0.42f}, Corners{0.34f, -0.08f}, Corners{0.34f, 0.32f}, Corners{-0.34f, 0.32f},
                           Corners{-0.34f, -0.08f}};
constexpr std::array peak{Corners{0, -0.36f}, Corners{0.34f, 0.24f}, Corners{-0.34f, 0.24f}};
constexpr std::array tower{Corners{-0.13f, -0.46f}, Corners{0.13f, -0.46f}, Corners{0.28f, 0.36f},
                           Corners{-0.28f, 0.36f}};
constexpr std::array ring{Corners{0, -0.27f}, Corners{0.24f, -0.13f}, Corners{0.24f, 0.13f},
                          Corners{0, 0.27f},  Corners{-0.24f, 0.13f}, Corners{-0.24f, -0.13f}};
constexpr std::array fall{Corners{-0.28f, -0.22f}, Corners{0.28f, -0.22f}, Corners{0, 0.32f}};

constexpr Colour white{255, 253, 246};
constexpr Colour sand{255, 244, 220};
constexpr Colour blue{190, 228, 255};

/// How one kind of place is labelled.
struct LabelStyle {
    Sign sign;
    int rank = 0;       ///< Where labels compete for room, the lowest rank wins.
    float padding = 0;  ///< Ems of empty map around its name. A lesser place needs more.
};

constexpr LabelStyle villageLabel{
    .sign = {.corners = house, .fill = {214, 84, 58}, .ink = white}, .rank = 0, .padding = 0.3f};
constexpr LabelStyle summitLabel{.sign = {.corners = peak, .fill = sand, .ink = sand}, .rank = 2, .padding = 2};
constexpr LabelStyle beaconLabel{
    .sign = {.corners = tower, .fill = {226, 220, 206}, .ink = sand}, .rank = 5, .padding = 3.5f};
constexpr LabelStyle arenaLabel{
    .sign = {.corners = ring, .fill = {214, 222, 196}, .ink = sand}, .rank = 6, .padding = 3.5f};
constexpr LabelStyle lakeLabel{.sign = {.corners = {}, .fill = {}, .ink = blue}, .rank = 1, .padding = 0.3f};
constexpr LabelStyle riverLabel{.sign = {.corners = {}, .fill = {}, .ink = blue}, .rank = 3, .padding = 0.6f};
constexpr LabelStyle waterfallLabel{.sign = {.corners = fall, .fill = blue, .ink = blue}, .rank = 4, .padding = 2};
constexpr LabelStyle localityLabel{.sign = {.corners = {}, .fill = {}, .ink = sand}, .rank = 1, .padding = 0.3f};

/// These are in the order of PlaceKind.
constexpr std::array<LabelStyle, terrain::placeKindCount> labelStyles{
    villageLabel, summitLabel, beaconLabel, arenaLabel, lakeLabel, riverLabel, waterfallLabel, localityLabel};

const LabelStyle& labelStyleOf(PlaceKind kind) { return labelStyles.at(static_cast<std::size_t>(kind)); }

/// A rectangle of the page, in pixels, that a label occupies.
struct Claim {
    glm::vec2 from;
    glm::vec2 to;

    [[nodiscard]] bool overlaps(const Claim& other) const {
        return from.x < other.to.x && other.from.x < to.x && from.y < other.to.y && other.from.y < to.y;
    }
};

}  // namespace

Naming namingAt(double scale) {
    constexpr double coarsestForEverything = 26;
    constexpr double coarsestForVillages = 100;
    if (scale <= coarsestForEverything) return Naming::everything;
    return scale <= coarsestForVillages ? Naming::villagesAndWaters : Naming::nothing;
}

double searchSize(Naming naming) { return naming == Naming::everything ? 2500 : 10000; }

std::vector<Place> placesToName(const Terrain& terrain, Naming naming, std::int64_t column, std::int64_t row) {
    const Box box = squareOf({column, row}, searchSize(naming));
    if (naming == Naming::everything) return terrain::placesIn(terrain, box);
    return terrain::placesIn(terrain, box,
                             {PlaceKind::village, PlaceKind::lake, PlaceKind::river, PlaceKind::locality});
}

const Sign& signOf(PlaceKind kind) { return labelStyleOf(kind).sign; }

bool outranks(const Place& a, const Place& b) {
    const auto standing = [](const Place& place) {
        return std::tuple{labelStyleOf(place.kind).rank, -place.height, place.x, place.z};
    };
    return standing(a) < standing(b);
}

std::vector<Label> layOutLabels(std::span<const Place> places, const Page& page) {
    std::vector<Label> labels;
    std::vector<Claim> claims;
    const float signReach = 0.5f * page.em;
    for (const Place& place : places) {
        const glm::vec2 point = page.pointOf(place);
        const Claim sign{point - signReach, point + signReach};
        const bool favoured = &place < places.data() + page.favoured;
        const float padding = page.em * (favoured ? villageLabel.padding : labelStyleOf(place.kind).padding);
        const auto fits = [&](const Claim& claim, float room) {
            const Claim grown{claim.from - room, claim.to + room};
            return glm::all(glm::greaterThanEqual(claim.from, page.from)) &&
                   glm::all(glm::lessThanEqual(claim.to, page.to)) &&
                   std::ranges::none_of(claims, [&](const Claim& other) { return grown.overlaps(other); });
        };
        if (!fits(sign, 0)) continue;
        Label label{&place, point,
                    place.kind == PlaceKind::summit ? fmt::format("{} {:.0f}", place.name, place.height) : place.name};
        label.size = {page.widthOf(label.words), page.em};
        // The offset from the sign to the middle of its name. A name with no sign is centred on its place.
        const glm::vec2 away =
            signOf(place.kind).corners.empty() ? glm::vec2{0} : label.size / 2.0f + (favoured ? 2 : 1.15f) * signReach;
        for (const glm::vec2 side : {glm::vec2{1, 0}, {-1, 0}, {0, -1}, {0, 1}}) {
            label.corner = point + side * away - label.size / 2.0f;
            const Claim words{label.corner, label.corner + label.size};
            if (!fits(words, padding)) continue;
            claims.push_back({glm::min(words.from, sign.from), glm::max(words.to, sign.to)});
            labels.push_back(std::move(label));
            break;
        }
        const bool named = !labels.empty() && labels.back().place == &place;
        if (!named && page.keepsBeaconSigns && place.kind == PlaceKind::beacon)
            labels.push_back({.place = &place, .point = point, .words = "", .corner = point, .size = {0, 0}});
    }
    return labels;
}

}  // namespace ridgeline::map
