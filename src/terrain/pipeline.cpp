#include "terrain/pipeline.hpp"

#include <algorithm>

#include "terrain/brushes/brush_layer.hpp"
#include "terrain/climate/shape_layer.hpp"
#include "terrain/erosion/eroded_land.hpp"
#include "terrain/features/feature_layer.hpp"
#include "terrain/features/feature_problems.hpp"
#include "terrain/features/placed_woods.hpp"
#include "terrain/places/place_index.hpp"
#include "terrain/settlements/arenas.hpp"
#include "terrain/shape/noise_shape.hpp"
#include "terrain/shape/valley_shape.hpp"

namespace ridgeline::terrain {
namespace {

using Drainage = std::shared_ptr<const DrainageNetwork>;

/// The layers that no edit changes: biomes, the base shape and erosion.
class NaturalGround final : public HeightSource {
public:
    /// `drainage` is the shape's, if the seed grew one.
    NaturalGround(const Settings& settings, BaseShape shape, Drainage drainage)
        : settings_(settings),
          drainage_(std::move(drainage)),
          rivers_(shape.rivers),
          extent_(shape.extent),
          biomes_(settings),
          forms_(settings, *this, rivers_),
          // The erosion layer also makes the beds of rock (`strata`) and the work of ice (`glaciers`).
          eroded_(settings.weathering > 0 || settings.strata > 0 || settings.glaciers > 0),
          hasErosionChannels_(eroded_ || shape.isEroded),
          ground_(std::make_unique<ShapeLayer>(biomes_, std::move(shape.heights))) {
        if (!eroded_) return;
        auto erosion = std::make_unique<ErodedLand>(settings, std::move(ground_), shape.givenGrid);
        erosion_ = erosion.get();
        ground_ = std::move(erosion);
    }

    /// `fresh`, with the erosion of `lender` in place of its own. Both must have erosion.
    NaturalGround(std::shared_ptr<const NaturalGround> fresh, std::shared_ptr<const NaturalGround> lender)
        : settings_(fresh->settings_),
          rivers_(fresh->rivers_),
          extent_(fresh->extent_),
          biomes_(settings_),
          forms_(settings_, *this, rivers_),
          eroded_(true),
          hasErosionChannels_(true),
          fresh_(std::move(fresh)),
          lender_(std::move(lender)) {}

    void sample(const Points& points, const Detail& detail, Samples& out) const override {
        if (lender_) {
            const float lent = lender_->settings_.weathering;
            const float strength = lent > 0 ? std::min(settings_.weathering / lent, 2.0f) : 1;
            lender_->erosion_->lendErosion(fresh_->erosion_->uneroded(), strength, settings_.seaLevel, points, detail,
                                           out);
            return;
        }
        ground_->sample(points, detail, out);
        // `cover` asks for more than the ground and water. Erosion's channels must then be filled, even with it off.
        if (detail.cover && !hasErosionChannels_) clearErosion(points.count, out);
    }

    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] const Drainage& drainage() const { return drainage_; }
    [[nodiscard]] const RiverNetwork* rivers() const { return rivers_; }
    [[nodiscard]] const std::optional<Box>& extent() const { return extent_; }
    [[nodiscard]] const Biomes& biomes() const { return biomes_; }
    [[nodiscard]] const FeatureForms& forms() const { return forms_; }
    [[nodiscard]] bool hasOwnErosion() const { return erosion_ != nullptr; }

private:
    Settings settings_;
    Drainage drainage_;
    const RiverNetwork* rivers_;
    std::optional<Box> extent_;
    Biomes biomes_;
    FeatureForms forms_;
    bool eroded_;
    bool hasErosionChannels_;
    std::unique_ptr<const HeightSource> ground_;
    const ErodedLand* erosion_ = nullptr;  ///< `ground_`, if it is eroded.
    // A preview has these two in place of `ground_`.
    std::shared_ptr<const NaturalGround> fresh_;
    std::shared_ptr<const NaturalGround> lender_;
};

/// Applies the placed features to the ground, and then computes its cover of forest and snow.
class CoverLayer final : public HeightSource {
public:
    CoverLayer(const NaturalGround& natural, const Edits& edits)
        : biomes_(&natural.biomes()),
          features_(natural.settings(), edits, natural, natural.rivers(), natural.forms()),
          ground_(features_.empty() ? static_cast<const HeightSource*>(&natural) : &features_),
          woods_(natural.settings(), *edits.features) {}

    void sample(const Points& points, const Detail& detail, Samples& out) const override {
        ground_->sample(points, detail, out);
        if (!detail.cover) return;
        biomes_->fillCover(points, detail, out);
        woods_.cover(points, out);
    }

    [[nodiscard]] const PlacedWoods& woods() const { return woods_; }
    [[nodiscard]] const FeatureLayer& features() const { return features_; }

private:
    const Biomes* biomes_;
    FeatureLayer features_;
    const HeightSource* ground_;
    PlacedWoods woods_;
};

/// The covered ground, with its arenas levelled.
class ArenaLayer final : public HeightSource {
public:
    ArenaLayer(const NaturalGround& natural, const Edits& edits)
        : cover_(natural, edits), arenas_(natural.settings(), cover_, *edits.features) {}

    void sample(const Points& points, const Detail& detail, Samples& out) const override {
        cover_.sample(points, detail, out);
        arenas_.level(points, detail, out);
    }

    [[nodiscard]] bool isClearing(Vector place) const {
        return arenas_.covers(place.x, place.z) || cover_.woods().isClearing(place);
    }

    [[nodiscard]] const CoverLayer& cover() const { return cover_; }
    [[nodiscard]] const Arenas& arenas() const { return arenas_; }

private:
    CoverLayer cover_;
    Arenas arenas_;
};

/// The layers that are rebuilt when the features or the painted mountains change. Other dabs leave them as they are.
struct BuiltLand {
    BuiltLand(std::shared_ptr<const NaturalGround> ground, const Edits& edits)
        : natural(std::move(ground)),
          arenaLayer(*natural, edits),
          rivers(arenaLayer.cover().features().empty() ? natural->rivers() : &arenaLayer.cover().features()),
          placeIndex(
              natural->settings(), arenaLayer, [this](Vector place) { return arenaLayer.isClearing(place); }, rivers,
              natural->extent(), arenaLayer.arenas(), edits.features,
              [this](std::size_t feature) { return arenaLayer.cover().features().anchorOf(feature); }) {}

    std::shared_ptr<const NaturalGround> natural;
    ArenaLayer arenaLayer;
    const RiverNetwork* rivers;  ///< The natural ones, as the features have changed them. It may be null.
    PlaceIndex placeIndex;
};

/// The top of the stack: earthworks, if it has them, and brushes.
class FinishedGround final : public HeightSource {
public:
    /// `places` is the index of `built`, or null to leave the earthworks out.
    FinishedGround(std::shared_ptr<const BuiltLand> built, std::shared_ptr<const BrushLayer> brushes,
                   const PlaceIndex* places)
        : built_(std::move(built)), brushes_(std::move(brushes)), places_(places) {}

    void sample(const Points& points, const Detail& detail, Samples& out) const override {
        built_->arenaLayer.sample(points, detail, out);
        if (places_ != nullptr) places_->settlements().level(points, detail, out);
        brushes_->apply(points, detail, places_, out);
    }

    [[nodiscard]] bool isClearing(Vector place) const {
        // Brushes come after features, so trees can be planted on a flat or in a clearing.
        const ArenaLayer& below = built_->arenaLayer;
        return below.arenas().covers(place.x, place.z) || brushes_->isClearing(place) ||
               (below.cover().woods().isClearing(place) && !brushes_->isPlanted(place)) ||
               (places_ != nullptr && places_->isClearing(place));
    }

private:
    std::shared_ptr<const BuiltLand> built_;
    std::shared_ptr<const BrushLayer> brushes_;
    const PlaceIndex* places_;
};

}  // namespace

/// What a Land keeps of the pipeline, so that an edit can reuse the layers that it does not change.
struct LandLayers {
    std::shared_ptr<const BuiltLand> built;
    std::shared_ptr<const BrushLayer> brushes;
};

namespace {

/// A land with no ground yet, and with all the measurements that follow from its recipe.
Land measuredLand(const Recipe& recipe, const Settings& settings, const std::optional<Box>& extent) {
    Land land;
    land.extent = extent;
    // `island` is the strength of a falloff about the origin, from 0 to 1. Over a half, the land counts as one island.
    if (settings.island > 0.5f && !extent) land.islandWidth = settings.islandSize;
    // The settings hold floats that the seed has varied. Exports and the sky use the recipe's exact values.
    land.seaLevel = recipe.get("sea_level");
    land.peakHeight = recipe.get("peak_height");
    // `peak_height` is roughly the highest ground in metres. `ridge` weights the mountains, so over 1 they exceed it.
    land.ridgeHeight = land.peakHeight * std::max(1.0, recipe.get("ridge"));
    // `beacons` and `villages` are the shares of suitable sites that get one. `weathering` is simulated erosion.
    land.hasSparseBeacons = recipe.get("beacons") < 1;
    land.cost = {.weathers = recipe.get("weathering") > 0, .routesRoads = recipe.get("villages") > 0};
    return land;
}

/// Puts the top layer on `layers`, once without the earthworks and once with them.
Land finishedLand(const Recipe& recipe, LandLayers layers) {
    const BuiltLand& built = *layers.built;
    Land land = measuredLand(recipe, built.natural->settings(), built.natural->extent());
    land.rivers = built.rivers;
    land.layers = std::make_shared<const LandLayers>(std::move(layers));
    const auto withPlaces = [&](const PlaceIndex* places) {
        const auto ground = std::make_shared<const FinishedGround>(land.layers->built, land.layers->brushes, places);
        Land result = land;
        result.ground = ground;
        result.places = places;
        result.isClearing = [ground](Vector place) { return ground->isClearing(place); };
        return result;
    };
    Land unbuilt = withPlaces(nullptr);
    unbuilt.cost.routesRoads = false;
    Land finished = withPlaces(&built.placeIndex);
    finished.unbuilt = std::make_shared<const Land>(std::move(unbuilt));
    return finished;
}

/// Builds every layer above `shape`. `drainage` is the shape's network, or null if it was not grown from one.
Land stackOn(BaseShape shape, Drainage drainage, const Recipe& recipe, const Settings& settings) {
    const Edits& edits = RecipeAccess::editsOf(recipe);
    auto natural = std::make_shared<const NaturalGround>(settings, std::move(shape), std::move(drainage));
    return finishedLand(recipe, {.built = std::make_shared<const BuiltLand>(std::move(natural), edits),
                                 .brushes = std::make_shared<const BrushLayer>(
                                     edits.dabs, settings.seaLevel, std::make_shared<const DabCheckpoints>())});
}

/// Builds a land whose base shape is the valleys of a drainage network, which other lands may share.
Land stackOnValleys(const Drainage& drainage, const Recipe& recipe, const Settings& settings) {
    return stackOn({.heights = std::make_unique<ValleyShape>(settings, drainage), .rivers = drainage.get()}, drainage,
                   recipe, settings);
}

}  // namespace

Land makeLand(const Recipe& recipe) {
    const Settings settings = settingsOf(recipe);
    // `rivers` is their width. At 0 no network of valleys is grown, and the land is plain noise.
    if (settings.rivers > 0) return stackOnValleys(std::make_shared<const DrainageNetwork>(settings), recipe, settings);
    return makeLand(recipe, settings, {.heights = std::make_unique<NoiseShape>(settings)});
}

Land makeLand(const Recipe& recipe, const Settings& settings, BaseShape shape) {
    RIDGELINE_ASSERT(shape.heights != nullptr);
    return stackOn(std::move(shape), nullptr, recipe, settings);
}

Land bareLand(const Recipe& recipe, std::shared_ptr<const HeightSource> ground) {
    return withGround(measuredLand(recipe, settingsOf(recipe), std::nullopt), std::move(ground));
}

std::optional<Terrain> withSameRivers(const Terrain& terrain, const Recipe& recipe) {
    const LandLayers* layers = landOf(terrain).layers.get();
    const Drainage drainage = layers != nullptr ? layers->built->natural->drainage() : nullptr;
    const Settings settings = settingsOf(recipe);
    if (!drainage || !drainage->matchesSettings(settings)) return std::nullopt;
    return makeTerrain(recipe, stackOnValleys(drainage, recipe, settings));
}

std::optional<Terrain> previewOf(const Terrain& terrain, const Terrain& similar) {
    const LandLayers* own = landOf(terrain).layers.get();
    const LandLayers* other = landOf(similar).layers.get();
    if (own == nullptr || other == nullptr || terrain.recipe().seed() != similar.recipe().seed()) return std::nullopt;
    const std::shared_ptr<const NaturalGround>& fresh = own->built->natural;
    const std::shared_ptr<const NaturalGround>& lender = other->built->natural;
    if (fresh == lender || !fresh->hasOwnErosion() || !lender->hasOwnErosion()) return std::nullopt;
    const auto built = std::make_shared<const BuiltLand>(std::make_shared<const NaturalGround>(fresh, lender),
                                                         RecipeAccess::editsOf(terrain.recipe()));
    // The dabs get checkpoints of their own, since those hold heights of the ground below.
    const auto brushes =
        std::make_shared<const BrushLayer>(RecipeAccess::editsOf(terrain.recipe()).dabs, fresh->settings().seaLevel,
                                           std::make_shared<const DabCheckpoints>());
    return withoutEarthworks(makeTerrain(terrain.recipe(), finishedLand(terrain.recipe(), {built, brushes})));
}

std::optional<Terrain> reedited(const Terrain& terrain, const Recipe& recipe) {
    const LandLayers* layers = landOf(terrain).layers.get();
    if (layers == nullptr || Recipe{recipe}.clearEdits() != Recipe{terrain.recipe()}.clearEdits()) return std::nullopt;
    const Edits& edits = RecipeAccess::editsOf(recipe);
    std::shared_ptr<const BuiltLand> built = layers->built;
    if (edits.landformDigest() != RecipeAccess::editsOf(terrain.recipe()).landformDigest())
        built = std::make_shared<const BuiltLand>(built->natural, edits);
    return makeTerrain(recipe, finishedLand(recipe, {std::move(built), layers->brushes->withDabs(edits.dabs)}));
}

std::string problemOf(const Terrain& terrain, std::size_t feature) {
    const LandLayers* layers = landOf(terrain).layers.get();
    if (layers == nullptr) return {};
    const FeatureKind kind = terrain.recipe().features().at(feature).kind;
    // Placed villages and roads are built with the settlements, which therefore hold their problems.
    if (kind == FeatureKind::village || kind == FeatureKind::road)
        return layers->built->placeIndex.settlements().placed().workOf(feature).problem;
    if (kind == FeatureKind::forest || kind == FeatureKind::clearing)
        return whyNoTrees(layers->built->arenaLayer.cover(), terrain.recipe().features()[feature]);
    return layers->built->arenaLayer.cover().features().problemOf(feature);
}

}  // namespace ridgeline::terrain
