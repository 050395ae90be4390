// Changes to the world that wait to be sent.
#pragma once

#include <deque>

#include "game/document/operation.hpp"

namespace ridgeline::net {

/// Adds an operation, so that the queue as a whole has the same effect. The steps of a drag become one, and a long
/// stroke is cut into pieces that each fit a message.
void enqueue(const game::Operation& operation, std::deque<game::Operation>& queue);

}  // namespace ridgeline::net
