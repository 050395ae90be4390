// A square of the finest mesh, sampled on a worker, so that the main thread can stand things on it at no cost.
#pragma once

#include "core/bearing.hpp"
#include "terrain/sampling/sampler.hpp"

namespace ridgeline::game {

class GroundPatch {
public:
    /// `reach` is in metres from its middle to its sides.
    GroundPatch(const Terrain& terrain, glm::dvec2 middle, int reach);

    [[nodiscard]] bool holds(glm::dvec2 place) const;

    /// These require holds(place).
    [[nodiscard]] double at(terrain::Channel channel, glm::dvec2 place) const;
    [[nodiscard]] double heightAt(glm::dvec2 place) const { return at(terrain::Channel::height, place); }
    [[nodiscard]] double depthAt(glm::dvec2 place) const {
        return at(terrain::Channel::water, place) - heightAt(place);
    }
    [[nodiscard]] glm::dvec2 slopeAt(glm::dvec2 place) const;

    /// The position of its north-west sample, and the number of samples along a side. They are a metre apart.
    [[nodiscard]] glm::dvec2 corner() const { return corner_; }
    [[nodiscard]] int side() const { return map_.grid().columns.count; }

private:
    glm::dvec2 corner_;
    terrain::Raster map_;
};

}  // namespace ridgeline::game
