#include "game/life/conversation.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/assert.hpp"
#include "game/expedition/gifts.hpp"
#include "game/expedition/tools.hpp"

namespace ridgeline::game {
namespace {

struct SpeakingPart {
    std::string_view trade;
    std::array<std::string_view, 4> lines;
};

/// In the order of Trade.
constexpr std::array<SpeakingPart, 8> speakingParts{{
    {"baker",
     {"I have been up since four, and I look it.", "You smell of wind. Most people here smell of bread.",
      "The burnt ones are for travellers. That is a compliment.",
      "I tried gliding once. The flour went further than I did."}},
    {"shepherd",
     {"I count them every night, and never get to the end.",
      "Stand still, and a beast will forget to be afraid of you.", "If you meet a ewe with an opinion, she is mine.",
      "Where birds go round and round, the air goes up."}},
    {"weaver",
     {"That scarf has dropped a stitch. No, leave it. It suits you.", "Blue takes three days, and nobody thanks me.",
      "A good wing is mostly hem.", "I put the hills in my cloth, so that I need not climb them."}},
    {"smith",
     {"I made the basket for a beacon once. Never saw it lit.", "Rest on the ledges. That goes for most things.",
      "Speak up! It is the anvil's fault.", "Golden feathers, is it? They say that they give you wind."}},
    {"miller",
     {"A hill that faces the wind will hold you up all day.", "No wind, no flour. No flour, no peace.",
      "I can tell the hour by how much my knees complain.", "Everything comes round again. I would know."}},
    {"beekeeper",
     {"My bees go further in a day than I have in my life.", "Do not wave your arms. Oh, that was hello?",
      "The heather honey is the best, and I am not selling it.", "I tell the bees all the news. Today that is you."}},
    {"child",
     {"Can you really fly? Do it now. Do it now!", "I have been as far as the signpost. Twice.",
      "I am not allowed up there, so I know all about it.",
      "When I am big I shall have a scarf twice as long as yours."}},
    {"hermit",
     {"I came here to be alone. But stay a moment.", "Eleven years, and I have nearly finished looking at that view.",
      "Sit down now and then. The land shows more to those who do.",
      "Take the feather. It only reminds me of going places."}},
}};

constexpr std::array<std::string_view, 4> hearsay{"People speak of {}.", "My gran once found {}.", "You should see {}.",
                                                  "A pedlar told me of {}."};

}  // namespace

bool offersParcel(const Community& community, const Logbook& logbook) {
    return !community.neighbours.empty() && !logbook.parcel &&
           std::ranges::count(logbook.parcelsFrom, community.place.name) == 0;
}

void Conversation::begin(const Terrain& terrain, const Community& community, std::size_t person, Logbook& logbook,
                         std::vector<Event>& events) {
    RIDGELINE_ASSERT(person < community.people.size());
    const Villager& villager = community.people.at(person);
    const SpeakingPart& part = speakingParts.at(static_cast<std::size_t>(villager.trade));
    const std::string speaker = villager.trade == Trade::child ? "Little " + villager.name
                                                               : fmt::format("{} the {}", villager.name, part.trade);
    talks_ = speaker == speaker_ ? talks_ + 1 : 0;
    speaker_ = speaker;
    rumour_ = {};
    secondsMending_.reset();
    const auto say = [&](std::string words) {
        events.push_back(Event::titled(Event::Kind::said, speaker_, std::move(words)));
    };
    if (logbook.parcel && logbook.parcel->to.name == community.place.name) {
        say(fmt::format("All the way from {}, and hardly squashed! Have this for your trouble.", logbook.parcel->from));
        logbook.parcelsFrom.push_back(logbook.parcel->from);
        logbook.parcel.reset();
        events.push_back(featherEvent(logbook));
    } else if (villager.trade == Trade::weaver && logbook.onJourney() && !logbook.journey->has(Tool::wing)) {
        say("I could mend that wing, if you ever keep still.");
        secondsMending_ = 0;
    } else if (person == 0 && offersParcel(community, logbook)) {
        // On a journey, the parcel goes to the neighbour that is nearest to the mountain.
        const glm::dvec2 goal = flatOf(logbook.onJourney() ? logbook.journey->mountain : community.place);
        const Place& to = *std::ranges::min_element(
            community.neighbours, {}, [&](const Place& village) { return glm::distance(flatOf(village), goal); });
        logbook.parcel = {community.place.name, to};
        say(fmt::format(
            "Would you carry this to {}? It is {}, and the road goes all the way. Give it to anyone there.", to.name,
            directionsTo(flatOf(to), {.name = "here", .x = community.place.x, .z = community.place.z}).words()));
    } else {
        greeting_ = part.lines.at((villager.figure.hash % 4 + talks_) % part.lines.size());
        say(greeting_);
        rumour_ = scheduler_->submit({jobs::Urgency::blocking},
                                     [terrain, home = community.place, turn = person + talks_,
                                      found = logbook.wonders] { return rumourIn(terrain, home, turn, found); });
    }
}

void Conversation::mendWing(bool isStill, double seconds, Journey& journey, std::vector<Event>& events) {
    constexpr double secondsToMend = 5;
    *secondsMending_ += seconds;
    if (isStill && *secondsMending_ < secondsToMend) return;
    secondsMending_.reset();
    events.push_back(Event::titled(Event::Kind::said, speaker_,
                                   isStill ? "There. Now it will carry you." : "Still, I said. Ask me again."));
    if (isStill) giveTool(Tool::wing, journey, events);
}

void Conversation::update(bool isStill, double seconds, Logbook& logbook, std::vector<Event>& events) {
    // The player has a second in which to stop.
    if (secondsMending_ && logbook.onJourney())
        mendWing(isStill || *secondsMending_ < 1, seconds, *logbook.journey, events);
    const std::optional<Rumour> rumour = rumour_.ready() ? rumour_.take() : std::nullopt;
    if (!rumour) return;
    const std::string told =
        fmt::format(fmt::runtime(hearsay.at((speaker_.size() + talks_) % hearsay.size())), rumour->words());
    events.push_back(Event::titled(Event::Kind::said, speaker_, greeting_ + ' ' + told));
    if (std::ranges::count(logbook.rumours, rumour->wonder.name, &HeardRumour::wonder) == 0)
        logbook.rumours.push_back({rumour->wonder.name, rumour->words()});
}

}  // namespace ridgeline::game
