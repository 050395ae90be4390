// Places volcanoes. The recipe's `volcanoes` is the chance that a cell has one, and also scales their height.
//
// unitFloat (0 to 1) and signedFloat (-1 to 1) each read one of the four 16-bit parts of a hash.
#include "terrain/bedrock/volcanoes.hpp"

#include <algorithm>

#include "core/smoothstep.hpp"

namespace ridgeline::terrain {
namespace {

constexpr double volcanoCell = 48'000;  ///< Metres.
constexpr float runOverRise = 4.2f;     ///< A cone's radius over its height. Its top is then some 30 degrees steep.
constexpr float highestCone = 2200;     ///< Metres, which keeps it inside its cell.
constexpr float craterDepth = 0.5f;     ///< As a share of its radius.

constexpr float sparedRadii = 2.2f;  ///< Of the crater. Within them the cone is young, and erosion has cut it less.

}  // namespace

Volcanoes::Volcanoes(const Settings& settings)
    : seed_(hashOf(settings.seed, "volcanoes")),
      chance_(settings.volcanoes),
      height_(std::min(settings.peakHeight * (0.5f + 0.3f * settings.volcanoes), highestCone)) {
    // A world that is more island than mainland has a single volcano, near the origin.
    if (settings.island <= 0.5f) return;
    constexpr float radiusOverIslandWidth = 0.42f;
    constexpr float farthestOffCentre = 0.1f;  // In radii, on each axis.
    const float radius = settings.islandSize * radiusOverIslandWidth;
    height_ = std::min(settings.peakHeight, radius / runOverRise) * settings.volcanoes;
    const Vector randomOffset{double{signedFloat(seed_, /*part=*/0)}, double{signedFloat(seed_, /*part=*/1)}};
    island_ = Volcano{.centre = randomOffset * double{farthestOffCentre * radius}, .radius = radius, .height = height_};
}

std::optional<Volcanoes::Volcano> Volcanoes::volcanoIn(Cell cell) const {
    if (island_) return island_;
    const std::uint64_t hash = hashOf(seed_, cell.i, cell.j);
    if (unitFloat(hash, /*part=*/0) >= chance_) return std::nullopt;
    const Vector randomOffset{double{signedFloat(hash, /*part=*/1)}, double{signedFloat(hash, /*part=*/2)}};
    constexpr float leastHeightScale = 0.7f;
    constexpr float heightScaleRange = 0.4f;
    const float height = height_ * (leastHeightScale + heightScaleRange * unitFloat(hash, /*part=*/3));
    constexpr double farthestFromMiddle = 0.27 * volcanoCell;
    return Volcano{.centre = squareOf(cell, volcanoCell).middle() + randomOffset * farthestFromMiddle,
                   .radius = height * runOverRise,
                   .height = height};
}

std::optional<Volcanoes::Volcano> Volcanoes::near(Vector place) const {
    return any() ? volcanoIn(cellAt(place, volcanoCell)) : std::nullopt;
}

bool Volcanoes::mayCover(const Box& box) const {
    if (!any()) return false;
    bool found = false;
    forEachCell(box, volcanoCell, [&](Cell cell) {
        const std::optional<Volcano> volcano = volcanoIn(cell);
        found = found || (volcano && box.overlaps(Box::around(volcano->centre, double{volcano->radius} + 1)));
    });
    return found;
}

float Volcanoes::coneHeightAt(Vector place) const {
    const std::optional<Volcano> volcano = near(place);
    if (!volcano) return 0;
    // Points within the crater take the height of its rim.
    const float distance = std::max(static_cast<float>((place - volcano->centre).length()), volcano->craterRadius());
    const float inward = std::max(0.0f, 1 - distance / volcano->radius);
    // The profile is concave: level at the foot, and steepest at the crater.
    return volcano->height * inward * inward * (0.6f + 0.4f * inward * inward);
}

void Volcanoes::digCraters(const Points& points, Samples& out) const {
    const auto dig = [&](const std::optional<Volcano>& volcano) {
        if (!volcano) return;
        const float radius = volcano->craterRadius();
        if (!points.bounds.overlaps(Box::around(volcano->centre, double{sparedRadii * radius}))) return;
        for (std::size_t i = 0; i < points.count; ++i) {
            const float craterRadiiFromCentre =
                static_cast<float>((Vector{points.x[i], points.z[i]} - volcano->centre).length()) / radius;
            // Channel::shore, from 0 to 1, protects any ground from erosion, and not only that beside water.
            const float erosionProtection = 0.5f * smoothstep(sparedRadii, 0.5f, craterRadiiFromCentre);
            out[Channel::shore][i] = std::max(out[Channel::shore][i], erosionProtection);
            // The crater has a level floor, and walls that steepen up to a sharp rim.
            if (craterRadiiFromCentre < 1)
                out[Channel::height][i] -=
                    radius * craterDepth * (1 - 2 * smoothstep(0.2f, 1.8f, craterRadiiFromCentre));
        }
    };
    if (island_) {
        dig(island_);
    } else {
        forEachCell(points.bounds, volcanoCell, [&](Cell cell) { dig(volcanoIn(cell)); });
    }
}

}  // namespace ridgeline::terrain
