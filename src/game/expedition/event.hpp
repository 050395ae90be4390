// What the player is to be told of.
//
// A beacon is a hilltop tower that the player lights, and a gift is the improvement to movement that it gives. A wonder
// is a rare landmark, such as an arch or a ruin.
#pragma once

#include <string>

#include "ridgeline/places.hpp"

namespace ridgeline::game {

struct Event {
    enum class Kind : std::uint8_t {
        arrived,   ///< At `place`. It is told again after the player has been away.
        lit,       ///< `place` is the beacon.
        gift,      ///< `words` says what.
        revealed,  ///< `words` says how many places.
        pointed,   ///< `place` is the next beacon, and `words` says what lies on the way.
        noneLeft,
        waypointReached,
        record,  ///< `words` says which.

        // In the next four, `place` holds only a name, which is shown as the title above `words`.
        found,    ///< A wonder.
        reward,   ///< A feather, a medal, or a mountain's fire.
        heading,  ///< Where a journey leads.
        said,     ///< The name is the speaker's.

        ring,  ///< One has been flown through.
        note,  ///< `words` alone.
        news,  ///< Of other players, in `words`. It is printed too.
        chirp,
    };

    Event(Kind what, Place where = {}, std::string said = {}, bool isNew = false)
        : kind(what), place(std::move(where)), words(std::move(said)), first(isNew) {}

    [[nodiscard]] static Event titled(Kind what, std::string title, std::string said) {
        return {what, {.name = std::move(title)}, std::move(said)};
    }
    [[nodiscard]] static Event noted(std::string said) { return {Kind::note, {}, std::move(said)}; }

    Kind kind;
    Place place;
    std::string words;
    bool first;                ///< For an arrival, whether the place is new to the journal.
    std::uint32_t player = 0;  ///< Who chirped.
};

}  // namespace ridgeline::game
