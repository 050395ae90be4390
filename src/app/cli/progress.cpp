#include "app/cli/progress.hpp"

#include <iostream>

#include "jobs/work_done.hpp"
#include "platform/process.hpp"

namespace ridgeline::app {

Progress progressOnTerminal(std::string label, std::string left) {
    return [label = std::move(label), left = std::move(left), work = jobs::WorkDone{},
            shownAt = 0.4](double done) mutable {
        work.share = done;
        const double spent = work.secondsSpent();
        const bool over = done >= 1 || platform::wasInterrupted();
        // After half a second, redraw up to ten times a second, and erase the line at the end.
        if (spent > (over ? 0.5 : shownAt + 0.1) && platform::errorsGoToTerminal()) {
            shownAt = spent;
            std::cerr << "\r\x1b[K" << (over ? "" : label + " " + work.text());
        }
        if (platform::wasInterrupted()) throw std::runtime_error{"interrupted; " + left};
    };
}

}  // namespace ridgeline::app
