// How long work tells whoever asked for it how far it is.
#pragma once

#include <functional>

namespace ridgeline {

/// Told the share that is done, on the calling thread. It may throw, to cancel.
using Progress = std::function<void(double done)>;

}  // namespace ridgeline
