#include "game/sculptor.hpp"

#include <algorithm>
#include <numbers>

#include "core/bearing.hpp"
#include "terrain/places/place_index.hpp"
#include "terrain/recipe/feature_kinds.hpp"
#include "terrain/sampling/sampler.hpp"

namespace ridgeline::game {
namespace {

/// The ground in about the detail that is drawn at each distance, so that the main thread finds it cached.
class VisibleGround {
public:
    VisibleGround(const Terrain& terrain, const glm::dvec3& eye)
        : near_(terrain), far_(terrain::withoutEarthworks(terrain)), eye_(eye) {}

    [[nodiscard]] glm::dvec3 at(glm::dvec2 place) const {
        constexpr double cellsAway = 128;
        place = withinWorld(place);
        // The largest power of two, in metres, that is at most 1 + distance / cellsAway.
        const double cell = std::exp2(std::floor(std::log2(glm::distance(place, flat(eye_)) / cellsAway + 1)));
        float height = 0;
        terrain::Planes planes{};
        planes[terrain::Channel::height] = &height;
        terrain::sampleGrid(*terrain::landOf(cell > 1 ? far_ : near_).ground, Grid{place.x, place.y, 1, 1, 1},
                            cell > 1 ? cell / 2 : 0, planes);
        return {place.x, height, place.y};
    }

    /// Casts a ray from the eye: marches until it is below the ground, and then bisects the last step. Returns nothing
    /// if there is no hit within Sculptor::reach.
    [[nodiscard]] std::optional<glm::dvec3> hitBy(const glm::dvec3& direction) const {
        constexpr double gapShare = 0.6;   // Of the height above the ground, which is a safe step.
        constexpr double leastStep = 0.5;  // Metres.
        constexpr double stepPerMetre = 0.03;
        const auto clearance = [&](double along) {
            const glm::dvec3 point = eye_ + direction * along;
            return point.y - at(flat(point)).y;
        };
        double above = 0;
        double below = 1;
        for (double gap = clearance(below); gap > 0; gap = clearance(below)) {
            above = below;
            below += std::max(gapShare * gap, leastStep + stepPerMetre * below);
            if (above > Sculptor::reach) return std::nullopt;
        }
        for (int halving = 0; halving < 8; ++halving) {
            const double middle = (above + below) / 2;
            (clearance(middle) > 0 ? above : below) = middle;
        }
        return at(flat(eye_ + direction * below));
    }

    [[nodiscard]] std::vector<glm::dvec3> ringAbout(glm::dvec2 middle, double radius, int points) const {
        std::vector<glm::dvec3> ring;
        for (int i = 0; i < points; ++i) {
            const double angle = 2 * std::numbers::pi * i / points;
            ring.push_back(at(middle + glm::dvec2{std::cos(angle), std::sin(angle)} * radius));
        }
        return ring;
    }

private:
    Terrain near_;
    Terrain far_;
    glm::dvec3 eye_;
};

/// Rounds to the nearest 1/`parts`, which keeps a file of many dabs small. Adding 0.0 turns -0 into 0.
double roundedToFraction(double value, double parts) { return std::round(value * parts) / parts + 0.0; }

/// Sets a dab's height and slope to the least-squares plane through eight points of ground at half its radius.
void fitPlane(Dab& dab, const VisibleGround& ground) {
    constexpr int points = 8;
    const glm::dvec2 middle{dab.x, dab.z};
    const double radius = dab.radius / 2;
    glm::dvec2 slope{0};
    dab.height = 0;
    for (const glm::dvec3& point : ground.ringAbout(middle, radius, points)) {
        dab.height += point.y / points;
        slope += (flat(point) - middle) * point.y * 2.0 / (points * radius * radius);
    }
    dab.slopeX = roundedToFraction(std::clamp(slope.x, -10.0, 10.0), 1000);
    dab.slopeZ = roundedToFraction(std::clamp(slope.y, -10.0, 10.0), 1000);
}

}  // namespace

BrushSettings BrushSettings::withBrush(std::optional<Brush> next) const {
    const bool changesScale = (brush == Brush::mountain) != (next == Brush::mountain);
    return {next, changesScale ? terrain::radiiOf(next.value_or(Brush::raise)).usual : radius, strength};
}

BrushSettings BrushSettings::withRadius(double metres) const {
    const terrain::BrushRadii radii = terrain::radiiOf(brush.value_or(Brush::raise));
    return {brush, std::clamp(roundedToFraction(metres, 10), radii.least, radii.most), strength};
}

std::vector<Dab> Sculptor::update(const std::optional<Aim>& aim, const Terrain& terrain, double seconds) {
    constexpr int ringPoints = 40;
    target_.reset();
    ring_.clear();
    if (!aim || !aim->pressed || !settings.brush) stroke_.reset();
    if (!aim || !settings.brush) return {};
    const VisibleGround ground{terrain, aim->eye};
    const std::optional<glm::dvec3> hit =
        aim->isOnMap ? aim->eye : VisibleGround{stroke_ ? stroke_->land : terrain, aim->eye}.hitBy(aim->direction);
    if (!hit) return {};
    const glm::dvec2 place = withinWorld(flat(*hit));
    if (!aim->isOnMap) {
        target_ = ground.at(place);
        ring_ = ground.ringAbout(place, settings.radius, ringPoints);
    }
    if (!aim->pressed) return {};

    if (stroke_) {
        stroke_->pendingSeconds += std::min(seconds, 0.5);
    } else {
        // One dab is due at once.
        stroke_ = Stroke{.land = terrain, .level = hit->y, .last = place, .pendingSeconds = secondsADab};
    }
    const int count = static_cast<int>(stroke_->pendingSeconds / secondsADab + 1e-6);
    stroke_->pendingSeconds -= count * secondsADab;
    std::vector<Dab> dabs;
    for (int i = 1; i <= count; ++i) {
        const glm::dvec2 at = glm::mix(stroke_->last, place, static_cast<double>(i) / count);
        Dab dab{*settings.brush, roundedToFraction(at.x, 10), roundedToFraction(at.y, 10),
                settings.radius, settings.strength,           stroke_->level};
        if (dab.brush == Brush::smooth) fitPlane(dab, ground);
        dab.height = roundedToFraction(std::clamp(dab.height, terrain::lowestEdit, terrain::highestEdit), 100);
        dabs.push_back(dab);
    }
    if (count > 0) stroke_->last = place;
    return dabs;
}

std::optional<glm::dvec3> pointAimedAt(const Aim& aim, const Terrain& terrain) {
    // A place on the map may be far from any land that is loaded, so it is looked at as if from far off.
    if (aim.isOnMap) return VisibleGround{terrain, aim.eye + glm::dvec3{Sculptor::reach, 0, 0}}.at(flat(aim.eye));
    return VisibleGround{terrain, aim.eye}.hitBy(aim.direction);
}

}  // namespace ridgeline::game
