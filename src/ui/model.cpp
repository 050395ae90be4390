#include "ui/model.hpp"

namespace ridgeline::ui {

void Choices::useQuality(render::Quality quality) {
    constexpr std::array<stream::Layout, 3> layouts{{{32, 2.25, 3, 8000}, {64, 3, 3.75, 16000}, {}}};
    const stream::Layout& usual = layouts.at(static_cast<std::size_t>(style.quality));
    const stream::Layout& next = layouts.at(static_cast<std::size_t>(quality));
    style.quality = quality;
    if (layout.cells == usual.cells) layout.cells = next.cells;
    if (layout.viewDistance == usual.viewDistance) layout.viewDistance = next.viewDistance;
    if (layout.loadRadius == usual.loadRadius && layout.unloadRadius == usual.unloadRadius) {
        layout.loadRadius = next.loadRadius;
        layout.unloadRadius = next.unloadRadius;
    }
}

}  // namespace ridgeline::ui
