// Samples the water, woods and open ground about the listener.
#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <vector>

#include "audio/scene.hpp"
#include "terrain/sampling/sampler.hpp"

namespace ridgeline::audio {

/// The water and the cover within earshot of one place.
class Surroundings {
public:
    static constexpr double reach = 12;  ///< Metres that the listener may move before it must be sampled again.

    /// This samples the land, so it is not for the main thread.
    /// With `afar` set it samples only coarse detail, which saves the cost of routing roads.
    Surroundings(const Terrain& terrain, glm::dvec2 place, bool afar);

    [[nodiscard]] glm::dvec2 place() const { return place_; }

    /// Fills in the river, the falls and the surf. `yaw` is the way the listener faces.
    void listen(const glm::dvec3& ears, double yaw, Scene& scene) const;

    /// At the nearest sample.
    [[nodiscard]] float at(terrain::Channel channel, glm::dvec2 place) const;

    /// 0 to 1: the share of the land around where birds would sing.
    [[nodiscard]] float birdHabitat() const { return birdHabitat_; }

private:
    struct Emitter {
        glm::dvec3 position;
        double power;  ///< Its loudness squared, at one metre.
    };

    /// Adds emitters for sample (i, j) if it is a river, a waterfall or a shore. It must not be on the raster's edge.
    void findWater(const terrain::Raster& land, int i, int j, float seaLevel);
    /// Sums the emitters by the inverse-square law into one source, whose side is their power-weighted mean.
    [[nodiscard]] static Source heard(const std::vector<Emitter>& emitters, const glm::dvec3& ears, double yaw);

    glm::dvec2 place_;
    terrain::Raster near_;
    std::vector<Emitter> rivers_;
    std::vector<Emitter> falls_;
    std::vector<Emitter> shores_;
    float birdHabitat_ = 0;
};

}  // namespace ridgeline::audio
