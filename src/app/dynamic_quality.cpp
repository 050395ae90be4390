#include "app/dynamic_quality.hpp"

#include <algorithm>

namespace ridgeline::app {
namespace {

using render::Quality;

/// Each costs roughly half as much again as the one before.
constexpr std::array<DynamicQuality::QualityStep, 7> ladder{{{Quality::low, 0.5},
                                                             {Quality::low, 0.75},
                                                             {Quality::low, 1},
                                                             {Quality::medium, 0.75},
                                                             {Quality::medium, 1},
                                                             {Quality::high, 0.8},
                                                             {Quality::high, 1}}};

constexpr double frameBudget = 1.0 / 60;

}  // namespace

/// Software drawing starts at low quality and full scale, and anything else at the top of the ladder.
DynamicQuality::DynamicQuality(bool software) : step_(software ? 2 : ladder.size() - 1), tooSlow_(ladder.size()) {}

DynamicQuality::QualityStep DynamicQuality::step() const { return ladder.at(step_); }

void DynamicQuality::forget() {
    tooSlow_ = ladder.size();
    easySpells_ = 0;
}

bool DynamicQuality::observe(double frameSeconds, double gpuSeconds) {
    // With vsync the frame time hides any headroom, so use the GPU's own time plus 15% if that is less.
    loads_.push_back(gpuSeconds > 0 ? std::min(frameSeconds, gpuSeconds * 1.15) : frameSeconds);
    watched_ += frameSeconds;
    if (watched_ < 1 || loads_.size() < 5) return false;
    // The median, so that a stall while shaders compile decides nothing.
    const auto middle = loads_.begin() + std::ssize(loads_) / 2;
    std::ranges::nth_element(loads_, middle);
    const double load = *middle / frameBudget;
    loads_.clear();
    watched_ = 0;

    // What was too slow in a dense wood, or while another program ran, is tried again after a long rest.
    easySpells_ = load < 0.55 ? easySpells_ + 1 : 0;
    if (easySpells_ == 120) forget();

    const std::size_t before = step_;
    // Step down when 10% over budget. Step up only under 55% of it, since the next step costs about half as much again.
    if (load > 1.1) {
        tooSlow_ = step_;
        step_ -= std::min<std::size_t>(step_, load > 2.5 ? 2 : 1);
    } else if (load < 0.55 && step_ + 1 < tooSlow_) {
        ++step_;
    }
    return step_ != before;
}

}  // namespace ridgeline::app
