// Finds the pieces of river near a box, among any number.
//
// A Reach is one straight piece. A leaf bounds `fanOut` consecutive pieces, and a branch bounds `fanOut` leaves.
#pragma once

#include <vector>

#include "terrain/hydrology/river_network.hpp"

namespace ridgeline::terrain {

/// A bounding-volume hierarchy, two levels deep, over pieces in Morton order.
class ReachIndex {
public:
    ReachIndex() = default;
    explicit ReachIndex(std::vector<Reach> reaches);

    /// Appends the pieces that reach into `box` and are wide enough. Their order does not depend on the query.
    void gather(const Box& box, float leastHalfWidth, std::vector<Reach>& out) const;

private:
    static constexpr std::size_t fanOut = 48;

    std::vector<Reach> reaches_;
    std::vector<Box> leaves_;
    std::vector<Box> branches_;
};

}  // namespace ridgeline::terrain
