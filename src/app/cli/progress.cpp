#include "app/cli/progress.hpp"

#include <iostream>

#include "jobs/work_done.hpp"
#include "platform/console.hpp"
#include "platform/process.hpp"

namespace ridgeline::app {

Progress progressOnTerminal(std::string label, std::string interruptionNote) {
    return [label = std::move(label), interruptionNote = std::move(interruptionNote), work = jobs::WorkDone{},
            shownAt = 0.4](double done) mutable {
        work.share = done;
        const double spent = work.secondsSpent();
        const bool over = done >= 1 || platform::wasInterrupted();
        constexpr double quietSeconds = 0.5;  // Before the first draw. `shownAt` starts one redraw short of it.
        constexpr double redrawSeconds = 0.1;
        if (spent > (over ? quietSeconds : shownAt + redrawSeconds) && platform::errorsGoToTerminal()) {
            shownAt = spent;
            // The escape code erases the line.
            std::cerr << "\r\x1b[K" << (over ? "" : label + " " + work.text());
        }
        if (platform::wasInterrupted()) throw std::runtime_error{"interrupted; " + interruptionNote};
    };
}

}  // namespace ridgeline::app
