// All that one node draws, with the streams that feed it.
#pragma once

#include "godot/land/land_streams.hpp"
#include "godot/views/building_view.hpp"
#include "godot/views/ground_view.hpp"
#include "godot/views/plant_view.hpp"

namespace ridgeline::godot {

inline constexpr double maxPlantDistance = 4000;  ///< Metres.

/// A change of any of these needs a new LandView.
struct ViewSettings {
    double viewDistance = 16000;  ///< Metres.
    MaterialChoices materials;
    PlantMeshes plantMeshes;
};

class LandView {
public:
    /// `scheduler` must outlive it. Throws for bad settings, or if a file of the add-on is missing.
    LandView(Stage stage, const ViewSettings& settings, jobs::Scheduler& scheduler);

    /// `eye` is a point of the world, and `plantDistance` the metres to which trees are drawn.
    void update(const Land& land, glm::dvec3 eye, double plantDistance, double seconds);
    /// Moves or hides all that is drawn, if either has changed.
    void restage(glm::dvec3 origin, bool visible);

    [[nodiscard]] const LandStreams& streams() const { return streams_; }
    [[nodiscard]] bool hasSettledOn(const Land& land) const;

private:
    Stage stage_;
    Materials materials_;
    GroundView ground_;
    PlantView plants_;
    BuildingView buildings_;
    LandStreams streams_;
};

}  // namespace ridgeline::godot
