#include "audio/surroundings.hpp"

#include <algorithm>

#include "core/bearing.hpp"

namespace ridgeline::audio {
namespace {

using terrain::Channel;

// Fine samples close by, and coarse ones out to the limit of hearing. Both lie on multiples of their step, so that the
// sound does not waver from one sampling to the next.
constexpr int fineStep = 4;     ///< Metres.
constexpr int coarseStep = 16;  ///< Metres.
constexpr int fineReach = 64;   ///< Metres.
constexpr int earshot = 320;    ///< Metres.

/// Samples a square that extends `reach` metres from `centre`, with a border of one sample for finding slopes. `step`
/// is the distance between samples, and `spacing` is the level of detail asked of the terrain.
void sampleAround(const Terrain& terrain, glm::dvec2 centre, int reach, int step, int spacing, terrain::Raster& out) {
    const int half = reach / step + 1;
    const Grid grid{centre.x - half * step, centre.y - half * step, static_cast<double>(step), 2 * half + 1,
                    2 * half + 1};
    out.sample(*terrain::landOf(terrain).ground, grid, spacing,
               {Channel::height, Channel::water, Channel::flowX, Channel::flowZ, Channel::stream, Channel::forest,
                Channel::desert, Channel::snow, Channel::road});
}

}  // namespace

Surroundings::Surroundings(const Terrain& terrain, glm::dvec2 place, bool afar) : place_(place) {
    const auto seaLevel = static_cast<float>(terrain::landOf(terrain).seaLevel);
    const glm::dvec2 centre = glm::round(place / double{coarseStep}) * double{coarseStep};
    terrain::Raster far;
    sampleAround(terrain, centre, fineReach, fineStep, afar ? coarseStep : fineStep, near_);
    sampleAround(terrain, centre, earshot, coarseStep, coarseStep, far);

    const int side = near_.grid().rows.count - 1;
    for (int j = 1; j < side; ++j) {
        for (int i = 1; i < side; ++i) {
            findWater(near_, i, j, seaLevel);
            if (near_.at(Channel::water, i, j) > near_.at(Channel::height, i, j)) continue;
            const float mild = (1 - 0.85f * near_.at(Channel::desert, i, j)) *
                               glm::smoothstep(0.55f, 0.25f, near_.at(Channel::snow, i, j));
            birdHabitat_ += mild * (0.45f + 0.55f * near_.at(Channel::forest, i, j));
        }
    }
    birdHabitat_ /= static_cast<float>((side - 1) * (side - 1));

    const terrain::Lattice& grid = far.grid();
    for (int j = 1; j + 1 < grid.rows.count; ++j) {
        for (int i = 1; i + 1 < grid.columns.count; ++i) {
            if (std::max(std::abs(grid.x(i) - centre.x), std::abs(grid.z(j) - centre.y)) > fineReach)
                findWater(far, i, j, seaLevel);
        }
    }
}

void Surroundings::findWater(const terrain::Raster& land, int i, int j, float seaLevel) {
    constexpr double stillWaterSpeed = 0.05;
    // An emitter's power: for each square metre of a river or a fall, and for each metre of a shore.
    constexpr double riverPower = 0.035;
    constexpr double fallPower = 1.5;
    constexpr double seaShorePower = 5;
    constexpr double lakeShorePower = 0.08;
    const auto isWet = [&](int column, int row) {
        return land.at(Channel::water, column, row) > land.at(Channel::height, column, row);
    };
    const double step = land.grid().step;
    const double level = std::max(land.at(Channel::water, i, j), land.at(Channel::height, i, j));
    const glm::dvec3 position{land.grid().x(i), level, land.grid().z(j)};
    const glm::dvec2 flow{land.at(Channel::flowX, i, j), land.at(Channel::flowZ, i, j)};
    const double speed = glm::length(flow);
    // Most rivers that are steep enough to fall are too narrow for the samples to show as water.
    const double share = isWet(i, j) ? 1 : double{land.at(Channel::stream, i, j)};
    if (share > 0 && (speed > stillWaterSpeed || !isWet(i, j))) {
        const auto surface = [&](int east, int south) {
            return double{
                std::max(land.at(Channel::water, i + east, j + south), land.at(Channel::height, i + east, j + south))};
        };
        const glm::dvec2 downhill =
            glm::dvec2{surface(-1, 0) - surface(1, 0), surface(0, -1) - surface(0, 1)} / (2 * step);
        const double slope = speed > stillWaterSpeed ? glm::dot(downhill, flow / speed) : glm::length(downhill);
        // From 0 to 1 as the slope along the flow steepens from 0.45 to 0.9, which makes a river a waterfall.
        const double falling = glm::smoothstep(0.45, 0.9, slope);
        const double area = share * step * step;
        rivers_.push_back({position, riverPower * std::clamp(speed, 1.0, 4.0) * area});
        if (falling > 0) falls_.push_back({position, fallPower * falling * area});
    } else if (isWet(i, j) && (!isWet(i - 1, j) || !isWet(i + 1, j) || !isWet(i, j - 1) || !isWet(i, j + 1))) {
        const bool isSea = level < double{seaLevel} + 0.01;
        shores_.push_back({position, (isSea ? seaShorePower : lakeShorePower) * step});
    }
}

Source Surroundings::heard(const std::vector<Emitter>& emitters, const glm::dvec3& ears, double yaw) {
    const glm::dvec2 right = rightOf(yaw);
    double power = 0;
    double side = 0;
    for (const Emitter& emitter : emitters) {
        const glm::dvec3 offset = emitter.position - ears;
        // The added term keeps the power finite when the listener stands on an emitter.
        const double squared = glm::dot(offset, offset) + fineStep * fineStep;
        const double distance = std::sqrt(squared);
        // Absorption fades a sound to nothing by the edge of the sampled area, so that none starts abruptly.
        const double carried = std::max(0.0, 1 - distance / (earshot - coarseStep - reach));
        const double arriving = emitter.power * carried * carried / squared;
        power += arriving;
        side += arriving * glm::dot(flat(offset), right) / distance;
    }
    if (power <= 0) return {};
    constexpr double halfSaturationPower = 0.35;
    constexpr double stereoWidening = 1.25;
    return {.loudness = static_cast<float>(std::sqrt(power / (power + halfSaturationPower))),
            .side = static_cast<float>(std::clamp(stereoWidening * side / power, -1.0, 1.0))};
}

void Surroundings::listen(const glm::dvec3& ears, double yaw, Scene& scene) const {
    scene.river = heard(rivers_, ears, yaw);
    scene.falls = heard(falls_, ears, yaw);
    scene.surf = heard(shores_, ears, yaw);
}

float Surroundings::at(Channel channel, glm::dvec2 place) const {
    const terrain::Lattice& grid = near_.grid();
    const glm::ivec2 nearest{
        glm::clamp(glm::round((place - glm::dvec2{grid.x(0), grid.z(0)}) / grid.step), 0.0, grid.rows.count - 1.0)};
    return near_.at(channel, nearest.x, nearest.y);
}

}  // namespace ridgeline::audio
