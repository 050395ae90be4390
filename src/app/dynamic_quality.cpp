#include "app/dynamic_quality.hpp"

#include <algorithm>
#include <utility>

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

constexpr std::size_t softwareFirstStep = 2;  ///< Low quality at full scale.

// A load is a frame's time as a multiple of the budget.
constexpr double stepUpLoad = 0.55;  ///< It leaves room for the next step's greater cost.
constexpr double stepDownLoad = 1.1;
constexpr double twoStepsDownLoad = 2.5;

constexpr double gpuTimeMargin = 1.15;
constexpr double minPeriodSeconds = 1;
constexpr std::size_t minPeriodFrames = 5;
constexpr int easyPeriodsBeforeRetry = 120;

}  // namespace

DynamicQuality::DynamicQuality(bool software)
    : step_(software ? softwareFirstStep : ladder.size() - 1), tooSlow_(ladder.size()) {}

DynamicQuality::QualityStep DynamicQuality::step() const { return ladder.at(step_); }

void DynamicQuality::forget() {
    tooSlow_ = ladder.size();
    easyPeriods_ = 0;
}

void DynamicQuality::setFrameLimit(double limit) {
    constexpr double aim = 60;
    const double budget = 1 / (limit > 0 ? std::min(limit, aim) : aim);
    if (std::exchange(frameBudget_, budget) != budget) forget();
}

bool DynamicQuality::observe(double frameSeconds, double gpuSeconds, double mainSeconds) {
    // With vsync the frame time hides any headroom, so use the time of whichever processor is the busier, if that is
    // less.
    const double busiest = std::max(gpuSeconds * gpuTimeMargin, mainSeconds);
    loads_.push_back(gpuSeconds > 0 ? std::min(frameSeconds, busiest) : frameSeconds);
    periodSeconds_ += frameSeconds;
    if (periodSeconds_ < minPeriodSeconds || loads_.size() < minPeriodFrames) return false;
    // The median, so that a stall while shaders compile decides nothing.
    const auto middle = loads_.begin() + std::ssize(loads_) / 2;
    std::ranges::nth_element(loads_, middle);
    const double load = *middle / frameBudget_;
    loads_.clear();
    periodSeconds_ = 0;

    // What was too slow in a dense wood, or while another program ran, is tried again after a long rest.
    easyPeriods_ = load < stepUpLoad ? easyPeriods_ + 1 : 0;
    if (easyPeriods_ == easyPeriodsBeforeRetry) forget();

    const std::size_t before = step_;
    if (load > stepDownLoad) {
        tooSlow_ = step_;
        step_ -= std::min<std::size_t>(step_, load > twoStepsDownLoad ? 2 : 1);
    } else if (load < stepUpLoad && step_ + 1 < tooSlow_) {
        ++step_;
    }
    return step_ != before;
}

}  // namespace ridgeline::app
