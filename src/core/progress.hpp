// A callback through which slow work reports its progress.
#pragma once

#include <functional>

namespace ridgeline {

/// It is called with the share that is done, on the calling thread. It may throw, to cancel.
using Progress = std::function<void(double done)>;

}  // namespace ridgeline
