// One world, whoever edits it and however bad the network is.
#include <fstream>

#include "game/document/operation_text.hpp"
#include "net/land_digest.hpp"
#include "save/save_store.hpp"
#include "support/catch.hpp"
#include "support/party.hpp"
#include "support/programs.hpp"

using namespace ridgeline;
namespace commands = game::commands;

namespace {

void paint(test::Seat& seat, Brush brush, bool isPressed) {
    seat.game.apply(commands::SetBrush{{.brush = brush}});
    seat.game.sculpt(game::Aim{seat.game.player().position() + glm::dvec3{0, 9, 0}, {0, -1, 0}, isPressed}, 0.05);
}

/// One frame of someone who mostly paints, and now and then does something else.
void editAtRandom(test::Seat& seat, std::mt19937& random, double now) {
    const auto fraction = [&] { return static_cast<double>(random()) / 4294967296.0; };
    game::GameState& game = seat.game;
    if (!game.freedoms().shaping) return;
    const std::vector<game::EditId>& ids = game.document().contents().features;
    const std::optional<game::EditId> some = ids.empty() ? std::nullopt : std::optional{ids[random() % ids.size()]};
    const Feature feature{FeatureKind::flat, {{600 * fraction(), 600 * fraction()}}, 30 + fraction()};
    switch (random() % 240) {
    case 0: game.apply(commands::SetParameter{"ridge", fraction()}); break;
    case 1: game.apply(commands::PutFeature{feature}); break;
    case 2: game.apply(commands::PutFeature{feature, some}); break;
    case 3: game.apply(commands::RemoveFeature{some.value_or(game::EditId{})}); break;
    case 4:
    case 5: game.apply(commands::Undo{}); break;
    case 6: game.apply(commands::Redo{}); break;
    default:
        paint(seat, game.company().self % 2 == 0 ? Brush::raise : Brush::lower,
              std::fmod(now + game.company().self * 0.1, 5) < 0.5);
    }
}

}  // namespace

TEST_CASE("a guest arrives beside the host, and sees the host's sliders, sky and next world") {
    test::Party party;
    game::GameState& host = party.hostSeat.game;
    host.apply(commands::Travel{{5000, -300}});
    host.apply(commands::ChooseSky{{WeatherKind::changing, Season::winter, 9}});
    party.play(0.2);
    test::Seat& ann = party.join("Ann");
    party.play(1);
    CHECK(ann.game.world() == host.world());
    CHECK(glm::distance(ann.game.here(), host.here()) == Approx(2.5).margin(0.1));
    CHECK(glm::distance(host.company().companions.at(1).body.value().feet, ann.game.player().position()) < 0.02);
    CHECK(ann.game.company().companions.at(0).profile.name == "Hedda");

    host.apply(commands::SetParameter{"ridge", 1.7});
    host.apply(commands::SetTime{21});
    party.play(0.3);
    CHECK(ann.game.world().recipe.get("ridge") == 1.7);
    CHECK(ann.game.environment().hours == Approx(host.environment().hours).margin(0.005));
    CHECK(ann.game.environment().choice() == host.environment().choice());

    host.apply(commands::SetSeed{99, ""});
    party.play(1);
    CHECK(ann.game.world() == host.world());
    CHECK_FALSE(ann.guest->ending());

    ann.game.apply(commands::SetSeed{5, ""});
    party.play(1);
    CHECK(ann.guest->ending().value().kind == net::Ending::Kind::left);
    CHECK(host.world().recipe.seed() == 99);
}

TEST_CASE("a much edited world arrives whole, and so does a very long stroke") {
    std::vector<Dab> dabs(20'000);
    for (std::size_t i = 0; i < dabs.size(); ++i) dabs[i].x = 9000 + 1.37 * static_cast<double>(i);
    test::Party party{{Recipe::fromSeed(42, "classic").addDabs(dabs), "classic"}};
    party.host->letGuestsEdit(true);
    test::Seat& ann = party.join("Ann");
    REQUIRE(ann.game.world() == party.hostSeat.game.world());
    party.play(0.5);
    for (int i = 0; i < 3000; ++i) paint(ann, Brush::lower, /*isPressed=*/true);
    party.play(20);
    CHECK(party.hostSeat.game.world().recipe.dabs().size() > 22'900);
    CHECK(ann.game.world() == party.hostSeat.game.world());
}

TEST_CASE("each player undoes only their own edits") {
    test::Party party;
    party.host->letGuestsEdit(true);
    test::Seat& ann = party.join("Ann", {.delay = 0.1});
    party.play(0.5);
    for (const bool isPressed : {true, true, true, false}) {
        paint(party.hostSeat, Brush::raise, isPressed);
        paint(ann, Brush::smooth, isPressed);
        party.play(0.1);
    }
    party.hostSeat.game.apply(commands::PutFeature{{FeatureKind::peak, {{0, 0}}}});
    ann.game.apply(commands::PutFeature{{FeatureKind::lake, {{9, 9}}}});
    party.play(1);
    const Recipe whole = party.hostSeat.game.world().recipe;
    REQUIRE(whole.features().size() == 2);

    for (int step = 0; step < 3; ++step) ann.game.apply(commands::Undo{});
    party.play(1);
    const Recipe& recipe = party.hostSeat.game.world().recipe;
    CHECK(recipe.features() == std::vector<Feature>{{FeatureKind::peak, {{0, 0}}}});
    CHECK(recipe.dabs().size() == whole.dabs().size() / 2);
    CHECK(std::ranges::count(recipe.dabs(), Brush::smooth, &Dab::brush) == 0);
    for (int step = 0; step < 2; ++step) ann.game.apply(commands::Redo{});
    party.play(1);
    CHECK(recipe == whole);
    CHECK(ann.game.world().recipe == whole);
}

TEST_CASE("eight guests who edit at once for five minutes, over a bad network, end with the same heights") {
    test::Party party;
    party.frameSeconds = 0.05;
    party.host->letGuestsEdit(true);
    for (int i = 0; i < 8; ++i) party.addGuest({}, {.delay = 0.2, .jitter = 0.12, .loss = 0.1, .repeats = 0.05});
    std::mt19937 random{11};
    test::Seat& cutOff = party.guests[3];
    cutOff.input.move = {0, 1};
    glm::dvec2 leftAt{0};
    bool wasLost = false;
    while (party.now < 300) {
        if (party.now > 100) cutOff.input.move = {};
        if (party.now < 101) leftAt = cutOff.game.here();
        cutOff.relay->faults.loss = party.now > 101 && party.now < 131 ? 1 : 0.1;
        wasLost = wasLost || (party.now > 101 && party.hostSeat.game.company().companions.size() == 7);
        editAtRandom(party.hostSeat, random, party.now);
        for (test::Seat& seat : party.guests) {
            if (seat.guest->hasJoined()) editAtRandom(seat, random, party.now);
        }
        party.frame();
    }
    // What is done while cut off is not lost.
    cutOff.relay->faults.loss = 1;
    cutOff.game.apply(commands::PutFeature{{.kind = FeatureKind::flat, .points = {{-900, 0}}, .name = "Offline"}});
    party.play(30);
    cutOff.relay->faults.loss = 0.1;
    REQUIRE(party.playUntil([&] { return cutOff.guest->isConnected(); }, 60));
    party.play(5);

    const game::GameState& host = party.hostSeat.game;
    CHECK(host.world().recipe.dabs().size() > 2000);
    CHECK(std::ranges::count(host.world().recipe.features(), "Offline", &Feature::name) == 1);
    const std::uint64_t digest = net::landDigestOf(host.world(), {-40, -40});
    CHECK(digest != net::landDigestOf({Recipe::fromSeed(42, "classic").set("ridge", host.world().recipe.get("ridge"))},
                                      {-40, -40}));
    for (const test::Seat& seat : party.guests) {
        CHECK_FALSE(seat.guest->ending());
        CHECK(seat.wasTold("is lost") == (&seat == &cutOff));
        CHECK(seat.game.world() == host.world());
        CHECK(net::landDigestOf(seat.game.world(), {-40, -40}) == digest);
        CHECK(seat.game.company().companions.size() == 8);
    }
    CHECK(wasLost);
    CHECK(glm::length(leftAt) > 500);
    CHECK(glm::distance(cutOff.game.here(), leftAt) < 0.01);
    CHECK(glm::distance(flat(host.company().companions.at(cutOff.game.company().self).body.value().feet), leftAt) <
          0.05);
}

TEST_CASE("a guest supplies the host's heightmap, and no file is opened because the host named it") {
    const test::Scratch folder;
    const auto written = [&](const std::string& name, char base) {
        std::string bytes(std::size_t{64} * 64, base);
        for (std::size_t i = 0; i < bytes.size(); ++i) bytes[i] = static_cast<char>(base + static_cast<char>(i % 7));
        std::ofstream{folder.path() / name, std::ios::binary} << bytes;
        return importer::HeightmapSource{
            .path = folder.path() / name, .cell = 10, .range = {{0, 500}}, .raw = {{64, 64, importer::SampleType::u8}}};
    };
    const importer::HeightmapSource hosts = written("hills.raw", 20);
    test::Party party{{Recipe::fromSeed(1, "classic"), "classic", importer::loadHeightmap(hosts)}};
    const std::string text = game::operationText(game::operations::Replace{party.hostSeat.game.document().contents()});
    CHECK(text.find(folder.path().string()) == std::string::npos);
    std::string withFolder = text;
    withFolder.replace(text.find("hills.raw"), 9, hosts.path.string());
    CHECK_THROWS_WITH(game::readWholeWorld(withFolder), mentions("by a file name"));

    // The guest's machine has a copy under another name, and knows nothing of the host's.
    std::filesystem::rename(hosts.path, folder.path() / "mine.raw");
    const test::Seat& without = party.addGuest();
    const test::Seat& wrong = party.addGuest({.heightmap = {written("other.raw", 90).path}});
    const test::Seat& right = party.addGuest({.heightmap = {folder.path() / "mine.raw"}});
    party.play(2);
    CHECK_THAT(without.guest->ending().value().words, mentions("on the heightmap 'hills.raw'"));
    CHECK_THAT(wrong.guest->ending().value().words, mentions("does not have the heights"));
    CHECK_FALSE(right.guest->ending());
    CHECK(right.game.world().heightmap->digest == party.hostSeat.game.world().heightmap->digest);
}

TEST_CASE("a guest whose machine makes other land is refused") {
    // The host's heights are not those that its world's text describes.
    const test::Scratch folder;
    std::ofstream{folder.path() / "a.raw", std::ios::binary} << std::string(4096, 'a');
    std::ofstream{folder.path() / "b.raw", std::ios::binary} << std::string(4096, 'z');
    const auto load = [&](const char* name) {
        return importer::loadHeightmap({.path = folder.path() / name,
                                        .cell = 10,
                                        .range = {{0, 500}},
                                        .raw = {{64, 64, importer::SampleType::u8}}});
    };
    importer::Heightmap odd = *load("a.raw");
    odd.field = load("b.raw")->field;
    test::Party party{{Recipe::fromSeed(1, "classic"), "classic", std::make_shared<importer::Heightmap>(odd)}};
    const test::Seat& ann = party.addGuest({.heightmap = {folder.path() / "a.raw"}});
    party.play(2);
    CHECK_THAT(ann.guest->ending().value().words, mentions("makes other land"));
}

TEST_CASE("a guest's copy is saved apart from their own save of that world, and a second visit carries it on") {
    const test::Scratch folder;
    save::SaveStore store{io::AtomicFileStore{folder.path() / "saves"},
                          io::AtomicFileStore{folder.path() / "settings"}};
    const world::World world{Recipe::fromSeed(42)};
    const auto play = [&](game::Opening::Purpose purpose, double metres) {
        const std::string label{purpose == game::Opening::Purpose::visit ? game::visitLabel : ""};
        const save::SlotHandle slot =
            store.open({world, std::make_shared<game::Opening>(
                                   game::Opening{.recipe = world.recipe, .label = label, .purpose = purpose})});
        store.flush();
        game::Journal journal = store.journalOf(slot, world.recipe).value();
        const double before = std::exchange(journal.longestGlide, metres);
        store.queueSave(slot, {world}, journal);
        store.flush();
        return before;
    };
    using Purpose = game::Opening::Purpose;
    CHECK(play(Purpose::play, 100) == 0);
    CHECK(play(Purpose::visit, 900) == 0);
    CHECK(play(Purpose::visit, 950) == 900);
    CHECK(play(Purpose::play, 100) == 100);
    store.askForList({});
    store.flush();
    CHECK(store.takeList().value().size() == 2);
}
