// Trades resolution and quality against frame time.
#pragma once

#include <vector>

#include "render/frame.hpp"

namespace ridgeline::app {

/// Picks the quality and the scale of drawing from measured frames, aiming at 60 a second.
class DynamicQuality {
public:
    struct QualityStep {
        render::Quality quality;
        double scale;
    };

    /// Software drawing starts low, since a single frame at high quality would take it seconds.
    explicit DynamicQuality(bool software);

    [[nodiscard]] QualityStep step() const;

    /// `gpuSeconds` is the GPU's part of the frame, or 0 if it is not known. `mainSeconds` is the main thread's part.
    /// Returns whether the step has changed.
    bool observe(double frameSeconds, double gpuSeconds, double mainSeconds = 0);

    /// Aims no higher than this many frames a second, unless it is 0.
    void setFrameLimit(double limit);

    /// The work has changed, as when the window is resized, so steps that were too slow may be tried again.
    void forget();

private:
    std::size_t step_;
    std::size_t tooSlow_;            ///< The lowest step that has failed.
    std::vector<double> loads_;      ///< Seconds of work in each frame since the last decision.
    double frameBudget_ = 1.0 / 60;  ///< Seconds.
    double periodSeconds_ = 0;
    int easyPeriods_ = 0;  ///< Consecutive measuring periods, of a second or more, that were well within budget.
};

}  // namespace ridgeline::app
