#include "game/expedition/tools.hpp"

namespace ridgeline::game {

Tool nextToolFor(const Journey& journey) {
    for (const Tool tool : {Tool::wing, Tool::boots, Tool::rope, Tool::coat}) {
        if (!journey.has(tool)) return tool;
    }
    return Tool::feather;
}

void giveTool(Tool tool, Journey& journey, std::vector<Event>& events) {
    journey.tools.push_back(tool);
    events.push_back(
        Event::titled(Event::Kind::reward, std::string{wordsFor(tool).title}, std::string{wordsFor(tool).effect}));
    for (Offer& offer : journey.offers) {
        if (offer.isBold() && offer.prize == tool) offer.prize = nextToolFor(journey);
    }
}

}  // namespace ridgeline::game
