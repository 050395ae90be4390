// Streams the ground, the plants and the buildings all round an eye, and follows changes of the land.
#pragma once

#include "godot/land/land_source.hpp"
#include "stream/prop_streamer.hpp"

namespace ridgeline::godot {

class LandStreams {
public:
    static constexpr int cells = 64;  ///< Along a chunk's side.

    /// The most meshes that the store is asked to hold at once.
    [[nodiscard]] static std::size_t mostMeshes(double viewDistance);

    /// Both must outlive it. Throws InputError for a bad distance.
    LandStreams(stream::MeshStore& store, jobs::Scheduler& scheduler, double viewDistance);

    /// It never waits.
    void update(const Land& land, glm::dvec3 eye, const stream::Reaches& reaches, double seconds);

    [[nodiscard]] const stream::ChunkStreamer& chunks() const { return chunks_; }
    [[nodiscard]] const stream::Props& props() const { return props_.props(); }
    /// Whether `land` is shown, with nothing more to load.
    [[nodiscard]] bool hasSettledOn(const Land& land) const;

    /// Metres above the finest ground or water that is loaded below a point, or 0 if none is.
    [[nodiscard]] double altitudeOf(glm::dvec3 point) const;

private:
    void follow(const Land& land, const stream::Viewpoint& viewpoint);

    /// Now and then as the eye travels, since what was freed among what is kept would otherwise stay resident.
    void returnMemory(glm::dvec3 eye);

    jobs::Scheduler* scheduler_;
    jobs::Job<void> returning_;
    glm::dvec3 returnedAt_{0};
    stream::Layout layout_;
    stream::ChunkStreamer chunks_;
    stream::PropStreamer props_;
    std::optional<world::World> latest_;  ///< Of the pending scene, or else of the one that is shown.
};

}  // namespace ridgeline::godot
