// A coarse map of the ground and water about a group of features, on which rivers are routed.
//
// A group is a set of hand-placed features that are near enough to affect each other (feature_layer.hpp). A Waterside
// is water that a river may meet, and it is `open` if it is a lake or the sea.
#pragma once

#include <bitset>
#include <map>

#include "terrain/drain/river_tracing.hpp"
#include "terrain/features/landforms.hpp"

namespace ridgeline::terrain {

/// A point of a river, to be marked on a map.
struct WaterMark {
    CoursePoint point;
    bool takesRivers;  ///< Its water flows away from the group, and not back toward it.
};

/// The samples over one feature on which its streams are routed. They depend on no other feature, so a far one cannot
/// move those streams.
[[nodiscard]] Grid routingGridOf(const Footprint& footprint);

/// Its cells are fixed in the world, and are sampled when they are first asked for.
class GroupMap {
public:
    struct Site {
        float height = 0;            ///< Metres.
        float beyond = detourWidth;  ///< Metres outside the nearest footprint.
        std::optional<Waterside> water;
        bool takesRivers = false;  ///< Whether a river may end in its water.
        bool keptDry = false;      ///< A flat or a village.

        /// Whether a river here has room for its widest valley, within the ground that the group may change.
        [[nodiscard]] bool isPassable() const;
    };

    /// `step` is the metres between cells. `land` must outlive this.
    GroupMap(const Landforms& land, double step) : land_(&land), step_(step) {}

    [[nodiscard]] double step() const { return step_; }
    [[nodiscard]] Cell cellOf(Vector place) const;
    [[nodiscard]] Vector placeOf(Cell cell) const;

    [[nodiscard]] const Site& at(Cell cell);

    /// Whether a cell is on a mountain, or in a valley, that belongs to `feature`.
    [[nodiscard]] bool isCatchmentOf(std::size_t feature, Cell cell);

    /// Marks a point of a river. In a cell that has several marks, the last one counts.
    void addMark(const WaterMark& mark);
    void clearMarks();

private:
    static constexpr std::int64_t tileSide = 16;
    static constexpr std::size_t tileCells = tileSide * tileSide;

    struct Tile {
        std::array<Site, tileCells> sites;
        std::map<std::size_t, std::bitset<tileCells>> catchments;  ///< By feature.
    };

    using Key = std::pair<std::int64_t, std::int64_t>;

    /// A cell's tile, and its index there.
    [[nodiscard]] static std::pair<Key, std::size_t> locate(Cell cell);
    [[nodiscard]] Tile& tileAt(Key key);
    void sampleTile(Key key, Tile& tile) const;
    void applyMark(const WaterMark& mark, Tile& tile) const;

    const Landforms* land_;
    double step_;
    std::map<Key, Tile> tiles_;
    std::map<Key, std::vector<WaterMark>> waitingMarks_;  ///< Those in tiles that have not been sampled.
};

/// A group's maps, one for each step that its features need. They all have the same marks.
class GroupMaps {
public:
    /// `land` must outlive this.
    explicit GroupMaps(const Landforms& land) : land_(&land) {}

    [[nodiscard]] GroupMap& of(std::size_t feature);

    /// The map of the feature whose footprint is nearest to a place, or holds it most deeply.
    [[nodiscard]] GroupMap& near(Vector place);

    void addMarks(std::span<const CoursePoint> points, bool takesRivers);
    void clearMarks();

private:
    const Landforms* land_;
    std::map<double, GroupMap> maps_;
    std::vector<WaterMark> marks_;
};

}  // namespace ridgeline::terrain
