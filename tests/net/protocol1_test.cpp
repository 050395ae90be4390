// The bytes of protocol 1, as tests/format3/messages.txt holds them. A change to any message needs a new version.
#include <fstream>
#include <map>

#include "game/document/operation_text.hpp"
#include "net/protocol/messages.hpp"
#include "net/transport/handshake.hpp"
#include "support/catch.hpp"

using namespace ridgeline;

namespace {

std::filesystem::path protocol1File() {
    return std::filesystem::path{RIDGELINE_SOURCE_DIR} / "tests/format3/messages.txt";
}

net::Bytes protocol1Bytes(const std::string& wanted) {
    std::ifstream list{protocol1File()};
    net::Bytes bytes;
    for (std::string name, digits; list >> name >> digits;) {
        for (std::size_t k = 0; name == wanted && k < digits.size(); k += 2)
            bytes.push_back(static_cast<unsigned char>(std::stoi(digits.substr(k, 2), nullptr, 16)));
    }
    return bytes;
}

template <class Array>
Array protocol1Key(const std::string& name) {
    const net::Bytes bytes = protocol1Bytes(name);
    Array key{};
    REQUIRE(bytes.size() == key.size());
    std::ranges::copy(bytes, key.begin());
    return key;
}

game::BodySample sampleWhile(game::MovementMode mode) {
    game::BodySample sample{.seconds = 12.345};
    sample.body.feet = {-1234.56, 789.01, 9e8};
    sample.body.velocity = {20, -1.5, 3};
    sample.body.heading = -75;
    sample.body.mode = mode;
    sample.body.staminaUsedSeconds = 7;
    sample.body.sinceFlap = 0.4;
    sample.body.glide.bank = 0.5;
    sample.body.glide.slope = -0.25;
    sample.body.glide.lift = 2;
    sample.body.face.slope = 1.5;
    return sample;
}

game::Profile protocol1Profile() { return {"Zoë", glm::dvec3{1, 2, 3}, glm::dvec3{-4, 5, 6.5}, true}; }

game::SharedJourney protocol1Journey() {
    const Place beacon{PlaceKind::beacon, "Ash Tor", 900, -450.5, 310.5f};
    return {.start = {120, -40},
            .mountain = {PlaceKind::summit, "Ben Odd", 1500, -1300, 2031.5f},
            .grade = 3,
            .day = "2027-01-04",
            .lit = {beacon},
            .offers = {{beacon, game::LegMove::soar, 180, game::Tool::wing, true, 260}}};
}

std::map<std::string, net::ToHost> protocol1ToHost() {
    using namespace game::operations;
    const auto edit = [](const game::Operation& operation) {
        return net::messages::Edit{2, 300, game::operationText(operation)};
    };
    const Feature valley{.kind = FeatureKind::valley,
                         .points = {{0, 0}, {400, 2500}},
                         .radius = 400,
                         .profile = ValleyProfile::u,
                         .name = "Glen"};
    return {{"join", net::messages::Join{"Zoë", 0xfedcba9876543210U}},
            {"gliding", sampleWhile(game::MovementMode::gliding)},
            {"climbing", sampleWhile(game::MovementMode::climbing)},
            {"sitting", sampleWhile(game::MovementMode::sitting)},
            {"profile", protocol1Profile()},
            {"signal", game::Signal{game::Signal::Kind::fireLit, "Ben Odd", 2640.5}},
            {"journey", protocol1Journey()},
            {"set-parameter", edit(SetParameter{"ridge", 0.8})},
            {"put-feature", edit(PutFeature{game::EditId{7}, valley, game::EditId{3}})},
            {"remove-feature", edit(RemoveFeature{game::EditId{7}})},
            {"add-dabs", edit(AddDabs{game::EditId{8}, {{Brush::mountain, 10, -20, 400, 0.5}}, std::nullopt})},
            {"trim-stroke", edit(TrimStroke{game::EditId{8}, 5})}};
}

std::map<std::string, net::ToGuest> protocol1ToGuest() {
    using namespace net::messages;
    Clock clock;
    clock.environment.hours = 17.25;
    clock.environment.day = 3;
    clock.environment.clockRuns = true;
    clock.environment.seconds = 1234.5;
    clock.environment.weatherKind = WeatherKind::rain;
    clock.environment.seasonKind = Season::autumn;
    clock.environment.windTravel = {5000, -70};
    return {{"welcome", Welcome{4, 2, 299, "a world", {120, -40}, 135}},
            {"land-check", LandCheck{{120, -40}, 0x0123456789abcdefU}},
            {"applied", Applied{"an edit"}},
            {"edit-answer", EditAnswer{true}},
            {"poses",
             Poses{{{1, sampleWhile(game::MovementMode::standing)}, {300, sampleWhile(game::MovementMode::gliding)}}}},
            {"member", Member{4, protocol1Profile()}},
            {"heard", Heard{4, {game::Signal::Kind::chat, "hello", 0}}},
            {"clock", clock},
            {"rules", Rules{true, {1, 2, 3}, protocol1Journey()}},
            {"farewell", Farewell{Farewell::Reason::tooFast}}};
}

}  // namespace

TEST_CASE("each message of protocol 1 is written as the same bytes, which read back") {
    REQUIRE(net::protocolVersion == 1);
    for (const auto& [name, message] : protocol1ToHost()) {
        INFO(name);
        const net::Bytes stored = protocol1Bytes(name);
        CHECK(net::bytesForHost(message) == stored);
        const net::ToHost read = net::readFromGuest(stored);
        CHECK(net::bytesForHost(read) == stored);
        if (const auto* edit = std::get_if<net::messages::Edit>(&read))
            CHECK(game::operationText(game::readEdit(edit->operation)) == edit->operation);
    }
    for (const auto& [name, message] : protocol1ToGuest()) {
        INFO(name);
        CHECK(net::bytesForGuest(message) == protocol1Bytes(name));
        CHECK(net::bytesForGuest(net::readFromHost(protocol1Bytes(name))) == protocol1Bytes(name));
    }
}

TEST_CASE("a greeting and a datagram of protocol 1 can be opened") {
    net::KeyPair host;
    host.publicKey = protocol1Key<net::Key>("host-public-key");
    host.secretKey = protocol1Key<net::Key>("host-secret-key");
    const auto guestKey = protocol1Key<net::Key>("guest-public-key");

    const net::Greeting greeting = net::openGreeting(protocol1Bytes("greeting"), {1, 2, 3}).value_or(net::Greeting{});
    CHECK(greeting.kind == net::Greeting::Kind::accepted);
    CHECK(greeting.version == 1);
    CHECK(greeting.guestKey == guestKey);
    CHECK(greeting.hostKey == host.publicKey);

    net::Cipher cipher = net::Cipher::agree(net::Cipher::Side::host, host, guestKey).value();
    CHECK(cipher.open(protocol1Bytes("datagram")) == net::Bytes{4, 5, 6});
}
