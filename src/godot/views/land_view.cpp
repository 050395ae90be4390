#include "godot/views/land_view.hpp"

namespace ridgeline::godot {

LandView::LandView(Stage stage, const ViewSettings& settings, jobs::Scheduler& scheduler)
    : stage_(std::move(stage)),
      materials_(settings.materials),
      ground_(materials_, LandStreams::cells, LandStreams::mostMeshes(settings.viewDistance)),
      plants_(materials_, scheduler, settings.plantMeshes),
      buildings_(materials_),
      streams_(ground_, scheduler, settings.viewDistance) {}

void LandView::update(const Land& land, glm::dvec3 eye, double plantDistance, double seconds) {
    stream::Reaches reaches = render::settingsFor(drawnQuality).scatterReaches;
    const double scale = plantDistance / reaches.front();
    for (double& reach : reaches) reach *= scale;
    streams_.update(land, eye, reaches, seconds);
    materials_.followEye(stage_, eye);
    const stream::Scene* scene = streams_.chunks().scene();
    if (scene == nullptr) return;
    ground_.show(stage_, *scene, streams_.chunks().selection());
    plants_.show(stage_, streams_.props(), eye);
    buildings_.show(stage_, streams_.props());
}

void LandView::restage(glm::dvec3 origin, bool visible) {
    if (stage_.origin == origin && stage_.visible == visible) return;
    stage_.origin = origin;
    stage_.visible = visible;
    ground_.place(stage_);
    plants_.place(stage_);
    buildings_.place(stage_);
}

bool LandView::hasSettledOn(const Land& land) const {
    return streams_.hasSettledOn(land) && plants_.settled() && buildings_.settled();
}

}  // namespace ridgeline::godot
