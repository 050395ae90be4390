#include "app/progress.hpp"

#include <atomic>
#include <chrono>
#include <csignal>
#include <iostream>

#include "platform/process.hpp"

namespace ridgeline::app {
namespace {

std::atomic<bool> interrupted = false;  // NOLINT(*-avoid-non-const-global-variables): all that a handler can reach

}  // namespace

void stopCleanlyOnInterrupt() {
    const auto stop = [](int) { interrupted = true; };
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, stop);
#ifdef SIGHUP
    // Under nohup it is ignored, and must stay so.
    if (std::signal(SIGHUP, stop) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);
#endif
}

bool wasInterrupted() { return interrupted; }

files::Progress progressOnTerminal(std::string label) {
    const auto visibleFrom = std::chrono::steady_clock::now() + std::chrono::milliseconds{500};
    return [label = std::move(label), visibleFrom](double done) {
        if (platform::errorsGoToTerminal() && std::chrono::steady_clock::now() > visibleFrom) {
            std::cerr << "\r\x1b[K";
            if (done < 1 && !interrupted) std::cerr << label << ' ' << static_cast<int>(done * 100) << '%';
        }
        if (interrupted) throw std::runtime_error{"interrupted; nothing was written"};
    };
}

}  // namespace ridgeline::app
