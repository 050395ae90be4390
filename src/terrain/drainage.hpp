#pragma once

#include <deque>

#include "terrain/geology.hpp"

namespace ridgeline::terrain {

/// A straight piece of the network, as the surface measures its distance from it.
struct Segment {
    Vector start;  ///< A multiple of 1/16 m, so that subtracting whole metres from it is exact in floats.
    float dx = 0;
    float dz = 0;
    float perSquareLength = 0;
    float height = 0;  ///< At its start.
    float fall = 0;
    float reach = 0;  ///< Metres beyond which it changes nothing.
    Box bounds;       ///< Of all within its reach.
};

/// One link. The land rises from it to either side.
struct Valley : Segment {
    float side = 0;    ///< Rise over run.
    float rugged = 0;  ///< 1 where the sides meet in crests, and 0 where they are smoothed together.
    float steep = 0;   ///< The rise over run of the land about it.
    float pool = 0;    ///< As in Node, but never far below 0.
    float lakeLevel = noLake;
};

/// A short piece of a river.
struct Reach : Segment {
    float halfWidth = 0;
    float widening = 0;
    float speed = 0;  ///< Metres a second.
};

/// Segments in an order that does not depend on how they were gathered, so that sums over them have the same bits.
struct Nearby {
    std::vector<Valley> valleys;
    std::vector<Reach> rivers;
};

/// Grows the network where it is asked for, and remembers a bounded part of it. It is thread-safe.
class Drainage {
public:
    explicit Drainage(const Settings& settings);

    [[nodiscard]] const Geology& geology() const { return geology_; }

    /// The finest level that samples `spacing` metres apart can show.
    [[nodiscard]] int levelFor(double spacing) const;

    /// Metres outside a lake at which Valley::pool stops falling.
    [[nodiscard]] float lakeMargin(int level) const { return static_cast<float>(geology_.spacing(level)); }

    /// All of a level that reaches into `box`.
    void gather(int level, const Box& box, Nearby& out) const;

    [[nodiscard]] std::size_t tilesHeld() const;

private:
    struct Tile {
        Nodes nodes;
        std::array<Box, 4> quarters;  ///< Each holds the reach of all that will grow from it.
        Nearby segments;
    };

    [[nodiscard]] Tile finish(int level, Nodes nodes) const;
    void descend(int level, Cell cell, const Tile& tile, int target, const Box& box, Nearby& out) const;

    Geology geology_;
    std::deque<Cache<Tile>> tiles_;  ///< For each level.
    std::uint64_t identity_;
};

}  // namespace ridgeline::terrain
