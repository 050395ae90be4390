#include "ui/model.hpp"

namespace ridgeline::ui {

void Choices::useQuality(render::Quality quality) {
    constexpr std::array<stream::Layout, 3> layouts{{{32, 3, 3.75, 8000}, {64, 3, 3.75, 16000}, {}}};
    style.quality = quality;
    layout = layouts.at(static_cast<std::size_t>(quality));
}

}  // namespace ridgeline::ui
