// Finds the quickest routes over ground, water and air, by Dijkstra's algorithm.
//
// The graph's nodes are those of a RouteMap, and heights at even steps up each thermal. Its edges are strides to a
// neighbour, on foot, by boat or on the board, climbs in a thermal, and straight glides. A glide begins at a beacon's
// launch, in a thermal, or on an open slope, and is followed through the rising and sinking air until it meets the
// land.
#pragma once

#include "core/a_star.hpp"
#include "game/route/route.hpp"
#include "game/route/route_map.hpp"

namespace ridgeline::game {

/// All but the land that decides which route is best.
struct TravelConditions {
    Tuning tuning;
    Wind wind;
    models::Sunshine sunshine;
    bool flies = true;
};

struct RouteStart {
    enum class Kind : std::uint8_t { afoot, atBeacon, aloft };

    glm::dvec3 feet{0};
    Kind kind = Kind::afoot;
};

class RouteSearch {
public:
    /// It searches until it has reached all of `goals` that can be reached. `map` must outlive it.
    RouteSearch(const RouteMap& map, const TravelConditions& conditions, const RouteStart& start,
                const std::vector<glm::dvec2>& goals);

    /// `goal` is one of those that were searched for.
    [[nodiscard]] std::optional<Route> routeTo(glm::dvec2 goal) const;

private:
    friend class AStar<float, int>;

    struct Arrival {
        float seconds = 1e30f;
        int from = -1;
        Pace pace = Pace::run;
        bool isClosed = false;
    };

    /// A place from which a glide can begin: the start, or one height in a thermal.
    struct AirNode {
        glm::dvec3 point;
        double secondsToNext = 0;  ///< To climb to the next node, or 0 at the top.
    };

    struct Column {
        glm::dvec3 foot;  ///< The point of its lowest node.
        int first;
        int count;
    };

    // The graph, as AStar asks for it.
    bool close(int node) { return !std::exchange(arrivalAt(node).isClosed, true); }
    bool isGoal(int node) { return std::erase(goalsLeft_, node) > 0 && goalsLeft_.empty(); }
    void expand(int node);
    [[nodiscard]] static bool givesUp() { return false; }

    void addColumns();
    void stride(int node);
    /// Tries a fan of glides from a node, and one toward each thermal and goal.
    void glideFrom(int node, const glm::dvec3& point, int fanRays);
    /// Offers a landing at each node on the way. Returns the point that is reached after `metres`, if it gets that far,
    /// and adds the time to `seconds`.
    std::optional<glm::dvec3> glide(int node, glm::dvec3 point, glm::dvec2 way, double metres, double& seconds);
    void offer(int node, int from, double seconds, Pace pace);

    [[nodiscard]] Arrival& arrivalAt(int node) { return arrivals_[static_cast<std::size_t>(node)]; }
    [[nodiscard]] const Arrival& arrivalAt(int node) const { return arrivals_[static_cast<std::size_t>(node)]; }
    [[nodiscard]] const AirNode& airNode(int node) const { return air_[static_cast<std::size_t>(node - map_->size())]; }

    const RouteMap* map_;
    TravelConditions conditions_;
    glm::dvec3 start_;
    std::vector<glm::dvec2> goals_;
    std::vector<int> goalsLeft_;
    std::vector<AirNode> air_;  ///< They are numbered after the map's nodes. The first is the start.
    std::vector<Column> columns_;
    std::vector<Arrival> arrivals_;
    AStar<float, int> search_;
};

}  // namespace ridgeline::game
