// The drainage network: tiles of rivers and valleys at each level, grown on demand and cached.
//
// A level is a triangular lattice of nodes. Level 0, the root, is the coarsest, and each later one halves the spacing.
// A link is the edge along which a node drains (drainage_lattice.hpp). A tile is a square of nodes, and each quarter of
// it grows into one tile of the next level. A segment is a straight piece of a valley or, as a Reach, of a river.
#pragma once

#include <deque>
#include <mutex>

#include "terrain/hydrology/geology.hpp"
#include "terrain/hydrology/link_segments.hpp"
#include "terrain/hydrology/river_network.hpp"
#include "terrain/hydrology/river_routing.hpp"

namespace ridgeline::terrain {

/// The valleys and rivers of one quarter of a tile. `bounds` starts inverted, which makes it empty.
struct Segments {
    Box bounds{1e18, 1e18, -1e18, -1e18};
    std::vector<Valley> valleys;
    std::vector<Reach> rivers;
};

/// Segments in an order that does not depend on how they were gathered, so that sums over them have the same bits.
struct Nearby {
    std::vector<const Valley*> valleys;
    std::vector<const Reach*> rivers;
    std::vector<std::shared_ptr<const void>> owners;  ///< Keeps alive the tiles that those pointers lead into.
};

/// Grows the network where it is asked for, and remembers a bounded part of it. It is thread-safe.
class DrainageNetwork final : public RiverNetwork {
public:
    explicit DrainageNetwork(const Settings& settings);

    /// Whether those settings would grow an identical network, so that this one can be shared.
    [[nodiscard]] bool matchesSettings(const Settings& settings) const;

    [[nodiscard]] std::vector<Reach> reachesIn(const Box& box) const override;
    [[nodiscard]] std::vector<Vector> lakeCentresIn(const Box& box) const override;
    [[nodiscard]] std::vector<Vector> riverMidpointsIn(const Box& box, float seaLevel) const override;

    [[nodiscard]] const Geology& geology() const { return geology_; }

    /// The finest level that samples `spacing` metres apart can show.
    [[nodiscard]] int levelFor(double spacing) const;

    /// Metres outside a lake over which the ground is blended into its basin.
    [[nodiscard]] float lakeMargin(int level) const { return geology_.lakeMargin(level); }

    /// Finds every segment of a level that can affect `box`. The pointers are valid until this thread's next call.
    void gather(int level, const Box& box, Nearby& out) const;

    /// A node of the root lattice, and the direction of the largest river that runs into it.
    struct Trunk {
        Node node;
        Direction source = noDirection;
    };
    [[nodiscard]] Trunk trunkAt(Cell cell) const;

    [[nodiscard]] std::size_t tilesHeld() const;

    /// How many tiles of a level have been grown, counting again those that its cache had dropped.
    [[nodiscard]] std::size_t tilesGrown(int level) const {
        return tiles_.at(static_cast<std::size_t>(level)).misses();
    }

private:
    /// The part of a tile that one tile of the next level grows from.
    struct Quarter {
        Box indices;  ///< Bounds its nodes, along the root lattice's axes, which fit a tile more closely than X and Z.
        float flow = 0;  ///< Node::flow of its largest river.
    };

    struct Tile {
        Tile(const DrainageNetwork& drainage, Nodes grown);

        Nodes nodes;
        std::array<Quarter, 4> quarters;
        // Most tiles are only passed through, so segments are made when first wanted.
        mutable std::array<Segments, 4> segments;
        mutable std::array<std::once_flag, 4> made;
    };

    /// A query for the segments of `level` that can affect `box`. `indices` bounds that box in root lattice indices.
    struct Search {
        int level;
        Box box;
        Box indices;
    };

    [[nodiscard]] Quarter measureQuarter(const Nodes& nodes, std::size_t quarter) const;
    [[nodiscard]] const Segments& segmentsOf(int level, const Tile& tile, std::size_t quarter) const;
    [[nodiscard]] std::shared_ptr<const Tile> rootTile(Cell cell) const;
    /// Appends the segments of `level` whose bounds overlap `box`, descending from each root tile that could hold one.
    void searchRoots(int level, const Box& box, Nearby& out) const;
    void descend(int level, Cell cell, const std::shared_ptr<const Tile>& held, const Search& search,
                 Nearby& out) const;

    Geology geology_;
    RoutedGroups routedGroups_{3};
    std::deque<Cache<Tile>> tiles_;  ///< For each level.
    std::uint64_t identity_;         ///< Unique to this network. Each thread's cache in `gather` is keyed by it.
};

}  // namespace ridgeline::terrain
