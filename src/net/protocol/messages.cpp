#include "net/protocol/messages.hpp"

#include <limits>

#include "net/protocol/wire.hpp"

namespace ridgeline::net {
namespace {

using namespace messages;

constexpr std::uint64_t any32 = std::numeric_limits<std::uint32_t>::max();
constexpr std::uint64_t any64 = std::numeric_limits<std::uint64_t>::max();
constexpr double longestTime = 1e9;  ///< Seconds.
constexpr double highest = 1e5;      ///< Metres.

void transfer(Wire& wire, glm::dvec2& place) {
    wire.exact(place.x, worldReach);
    wire.exact(place.y, worldReach);
}

void transfer(Wire& wire, glm::dvec3& point) {
    constexpr double centimetre = 0.01;
    wire.rounded(point.x, centimetre, -worldReach, worldReach);
    wire.rounded(point.y, centimetre, -highest, highest);
    wire.rounded(point.z, centimetre, -worldReach, worldReach);
}

void transferYaw(Wire& wire, double& yaw) {
    yaw = std::remainder(yaw, 360.0);
    wire.rounded(yaw, /*unit=*/1, -180, 180);
}

void transfer(Wire& wire, game::BodySample& sample) {
    using enum game::MovementMode;
    game::Character& body = sample.body;
    wire.rounded(sample.seconds, /*unit=*/0.001, 0, longestTime);
    transfer(wire, body.feet);
    for (int axis = 0; axis < 3; ++axis)
        wire.rounded(body.velocity[axis], /*unit=*/0.05, -game::fastestFlight, game::fastestFlight);
    transferYaw(wire, body.heading);
    wire.whole(body.mode, static_cast<std::uint64_t>(sitting));
    wire.rounded(body.staminaUsedSeconds, /*unit=*/1, 0, 60);
    wire.rounded(body.sinceFlap, /*unit=*/0.04, 0, 2.4);
    if (body.mode == gliding) {
        wire.rounded(body.glide.bank, /*unit=*/0.025, -1.5, 1.5);
        wire.rounded(body.glide.slope, /*unit=*/0.025, -1.5, 1.5);
        wire.rounded(body.glide.lift, /*unit=*/0.5, -30, 30);
        body.glide.speed = glm::length(body.velocity);
    } else if (body.mode == climbing) {
        wire.rounded(body.face.slope, /*unit=*/0.1, 0, game::Face::sheer);
        body.face.inward = aheadOf(body.heading);
    }
}

void transfer(Wire& wire, game::Profile& profile) {
    wire.words(profile.name, game::longestPlayerName + 16);  // The host may add a number to it.
    wire.optional(profile.camp, [&](glm::dvec3& point) { transfer(wire, point); });
    wire.optional(profile.marker, [&](glm::dvec3& point) { transfer(wire, point); });
    wire.flag(profile.hasRope);
}

void transfer(Wire& wire, game::Signal& signal) {
    wire.whole(signal.kind, game::Signal::kinds - 1);
    wire.words(signal.words, game::longestChat);
    wire.rounded(signal.seconds, /*unit=*/0.1, 0, longestTime);
}

void transfer(Wire& wire, Place& place, PlaceKind kind) {
    constexpr std::size_t longestName = 200;
    auto height = double{place.height};
    wire.words(place.name, longestName);
    wire.exact(place.x, worldReach);
    wire.exact(place.z, worldReach);
    wire.exact(height, highest);
    place.kind = kind;
    place.height = static_cast<float>(height);
}

void transfer(Wire& wire, game::Offer& offer) {
    constexpr double longestLeg = 1e5;  // Seconds.
    transfer(wire, offer.goal, PlaceKind::beacon);
    wire.whole(offer.move, game::legMoveNames.size() - 1);
    wire.rounded(offer.par, /*unit=*/1, 0, longestLeg);
    wire.optional(offer.prize, [&](game::Tool& tool) { wire.whole(tool, game::toolNames.size() - 1); });
    wire.flag(offer.isOvercast);
    wire.rounded(offer.deadline, /*unit=*/1, 0, longestLeg);
}

void transfer(Wire& wire, game::SharedJourney& journey) {
    transfer(wire, journey.start);
    transfer(wire, journey.mountain, PlaceKind::summit);
    wire.whole(journey.grade, game::Journey::hardestGrade);
    wire.words(journey.day, /*longest=*/10);
    wire.list(journey.lit, game::Journey::beacons, [&](Place& place) { transfer(wire, place, PlaceKind::beacon); });
    wire.list(journey.offers, /*most=*/2, [&](game::Offer& offer) { transfer(wire, offer); });
}

void transfer(Wire& wire, Join& join) {
    wire.words(join.name, game::longestPlayerName);
    wire.whole(join.token, any64);
}

void transfer(Wire& wire, Edit& edit) {
    wire.whole(edit.epoch, any32);
    wire.whole(edit.serial, any32);
    wire.bytes(edit.operation, largestGuestMessage);
}

void transfer(Wire& wire, Welcome& welcome) {
    wire.whole(welcome.you, any32 / 2);
    wire.whole(welcome.epoch, any32);
    wire.whole(welcome.lastSerial, any32);
    wire.bytes(welcome.world, largestHostMessage);
    transfer(wire, welcome.place);
    transferYaw(wire, welcome.yaw);
}

void transfer(Wire& wire, LandCheck& check) {
    transfer(wire, check.place);
    wire.whole(check.digest, any64);
}

void transfer(Wire& wire, Applied& applied) { wire.bytes(applied.operation, largestHostMessage); }
void transfer(Wire& wire, EditAnswer& answer) { wire.flag(answer.wasApplied); }

void transfer(Wire& wire, Poses& message) {
    wire.list(message.poses, mostPosesInMessage, [&](PlayerPose& pose) {
        wire.whole(pose.player, any32);
        transfer(wire, pose.sample);
    });
}

void transfer(Wire& wire, Member& member) {
    wire.whole(member.player, any32);
    wire.optional(member.profile, [&](game::Profile& profile) { transfer(wire, profile); });
}

void transfer(Wire& wire, Heard& heard) {
    wire.whole(heard.from, any32);
    transfer(wire, heard.signal);
}

void transfer(Wire& wire, Clock& clock) {
    constexpr double farthestCloud = 1e12;  // Metres.
    game::Environment& environment = clock.environment;
    wire.rounded(environment.hours, /*unit=*/1e-5, 0, 24 - 1e-5);
    wire.whole(environment.day, lastDay);
    wire.flag(environment.clockRuns);
    wire.rounded(environment.seconds, /*unit=*/0.01, 0, longestTime);
    wire.whole(environment.weatherKind, weatherNames.size() - 1);
    wire.whole(environment.seasonKind, seasonNames.size() - 1);
    wire.rounded(environment.windTravel.x, /*unit=*/1, -farthestCloud, farthestCloud);
    wire.rounded(environment.windTravel.y, /*unit=*/1, -farthestCloud, farthestCloud);
}

void transfer(Wire& wire, Rules& rules) {
    wire.flag(rules.guestsEdit);
    for (unsigned char& byte : rules.key) wire.whole(byte, 255);
    wire.optional(rules.journey, [&](game::SharedJourney& journey) { transfer(wire, journey); });
}

void transfer(Wire& wire, Farewell& farewell) { wire.whole(farewell.reason, Farewell::reasons - 1); }

/// Makes a variant hold the alternative of that index, if it does not already.
template <class Variant, std::size_t Index = 0>
void choose(Variant& variant, std::size_t index) {
    if constexpr (Index < std::variant_size_v<Variant>) {
        if (index == Index && variant.index() != Index) variant.template emplace<Index>();
        choose<Variant, Index + 1>(variant, index);
    }
}

template <class Message>
void transferMessage(Wire& wire, Message& message) {
    std::size_t index = message.index();
    wire.whole(index, std::variant_size_v<Message> - 1);
    choose(message, index);
    std::visit([&](auto& each) { transfer(wire, each); }, message);
    wire.requireEnd();
}

template <class Message>
Bytes written(Message& message) {
    Wire wire;
    transferMessage(wire, message);
    return wire.takeWritten();
}

template <class Message>
Message read(ByteView bytes) {
    Wire wire{bytes};
    Message message;
    transferMessage(wire, message);
    return message;
}

}  // namespace

Bytes bytesForHost(ToHost message) { return written(message); }
Bytes bytesForGuest(ToGuest message) { return written(message); }
ToHost readFromGuest(ByteView bytes) { return read<ToHost>(bytes); }
ToGuest readFromHost(ByteView bytes) { return read<ToGuest>(bytes); }

}  // namespace ridgeline::net
