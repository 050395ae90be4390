// What the player, or dynamic quality, has chosen for streaming and drawing.
#pragma once

#include "render/frame.hpp"

namespace ridgeline::render {

struct GraphicsSettings {
    stream::Layout layout = settingsFor(Quality::high).layout;
    stream::Budget budget;
    Style style;
    bool automaticQuality = false;
    /// Keeps culling to the camera as it was, so that one can turn and see what is not drawn.
    bool frozenCulling = false;

    friend bool operator==(const GraphicsSettings&, const GraphicsSettings&) = default;

    /// Sets the quality, and the chunks and view distance that go with it, but for those that the user has changed.
    void useQuality(Quality quality) {
        const stream::Layout& usual = settingsFor(style.quality).layout;
        const stream::Layout& next = settingsFor(quality).layout;
        style.quality = quality;
        if (layout.cells == usual.cells) layout.cells = next.cells;
        if (layout.viewDistance == usual.viewDistance) layout.viewDistance = next.viewDistance;
        if (layout.loadRadius == usual.loadRadius && layout.unloadRadius == usual.unloadRadius) {
            layout.loadRadius = next.loadRadius;
            layout.unloadRadius = next.unloadRadius;
        }
    }
};

}  // namespace ridgeline::render
