// Which legs a journey offers next. It takes a second or two, so it is not for the main thread.
//
// A leg is the way to one beacon. The safe one can be walked in a few minutes. The bold one is longer, is slow or hard
// without the right move, and pays a tool if it is finished in time. A leg's par is the time of the best route that the
// search finds. Where the land has good legs for the boat, the board or the wind, the sky clouds over, so that not
// every leg is soared.
#pragma once

#include "game/journal/journal.hpp"
#include "game/route/route_search.hpp"

namespace ridgeline::game {

/// The two kinds of weather in which a leg may be set.
struct LegWeathers {
    TravelConditions fair;
    TravelConditions overcast;
};

struct OfferedLegs {
    std::vector<Offer> offers;   ///< The safe one first. It is empty if no unlit beacon is near.
    std::optional<Route> route;  ///< The best one for the last offer.
};

/// Each beacon can be reached on foot, with the gifts that have been earned. Where none can, one is offered that can
/// be flown to. There is only one for the first beacon, and for the summit. The journal must have a journey.
[[nodiscard]] OfferedLegs offerLegs(const Terrain& terrain, const RouteStart& from, const Journal& journal,
                                    const LegWeathers& weathers);

/// The area that is searched for a route between two places.
[[nodiscard]] Box routeBoxOf(glm::dvec2 from, glm::dvec2 to);

}  // namespace ridgeline::game
