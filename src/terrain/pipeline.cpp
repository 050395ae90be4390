#include "terrain/pipeline.hpp"

#include "terrain/brushes/brush_layer.hpp"
#include "terrain/climate/biomes.hpp"
#include "terrain/drain/drained_shape.hpp"
#include "terrain/erosion/eroded_land.hpp"
#include "terrain/features/feature_layer.hpp"
#include "terrain/features/placed_woods.hpp"
#include "terrain/places/place_index.hpp"
#include "terrain/settlements/arenas.hpp"
#include "terrain/shape/noise_shape.hpp"
#include "terrain/shape/valley_shape.hpp"

namespace ridgeline::terrain {
namespace {

using Drainage = std::shared_ptr<const DrainageNetwork>;

/// The ground and its water, which may differ by biome.
class ShapeLayer final : public HeightSource {
public:
    ShapeLayer(const Biomes& biomes, std::unique_ptr<const HeightSource> shape)
        : biomes_(&biomes), shape_(std::move(shape)) {}

    void sample(const Points& points, const Detail& detail, Samples& out) const override {
        biomes_->fillShares(points, detail, out);
        shape_->sample(points, detail, out);
    }

    [[nodiscard]] std::optional<Box> extent() const override { return shape_->extent(); }
    [[nodiscard]] std::optional<GivenGrid> givenGrid() const override { return shape_->givenGrid(); }
    [[nodiscard]] const RiverNetwork* riverNetwork() const override { return shape_->riverNetwork(); }

private:
    const Biomes* biomes_;
    std::unique_ptr<const HeightSource> shape_;
};

/// All that no edit changes: the regions, and the shape, eroded.
class NaturalGround final : public HeightSource {
public:
    /// `drainage` is the shape's, if the seed grew one.
    NaturalGround(const Settings& settings, std::unique_ptr<const HeightSource> shape, Drainage drainage)
        : settings_(settings),
          drainage_(std::move(drainage)),
          biomes_(settings),
          forms_(settings),
          eroded_(settings.weathering > 0 || settings.strata > 0 || settings.glaciers > 0),
          ground_(std::make_unique<ShapeLayer>(biomes_, std::move(shape))) {
        if (eroded_) ground_ = std::make_unique<ErodedLand>(settings, std::move(ground_));
    }

    void sample(const Points& points, const Detail& detail, Samples& out) const override {
        ground_->sample(points, detail, out);
        if (detail.cover && !eroded_) clearErosion(points.count, out);
    }

    [[nodiscard]] std::optional<Box> extent() const override { return ground_->extent(); }
    [[nodiscard]] const RiverNetwork* riverNetwork() const override { return ground_->riverNetwork(); }

    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] const Drainage& drainage() const { return drainage_; }
    [[nodiscard]] const Biomes& biomes() const { return biomes_; }
    [[nodiscard]] const MountainForms& forms() const { return forms_; }

private:
    Settings settings_;
    Drainage drainage_;
    Biomes biomes_;
    MountainForms forms_;
    bool eroded_;
    std::unique_ptr<const HeightSource> ground_;
};

/// Places the features, and covers the ground.
class CoverLayer final : public HeightSource {
public:
    CoverLayer(const NaturalGround& natural, const std::vector<Feature>& features)
        : biomes_(&natural.biomes()),
          features_(natural.settings(), features, natural, natural.forms()),
          ground_(features.empty() ? static_cast<const HeightSource*>(&natural) : &features_),
          woods_(natural.settings(), features) {}

    void sample(const Points& points, const Detail& detail, Samples& out) const override {
        ground_->sample(points, detail, out);
        if (!detail.cover) return;
        biomes_->fillCover(points, detail, out);
        woods_.cover(points, out);
    }

    [[nodiscard]] bool isClearing(double x, double z) const override { return woods_.isClearing({x, z}); }
    [[nodiscard]] std::optional<Box> extent() const override { return ground_->extent(); }
    [[nodiscard]] const RiverNetwork* riverNetwork() const override { return ground_->riverNetwork(); }

    [[nodiscard]] const FeatureLayer& features() const { return features_; }

private:
    const Biomes* biomes_;
    FeatureLayer features_;
    const HeightSource* ground_;
    PlacedWoods woods_;
};

class ArenaLayer final : public HeightSource {
public:
    ArenaLayer(const NaturalGround& natural, const std::vector<Feature>& features)
        : cover_(natural, features), arenas_(natural.settings(), cover_, features) {}

    void sample(const Points& points, const Detail& detail, Samples& out) const override {
        cover_.sample(points, detail, out);
        arenas_.level(points, detail, out);
    }

    [[nodiscard]] bool isClearing(double x, double z) const override {
        return arenas_.covers(x, z) || cover_.isClearing(x, z);
    }
    [[nodiscard]] std::optional<Box> extent() const override { return cover_.extent(); }
    [[nodiscard]] const RiverNetwork* riverNetwork() const override { return cover_.riverNetwork(); }

    [[nodiscard]] const CoverLayer& cover() const { return cover_; }
    [[nodiscard]] const Arenas& arenas() const { return arenas_; }

private:
    CoverLayer cover_;
    Arenas arenas_;
};

/// All that a change of the features makes afresh, and no dab changes.
struct BuiltLand {
    BuiltLand(std::shared_ptr<const NaturalGround> ground, const Features& features)
        : natural(std::move(ground)),
          arenaLayer(*natural, *features),
          placeIndex(natural->settings(), arenaLayer, arenaLayer.arenas(), features) {}

    std::shared_ptr<const NaturalGround> natural;
    ArenaLayer arenaLayer;
    PlaceIndex placeIndex;
};

/// The top of the stack: earthworks, if it has them, and brushes.
class FinishedLand final : public HeightSource {
public:
    FinishedLand(std::shared_ptr<const BuiltLand> built, std::shared_ptr<const BrushLayer> brushes, bool earthworks)
        : built_(std::move(built)), brushes_(std::move(brushes)), earthworks_(earthworks) {}

    void sample(const Points& points, const Detail& detail, Samples& out) const override {
        built_->arenaLayer.sample(points, detail, out);
        if (earthworks_) built_->placeIndex.settlements().level(points, detail, out);
        brushes_->apply(points, detail, placeIndex(), out);
    }

    [[nodiscard]] bool isClearing(double x, double z) const override {
        return built_->arenaLayer.isClearing(x, z) || brushes_->isClearing({x, z}) ||
               (earthworks_ && built_->placeIndex.isClearing({x, z}));
    }
    [[nodiscard]] std::optional<Box> extent() const override { return built_->arenaLayer.extent(); }
    [[nodiscard]] const RiverNetwork* riverNetwork() const override { return built_->arenaLayer.riverNetwork(); }
    [[nodiscard]] const PlaceIndex* placeIndex() const override { return earthworks_ ? &built_->placeIndex : nullptr; }

    [[nodiscard]] std::shared_ptr<const HeightSource> withoutEarthworks() const override {
        return earthworks_ ? std::make_shared<const FinishedLand>(built_, brushes_, false) : nullptr;
    }

    [[nodiscard]] const std::shared_ptr<const BuiltLand>& built() const { return built_; }
    [[nodiscard]] const BrushLayer& brushes() const { return *brushes_; }

private:
    std::shared_ptr<const BuiltLand> built_;
    std::shared_ptr<const BrushLayer> brushes_;
    bool earthworks_;
};

const FinishedLand* finishedLandOf(const Terrain& terrain) {
    return dynamic_cast<const FinishedLand*>(&TerrainAccess::landOf(terrain));
}

std::shared_ptr<const HeightSource> stackOn(std::unique_ptr<const HeightSource> shape, Drainage drainage,
                                            const Settings& settings, const Edits& edits) {
    return std::make_shared<const FinishedLand>(
        std::make_shared<const BuiltLand>(
            std::make_shared<const NaturalGround>(settings, std::move(shape), std::move(drainage)), edits.features),
        std::make_shared<const BrushLayer>(edits.dabs, settings.seaLevel, std::make_shared<const DabCheckpoints>()),
        true);
}

std::shared_ptr<const HeightSource> stackOnValleys(const Drainage& drainage, const Settings& settings,
                                                   const Edits& edits) {
    return stackOn(std::make_unique<ValleyShape>(settings, drainage), drainage, settings, edits);
}

}  // namespace

std::shared_ptr<const HeightSource> makeLand(const Settings& settings, const Edits& edits) {
    if (settings.rivers > 0) return stackOnValleys(std::make_shared<const DrainageNetwork>(settings), settings, edits);
    return makeLand(settings, std::make_unique<NoiseShape>(settings), edits);
}

std::shared_ptr<const HeightSource> makeLand(const Settings& settings, std::unique_ptr<const HeightSource> shape,
                                             const Edits& edits) {
    return stackOn(std::move(shape), nullptr, settings, edits);
}

std::optional<Terrain> withSameRivers(const Terrain& terrain, const Recipe& recipe) {
    const FinishedLand* land = finishedLandOf(terrain);
    const Drainage drainage = land != nullptr ? land->built()->natural->drainage() : nullptr;
    const Settings settings = settingsOf(recipe);
    if (!drainage || !drainage->suits(settings)) return std::nullopt;
    return TerrainAccess::withLand(recipe, stackOnValleys(drainage, settings, RecipeAccess::editsOf(recipe)));
}

std::unique_ptr<const HeightSource> drainedIfAsked(const Settings& settings, std::unique_ptr<const HeightSource> shape,
                                                   const Grid& area) {
    if (settings.drain == 0) return shape;
    return std::make_unique<DrainedShape>(settings, std::move(shape), area);
}

std::optional<Terrain> reedited(const Terrain& terrain, const Recipe& recipe) {
    const FinishedLand* land = finishedLandOf(terrain);
    if (land == nullptr || Recipe{recipe}.clearEdits() != Recipe{terrain.recipe()}.clearEdits()) return std::nullopt;
    const Edits& edits = RecipeAccess::editsOf(recipe);
    std::shared_ptr<const BuiltLand> built = land->built();
    if (edits.featureDigest != RecipeAccess::editsOf(terrain.recipe()).featureDigest)
        built = std::make_shared<const BuiltLand>(built->natural, edits.features);
    return TerrainAccess::withLand(
        recipe, std::make_shared<const FinishedLand>(std::move(built), land->brushes().withDabs(edits.dabs), true));
}

std::string problemOf(const Terrain& terrain, std::size_t feature) {
    const FinishedLand* land = finishedLandOf(terrain);
    if (land == nullptr) return {};
    const FeatureKind kind = terrain.recipe().features().at(feature).kind;
    if (kind == FeatureKind::village || kind == FeatureKind::road)
        return land->built()->placeIndex.settlements().placed().workOf(feature).problem;
    return land->built()->arenaLayer.cover().features().problemOf(feature);
}

}  // namespace ridgeline::terrain
