// Playing together, through the executable. All of it stays on loopback.
#include <regex>

#include "e2e/desktop.hpp"
#include "support/catch.hpp"

using namespace ridgeline;
using test::Desktop;

namespace {

const std::string smallGame = " --quality=low --view-distance=256 --window=640x400";
const std::string smallServer = "ridgeline serve --preset=classic --seed=1 --at=0,0 --listen=127.0.0.1:0 --guests-edit";

std::string inviteIn(const std::string& printed) {
    std::smatch found;
    REQUIRE(std::regex_search(printed, found, std::regex{"ridgeline://127[.]0[.]0[.]1:[0-9]+/[0-9a-f]{36}"}));
    return found.str();
}

std::string guestCommand(const std::string& invite, const std::string& script) {
    return "printf '" + script +
           "' | ridgeline replay - --realtime --no-draw --view-distance=256 --report=report.json --join=" + invite;
}

}  // namespace

TEST_CASE("two windows see each other, and a slider, a brush stroke and a line of chat arrive", "[window]") {
    Desktop host;
    host.launch("--preset=classic --seed=1 --at=0,0 --look=0,0 --listen=127.0.0.1:0 --name=Hedda" + smallGame);
    host.awaitPrinted("ridgeline://");
    Desktop guest;
    guest.launch("--name=Ann --join=" + inviteIn(host.printed()) + smallGame);
    host.awaitPrinted("Ann has joined");
    guest.awaitPrinted("Hedda is here");

    // The warp slider, to its left end.
    host.send("mousemove 170 183 mousedown 1 mousemove 20 100 mouseup 1");
    host.send("key Tab key b mousemove 320 250");
    host.send("mousedown 1");
    host.play(0.5);
    host.send("mouseup 1");
    // Chat comes after the edits, so once it is there they are too.
    host.send("key y");
    host.send("type 'was it %s?'");
    host.send("key Return");
    guest.awaitPrinted("Hedda: was it %s?");
    guest.play(1);
    const test::Report guests = guest.close();
    host.awaitPrinted("Ann has left");
    CHECK(guests.text("players/0/name") == "Hedda");
    CHECK(guests["recipe/warp"] == 0);
    CHECK(guests["net/bytes_received"] > 0);

    guest.launch("--name=Bob --join=" + inviteIn(host.printed()) + smallGame);
    guest.send("keydown w");
    guest.play(0.6);
    guest.send("keyup w");
    guest.play(2);
    const test::Report hosts = host.close();
    guest.awaitPrinted("The host has ended the game");
    CHECK(hosts.text("players/0/name") == "Bob");
    CHECK(hosts["players/0/position/2"] == Approx(guest.close()["position/2"]).margin(0.1));
    CHECK(guests["players/0/position/1"] == Approx(hosts["position/1"]).margin(0.1));
    const std::string world = "ridgeline params --world=$(ls home/saves/*.toml) | grep -Ev '^(at|look|time|day) '";
    const std::string shaped = host.run(world).out;
    CHECK_THAT(shaped, mentions("brush = \"raise\""));
    CHECK(guest.run(world).out == shaped);
}

TEST_CASE("a server keeps its guests' edits, and the same command carries on with them") {
    const test::Scratch folder;
    const std::string command = "export RIDGELINE_HOME=$PWD/server; echo $$ > pid; exec " + smallServer;
    {
        test::Process server{folder, command};
        const std::string invite = server.firstLine();
        CHECK(invite == inviteIn(invite));
        const test::Outcome guest = test::run(
            folder, guestCommand(invite, "wait 0.2\\nset ridge=1.5\\nsay hello\\nwait 0.6\\n") + " --name=Ann");
        CHECK(guest.status == 0);
        CHECK(guest.errors.empty());
        CHECK_THAT(server.outcome().out, mentions("Ann: hello"));
        test::run(folder, "kill $(cat pid)");
        CHECK(server.finish().status == 0);
    }
    test::Process server{folder, command};
    test::run(folder, guestCommand(server.firstLine(), "wait 0.1\\n"));
    CHECK(test::Report{folder.read("report.json")}["recipe/ridge"] == 1.5);
}

TEST_CASE("a bad invite, and flags that do not go together, are refused") {
    const test::Scratch folder;
    test::Process server{folder, "exec " + smallServer};
    const std::string invite = server.firstLine();
    const std::string port = invite.substr(22, invite.rfind('/') - 22);
    for (const auto& [command, status, words] : std::vector<std::tuple<std::string, int, std::string>>{
             {guestCommand(invite.substr(0, invite.size() - 3), "wait 1"), 2, "cut short"},
             {guestCommand(invite, "wait 1") + " --seed=4", 2, "takes the world"},
             {"ridgeline replay - --join=" + invite, 2, "add --realtime"},
             {"ridgeline serve --listen=nonsense", 2, "and then a port"},
             {"ridgeline serve --preset=classic --listen=127.0.0.1:" + port, 1, "it is in use"}}) {
        const test::Outcome outcome = test::run(folder, command);
        CAPTURE(command);
        CHECK(outcome.status == status);
        CHECK_THAT(outcome.errors, mentions(words));
    }
}

TEST_CASE("a game that is not asked to host or join opens no network socket") {
    const test::Scratch folder;
    const std::string count =
        "mkfifo in; (echo wait 0; cat in) | ridgeline replay - --follow --realtime --no-draw --preset=classic $flags "
        ">out & "
        "while ! grep -q position out; do sleep 0.05; done; "
        "ls -l /proc/$!/fd | grep -o 'socket:.[0-9]*' | cut -c9- | grep -wFf - /proc/net/udp | wc -l; : >in; wait; rm "
        "in out";
    CHECK(test::run(folder, "flags=; " + count).out == "0\n");
    CHECK(test::run(folder, "flags=--listen=127.0.0.1:0; " + count).out == "1\n");
}
