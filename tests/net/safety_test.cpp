// What a stranger, a recording or a guest who breaks the rules can do, which is nothing.
#include "game/document/operation_text.hpp"
#include "ridgeline/error.hpp"
#include "support/catch.hpp"
#include "support/party.hpp"

using namespace ridgeline;
using net::messages::Farewell;

namespace {

/// A guest who has the invite, and sends whatever the test likes.
struct RawGuest {
    explicit RawGuest(test::Party& joined, std::uint8_t version = net::protocolVersion)
        : party(&joined),
          link(net::resolve(joined.host->invite().address).value(), joined.host->invite().key, net::largestHostMessage,
               version) {
        play(0.5);
    }

    void play(double seconds) {
        for (const double end = party->now + seconds; party->now < end; party->frame()) {
            link.dial(party->now);
            for (const net::LinkEvent& event : link.poll()) {
                if (event.kind == net::LinkEvent::Kind::received) heard.push_back(net::readFromHost(event.message));
            }
        }
    }

    void send(const net::Bytes& bytes) { link.send(link.host(), bytes, net::Delivery::reliable); }
    void send(net::ToHost message) { send(net::bytesForHost(std::move(message))); }

    template <class Message>
    [[nodiscard]] std::optional<Message> last() const {
        std::optional<Message> found;
        for (const net::ToGuest& message : heard) {
            if (const auto* each = std::get_if<Message>(&message)) found = *each;
        }
        return found;
    }

    test::Party* party;
    net::Dialler link;
    std::vector<net::ToGuest> heard;
};

bool holdsText(const std::vector<net::Bytes>& datagrams, std::string_view text) {
    return std::ranges::any_of(datagrams, [&](const net::Bytes& bytes) {
        return std::string{bytes.begin(), bytes.end()}.find(text) != std::string::npos;
    });
}

}  // namespace

TEST_CASE("an invite reads back from a message, and a damaged one is refused") {
    const net::Invite invite{{"games.example.org", 4242}, net::newInviteKey()};
    const std::string text = invite.text();
    CHECK(net::readInvite("Come along! <" + text + ">. Bring boots") == invite);
    CHECK(net::readInvite("> " + text.substr(0, 40) + "\r\n> " + text.substr(40)) == invite);
    CHECK_THROWS_WITH(net::readInvite(text.substr(0, text.size() - 1)), mentions("cut short"));
    std::string mistyped = text;
    mistyped[text.size() - 9] = mistyped[text.size() - 9] == '0' ? '1' : '0';
    CHECK_THROWS_WITH(net::readInvite(mistyped), mentions("mistyped"));
    CHECK_THROWS_WITH(net::readInvite("ridgeline://host" + text.substr(text.rfind('/'))), mentions("and then a port"));
    CHECK_THROWS_WITH(net::readInvite("hello"), mentions("not an invite"));
}

TEST_CASE("a recorded, altered or keyless datagram does nothing, and none shows what it holds") {
    test::Party party;
    party.host->letGuestsEdit(true);
    test::Seat& ann = party.addGuest({.name = "Annabel"});
    ann.relay->records = true;
    party.play(1);
    ann.game.apply(game::commands::Say{"meet at the arch"});
    ann.game.apply(game::commands::PutFeature{{FeatureKind::peak, {{10, 20}}}});
    party.play(1);
    ann.game.apply(game::commands::Undo{});
    party.play(1);
    ann.relay->records = false;
    for (const char* secret : {"Annabel", "Hedda", "the arch", "classic", "peak"}) {
        CHECK_FALSE(holdsText(ann.relay->fromGuest, secret));
        CHECK_FALSE(holdsText(ann.relay->fromHost, secret));
    }
    CHECK(ann.relay->fromHost.front().size() <= ann.relay->fromGuest.front().size());

    const test::LoopbackSocket stranger;
    const std::uint16_t port = party.host->invite().address.port;
    std::mt19937 random{3};
    const auto withAltered = [&](const net::Bytes& recorded) {
        net::Bytes altered = recorded;
        altered[random() % altered.size()] ^= static_cast<unsigned char>(1U << (random() % 8));
        net::Bytes noise(1 + random() % 1400);
        std::ranges::generate(noise, [&] { return static_cast<unsigned char>(random()); });
        return std::array{recorded, altered, noise};
    };
    for (const net::Bytes& recorded : ann.relay->fromGuest) {
        for (const net::Bytes& bytes : withAltered(recorded)) {
            stranger.send(port, bytes);
            ann.relay->injectToHost(bytes);
        }
        party.frame();
    }
    for (const net::Bytes& recorded : ann.relay->fromHost) {
        for (const net::Bytes& bytes : withAltered(recorded)) ann.relay->injectToGuest(bytes);
        party.frame();
    }
    stranger.send(port, net::sealGreeting({.version = net::protocolVersion}, net::newInviteKey()));
    stranger.send(port, net::Bytes(9000, 0xff));
    party.play(2);
    CHECK(stranger.receive().empty());
    CHECK(party.hostSeat.game.company().chat.size() == 1);
    CHECK(party.hostSeat.game.world().recipe.features().empty());
    CHECK(party.hostSeat.game.company().companions.size() == 1);
    CHECK(ann.game.world() == party.hostSeat.game.world());
    CHECK(ann.guest->isConnected());
    CHECK_FALSE(ann.wasTold("lost"));
}

TEST_CASE("a cipher opens each datagram once, in any order, and only at the other end") {
    const net::KeyPair hostKeys;
    const net::KeyPair guestKeys;
    net::Cipher host = net::Cipher::agree(net::Cipher::Side::host, hostKeys, guestKeys.publicKey).value();
    net::Cipher guest = net::Cipher::agree(net::Cipher::Side::guest, guestKeys, hostKeys.publicKey).value();
    std::vector<net::Bytes> sealed;
    for (int i = 0; i < 1500; ++i) sealed.push_back(guest.seal(net::Bytes{1, 2, 3}));
    CHECK_FALSE(guest.open(sealed[0]));
    CHECK(host.open(sealed[5]) == net::Bytes{1, 2, 3});
    CHECK(host.open(sealed[2]));
    CHECK_FALSE(host.open(sealed[2]));
    CHECK(host.open(sealed.back()));
    CHECK_FALSE(host.open(sealed[5]));
    CHECK(host.open(sealed[900]));
}

TEST_CASE("a guest cannot edit unless allowed, whatever their own game lets through") {
    test::Party party;
    test::Seat& ann = party.join();
    CHECK_THROWS_WITH(ann.game.apply(game::commands::SetParameter{"ridge", 2}), mentions("has not let guests"));
    CHECK_THROWS_WITH(ann.game.apply(game::commands::SetTime{3}), mentions("Only the host"));

    RawGuest raw{party};
    raw.send(net::messages::Join{"Raw", 1});
    raw.play(0.5);
    const std::uint32_t epoch = raw.last<net::messages::Welcome>().value().epoch;
    const std::string edit = game::operationText(game::operations::SetParameter{"ridge", 2});
    const world::World before = party.hostSeat.game.world();
    raw.send(net::messages::Edit{epoch, 1, edit});
    raw.play(0.5);
    CHECK_FALSE(raw.last<net::messages::EditAnswer>().value().wasApplied);
    CHECK(party.hostSeat.game.world() == before);
    party.host->letGuestsEdit(true);
    raw.send(net::messages::Edit{epoch, 2, edit});
    raw.play(0.5);
    CHECK(ann.game.world().recipe.get("ridge") == 2);
}

TEST_CASE("a guest who sends nonsense or too much is dropped, and the rest play on") {
    test::Party party;
    party.host->letGuestsEdit(true);
    const test::Seat& ann = party.join();
    RawGuest raw{party};
    Farewell::Reason expected = Farewell::Reason::nonsense;
    const int fault = GENERATE(range(0, 7));
    if (fault > 0) raw.send(net::messages::Join{"Raw", 1});
    if (fault == 0) raw.send(game::Signal{});
    if (fault == 1) raw.send(net::Bytes{99, 1, 2});
    if (fault == 2) raw.send(net::messages::Edit{1, 1, "replace\nseed = 5\nheightmap = \"heights.png\"\n"});
    if (fault == 3) raw.send(net::Bytes{3, 0, 2, 0xff, 0xfe, 0});  // Chat that is not UTF-8.
    for (int i = 0; fault == 4 && i < 200; ++i) raw.send(game::Signal{});
    for (int i = 0; fault == 5 && i < 500; ++i) raw.send(game::BodySample{});
    if (fault == 6) raw.send(net::Bytes(net::largestGuestMessage + 1, 0));
    if (fault >= 4) expected = Farewell::Reason::tooFast;
    raw.play(3);
    CAPTURE(fault);
    CHECK(raw.last<Farewell>().value().reason == expected);
    CHECK(party.hostSeat.game.company().companions.size() == 1);
    CHECK(party.hostSeat.game.world().recipe.seed() == 42);
    CHECK(ann.guest->isConnected());
    CHECK(ann.game.company().companions.size() == 1);
}

TEST_CASE("names and chat stay text") {
    test::Party party;
    const test::Seat& ann = party.join("Hedda");
    CHECK(ann.game.company().ownName == "Hedda (2)");
    RawGuest raw{party};
    raw.send(net::messages::Join{"%s{}##x", 1});
    raw.send(net::Bytes{3, 0, 5, 0x1b, '[', '2', 'J', '\n', 0});
    raw.play(0.5);
    CHECK(ann.wasTold("%s{}##x: ?[2J"));
    CHECK_THROWS_WITH(party.hostSeat.game.apply(game::commands::Say{std::string(301, 'a')}), mentions("300 bytes"));
}

TEST_CASE("each join that cannot succeed ends within ten seconds, and says why") {
    test::Party party;
    const auto endingOf = [&](const test::Seat& seat) {
        REQUIRE(party.playUntil([&] { return seat.guest->ending().has_value(); }, 10));
        CHECK_FALSE(seat.guest->hasJoined());
        CHECK(seat.game.world().recipe.seed() == 7);
        return seat.guest->ending()->words;
    };
    SECTION("a wrong invite") {
        CHECK_THAT(endingOf(party.addGuest({.invite = {.key = net::newInviteKey()}})), mentions("wrong or old"));
    }
    SECTION("a silent host") { CHECK_THAT(endingOf(party.addGuest({}, {.loss = 1})), mentions("No answer from")); }
    SECTION("a full host") {
        for (std::size_t i = 0; i < net::mostGuests; ++i) party.addGuest();
        REQUIRE(party.playUntil([&] { return party.hostSeat.game.company().companions.size() == net::mostGuests; }));
        CHECK_THAT(endingOf(party.addGuest()), mentions("full, with 64 guests"));
    }
    SECTION("another version") {
        const RawGuest newer{party, net::protocolVersion + 1};
        CHECK(newer.link.answer().value().kind == net::Greeting::Kind::otherVersion);
        CHECK(newer.link.answer().value().version == net::protocolVersion);
    }
}

TEST_CASE("a removed guest's invite no longer works, and the others can still come back") {
    test::Party party;
    const net::InviteKey old = party.host->invite().key;
    const test::Seat& ann = party.join("Ann");
    const test::Seat& bob = party.join("Bob");
    party.host->remove(bob.game.company().self);
    party.play(1);
    CHECK_THAT(bob.guest->ending().value().words, mentions("removed you"));
    CHECK(ann.wasTold("Bob has left"));
    const test::Seat& again = party.addGuest({.invite = {.key = old}});
    ann.relay->faults.loss = 1;
    party.play(20);
    CHECK_FALSE(again.guest->hasJoined());
    REQUIRE_FALSE(ann.guest->isConnected());
    ann.relay->faults.loss = 0;
    CHECK(party.playUntil([&] { return ann.guest->isConnected(); }));
}
