#include "terrain/features/mountain_forms.hpp"

#include <bit>

#include "core/lazy.hpp"
#include "core/smoothstep.hpp"
#include "terrain/erosion/eroded_land.hpp"
#include "terrain/sampling/sampler.hpp"

namespace ridgeline::terrain {
namespace {

constexpr double leastErodedRadius = 2600;  ///< Metres.
constexpr std::uint64_t formsPerSeed = 6;   ///< How many different shapes one world's peaks choose from.
constexpr float formSlope = 0.42f;          ///< Its height over its radius, before erosion.

/// Where forms are eroded. Their shapes depend on it.
Vector formOrigin() { return nodePlace({32, 32}, erosionCell(/*level=*/0)); }

/// A random unit vector, used as a rotation.
Vector turnOf(std::uint64_t hash) {
    const Vector way{double{signedFloat(hash, /*part=*/0)}, double{signedFloat(hash, /*part=*/1)}};
    return way.length() > 0 ? way * (1 / way.length()) : Vector{1, 0};
}

/// The factor, at least 1, that brings a feature's radius up to `leastErodedRadius`.
double enlargementOf(const Footprint& footprint) { return std::max(1.0, leastErodedRadius / double{footprint.radius}); }

/// The feature as it is eroded: moved to `formOrigin`, and scaled up to at least `leastErodedRadius`.
Feature enlarged(const Footprint& footprint) {
    Feature feature = footprint.feature;
    const double scale = enlargementOf(footprint);
    const Vector first = middleOf(feature);
    for (FeaturePoint& point : feature.points) {
        // Rounded, so that a ridge that is dragged whole keeps its form.
        point = {formOrigin().x + std::floor((point.x - first.x) * scale + 0.5),
                 formOrigin().z + std::floor((point.z - first.z) * scale + 0.5)};
    }
    feature.radius = std::max(leastErodedRadius, double{footprint.radius});
    return feature;
}

/// A mountain before erosion: a cone or a long ridge, with spurs, on a plain just under the sea.
class RoughForm final : public HeightSource {
public:
    RoughForm(const Settings& settings, const Feature& feature)
        : footprint_(feature),
          spurs_(slowNoise(settings, /*purpose=*/"placed spurs", 1.1 * radiusOf(feature), /*octaves=*/3)) {}

    void sample(const Points& points, const Detail& /*detail*/, Samples& out) const override {
        floodWithSea(/*seaLevel=*/0, points.count, out);
        out[Channel::desert].fill(0);
        Block<float>& heights = out[Channel::height];
        heights.fill(-1);
        if (!footprint_.reach.overlaps(points.bounds)) return;
        Block<float> distances;
        footprint_.measure(points, distances);
        Block<float> spurs;
        fill(spurs_, points, {}, spurs);
        for (std::size_t i = 0; i < points.count; ++i) {
            // `outward` is in radii, stretched by noise to make spurs. `up` is 1 at the crest, and 0 from 1.2 radii
            // out.
            const float outward = distances[i] / footprint_.radius * std::max(1 + 0.55f * spurs[i], 0.8f);
            const float up = std::max(0.0f, 1 - outward / 1.2f);
            heights[i] = up * up / (up + 0.3f) * 1.3f * rise() - 1;
        }
    }

    [[nodiscard]] float rise() const { return formSlope * footprint_.radius; }
    [[nodiscard]] const Footprint& footprint() const { return footprint_; }

private:
    Footprint footprint_;
    noise::Octaves spurs_;
};

/// The settings that forms are eroded with: fixed ones at full `weathering`, with the world's seed and `strata`.
Settings formSettings(const Settings& world) {
    Settings settings = settingsOf(Recipe::fromSeed(0).set("weathering", 1));
    settings.seed = world.seed;
    settings.strata = world.strata;
    return settings;
}

/// Maps points of the world into a form's own space, which is rotated by the unit vector `turn` and enlarged. Points
/// near the middle are also moved by `shift`, so that the eroded summit lands where the peak was asked for.
Points toFormSpace(const Footprint& footprint, const Points& points, Vector turn, Vector shift) {
    const Vector first = middleOf(footprint.feature);
    const double scale = enlargementOf(footprint);
    Points moved;
    for (std::size_t i = 0; i < points.count; ++i) {
        const Vector away = Vector{points.x[i], points.z[i]} - first;
        const auto near = double{smoothstep(1.2f * footprint.radius, 0, static_cast<float>(away.length()))};
        const Vector there = formOrigin() + (turn * away.x + Vector{-turn.z, turn.x} * away.z) * scale + shift * near;
        // A block may reach far beyond the form, where nothing need be eroded.
        const Box limit = footprint.reach.grown(-double{detourWidth});
        const bool within = limit.holds({points.x[i], points.z[i]});
        moved.add(within ? there.x : formOrigin().x, within ? there.z : formOrigin().z);
    }
    moved.seal();
    return moved;
}

}  // namespace

/// One mountain's shape before and after erosion, and its summit.
class MountainForms::Form {
public:
    struct Top {
        Vector offset;  ///< From where a peak was asked for.
        float height = 0;
    };

    Form(const Settings& settings, const Feature& feature)
        : rough_(settings, feature), eroded_(settings, std::make_unique<RoughForm>(settings, feature), std::nullopt) {}

    [[nodiscard]] const RoughForm& rough() const { return rough_; }
    [[nodiscard]] const ErodedLand& eroded() const { return eroded_; }
    [[nodiscard]] const Top& top() const {
        return top_.get([&] { return findTop(); });
    }

private:
    /// Raises `best` to the highest point of a grid about a place.
    void searchForTop(Vector about, double step, double spacing, Top& best) const {
        constexpr int half = 8;
        Raster map;
        map.sample(eroded_, Grid{about.x - half * step, about.z - half * step, step, 2 * half + 1, 2 * half + 1},
                   spacing, {Channel::height});
        for (int j = 0; j <= 2 * half; ++j) {
            for (int i = 0; i <= 2 * half; ++i) {
                if (map.at(Channel::height, i, j) > best.height)
                    best = {Vector{map.grid().x(i), map.grid().z(j)} - formOrigin(), map.at(Channel::height, i, j)};
            }
        }
    }

    /// Finds the eroded summit by a coarse search along the feature's line, refined twice. A ridge's offset is 0.
    [[nodiscard]] Top findTop() const {
        const Footprint& footprint = rough_.footprint();
        const double step = double{footprint.radius} / 24;
        Top best;
        // A very long ridge repeats its heights, so only its first stretch is searched. Any higher top is folded down.
        constexpr std::size_t mostSearched = 200;
        for (const Vector point : std::span{footprint.line}.first(std::min(footprint.line.size(), mostSearched)))
            searchForTop(point, step, /*spacing=*/64, best);
        for (const double finer : {step / 5, step / 40}) {
            best.height = 0;
            searchForTop(formOrigin() + best.offset, finer, finer / 2, best);
        }
        return {footprint.line.size() == 1 ? best.offset : Vector{}, best.height};
    }

    RoughForm rough_;
    ErodedLand eroded_;
    Lazy<Top> top_;
};

MountainForms::MountainForms(const Settings& settings) : settings_(formSettings(settings)) {}

void MountainForms::sample(const Footprint& footprint, const Points& points, const Detail& detail, Samples& out) const {
    const Feature feature = enlarged(footprint);
    const Vector first = middleOf(footprint.feature);
    // A hash of its place picks one of a few forms, and rotates a peak. Neighbours then differ, yet share cached
    // erosion.
    const Cell place = cellAt(first, 1.5 * double{footprint.radius});
    const std::uint64_t hash = hashOf(settings_.seed, place.i, place.j);
    Settings settings = settings_;
    settings.seed = hashOf(settings.seed, static_cast<std::int64_t>(hash % formsPerSeed), 0);
    const Vector turn = footprint.line.size() == 1 ? turnOf(mixBits(hash)) : Vector{1, 0};
    // Forms are cached by their seed, and their enlarged radius and points.
    std::uint64_t key = hashOf(settings.seed, std::bit_cast<std::int64_t>(radiusOf(feature)), 0);
    for (const FeaturePoint& point : feature.points)
        key = hashOf(key, std::bit_cast<std::int64_t>(point.x), std::bit_cast<std::int64_t>(point.z));

    const double scale = enlargementOf(footprint);
    float top = 0;
    // Samples this far apart get the uneroded shape, which saves simulating erosion.
    if (detail.spacing > double{footprint.radius} / 6) {
        const RoughForm rough{settings, feature};
        rough.sample(toFormSpace(footprint, points, turn, {}), {}, out);
        clearErosion(points.count, out);
        top = rough.rise();
    } else {
        const auto form = forms_.get({static_cast<std::int64_t>(key), 0},
                                     [&] { return std::make_shared<const Form>(settings, feature); });
        const double spacing = std::max(detail.spacing, detail.coarseErosion ? 8.0 : 2.0);
        form->eroded().sample(toFormSpace(footprint, points, turn, form->top().offset), {spacing * scale, detail.cover},
                              out);
        top = form->top().height;
        if (footprint.line.size() == 1) {
            // Measure the summit at this level of detail, so that the peak has its full height at every one.
            Samples middle;
            form->eroded().sample(pointsAt(formOrigin() + form->top().offset), {spacing * scale}, middle);
            top = middle[Channel::height][0];
        }
    }
    for (std::size_t i = 0; i < points.count; ++i) {
        const float share = std::max(out[Channel::height][i] / top, 0.0f);
        // Ground above the summit is folded back down, so that nothing overtops it.
        out[Channel::height][i] = share > 1 ? 1 - 0.3f * (share - 1) : share;
    }
}

}  // namespace ridgeline::terrain
