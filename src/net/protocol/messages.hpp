// All that a host and a guest say to each other. A message is its index in its variant, and then its fields.
//
// An operation is one change to the world, in the text of operation_text.hpp. An epoch is one world that the host has
// opened, so that an edit to the last one is not applied to the next.
#pragma once

#include <variant>

#include "game/modes/shared_journey.hpp"
#include "net/transport/cipher.hpp"
#include "world/world_file.hpp"

namespace ridgeline::net {

inline constexpr std::size_t mostGuests = 64;
inline constexpr std::size_t largestGuestMessage = std::size_t{48} << 10U;  ///< Bytes, like the next.
inline constexpr std::size_t largestHostMessage = world::largestEditedFile + (std::size_t{8} << 20U);
inline constexpr std::size_t mostPosesInMessage = 24;  ///< So many always fit in one datagram.

namespace messages {

/// A guest's first message.
struct Join {
    std::string name;
    std::uint64_t token = 0;  ///< Random, and the same when they come back after being cut off.
};

struct Edit {
    std::uint32_t epoch = 0;
    std::uint32_t serial = 0;  ///< It counts a guest's edits from 1.
    std::string operation;
};

/// The host's first message, which it sends again with each new epoch.
struct Welcome {
    game::PlayerNumber you = 0;
    std::uint32_t epoch = 0;
    std::uint32_t lastSerial = 0;  ///< Of this guest's edits that the world already has.
    std::string world;             ///< The operation that replaces the whole world.
    glm::dvec2 place{0};           ///< Where to arrive.
    double yaw = 0;
};

/// A digest of the heights round a place, in the world of the last Welcome.
struct LandCheck {
    glm::dvec2 place{0};
    std::uint64_t digest = 0;
};

/// Someone else's edit, in the order in which the host has applied it.
struct Applied {
    std::string operation;
};

/// The answer to a guest's oldest unanswered Edit, in that same order.
struct EditAnswer {
    bool wasApplied = false;
};

struct PlayerPose {
    game::PlayerNumber player = 0;
    game::BodySample sample;
};
struct Poses {
    std::vector<PlayerPose> poses;
};

struct Member {
    game::PlayerNumber player = 0;
    std::optional<game::Profile> profile;  ///< It is empty if they have left.
};

struct Heard {
    game::PlayerNumber from = 0;
    game::Signal signal;
};

/// Only the clock and the choice of sky are sent, from which the weather and the air follow.
struct Clock {
    game::Environment environment;
};

struct Rules {
    bool guestsEdit = false;
    InviteKey key{};  ///< For coming back, since the invite may have been renewed.
    std::optional<game::SharedJourney> journey;

    friend bool operator==(const Rules&, const Rules&) = default;
};

struct Farewell {
    enum class Reason : std::uint8_t { closed, full, removed, nonsense, tooFast };
    static constexpr std::size_t reasons = 5;

    Reason reason = Reason::closed;
};

}  // namespace messages

using ToHost =
    std::variant<messages::Join, game::BodySample, game::Profile, game::Signal, messages::Edit, game::SharedJourney>;
using ToGuest =
    std::variant<messages::Welcome, messages::LandCheck, messages::Applied, messages::EditAnswer, messages::Poses,
                 messages::Member, messages::Heard, messages::Clock, messages::Rules, messages::Farewell>;

[[nodiscard]] Bytes bytesForHost(ToHost message);
[[nodiscard]] Bytes bytesForGuest(ToGuest message);

/// These throw InputError for anything that the two above could not have written.
[[nodiscard]] ToHost readFromGuest(ByteView bytes);
[[nodiscard]] ToGuest readFromHost(ByteView bytes);

}  // namespace ridgeline::net
