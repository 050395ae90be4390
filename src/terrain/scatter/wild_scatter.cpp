#include "terrain/scatter/wild_scatter.hpp"

#include "terrain/places/place_index.hpp"
#include "terrain/recipe/feature_kinds.hpp"
#include "terrain/scatter/countryside.hpp"
#include "terrain/scatter/weighted_choice.hpp"

namespace ridgeline::terrain {
namespace {

namespace bedding {
using std::abs, std::floor;
float smoothStep(float from, float to, float x) { return smoothstep(from, to, x); }
#include "../../../shaders/lib/bedding.glsl"
}  // namespace bedding

/// From about -1 on the softest beds of rock to 1 on the hardest.
float hardnessAt(Vector place, float height) {
    const auto wrapped = [](double metres) { return static_cast<float>(metres - 65536 * std::floor(metres / 65536)); };
    return bedding::bedHardnessAt(bedding::bedLevelAt(wrapped(place.x), height, wrapped(place.z)));
}

/// The whole turns that point a model's z axis down the slope, to within about 4 degrees. It is not std::atan2, whose
/// last bits differ between systems.
float turnDownhill(const GroundSite& ground) {
    const float southward = ground.southFacing / (std::abs(ground.eastFacing) + std::abs(ground.southFacing));
    const float turn = (1 - southward) / 4;
    return ground.eastFacing > 0 ? 1 - turn : turn;
}

/// How much of the land within a few hundred metres is wooded, from 0 to 1.
class NearbyForest {
public:
    /// It answers for the places within `box`.
    NearbyForest(const HeightSource& land, const Box& box)
        : west_(std::floor(box.west / step) - 1), north_(std::floor(box.north / step) - 1) {
        const auto count = [](double first, double end) {
            return static_cast<int>(std::floor(end / step) - first) + 3;
        };
        samples_.sample(land, {{0, west_, count(west_, box.east)}, {0, north_, count(north_, box.south)}, step}, step,
                        {Channel::height, Channel::forest});
    }

    /// A box filter three samples wide.
    [[nodiscard]] float at(Vector place) const {
        const Vector cell{std::floor(place.x / step), std::floor(place.z / step)};
        const auto weights = [](double within) {
            return std::array{static_cast<float>(1 - within), 1.0f, 1.0f, static_cast<float>(within)};
        };
        const std::array across = weights(place.x / step - cell.x);
        const std::array down = weights(place.z / step - cell.z);
        float sum = 0;
        for (std::size_t j = 0; j < down.size(); ++j) {
            const float* row =
                samples_.row(Channel::forest, static_cast<int>(cell.z - north_) - 1 + static_cast<int>(j)) +
                static_cast<int>(cell.x - west_) - 1;
            for (std::size_t i = 0; i < across.size(); ++i) sum += row[i] * across[i] * down[j];
        }
        return sum / 9;
    }

private:
    static constexpr double step = 128;  ///< Metres.

    double west_;  ///< This and the next are the indices of the first sample.
    double north_;
    Raster samples_;
};

/// A prop that has been chosen, but whose height has not yet been sampled.
struct Candidate {
    Prop prop;
    float sinkDepth = 0;     ///< Metres by which it is lowered into the ground.
    float deepestWater = 0;  ///< Metres of water that it may stand in.
};

/// The range of a prop's size, as multiples of the usual size of its species.
struct SizeRange {
    float least;
    float most;
};

/// Chooses one layer's props, cell by cell, and collects them in `chosen`.
class WildChooser {
public:
    WildChooser(const Terrain& terrain, ScatterLayer layer, const Box& box)
        : layer_(layer),
          seaLevel_(static_cast<float>(landOf(terrain).seaLevel)),
          seed_(hashOf(hashOf(terrain.recipe().seed(), "wild scatter"), static_cast<std::int64_t>(layer), 0)),
          countryside_(terrain.recipe()),
          clumps_(seed_ + 1, /*metres=*/layer == ScatterLayer::heath ? 17 : 53),
          stands_(seed_ + 2, /*metres=*/380) {
        if (layer == ScatterLayer::thicket) nearbyForest_.emplace(*landOf(terrain).ground, box);
    }

    /// Adds the props of one cell to `chosen`. `ground` is the sample at its middle.
    void choose(Cell cell, const GroundSite& ground) {
        ground_ = &ground;
        hash_ = hashOf(seed_, cell.i, cell.j);
        clumpNoise_ = clumps_.at(ground.place.x, ground.place.z);
        if (layer_ == ScatterLayer::crags) {
            chooseCrag();
            return;
        }
        const WildCover cover = countryside_.coverOf(ground, cellSizeOf(layer_));
        // Only ground that is largely pasture is hedged or walled.
        if (cover.pasture > 0.4f) plantBoundary();
        layer_ == ScatterLayer::thicket ? chooseThicket(cover) : chooseHeath(cover);
    }

    std::vector<Candidate> chosen;

private:
    /// Adds a prop at `place`, with a random size in the range `size`. Each call advances `hash_`.
    Candidate& add(Species species, Vector place, SizeRange size) {
        hash_ = mixBits(hash_);
        const float growth = unitFloat(hash_, /*part=*/0);
        const float arid = smoothstep(0.3f, 0.7f, ground_->desert);
        const Prop prop{.x = place.x,
                        .z = place.z,
                        .size = size.least + (size.most - size.least) * growth * growth,
                        .turn = unitFloat(hash_, /*part=*/1),
                        .tint = 0.5f * (unitFloat(hash_, /*part=*/2) + clumpNoise_),
                        .climate = smoothstep(0.42f, 0.58f, ground_->cold) - arid,
                        .species = species,
                        .variant = static_cast<std::uint8_t>((hash_ >> 50U) % sizeOf(species).variants)};
        // It is sunk more on a slope, so that its downhill side does not float.
        const float sinkDepth = 0.3f * ground_->slope * sizeOf(species).height * std::min(prop.size, 1.0f);
        return chosen.emplace_back(prop, sinkDepth);
    }

    /// The same, at a random place in the current cell.
    Candidate& add(Species species, SizeRange size) {
        hash_ = mixBits(hash_);
        const Vector offset{double{signedFloat(hash_, /*part=*/0)}, double{signedFloat(hash_, /*part=*/1)}};
        return add(species, ground_->place + offset * (0.48 * cellSizeOf(layer_)), size);
    }

    /// By chance, adds a crag where a hard bed crosses a slope steeper than `gentlestCrag`. It lies along the bed.
    void chooseCrag() {
        const float standNoise = stands_.at(ground_->place.x, ground_->place.z);
        const float steepEnough = smoothstep(gentlestCrag, gentlestCrag + 0.15f, ground_->slope);
        const float notSheer = smoothstep(3, 2, ground_->slope);
        const float onHardBed = smoothstep(0.3f, 0.6f, hardnessAt(ground_->place, ground_->altitude + seaLevel_));
        const float inClumpOrOnCrest = smoothstep(0.2f, 0.5f, clumpNoise_ - ground_->concavity);
        const float chance = steepEnough * notSheer * onHardBed * (0.15f + 0.85f * inClumpOrOnCrest);
        if (unitFloat(hash_, /*part=*/3) >= chance * (1 - ground_->roadOrField) * (1 - ground_->damp)) return;
        Candidate& crag = add(Species::crag, {.least = 0.7f, .most = 1.7f + 0.9f * standNoise});
        crag.prop.turn = turnDownhill(*ground_);
        crag.sinkDepth =
            (0.5f + 0.75f * std::min(ground_->slope, 1.6f)) * sizeOf(Species::crag).solidRadius * crag.prop.size;
    }

    /// By chance, adds a shelf where a hard bed crosses ground that is steep enough to be bare. It stands out no more
    /// than a knee's height, so it need not be solid.
    void chooseShelf() {
        const GroundSite& ground = *ground_;
        const float harshness = std::max(smoothstep(0.1f, 0.4f, ground.cold), ground.desert);
        const float bare = smoothstep(0, 0.25f, ground.slope - 0.8f + 0.25f * harshness - 0.2f * ground.forest);
        if (bare == 0) return;
        const float onHardBed =
            0.3f + 0.7f * smoothstep(-0.3f, 0.4f, hardnessAt(ground.place, ground.altitude + seaLevel_));
        const float chance = bare * onHardBed * (0.35f + 0.65f * smoothstep(0.3f, 0.6f, clumpNoise_)) *
                             smoothstep(4, 2.5f, ground.slope) * (1 - ground.roadOrField);
        if (unitFloat(mixBits(hash_), /*part=*/3) >= chance) return;
        Candidate& shelf = add(Species::shelf, {.least = 0.55f, .most = 1.25f});
        shelf.prop.turn = turnDownhill(ground);
        shelf.sinkDepth = (0.45f + 0.55f * std::min(ground.slope, 1.6f)) * shelf.prop.size;
    }

    /// Plants a pasture's edge. Hedges go in the thicket layer and walls in the heath layer, so that each is drawn as
    /// far away as it can be seen.
    void plantBoundary() {
        const bool walls = layer_ == ScatterLayer::heath;
        constexpr float gapBelowNoise = 0.16f;
        constexpr float hedgeTreeShare = 0.07f;
        const int piecesInCell = walls ? 3 : 2;
        const double step = cellSizeOf(layer_) / piecesInCell;
        const double half = cellSizeOf(layer_) / 2;
        const std::optional<Countryside::Boundary> boundary = countryside_.boundaryNear(ground_->place, half);
        // Where the clump noise is lowest, the boundary has a gap.
        if (!boundary || boundary->walled != walls || clumpNoise_ < gapBelowNoise) return;
        for (int piece = 0; piece < piecesInCell; ++piece) {
            const Vector place = ground_->place + boundary->toward + boundary->along * ((piece + 0.5) * step - half);
            if (walls) {
                add(Species::rubble, place, {.least = 0.95f, .most = 1.15f});
            } else if (const float kind = unitFloat(hash_, /*part=*/3); kind < hedgeTreeShare) {
                const bool tall = stands_.at(place.x, place.z) > 0.66f;
                add(tall ? Species::poplar : Species::hawthorn, place, {.least = 0.8f, .most = 1.4f});
            } else {
                add(Species::hedge, place, {.least = 0.8f, .most = 1.25f});
            }
        }
    }

    /// 0 to 1: how well shrubs do on this stretch of desert. They gather in clumps, and line the washes.
    [[nodiscard]] float desertScrub() {
        const GroundSite& ground = *ground_;
        const float arid = smoothstep(0.4f, 0.7f, ground.desert) * smoothstep(0.3f, 0.1f, ground.cold) *
                           smoothstep(2, 4, ground.altitude) * smoothstep(0.8f, 0.4f, ground.slope) *
                           (1 - ground.roadOrField);
        const float wash = smoothstep(0.22f, 0.45f, ground.drainage + 0.5f * ground.concavity + 0.6f * ground.damp);
        const float clump =
            smoothstep(0.5f, 0.8f, clumpNoise_) * smoothstep(0.5f, 0.75f, stands_.at(ground.place.x, ground.place.z));
        return arid * std::min(1.0f, 0.02f + 0.8f * clump + 0.8f * wash);
    }

    /// 0 to 1: the chance of a small fir beyond an upland wood. They thin out with distance from it, and climb farthest
    /// in gullies and on the shaded side.
    [[nodiscard]] float beyondTreeLine() const {
        const GroundSite& ground = *ground_;
        const float upland =
            smoothstep(250, 520, ground.altitude + 2000 * ground.cold) * smoothstep(0.55f, 0.35f, ground.cold);
        const float free = (1 - ground.forest) * (1 - ground.roadOrField) * smoothstep(0.4f, 0.15f, ground.desert) *
                           smoothstep(1.25f, 0.9f, ground.slope) * smoothstep(0.3f, 0.7f, ground.aboveWater);
        if (upland * free == 0) return 0;
        const float shelter =
            0.4f * ground.drainage + std::clamp(ground.concavity, -0.1f, 0.15f) - 0.15f * ground.southFacing;
        const float nearWood = std::sqrt(nearbyForest_->at(ground.place));
        return upland * free * smoothstep(0.2f, 1.2f, nearWood + shelter + 0.7f * (clumpNoise_ - 0.5f));
    }

    /// Willows and poplars on banks, hawthorn and scrub at the edges of woods and in gullies, gorse on heath, firs
    /// above the tree line, and creosote in the desert.
    void chooseThicket(const WildCover& cover) {
        const GroundSite& ground = *ground_;
        WeightedChoice choice{unitFloat(hash_, /*part=*/3)};
        const float standNoise = stands_.at(ground.place.x, ground.place.z);
        const float clustered = smoothstep(0.5f, 0.85f, clumpNoise_);
        const float treesCanRoot = smoothstep(0.9f, 0.6f, ground.slope) * smoothstep(0.2f, 0.05f, ground.cold);
        const float open = ground.open() * treesCanRoot;
        const float bank = smoothstep(0.4f, 0.8f, ground.damp) * smoothstep(2, 4, ground.altitude) * treesCanRoot *
                           (1 - ground.forest);
        const float gully = smoothstep(0.3f, 0.6f, ground.drainage + ground.concavity);
        const float forestEdge = 4 * ground.forest * (1 - ground.forest) * ground.mild() * treesCanRoot;
        const float unfarmed = open * (1 - cover.pasture);
        const float bankTreeChance = bank * (0.04f + 0.5f * clustered);
        const float hawthornChance = 0.1f * forestEdge + unfarmed * (0.002f + gully * (0.05f + 0.3f * clustered));
        const float scrubChance =
            0.3f * forestEdge + unfarmed * clustered * (0.1f * standNoise * standNoise + 0.2f * gully);
        const float gorseChance =
            clustered * (0.3f * cover.heath + 0.2f * cover.bracken) * smoothstep(0.3f, 0.6f, standNoise);
        // Small trees cling where a wood's slope is too steep for tall ones, and fray the edge of the gap.
        const float steepWoodChance =
            ground.forest * (1 - ground.roadOrField) * smoothstep(0.75f, steepestWood, ground.slope) *
            smoothstep(2, 1.1f, ground.slope) * (0.2f + 0.7f * smoothstep(0.3f, 0.6f, clumpNoise_));
        if (choice.wins(bankTreeChance)) {
            add(standNoise > 0.7f && ground.desert < 0.5f ? Species::poplar : Species::willow,
                {.least = 0.6f, .most = 1.2f});
        } else if (choice.wins(hawthornChance)) {
            add(Species::hawthorn, {.least = 0.55f, .most = 1.3f});
        } else if (choice.wins(scrubChance)) {
            add(Species::hedge, {.least = 0.5f, .most = 1.3f});
        } else if (choice.wins(gorseChance)) {
            add(Species::gorse, {.least = 0.7f, .most = 1.6f});
        } else if (const float vigour = beyondTreeLine() * (1 - cover.pasture); choice.wins(0.6f * vigour)) {
            add(Species::fir, {.least = 0.35f + 0.5f * vigour, .most = 1 + 0.9f * vigour});
        } else if (choice.wins(steepWoodChance)) {
            add(ground.altitude * (0.5f + clumpNoise_) > 300 ? Species::fir : Species::hawthorn,
                {.least = 0.8f, .most = 1.9f});
        } else if (choice.wins(0.6f * desertScrub())) {
            add(Species::creosote, {.least = 0.55f, .most = 1.7f});
        }
    }

    /// Adds `count` props on average, by rounding it at random.
    void addSeveral(Species species, float count, SizeRange size, float deepestWater = 0) {
        for (int left = static_cast<int>(count + unitFloat(hash_, /*part=*/2)); left > 0; --left)
            add(species, size).deepestWater = deepestWater;
    }

    /// Heather and bracken, reeds and stones at the waterside, scree on steep ground and in gullies, sage in the
    /// desert, and logs in woods.
    void chooseHeath(const WildCover& cover) {
        const GroundSite& ground = *ground_;
        const float clustered = smoothstep(0.2f, 0.6f, clumpNoise_);
        addSeveral(Species::heather, cover.heath * (0.8f + 5 * clustered), {.least = 0.7f, .most = 1.6f});
        const float wooded = ground.forest * ground.mild() * (1 - ground.roadOrField) *
                             smoothstep(0.3f, 0.7f, ground.aboveWater) * smoothstep(2, 4, ground.altitude) *
                             smoothstep(1.1f, 0.8f, ground.slope);
        addSeveral(Species::bracken,
                   cover.bracken * (0.5f + 2.3f * clustered) + 1.2f * wooded * smoothstep(0.5f, 0.8f, clumpNoise_),
                   {.least = 0.9f, .most = 1.5f});

        // Reeds take the flat, mild stretches of the water's edge, and stones take the rest.
        const float waterside =
            smoothstep(0.6f, 0.9f, ground.damp) * smoothstep(0.9f, 0.4f, std::abs(ground.aboveWater - 0.1f));
        const float flatAndMild = smoothstep(0.3f, 0.1f, ground.slope) * smoothstep(0.1f, 0, ground.cold);
        const float reedy = flatAndMild * smoothstep(0.4f, 0.6f, stands_.at(ground.place.x, ground.place.z));
        addSeveral(Species::reeds, 3 * waterside * reedy * clustered, {.least = 0.7f, .most = 1.25f},
                   /*deepestWater=*/0.5f);
        addSeveral(Species::rubble, waterside * (1 - reedy) * (1 - clustered), {.least = 0.6f, .most = 1.2f},
                   /*deepestWater=*/0.35f);

        // Scree lies on slopes of about 0.85 to 1.4, and on gentler ones where cold or desert leaves the ground bare.
        const float bare =
            std::max(smoothstep(0.1f, 0.4f, ground.cold) * smoothstep(0.6f, 0.45f, ground.cold), ground.desert);
        const float scree =
            smoothstep(0.85f - 0.4f * bare, 1 - 0.4f * bare, ground.slope) * smoothstep(1.4f, 1.1f, ground.slope);
        addSeveral(Species::rubble, scree * (0.15f + clustered * 0.9f + std::clamp(ground.concavity, 0.0f, 1.0f)),
                   {.least = 0.5f, .most = 1.5f});
        const float gullyBed =
            smoothstep(0.5f, 0.75f, ground.drainage) * smoothstep(0.2f, 0.4f, ground.slope) * (1 - ground.roadOrField);
        addSeveral(Species::rubble, 2 * gullyBed * smoothstep(1.4f, 1.1f, ground.slope), {.least = 0.4f, .most = 1.1f});
        addSeveral(Species::sage, 1.1f * desertScrub(), {.least = 0.4f, .most = 1.1f});
        chooseShelf();
        addSeveral(Species::log, 0.014f * ground.forest * smoothstep(0.3f, 0.15f, ground.slope),
                   {.least = 0.7f, .most = 1.15f});
    }

    ScatterLayer layer_;
    float seaLevel_;
    std::uint64_t seed_;
    Countryside countryside_;
    Patchiness clumps_;
    Patchiness stands_;
    std::optional<NearbyForest> nearbyForest_;  ///< For thickets.
    const GroundSite* ground_ = nullptr;        ///< This and the next two describe the current cell.
    std::uint64_t hash_ = 0;
    float clumpNoise_ = 0;
};

/// Whether the ground is too steep for a footpath all round a crag, and not only under its middle.
bool isAmongCliffs(const HeightSource& land, const Prop& crag) {
    constexpr double apart = 3;  // Metres.
    constexpr float leastSlope = 0.9f;
    const double radius = double{sizeOf(Species::crag).solidRadius * crag.size};
    Points points;
    for (const Vector way : {Vector{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
        const Vector rim = Vector{crag.x, crag.z} + way * radius - Vector{apart / 2, apart / 2};
        for (const Vector step : {Vector{0, 0}, {apart, 0}, {0, apart}}) points.add(rim.x + step.x, rim.z + step.z);
    }
    points.seal();
    Samples samples;
    // Each three points give the slope at one place on the crag's rim.
    land.sample(points, {.spacing = 2}, samples);
    const Block<float>& heights = samples[Channel::height];
    for (std::size_t i = 0; i < points.count; i += 3) {
        const Vector rise{double{heights[i + 1] - heights[i]}, double{heights[i + 2] - heights[i]}};
        if (rise.length() < apart * double{leastSlope}) return false;
    }
    return true;
}

/// A crag on a horn could shut one of its routes.
void removeFromHorns(const Recipe& recipe, std::vector<Candidate>& crags) {
    for (const Feature& feature : recipe.features()) {
        if (feature.kind != FeatureKind::horn) continue;
        std::erase_if(crags, [&](const Candidate& crag) {
            return (Vector{crag.prop.x, crag.prop.z} - middleOf(feature)).length() < 1.15 * radiusOf(feature);
        });
    }
}

/// Samples the ground under each candidate, and keeps those that are clear of deep water, clearings and `wonders`.
void placeCandidates(const Land& land, ScatterLayer layer, const std::vector<Wonder>& wonders,
                     std::vector<Candidate>& candidates, std::vector<Prop>& out) {
    std::vector<double> x;
    std::vector<double> z;
    for (const Candidate& candidate : candidates) {
        x.push_back(candidate.prop.x);
        z.push_back(candidate.prop.z);
    }
    std::vector<float> heights(x.size());
    std::vector<float> water(x.size());
    Planes planes{};
    planes[Channel::height] = heights.data();
    planes[Channel::water] = water.data();
    sampleBatch(*land.ground, x, z, planes);
    for (std::size_t k = 0; k < x.size(); ++k) {
        if (std::ranges::any_of(wonders, [&](const Wonder& wonder) { return wonder.covers({x[k], z[k]}); })) continue;
        Candidate& candidate = candidates[k];
        // A prop whose `deepestWater` is 0 needs ground at least 2 cm above the water.
        if (water[k] - heights[k] > candidate.deepestWater - 0.02f || land.isClearing({x[k], z[k]})) continue;
        if (layer == ScatterLayer::crags && !isAmongCliffs(*land.ground, candidate.prop)) continue;
        candidate.prop.y = heights[k] - candidate.sinkDepth;
        out.push_back(candidate.prop);
    }
}

}  // namespace

void scatterWild(const Terrain& terrain, ScatterLayer layer, Cell first, int across, std::vector<Prop>& out) {
    const Land& land = landOf(terrain);
    const double cell = cellSizeOf(layer);
    const auto seaLevel = static_cast<float>(land.seaLevel);
    // One sample in the middle of each cell, with a border of one for the slopes.
    // Each axis is {origin in metres, index of its first sample, number of samples}, and `cell` is the step.
    const Lattice lattice{{cell / 2, static_cast<double>(first.i - 1), across + 2},
                          {cell / 2, static_cast<double>(first.j - 1), across + 2},
                          cell};
    Raster samples;
    const double finestDetailMetres = std::min(cell / 4, 2.0);
    samples.sample(*land.ground, lattice, finestDetailMetres,
                   {Channel::height, Channel::water, Channel::damp, Channel::forest, Channel::desert, Channel::snow,
                    Channel::drainage, Channel::road, Channel::field});
    // The box runs through the middles of the outermost cells.
    const Box box{.west = lattice.x(1), .north = lattice.z(1), .east = lattice.x(across), .south = lattice.z(across)};
    WildChooser chooser{terrain, layer, box};
    // The second argument of `choose` is the cell's GroundSite. Adding 1 skips the border.
    for (int j = 0; j < across; ++j) {
        for (int i = 0; i < across; ++i) chooser.choose({first.i + i, first.j + j}, {samples, i + 1, j + 1, seaLevel});
    }
    const std::vector<Wonder> wonders = wondersReaching(terrain, box);
    if (layer == ScatterLayer::crags) removeFromHorns(terrain.recipe(), chooser.chosen);
    placeCandidates(land, layer, wonders, chooser.chosen, out);
}

}  // namespace ridgeline::terrain
