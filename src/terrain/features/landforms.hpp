// How a group of features reshapes the ground, before any river is led across it.
//
// A feature is something placed by hand (recipe/feature_kinds.hpp), and its footprint is the ground that it may reshape
// (footprint.hpp). A group is a set of features that are near enough to affect each other (feature_layer.hpp). A "flat"
// is a feature that makes a disc of ground horizontal. A feature's "level" is the height in metres of its flat ground
// or its water. A `feature` parameter is an index into `footprints()`.
#pragma once

#include "core/lazy.hpp"
#include "terrain/features/mountain_forms.hpp"
#include "terrain/hydrology/river_network.hpp"
#include "terrain/sampling/noise_fields.hpp"

namespace ridgeline::terrain {

/// Metres outside a footprint at which the land's own rivers and lakes begin to be removed.
inline constexpr float fadeWidth = 35;

/// What all features of one land are made with.
struct FeatureContext {
    const Settings* settings;
    const HeightSource* ground;  ///< Without features.
    const RiverNetwork* rivers;  ///< Those of `ground`, or null if it has none.
    const MountainForms* forms;
};

/// As a HeightSource, it is the ground with these features and their lakes, and no river within their footprints.
///
///     remove fresh water -> peaks and ridges -> bays -> the slopes about flats and lakes -> flats -> lakes
class Landforms final : public HeightSource {
public:
    /// The features whose footprints a block of points touches, and the points' distances from them.
    struct Nearness {
        std::vector<std::size_t> features;
        std::vector<Block<float>> distances;  ///< For each of those.
        Block<float> beyond;                  ///< Metres outside the nearest footprint; negative inside one.
        Block<float> raised;                  ///< From 0 at the foot of a peak or a ridge to 1 at its top.
    };

    /// `footprints` are all of kinds that shape the ground. `context` must outlive this.
    Landforms(const FeatureContext& context, std::vector<Footprint> footprints);

    [[nodiscard]] const std::vector<Footprint>& footprints() const { return footprints_; }
    [[nodiscard]] const FeatureContext& context() const { return *context_; }

    /// Metres: a mountain's top, or another feature's level. It is the feature's `height` if it has one, and otherwise
    /// follows from the ground.
    [[nodiscard]] float heightOf(std::size_t feature) const;

    [[nodiscard]] Nearness nearnessOf(const Points& points) const;

    /// The two stages of reshaping the ground in `out`. Rivers' valleys are cut between them, so that they cannot spoil
    /// a flat or a lake.
    void shapeSlopes(const Points& points, const Detail& detail, Nearness& near, Samples& out) const;
    void shapeLevels(const Points& points, const Nearness& near, Samples& out) const;

    void sample(const Points& points, const Detail& detail, Samples& out) const override;

private:
    /// Fills in the land's own rivers and lakes, fading them out over the last `fadeWidth` metres before a footprint.
    void removeFreshWater(std::size_t count, const Nearness& near, Samples& out) const;
    void raiseMountains(const Points& points, const Detail& detail, Nearness& near, Samples& out) const;
    void raiseMountain(std::size_t feature, const Points& points, const Detail& detail, const Block<float>& distances,
                       Block<float>& raised, Samples& out) const;
    void slopeToward(std::size_t feature, const Points& points, const Block<float>& distances, Samples& out) const;
    void levelFlats(const Points& points, const Nearness& near, Samples& out) const;
    /// Digs each placed lake's basin and fills it, unless its surface would not be above the sea.
    void fillPlacedLakes(const Points& points, const Nearness& near, Samples& out) const;
    /// Metres: a mountain's summit. By default it stands half its radius above the mean surface.
    [[nodiscard]] float topOf(std::size_t feature) const;
    /// Metres: the level of a lake, flat or village. By default it is the rounded mean surface, with placed mountains
    /// included. A lake's is 3 m lower, and all are at least 4 m above the sea.
    [[nodiscard]] float levelOf(std::size_t feature) const;

    /// Metres inside the feature's outline, which noise makes irregular; negative outside it.
    [[nodiscard]] Block<float> insideOf(const Footprint& footprint, const Points& points,
                                        const Block<float>& distances) const;

    const FeatureContext* context_;
    float seaLevel_;
    std::vector<Footprint> footprints_;
    std::vector<Lazy<float>> heights_;
    noise::Octaves outlines_;
};

/// `unit` is a noise with a wavelength of 1. This samples it with a wavelength of `metres`.
[[nodiscard]] Block<float> scaledNoise(const noise::Octaves& unit, const Points& points, double metres);

}  // namespace ridgeline::terrain
