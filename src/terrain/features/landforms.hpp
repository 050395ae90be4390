// How a group of features reshapes the ground, before any river is led across it.
//
// A feature is something placed by hand (recipe/feature_kinds.hpp), and its footprint is the ground that it may reshape
// (footprint.hpp). A group is a set of features that are near enough to affect each other (feature_layer.hpp). A "flat"
// is a feature that makes a disc of ground horizontal. A feature's "level" is the height in metres of its flat ground
// or its water. A `feature` parameter is an index into `footprints()`.
#pragma once

#include <functional>

#include "core/lazy.hpp"
#include "terrain/features/mountain_forms.hpp"
#include "terrain/features/range_forms.hpp"
#include "terrain/features/valley_forms.hpp"
#include "terrain/sampling/noise_fields.hpp"

namespace ridgeline::terrain {

/// Metres outside a footprint at which the land's own rivers and lakes begin to be removed.
inline constexpr float fadeWidth = 35;

/// The eroded shapes of one land's features. They are cached across edits.
struct FeatureForms {
    FeatureForms(const Settings& settings, const HeightSource& ground, const RiverNetwork* rivers)
        : mountains(settings), ranges(settings, ground, rivers), valleys(settings) {}

    MountainForms mountains;
    RangeForms ranges;
    ValleyForms valleys;
};

/// What all features of one land are made with.
struct FeatureContext {
    const Settings* settings;
    const HeightSource* ground;  ///< Without features.
    const RiverNetwork* rivers;  ///< Those of `ground`, or null if it has none.
    const FeatureForms* forms;
};

/// A horn counts as a peak.
[[nodiscard]] inline bool isPeakOrRidge(FeatureKind kind) {
    return kind == FeatureKind::peak || kind == FeatureKind::ridge || kind == FeatureKind::horn;
}

/// As a HeightSource, it is the ground with these features and their lakes, and no river within their footprints.
///
///     remove fresh water -> ranges -> peaks and ridges -> valleys -> bays -> the slopes about flats and lakes
///                        -> flats -> lakes -> islands
///
/// landforms.cpp orders these steps, landform_relief.cpp has those up to valleys, and landform_levels.cpp the rest.
class Landforms final : public HeightSource {
public:
    /// The features whose footprints a block of points touches, and the points' distances from them.
    struct Nearness {
        std::vector<std::size_t> features;
        std::vector<Block<float>> distances;  ///< For each of those.
        /// For each of those, once the slopes are shaped: above 0 where it is a mountain or a valley that sheds
        /// streams.
        std::vector<Block<float>> catchments;
        Block<float> beyond;  ///< Metres outside the nearest footprint; negative inside one.
        Block<float> raised;  ///< From 0 at the foot of a peak or a ridge to 1 at its top.
    };

    /// `footprints` are all of kinds that shape the ground. `context` must outlive this.
    Landforms(const FeatureContext& context, std::vector<Footprint> footprints);

    [[nodiscard]] const std::vector<Footprint>& footprints() const { return footprints_; }
    [[nodiscard]] const FeatureContext& context() const { return *context_; }

    /// Metres: the top of a peak or a ridge, or the level of a lake, flat or village. It is the feature's `height` if
    /// it has one, and otherwise follows from the ground.
    [[nodiscard]] float heightOf(std::size_t feature) const;

    /// Where a feature's name belongs: a range's summit, or else its middle.
    [[nodiscard]] Vector anchorOf(std::size_t feature) const;

    /// The lake that a peak or a ridge stands in, as an island.
    [[nodiscard]] std::optional<std::size_t> lakeAround(std::size_t feature) const { return fittings_[feature].lake; }

    [[nodiscard]] Nearness nearnessOf(const Points& points) const;

    /// The two stages of reshaping the ground in `out`. Rivers' valleys are cut between them, so that they cannot spoil
    /// a flat or a lake.
    void shapeSlopes(const Points& points, const Detail& detail, Nearness& near, Samples& out) const;
    void shapeLevels(const Points& points, const Detail& detail, Nearness& near, Samples& out) const;

    void sample(const Points& points, const Detail& detail, Samples& out) const override;

    /// The same, as if the features for which `isLeftOut` is set were not there.
    void sampleWithout(const std::vector<bool>& isLeftOut, const Points& points, const Detail& detail,
                       Samples& out) const;

    /// Up to 21 points over a feature, for judging its ground.
    [[nodiscard]] Points probePoints(std::size_t feature) const;

private:
    /// A flat, a lower village or a later lake of another level, that a lake keeps clear of. A dam of ground lies
    /// between the two.
    struct Obstacle {
        std::size_t feature;
        float damWidth;  ///< Metres.
    };

    /// How one feature fits the ground and the others. What needs the ground is worked out when it is first wanted.
    struct Fitting {
        Cell formKey{};                   ///< Of a range or a valley.
        std::optional<std::size_t> lake;  ///< Round an island.
        Lazy<float> height;
        Lazy<std::vector<float>> valleyFloor;
        Lazy<std::vector<Obstacle>> obstacles;  ///< Of a lake.
    };

    /// Fills in the land's own rivers and lakes, fading them out over the last `fadeWidth` metres before a footprint.
    void removeFreshWater(std::size_t count, const Nearness& near, Samples& out) const;
    using Reshaping = std::function<void(const Points&, const Detail&, Samples&)>;
    /// The mean surface over a feature's probe points: of the natural ground, after `reshape` if that is given.
    [[nodiscard]] float meanSurfaceOf(std::size_t feature, const Reshaping& reshape = {}) const;

    // In these, `k` is an index into `near.features`.
    void raiseRanges(const Points& points, const Detail& detail, Nearness& near, Samples& out) const;
    void raiseMountain(std::size_t k, const Points& points, const Detail& detail, Nearness& near, Samples& out) const;
    void raiseHorn(std::size_t k, const Points& points, const Detail& detail, Nearness& near, Samples& out) const;
    /// Ranges, and then the peaks and ridges that are not islands.
    void raiseMountains(const Points& points, const Detail& detail, Nearness& near, Samples& out) const;
    void cutValleys(const Points& points, const Detail& detail, Nearness& near, Samples& out) const;
    [[nodiscard]] const std::vector<float>& floorOf(std::size_t valley) const;
    /// Metres: a mountain's summit. By default it stands half its radius above the mean surface, or an island's lake.
    [[nodiscard]] float topOf(std::size_t feature) const;

    void slopeToward(std::size_t feature, const Points& points, const Block<float>& distances, Samples& out) const;
    void levelFlats(const Points& points, const Nearness& near, Samples& out) const;
    /// Digs each placed lake's basin and fills it, unless its surface would not be above the sea.
    void fillPlacedLakes(const Points& points, const Nearness& near, Samples& out) const;
    [[nodiscard]] std::vector<Obstacle> findObstacles(std::size_t lake) const;
    /// Metres outside the ground that an obstacle must keep; negative inside it.
    [[nodiscard]] Block<float> clearanceFrom(std::size_t obstacle, const Points& points) const;
    /// Metres: the level of a lake, flat or village. By default it is the rounded mean surface, with placed mountains
    /// and valleys included. A lake's is 3 m lower, and all are at least 4 m above the sea.
    [[nodiscard]] float levelOf(std::size_t feature) const;
    /// Metres inside the feature's outline, which noise makes irregular; negative outside it.
    [[nodiscard]] Block<float> insideOf(const Footprint& footprint, const Points& points,
                                        const Block<float>& distances) const;

    const FeatureContext* context_;
    float seaLevel_;
    std::vector<Footprint> footprints_;
    std::vector<Fitting> fittings_;
    noise::Octaves outlines_;
    noise::Octaves buttresses_;  ///< Of horns.
};

/// `unit` is a noise with a wavelength of 1. This samples it with a wavelength of `metres`.
[[nodiscard]] Block<float> scaledNoise(const noise::Octaves& unit, const Points& points, double metres);

}  // namespace ridgeline::terrain
