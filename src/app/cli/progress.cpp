#include "app/cli/progress.hpp"

#include <fmt/format.h>

#include <chrono>
#include <iostream>

#include "platform/process.hpp"

namespace ridgeline::app {

std::string durationText(double seconds) {
    if (seconds < 90) return fmt::format("{:.0f} s", std::ceil(seconds));
    return seconds < 90 * 60 ? fmt::format("{:.0f} min", seconds / 60) : fmt::format("{:.1f} h", seconds / 3600);
}

Progress progressOnTerminal(std::string label, std::string left) {
    return [label = std::move(label), left = std::move(left), start = std::chrono::steady_clock::now(),
            shownAt = 0.4](double done) mutable {
        const double spent = std::chrono::duration<double>{std::chrono::steady_clock::now() - start}.count();
        const bool over = done >= 1 || platform::wasInterrupted();
        if (spent > (over ? 0.5 : shownAt + 0.1) && platform::errorsGoToTerminal()) {
            shownAt = spent;
            std::string line = fmt::format("{} {}%", label, static_cast<int>(done * 100));
            if (done > 0 && spent > 2) line += fmt::format(", about {} left", durationText(spent * (1 - done) / done));
            std::cerr << "\r\x1b[K" << (over ? "" : line);
        }
        if (platform::wasInterrupted()) throw std::runtime_error{"interrupted; " + left};
    };
}

}  // namespace ridgeline::app
