// What people say of the wonders near them. All of it is true.
//
// A wonder is a rare landmark, such as an arch or a geyser.
#pragma once

#include "game/journal/logbook.hpp"

namespace ridgeline::game {

/// A direction and a distance, as roughly as they are told.
struct Directions {
    Place from;
    int point = 0;      ///< One of the eight points of the compass, clockwise from north.
    double metres = 0;  ///< To the nearest hundred.

    /// "1.4 km north-east of Ashford"
    [[nodiscard]] std::string words() const;
};

[[nodiscard]] Directions directionsTo(glm::dvec2 place, const Place& from);

struct Rumour {
    terrain::Wonder wonder;
    Directions fromHome;
    std::optional<Directions> fromLandmark;

    /// "a geyser, 1.4 km north-east of Ashford, and 300 m south of Elm Water"
    [[nodiscard]] std::string words() const;
};

/// Returns a rumour of one of the nearest wonders that are not among `found`. `turn` cycles through them.
/// It is slow, so do not call it on the main thread.
[[nodiscard]] std::optional<Rumour> rumourIn(const Terrain& terrain, const Place& home, std::size_t turn,
                                             const std::vector<FoundWonder>& found);

}  // namespace ridgeline::game
