// A coarse map of the ground, the water and the thermals of one area, for planning routes across it.
#pragma once

#include <vector>

#include "core/bearing.hpp"
#include "game/movement/ground.hpp"

namespace ridgeline::game {

class RouteMap {
public:
    static constexpr double step = 32;  ///< Metres between its nodes.

    struct Node {
        float surface = 0;    ///< Metres: the ground or the water, whichever is higher.
        float forest = 0;     ///< The share of the ground under trees.
        float steepness = 0;  ///< Rise over run: the greatest toward any neighbour.
        glm::vec2 slope{0};   ///< Rise over run, eastward and southward.
        glm::vec2 flow{0};    ///< The water's, in metres a second.
        bool isDeep = false;  ///< Whether the water is too deep to wade.
        Footing footing = Footing::turf;
    };

    /// It samples the land, which takes about a second for 8 km by 8 km.
    RouteMap(const Terrain& terrain, const Box& box);

    [[nodiscard]] int size() const { return sides_.x * sides_.y; }
    [[nodiscard]] const Node& operator[](int index) const { return nodes_[static_cast<std::size_t>(index)]; }

    /// The node that is nearest to a place, unless the place is off the map.
    [[nodiscard]] std::optional<int> indexAt(glm::dvec2 place) const {
        const glm::dvec2 within = (place - corner_) / step + 0.5;
        if (within.x < 0 || within.y < 0 || within.x >= sides_.x || within.y >= sides_.y) return std::nullopt;
        return static_cast<int>(within.y) * sides_.x + static_cast<int>(within.x);
    }
    [[nodiscard]] glm::ivec2 columnAndRowOf(int index) const { return {index % sides_.x, index / sides_.x}; }

    /// The point on the surface at a node.
    [[nodiscard]] glm::dvec3 pointOf(int index) const {
        const glm::dvec2 place = corner_ + glm::dvec2{columnAndRowOf(index)} * step;
        return {place.x, (*this)[index].surface, place.y};
    }

    [[nodiscard]] const std::vector<Thermal>& thermals() const { return thermals_; }

private:
    glm::dvec2 corner_;
    glm::ivec2 sides_;
    std::vector<Node> nodes_;
    std::vector<Thermal> thermals_;
};

}  // namespace ridgeline::game
