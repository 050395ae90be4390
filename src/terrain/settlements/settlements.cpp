#include "terrain/settlements/settlements.hpp"

#include <algorithm>

#include "terrain/settlements/place_names.hpp"

namespace ridgeline::terrain {
namespace {

constexpr double worksPatch = 256;  ///< Metres across the squares whose works are gathered together.

/// A signpost outside each village that names the other, and one about every kilometre that names both.
std::vector<Structure> signpostsAlong(const Route& route, std::uint64_t hash) {
    const std::vector<RoadNode>& points = route.way.points;
    const auto length = static_cast<float>(route.way.length());
    const std::size_t last = points.size() - 1;
    constexpr std::size_t fromGreen = 5;  // Strides.
    std::vector<std::size_t> stations{fromGreen, last - fromGreen};
    constexpr float metresPerPost = 1100;
    const auto between = static_cast<std::size_t>(length / metresPerPost);
    for (std::size_t k = 1; k <= between; ++k) stations.push_back(last * k / (between + 1));

    std::vector<Structure> posts;
    for (std::size_t i : stations) {
        // Move the post on, past any bridge.
        while (i < last && (points[i].bridge || points[i - 1].bridge)) ++i;
        const Vector heading = route.way.headingAt(i);
        const float behind = length * static_cast<float>(i) / static_cast<float>(last);
        const double side = i > last / 2 ? -1 : 1;
        const Vector place = points[i].place + heading.perpendicular() * (side * double{roadHalfWidth + 0.6f});
        Structure post{.kind = StructureKind::signpost,
                       .plot = {.middle = place, .axis = heading, .halfLength = 0.1f, .halfWidth = 0.1f},
                       .groundHeight = points[i].height,
                       .bodyHeight = 2.7f,
                       .region = route.region,
                       .hash = mixBits(hash + i)};
        if (i < last - fromGreen && !route.to.name.empty())
            post.signs.push_back({.name = route.to.name, .metres = length - behind, .toward = heading});
        if (i > fromGreen && !route.from.name.empty())
            post.signs.push_back({.name = route.from.name, .metres = behind, .toward = heading * -1});
        if (!post.signs.empty()) posts.push_back(std::move(post));
    }
    return posts;
}

/// Adds a route's bounds and signposts.
std::shared_ptr<const Route> finishedRoute(Route route, std::uint64_t hash) {
    route.bounds = Box::around({route.from.x, route.from.z});
    for (const RoadNode& point : route.way.points) route.bounds = route.bounds.joined(Box::around(point.place));
    route.bounds = route.bounds.grown(RoadSpline::stride + double{Terrace::reach});
    route.signposts = signpostsAlong(route, hash);
    return std::make_shared<const Route>(std::move(route));
}

/// Caches are keyed by Cell, so a feature's index is dressed as one.
Cell keyOfFeature(std::size_t feature) { return {static_cast<std::int64_t>(feature), 0}; }

}  // namespace

Settlements::Settlements(const Settings& settings, const HeightSource& land, const ClearingTest& isClearing,
                         const Features& features)
    : land_(&land),
      isClearing_(isClearing),
      seaLevel_(settings.seaLevel),
      placed_(settings, land, features),
      any_(settings.villages > 0 || placed_.any()),
      sites_(settings, land, isClearing, [this](Vector site) { return placed_.isNearPlacedVillage(site); }) {}

std::shared_ptr<const Route> Settlements::placedRoute(std::size_t feature) const {
    return placedRoutes_.get(keyOfFeature(feature), [&]() -> std::shared_ptr<const Route> {
        const std::optional<RoadSpline>& way = placed_.workOf(feature).road;
        if (!way) return nullptr;
        return finishedRoute({.from = placed_.endAt(way->points.front()),
                              .to = placed_.endAt(way->points.back()),
                              .way = *way,
                              .region = regionOf(*land_, way->points.front().place)},
                             /*hash=*/way->points.size());
    });
}

std::shared_ptr<const Village> Settlements::placedVillage(std::size_t feature) const {
    return placedVillages_.get(keyOfFeature(feature), [&]() -> std::shared_ptr<const Village> {
        const std::optional<Settlement>& settlement = placed_.workOf(feature).village;
        if (!settlement) return nullptr;
        const auto routes = routesIn(Box::around(settlement->centre(), Village::reach));
        std::vector<const RoadSpline*> roads;
        for (const auto& route : routes) roads.push_back(&route->way);
        return std::make_shared<const Village>(layOutVillage(*land_, isClearing_, *settlement, roads));
    });
}

std::shared_ptr<const std::vector<RouteCorner>> Settlements::lineOf(const VillageLink& link) const {
    return lines_.getOnce(link.key(), [&] {
        const std::optional<Settlement> from = *sites_.settlementIn(link.from.cell);
        const std::optional<Settlement> to = from ? *sites_.settlementIn(link.to.cell) : std::nullopt;
        return to ? findRoute(*land_, isClearing_, sites_, link, *from, *to) : std::vector<RouteCorner>{};
    });
}

std::shared_ptr<const Route> Settlements::makeRoute(const VillageLink& link) const {
    const std::shared_ptr<const std::vector<RouteCorner>> line = lineOf(link);
    if (line->empty()) return nullptr;
    const std::optional<Settlement> from = *sites_.settlementIn(link.from.cell);
    const std::optional<Settlement> to = *sites_.settlementIn(link.to.cell);
    RIDGELINE_ASSERT(from && to);
    std::optional<RoadSpline> way = buildRoad(*land_, *line, from->place.height, to->place.height, seaLevel_).road;
    if (!way) return nullptr;
    return finishedRoute({.from = from->place, .to = to->place, .way = std::move(*way), .region = from->region},
                         from->hash ^ to->hash);
}

std::shared_ptr<const Route> Settlements::routeOf(const VillageLink& link) const {
    return routes_.get(link.key(), [&] { return makeRoute(link); });
}

std::shared_ptr<const Village> Settlements::villageIn(Cell cell) const {
    return villages_.get(cell, [&]() -> std::shared_ptr<const Village> {
        const std::optional<Settlement> settlement = *sites_.settlementIn(cell);
        if (!settlement) return nullptr;
        std::vector<std::shared_ptr<const Route>> routes;
        std::vector<const RoadSpline*> roads;
        const auto links = sites_.linksOf(cell);
        for (const VillageLink& link : *links) routes.push_back(routeOf(link));
        for (const std::size_t road :
             placed_.near(FeatureKind::road, Box::around(settlement->centre(), Village::reach)))
            routes.push_back(placedRoute(road));
        for (const auto& route : routes) {
            if (route) roads.push_back(&route->way);
        }
        return std::make_shared<const Village>(layOutVillage(*land_, isClearing_, *settlement, roads));
    });
}

std::vector<std::shared_ptr<const Route>> Settlements::routesIn(const Box& box) const {
    return routesIn(box, [](const VillageLink& /*link*/) { return true; });
}

std::vector<std::shared_ptr<const Route>> Settlements::routesIn(
    const Box& box, const std::function<bool(const VillageLink&)>& isWanted) const {
    std::vector<std::shared_ptr<const Route>> found;
    const double radius =
        Vector{box.east - box.west, box.south - box.north}.length() / 2 + RoadSpline::stride + double{Terrace::reach};
    const std::vector<VillageLink> links = sites_.linksNear(box.middle(), VillageSites::roadReach + radius + 50);
    for (const VillageLink& link : links) {
        // Routing is slow, so first rule out the links whose roads cannot come near the box.
        if (!mayPass(link, links, box.middle(), radius) || !isWanted(link)) continue;
        std::shared_ptr<const Route> route = routeOf(link);
        if (route && route->bounds.overlaps(box)) found.push_back(std::move(route));
    }
    for (const std::size_t feature : placed_.near(FeatureKind::road, box)) {
        std::shared_ptr<const Route> route = placedRoute(feature);
        if (route && route->bounds.overlaps(box)) found.push_back(std::move(route));
    }
    return found;
}

std::vector<std::shared_ptr<const Village>> Settlements::villagesIn(const Box& box) const {
    std::vector<std::shared_ptr<const Village>> found;
    forEachCell(box, VillageSites::cellSize, [&](Cell cell) {
        const std::optional<VillageSite> site = sites_.siteIn(cell);
        if (!site || !box.grown(Village::reach + VillageSites::farthestShift).holds(site->place)) return;
        const std::optional<Settlement> settlement = *sites_.settlementIn(cell);
        if (settlement && box.grown(Village::reach + 10).holds(settlement->centre())) found.push_back(villageIn(cell));
    });
    for (const std::size_t feature : placed_.near(FeatureKind::village, box)) {
        if (std::shared_ptr<const Village> village = placedVillage(feature)) found.push_back(std::move(village));
    }
    return found;
}

std::shared_ptr<const Earthworks> Settlements::worksIn(Cell patch) const {
    return patches_.get(patch, [&] {
        const Box box = squareOf(patch, worksPatch);
        Earthworks works;
        // Building a road samples the finest land all along it, so first see whether its line comes near.
        const Box reached = box.grown(2 * RoadSpline::stride + double{Terrace::reach} + farthestSmoothing);
        const auto comesNear = [&](const VillageLink& link) {
            return std::ranges::any_of(*lineOf(link),
                                       [&](const RouteCorner& corner) { return reached.holds(corner.place); });
        };
        for (const auto& route : routesIn(box, comesNear)) works.add(route->way, box);
        for (const auto& village : villagesIn(box)) works.add(*village, box);
        return works;
    });
}

void Settlements::level(const Points& points, const Detail& detail, Samples& out) const {
    if (!any_ || detail.spacing > coarsestSpacing) return;
    std::vector<std::shared_ptr<const Earthworks>> held;
    std::vector<const Earthworks*> works;
    forEachCell(points.bounds, worksPatch, [&](Cell patch) {
        std::shared_ptr<const Earthworks> found = worksIn(patch);
        if (found->empty()) return;
        works.push_back(found.get());
        held.push_back(std::move(found));
    });
    if (works.empty()) return;
    const Block<float> ground = out[Channel::height];
    const Block<float> water = out[Channel::water];
    const Block<float> shore = out[Channel::shore];
    applyEarthworks(works, points, detail, out);
    // The land's own villages and roads keep clear of water. One that was placed may not, so the banks are put back.
    for (std::size_t i = 0; placed_.any() && i < points.count; ++i) {
        float& height = out[Channel::height][i];
        const float breach = std::min(ground[i], water[i]) - height;
        if (breach > 0 && shore[i] > 0 && placed_.reaches({points.x[i], points.z[i]}))
            height += breach * shore[i] * shore[i];
    }
}

bool Settlements::covers(Vector place, double metres) const {
    return any_ && worksIn(cellAt(place, worksPatch))->covers(place, metres);
}

}  // namespace ridgeline::terrain
