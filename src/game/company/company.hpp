// The other players who are in this world, as this machine knows them. Each moves their own character, on theirs.
#pragma once

#include <deque>
#include <map>
#include <string>

#include "game/company/remote_motion.hpp"
#include "game/movement/drawn_body.hpp"

namespace ridgeline::game {

/// The host is 0. Guests are numbered as they first join, and no number is given twice.
using PlayerNumber = std::uint32_t;

inline constexpr std::size_t longestPlayerName = 32;  ///< Bytes, like the next.
inline constexpr std::size_t longestChat = 300;

/// Returns typed words as others will be shown them. Throws InputError, which calls them `what`, if they are too long
/// or are not UTF-8.
[[nodiscard]] std::string checkedWords(std::string_view what, std::string_view typed, std::size_t longest);

/// What the others know of a player, and seldom changes.
struct Profile {
    std::string name;
    std::optional<glm::dvec3> camp;
    std::optional<glm::dvec3> marker;  ///< A point on the land that they want others to see.
    bool hasRope = false;

    friend bool operator==(const Profile&, const Profile&) = default;
};

/// Something that a player tells all the others.
struct Signal {
    enum class Kind : std::uint8_t { chat, chirp, raceStarted, raceFinished, beaconLit, fireLit };
    static constexpr std::size_t kinds = 6;

    Kind kind = Kind::chirp;
    std::string words;   ///< What is said, or the name of the course's summit, the beacon or the mountain.
    double seconds = 0;  ///< That the race has taken, or the journey so far.
};

struct Companion {
    Profile profile;
    RemoteMotion motion;
    std::optional<Character> body;  ///< In this frame. It is empty until a sample has come.
    DrawnBody drawn;
    double sinceChirp = 1e9;  ///< Seconds.
};

struct ChatLine {
    PlayerNumber from;
    std::string name;
    std::string words;
};

/// The colour of a player's coat and marks, in linear light.
[[nodiscard]] glm::vec3 colourOf(PlayerNumber player);

struct Company {
    enum class Role : std::uint8_t { alone, host, guest };

    Role role = Role::alone;
    PlayerNumber self = 0;
    std::string ownName;      ///< As the host has given it out.
    bool guestsEdit = false;  ///< Whether the host lets guests shape the land.
    std::map<PlayerNumber, Companion> companions;
    std::deque<ChatLine> chat;  ///< The latest lines, oldest first.

    [[nodiscard]] bool isGuest() const { return role == Role::guest; }

    /// Moves everyone on by a frame. `viewer` is where the player is. Without a `ground`, no one is posed.
    void update(double seconds, const glm::dvec3& viewer, const Ground* ground);

    void addChat(ChatLine line);
};

}  // namespace ridgeline::game
