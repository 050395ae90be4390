#include "terrain/places/place_index.hpp"

#include <algorithm>

#include "terrain/places/named_waters.hpp"
#include "terrain/settlements/place_names.hpp"

namespace ridgeline::terrain {
namespace {

constexpr double clearingPatchSize = 256;  ///< Metres across the squares in which clearings and footings are cached.

Vector positionOf(const Place& place) { return {place.x, place.z}; }

/// A ring of 9, 11 or 13 standing stones, and half the time a low slab near its middle.
void addStoneCircle(const Arena& arena, Region region, std::uint64_t hash, std::vector<Structure>& out) {
    // The cosine and sine of a 9th, an 11th and a 13th of a circle.
    constexpr std::array<Vector, 3> turns{{{0.766044, 0.642788}, {0.841254, 0.540641}, {0.885456, 0.464723}}};
    const std::size_t size = hash % turns.size();
    const Vector middle{arena.x, arena.z};
    Vector outward = Vector{1, double{signedFloat(hash, /*part=*/1)}}.unit();
    for (std::size_t i = 0; i < 9 + 2 * size; ++i) {
        hash = mixBits(hash);
        const Plot plot{.middle = middle + outward * double{arena.radius * 0.42f},
                        .axis = outward.perpendicular(),
                        .halfLength = 0.75f + 0.5f * unitFloat(hash, /*part=*/0),
                        .halfWidth = 0.42f + 0.15f * unitFloat(hash, /*part=*/1)};
        out.push_back({.kind = StructureKind::stone,
                       .plot = plot,
                       .groundHeight = arena.height,
                       .bodyHeight = 3 + 2.4f * unitFloat(hash, /*part=*/2),
                       .region = region,
                       .hash = hash});
        // Rotate to the next stone.
        outward = outward * turns.at(size).x + outward.perpendicular() * turns.at(size).z;
    }
    if (unitFloat(hash, /*part=*/3) < 0.5f) {
        out.push_back({.kind = StructureKind::stone,
                       .plot = {.middle = middle + outward * 4, .axis = outward, .halfLength = 1.5f, .halfWidth = 0.9f},
                       .groundHeight = arena.height,
                       .bodyHeight = 0.8f,
                       .region = region,
                       .hash = mixBits(hash)});
    }
}

/// A number from 0 up to 1 for a district. The districts below any threshold are evenly spread, because the numbers
/// follow Martin Roberts's R2 low-discrepancy sequence.
float beaconRank(std::uint64_t seed, Cell district) {
    return unitFloat(hashOf(seed, "beacon ranks") + static_cast<std::uint64_t>(district.i) * 0xc13fa9a902a6328fU +
                         static_cast<std::uint64_t>(district.j) * 0x91e10da5c79e7b1dU,
                     /*part=*/3);
}

const PlaceIndex* placeIndexOf(const Terrain& terrain) { return landOf(terrain).places; }

}  // namespace

PlaceIndex::PlaceIndex(const Settings& settings, const HeightSource& land, ClearingTest isClearing,
                       const RiverNetwork* rivers, const std::optional<Box>& extent, const Arenas& arenas,
                       const Features& features, FeatureNames::AnchorOf anchorOf)
    : seed_(settings.seed),
      naming_{settings.seed, settings.distinctNames != 0},
      seaLevel_(settings.seaLevel),
      beaconShare_(settings.beacons),
      inventsPlaces_(!settings.isRealMap),
      land_(&land),
      isNaturalClearing_(std::move(isClearing)),
      rivers_(rivers),
      extent_(extent),
      arenas_(&arenas),
      settlements_(settings, land, isNaturalClearing_, features),
      districtHeights_(land),
      featureNames_(features, land, std::move(anchorOf)) {}

Place PlaceIndex::named(PlaceKind kind, const SurfacePoint& top, Cell cell) const {
    const std::uint64_t hash = hashOf(hashOf(seed_, nameOf(kind)), cell.i, cell.j);
    return {kind, nameFor(kind, *land_, naming_, top.place, hash), top.place.x, top.place.z, top.height};
}

PlaceIndex::Landmark PlaceIndex::withMarker(const Place& place, StructureKind kind, float radius, float height) const {
    const std::uint64_t hash = hashOf(seed_, place.name);
    const Vector axis = Vector{1, double{signedFloat(hash)} * 0.5}.unit();
    return {place,
            {.kind = kind,
             .plot = {.middle = positionOf(place), .axis = axis, .halfLength = radius, .halfWidth = radius},
             .groundHeight = place.height,
             .bodyHeight = height,
             .region = regionOf(*land_, positionOf(place)),
             .hash = hash,
             .villageHash = hash,
             .signs = {{.name = place.name, .metres = place.height - seaLevel_, .toward = axis.perpendicular()}}}};
}

std::shared_ptr<const PlaceIndex::Landmarks> PlaceIndex::summitsOf(Cell district) const {
    return summits_.get(district, [&] {
        Landmarks found;
        for (const SurfacePoint& top : findSummits(*land_, districtHeights_, district)) {
            // Leave out a summit that earthworks may have changed. `Terrace::reach` is how far their banks can extend.
            if (settlements_.covers(top.place, double{Terrace::reach})) continue;
            Place place = named(PlaceKind::summit, top, cellAt(top.place, summitIsolation * 0.7));
            // Its cairn bears the name of the feature that made it.
            place.name = featureNames_.nameOver(PlaceKind::summit, top.place).value_or(place.name);
            found.push_back(withMarker(place, StructureKind::cairn, /*radius=*/0.95f, /*height=*/1.9f));
        }
        return found;
    });
}

std::shared_ptr<const PlaceIndex::Landmarks> PlaceIndex::beaconOf(Cell district) const {
    return beacons_.get(district, [&] {
        // The `beacons` setting is the share of districts that may have one.
        if (beaconRank(seed_, district) >= beaconShare_) return Landmarks{};
        const std::optional<SurfacePoint> top = findBeacon(*land_, isNaturalClearing_, districtHeights_, district);
        if (!top || settlements_.covers(top->place, double{Terrace::reach})) return Landmarks{};
        return Landmarks{
            withMarker(named(PlaceKind::beacon, *top, district), StructureKind::beacon, beaconRadius, beaconHeight)};
    });
}

PlaceIndex::Landmarks PlaceIndex::landmarksIn(const Box& box, PlaceKinds kinds) const {
    Landmarks found;
    if (!inventsPlaces_) return found;
    const auto keep = [&](const std::shared_ptr<const Landmarks>& landmarks) {
        std::ranges::copy_if(*landmarks, std::back_inserter(found),
                             [&](const Landmark& each) { return box.holds(positionOf(each.place)); });
    };
    // A summit may lie up to `summitIsolation` outside the district that finds it. A beacon keeps well inside its own,
    // so districts whose outer 100 m alone touch the box are skipped.
    const double reach = kinds.has(PlaceKind::summit) ? summitIsolation : 0;
    forEachCell(box.grown(reach), DistrictHeights::districtSize, [&](Cell district) {
        if (kinds.has(PlaceKind::summit)) keep(summitsOf(district));
        if (kinds.has(PlaceKind::beacon) && squareOf(district, DistrictHeights::districtSize).grown(-100).overlaps(box))
            keep(beaconOf(district));
    });
    return found;
}

std::vector<Arena> PlaceIndex::arenasIn(const Box& box) const {
    std::vector<Arena> found;
    forEachCell(box, Arenas::cellSize, [&](Cell cell) {
        const std::optional<Arena> arena = arenas_->in(cell);
        if (arena && box.holds({arena->x, arena->z})) found.push_back(*arena);
    });
    return found;
}

void PlaceIndex::addWaters(const Box& box, PlaceKinds kinds, std::vector<Place>& places) const {
    if (rivers_ == nullptr || !inventsPlaces_) return;
    const auto add = [&](PlaceKind kind, const SurfacePoint& top) {
        if (box.holds(top.place)) places.push_back(named(kind, top, cellAt(top.place, 100)));
    };
    if (kinds.has(PlaceKind::lake)) {
        for (const SurfacePoint& lake : findLakes(*land_, *rivers_, box, seaLevel_)) add(PlaceKind::lake, lake);
    }
    if (kinds.has(PlaceKind::river)) {
        for (const SurfacePoint& river : findRivers(*land_, *rivers_, box, seaLevel_)) add(PlaceKind::river, river);
    }
    if (!kinds.has(PlaceKind::waterfall)) return;
    forEachCell(box, DistrictHeights::districtSize, [&](Cell district) {
        if (const auto fall =
                findWaterfall(*land_, *rivers_, squareOf(district, DistrictHeights::districtSize), seaLevel_))
            add(PlaceKind::waterfall, *fall);
    });
}

std::vector<Place> PlaceIndex::placesIn(const Box& box, PlaceKinds kinds) const {
    std::vector<Place> places;
    if (kinds.has(PlaceKind::village) && settlements_.any()) {
        forEachCell(box, VillageSites::cellSize, [&](Cell cell) {
            const std::optional<Settlement> settlement = *settlements_.sites().settlementIn(cell);
            if (settlement && box.holds(settlement->centre())) places.push_back(settlement->place);
        });
        for (const std::size_t feature : settlements_.placed().near(FeatureKind::village, box)) {
            const std::optional<Settlement>& settlement = settlements_.placed().workOf(feature).village;
            if (settlement && box.holds(settlement->centre())) places.push_back(settlement->place);
        }
    }
    for (Landmark& landmark : landmarksIn(box, kinds)) places.push_back(std::move(landmark.place));
    if (kinds.has(PlaceKind::arena)) {
        for (const Arena& arena : arenasIn(box)) {
            const SurfacePoint top{{arena.x, arena.z}, arena.height};
            places.push_back(named(PlaceKind::arena, top, cellAt(top.place, Arenas::cellSize)));
        }
    }
    addWaters(box, kinds, places);
    std::erase_if(
        places, [&](const Place& place) { return featureNames_.nameOver(place.kind, positionOf(place)).has_value(); });
    std::ranges::copy_if(featureNames_.placesIn(box), std::back_inserter(places),
                         [&](const Place& place) { return kinds.has(place.kind); });
    return places;
}

std::vector<Structure> PlaceIndex::structuresIn(const Box& box) const {
    std::vector<Structure> near;
    for (const auto& village : settlements_.villagesIn(box))
        near.insert(near.end(), village->structures.begin(), village->structures.end());
    for (const auto& route : settlements_.routesIn(box))
        near.insert(near.end(), route->signposts.begin(), route->signposts.end());
    for (Landmark& landmark : landmarksIn(box, {PlaceKind::summit, PlaceKind::beacon}))
        near.push_back(std::move(landmark.structure));
    // The margin takes in arenas whose middles are outside the box, but whose stones may be inside it.
    for (const Arena& arena : arenasIn(box.grown(30))) {
        const Cell cell = cellAt({arena.x, arena.z}, Arenas::cellSize);
        addStoneCircle(arena, regionOf(*land_, {arena.x, arena.z}), hashOf(hashOf(seed_, "stones"), cell.i, cell.j),
                       near);
    }
    std::erase_if(near, [&](const Structure& structure) { return !box.holds(structure.plot.middle); });
    return near;
}

std::vector<Structure> PlaceIndex::beaconsIn(const Box& box) const {
    std::vector<Structure> towers;
    for (Landmark& landmark : landmarksIn(box, {PlaceKind::beacon})) towers.push_back(std::move(landmark.structure));
    return towers;
}

bool PlaceIndex::isBuiltOn(const Wonder& wonder) const {
    constexpr double stride = 8;  // Metres between the points that are tested for earthworks.
    const Box box = Box::around(wonder.place, double{wonder.radius});
    // Beyond its own radius, a wonder keeps 70 m from an arena's middle, 40 m from a beacon and 250 m from a village's.
    if (!arenasIn(box.grown(70)).empty() || !landmarksIn(box.grown(40), {PlaceKind::beacon}).empty()) return true;
    bool built = false;
    forEachCell(box, stride, [&](Cell cell) {
        const Vector place = squareOf(cell, stride).middle();
        built = built || (wonder.covers(place) && settlements_.covers(place, double{Terrace::reach}));
    });
    return built || !placesIn(box.grown(250), {PlaceKind::village}).empty();
}

std::vector<Wonder> PlaceIndex::wondersIn(const Box& box) const {
    std::vector<Wonder> found;
    forEachCell(box, wonderCell, [&](Cell cell) {
        // No wonder has its centre in the outer 40 m of its cell.
        if (!inventsPlaces_ || !squareOf(cell, wonderCell).grown(-40).overlaps(box)) return;
        const auto wonder = wonders_.get(cell, [&] {
            return findWonder(*land_, extent_, naming_, cell, [&](const Wonder& tried) { return isBuiltOn(tried); });
        });
        if (*wonder && box.holds((*wonder)->place)) found.push_back(**wonder);
    });
    return found;
}

std::vector<GroundCircle> PlaceIndex::footingsIn(const Box& box) const {
    std::vector<GroundCircle> all;
    forEachCell(box, clearingPatchSize, [&](Cell patch) {
        const auto footings = footings_.get(patch, [&] {
            std::vector<GroundCircle> found;
            for (const Structure& each :
                 structuresIn(squareOf(patch, clearingPatchSize).grown(3 * double{footingReach}))) {
                if (!each.isBuilding()) found.push_back({each.plot.middle, static_cast<float>(each.plot.radius()) + 1});
            }
            return found;
        });
        std::ranges::copy_if(*footings, std::back_inserter(all), [&](const GroundCircle& footing) {
            return Box::around(footing.middle, double{footing.radius + footingReach}).overlaps(box);
        });
    });
    return all;
}

bool PlaceIndex::isClearing(Vector place) const {
    constexpr float aboutBeacon = 19;  // Metres that are kept clear.
    constexpr float aboutCairn = 9;
    const Cell patch = cellAt(place, clearingPatchSize);
    const auto clearings = clearings_.get(patch, [&] {
        std::vector<GroundCircle> found;
        for (const Landmark& each : landmarksIn(squareOf(patch, clearingPatchSize).grown(double{aboutBeacon}),
                                                {PlaceKind::summit, PlaceKind::beacon})) {
            found.push_back({positionOf(each.place), each.place.kind == PlaceKind::beacon ? aboutBeacon : aboutCairn});
        }
        return found;
    });
    const auto holds = [&](const GroundCircle& clearing) {
        return (clearing.middle - place).length() < double{clearing.radius};
    };
    // Plants also keep 2.6 m from roads, greens and yards, and half that from fields.
    return std::ranges::any_of(*clearings, holds) || settlements_.covers(place, /*metres=*/2.6);
}

std::vector<Place> placesIn(const Terrain& terrain, const Box& box, PlaceKinds kinds) {
    return placeIndexOf(terrain) != nullptr ? placeIndexOf(terrain)->placesIn(box, kinds) : std::vector<Place>{};
}

std::vector<Structure> structuresIn(const Terrain& terrain, const Box& box) {
    return placeIndexOf(terrain) != nullptr ? placeIndexOf(terrain)->structuresIn(box) : std::vector<Structure>{};
}

std::vector<Wonder> wondersIn(const Terrain& terrain, const Box& box) {
    return placeIndexOf(terrain) != nullptr ? placeIndexOf(terrain)->wondersIn(box) : std::vector<Wonder>{};
}

std::vector<Wonder> wondersReaching(const Terrain& terrain, const Box& box) {
    std::vector<Wonder> found;
    forEachCell(box, wonderCell, [&](Cell cell) {
        for (Wonder& wonder : wondersIn(terrain, squareOf(cell, wonderCell))) {
            // Allow 8 m for parts that overhang its radius, such as a tree's boughs.
            if (Box::around(wonder.place, double{wonder.radius} + 8).overlaps(box)) found.push_back(std::move(wonder));
        }
    });
    return found;
}

std::vector<std::shared_ptr<const Route>> routesIn(const Terrain& terrain, const Box& box) {
    if (placeIndexOf(terrain) == nullptr) return {};
    return placeIndexOf(terrain)->settlements().routesIn(box);
}

Terrain withoutEarthworks(const Terrain& terrain) {
    const Land& land = landOf(terrain);
    return land.unbuilt ? makeTerrain(terrain.recipe(), *land.unbuilt) : terrain;
}

}  // namespace ridgeline::terrain
