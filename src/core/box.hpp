// A rectangle of the world, along its axes.
#pragma once

#include <algorithm>

#include "core/vector.hpp"

namespace ridgeline {

struct Box {
    double west = 0;
    double north = 0;
    double east = 0;
    double south = 0;

    [[nodiscard]] static Box around(Vector place, double metres = 0) {
        return {place.x - metres, place.z - metres, place.x + metres, place.z + metres};
    }
    [[nodiscard]] Vector middle() const { return {(west + east) / 2, (north + south) / 2}; }
    /// Its east and south edges belong to its neighbours.
    [[nodiscard]] bool holds(Vector place) const {
        return place.x >= west && place.x < east && place.z >= north && place.z < south;
    }
    [[nodiscard]] bool overlaps(const Box& other) const {
        return west <= other.east && east >= other.west && north <= other.south && south >= other.north;
    }
    [[nodiscard]] Box joined(const Box& other) const {
        return {std::min(west, other.west), std::min(north, other.north), std::max(east, other.east),
                std::max(south, other.south)};
    }

    /// The part of it that lies in `other`.
    [[nodiscard]] Box within(const Box& other) const {
        return {std::max(west, other.west), std::max(north, other.north), std::min(east, other.east),
                std::min(south, other.south)};
    }

    [[nodiscard]] Box grown(double metres) const {
        return {west - metres, north - metres, east + metres, south + metres};
    }
};

}  // namespace ridgeline
