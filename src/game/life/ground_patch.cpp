#include "game/life/ground_patch.hpp"

#include "core/assert.hpp"

namespace ridgeline::game {

using terrain::Channel;

GroundPatch::GroundPatch(const Terrain& terrain, glm::dvec2 middle, int reach)
    : corner_(glm::floor(middle) - static_cast<double>(reach)) {
    RIDGELINE_ASSERT(reach > 0);
    // The grid is {west, north, step, columns, rows}, and the 0 asks for full detail.
    map_.sample(*terrain::landOf(terrain).ground, Grid{corner_.x, corner_.y, 1, 2 * reach + 1, 2 * reach + 1}, 0,
                {Channel::height, Channel::water, Channel::road});
}

bool GroundPatch::holds(glm::dvec2 place) const {
    const glm::dvec2 within = place - corner_;
    return std::min(within.x, within.y) >= 1 && std::max(within.x, within.y) < side() - 2;
}

double GroundPatch::at(Channel channel, glm::dvec2 place) const {
    const glm::ivec2 sample{place - corner_};
    const glm::vec2 across{place - corner_ - glm::dvec2{sample}};
    const auto value = [&](int di, int dj) { return map_.at(channel, sample.x + di, sample.y + dj); };
    return terrain::heightInCell(value(0, 0), value(1, 0), value(0, 1), value(1, 1), across.x, across.y);
}

glm::dvec2 GroundPatch::slopeAt(glm::dvec2 place) const {
    const auto rise = [&](glm::dvec2 half) { return heightAt(place + half) - heightAt(place - half); };
    return {rise({0.5, 0}), rise({0, 0.5})};
}

}  // namespace ridgeline::game
