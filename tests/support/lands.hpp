// Land of a known shape, and land whose workers can be held up.
#pragma once

#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>

#include "ridgeline/terrain.hpp"

namespace ridgeline::test {

/// Metres of height at x and z.
using Shape = std::function<double(double x, double z)>;

/// Bare meadow of that shape at every level of detail, with the sea at the recipe's `sea_level`.
[[nodiscard]] Terrain shaped(Shape shape, const Recipe& recipe = {});

/// The same land, all under forest.
[[nodiscard]] Terrain wooded(const Terrain& terrain);

/// Holds up workers during a pause. The thread that made it always passes.
class Gate {
public:
    struct Opener {
        void operator()(Gate* gate) const;
    };

    /// It ends with its scope, so that a failed test leaves no worker that cannot be joined.
    using Pause = std::unique_ptr<Gate, Opener>;

    /// Holds the first `threads` that come.
    [[nodiscard]] Pause pause(int threads = 1000);

    /// Returns once `threads` are being held.
    void awaitHeld(int threads);

    void pass();

private:
    std::thread::id owner_ = std::this_thread::get_id();
    std::mutex mutex_;
    std::condition_variable changed_;
    int room_ = 0;
    int held_ = 0;
};

/// The same land, sampled only once `gate` has been passed. The gate must outlive all that samples it.
[[nodiscard]] Terrain gated(const Terrain& terrain, Gate& gate);

}  // namespace ridgeline::test
