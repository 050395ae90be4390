// The flags for playing together.
#include "app/cli/flags.hpp"
#include "game/company/company.hpp"

namespace ridgeline::app {
namespace {

constexpr Commands players = only(Command::play) | only(Command::replay);

void setHosting(Options& options, Text name, Text text) {
    options.together.hosts = true;
    if (!text.empty())
        options.together.listen.port = static_cast<std::uint16_t>(io::integerWithin(name, text, 0, 65535));
}

void setListening(Options& options, Text name, Text text) {
    options.together.hosts = true;
    options.together.listen = net::addressFrom(name, text);
}

// clang-format off
constexpr std::array togetherTable{
    Flag{"--host", "[=PORT]", players, "Together", "Let friends join, and print the invite (port 27420; 0 picks a free one)", setHosting},
    Flag{"--listen", "ADDRESS:PORT", players | only(Command::serve), "Together", "Host on this address alone (0.0.0.0:27420, which is every address)", setListening},
    Flag{"--guests-edit", "", players | only(Command::serve), "Together", "Let guests shape the land",
         [](Options& o, Text, Text) { o.together.guestsEdit = true; }},
    Flag{"--join", "INVITE", players, "Together", "Join the game of the friend who sent this",
         [](Options& o, Text, Text text) { o.together.invite = net::readInvite(text); }},
    Flag{"--name", "NAME", players, "Together", "What other players call you, in up to 32 bytes",
         [](Options& o, Text name, Text text) { o.together.name = game::checkedWords(name, text, game::longestPlayerName); }},
};
// clang-format on

}  // namespace

std::span<const Flag> togetherFlags() { return togetherTable; }

void checkTogether(const Options& options) {
    const TogetherOptions& together = options.together;
    const WorldRequest& request = options.request;
    if (options.command == Command::replay && (together.hosts || together.invite) && !options.replay.realtime)
        throw InputError{"a replay with other players must keep to the clock; add --realtime"};
    if (!together.invite) return;
    if (together.hosts) throw InputError{"--join and --host do not go together; give one of them"};
    if (request.seed || request.preset || request.world || !request.settings.empty() || request.daily ||
        !request.ghost.empty() || !request.track.empty() || request.latLon || options.view.destination.place)
        throw InputError{"--join takes the world and the place from the host, so leave out the flags for those"};
}

}  // namespace ridgeline::app
