// What the real game leaves on the disk, and sends to the speakers.
#include <cmath>

#include "e2e/desktop.hpp"
#include "support/catch.hpp"

using namespace ridgeline::test;

namespace {

const std::string smallView = " --quality=low --view-distance=256 --window=96x54 --ui=off";
const std::string ownHome = "RIDGELINE_HOME=home";
const std::string save = "home/saves/classic_5.toml";

/// Of a 16-bit stereo WAV file's left side, between two times in seconds: the root of the mean square.
double loudness(const std::string& wav, double from, double to) {
    const auto offset = [&](double seconds) { return 44 + 4 * static_cast<std::size_t>(seconds * 48000); };
    double sum = 0;
    for (std::size_t i = offset(from); i < offset(to); i += 4) {
        const auto low = static_cast<unsigned char>(wav.at(i));
        const auto high = static_cast<unsigned char>(wav.at(i + 1));
        sum += std::pow(static_cast<std::int16_t>(low + 256 * high), 2);
    }
    return std::sqrt(sum / ((to - from) * 48000));
}

/// The WAV file of a script, flown high above quiet land.
std::string heardAloft(const std::string& script) {
    const Scratch folder;
    folder.write("script", script);
    const Outcome outcome = run(folder,
                                "ridgeline replay script --preset=classic --at=0,0 --altitude=400 --quality=low "
                                "--view-distance=256 --no-draw --sound=out.wav");
    REQUIRE(outcome.status == 0);
    return folder.read("out.wav");
}

}  // namespace

TEST_CASE("progress outlasts a kill in mid-save and a full disk, and damage is told", "[window]") {
    Desktop desktop;
    const auto contents = [&](const std::string& file) { return desktop.run("cat " + file).out; };
    desktop.launch("--seed=5 --preset=classic --set=ridge=0.3 --at=300,400 --altitude=50" + smallView, ownHome);
    std::ignore = desktop.escape();
    const std::string first = contents(save);
    REQUIRE_THAT(first, mentions("at = [300, 400]"));

    // A pipe that no one reads holds the game in the middle of its save, with the folder locked.
    REQUIRE(desktop.run("mkfifo home/saves/.draft").status == 0);
    desktop.launch("--at=9,9" + smallView, "echo $$ >pid; " + ownHome);
    REQUIRE(desktop.run("timeout 120 sh -c 'while flock -n home/saves true; do sleep 0.05; done' && kill -9 $(cat pid)")
                .status == 0);
    CHECK(contents(save) == first);

    REQUIRE(desktop.run("ln -sf /dev/full home/saves/.draft").status == 0);
    desktop.launch(smallView, ownHome);
    desktop.awaitPrinted("No space left");
    const Report resumed = desktop.escape();
    CHECK(resumed["position/0"] == 300);
    CHECK_THAT(contents(save), mentions("ridge = 0.3\n"));

    desktop.launch("--seed=5 --preset=classic" + smallView, ownHome);
    CHECK(desktop.escape()["position/0"] != 300);
    CHECK_THAT(contents(save), mentions("ridge = 0.3\n"));
    CHECK_THAT(contents("home/saves/classic_5+*.toml"), mentions("ridge = 1\n"));
    REQUIRE(desktop.run("rm home/saves/classic_5+*; echo classic_5.toml >home/saves/last-played").status == 0);

    REQUIRE(desktop.run("echo garbage >" + save).status == 0);
    desktop.launch(smallView, ownHome);
    desktop.awaitPrinted("damaged save");
    std::ignore = desktop.escape();
    CHECK(contents(save + ".damaged") == "garbage\n");
    CHECK_THAT(contents(save), mentions("seed = 5\n"));
}

TEST_CASE("no command but play touches saves or settings") {
    const Scratch folder;
    const Outcome outcome = run(folder, "set -e; export " + ownHome + R"(
        mkdir home; echo garbage >home/settings.toml
        world="--preset=classic" view="--quality=low --view-distance=256 --window=16x9"
        printf 'wait 31\npress Esc\n' | ridgeline replay - $world $view --no-draw --fps=5 >/dev/null
        ridgeline shot $world $view --out=a.png; ridgeline params >/dev/null; ridgeline height
        ls -A home; cat home/*)");
    CHECK(outcome.errors.empty());
    CHECK(outcome.out == "settings.toml\ngarbage\n");
}

TEST_CASE("a replay's sound is as long as its script, and the wind in it rises with speed") {
    const std::string wav = heardAloft("look 0,0\nwait 2\nspeed 15\nhold W 3\nspeed 45\nhold W 3\n");
    CHECK(wav.substr(8, 8) == "WAVEfmt ");
    CHECK(static_cast<double>(wav.size()) / (4 * 48000) == Approx(8).margin(0.1));
    CHECK(loudness(wav, 1, 2) > 10);
    CHECK(loudness(wav, 4, 5) > 1.3 * loudness(wav, 1, 2));
    CHECK(loudness(wav, 7, 7.9) > 1.5 * loudness(wav, 4, 5));
}

TEST_CASE("the rush of air stops while a screen is open") {
    const std::string wav = heardAloft("look 0,0\nspeed 45\nhold W 2.9\nhold W+J 3.1\n");
    CHECK(loudness(wav, 5, 5.9) < 0.5 * loudness(wav, 2, 2.9));
}

TEST_CASE("sound reaches OpenAL's device, and having none passes without a word", "[window]") {
    Desktop desktop;
    const std::string flags = "--seed=5 --preset=classic --at=0,0 --altitude=400" + smallView;
    desktop.launch(flags,
                   "printf 'frequency=48000\\nchannels=stereo\\nsample-type=int16\\n[wave]\\nfile=heard.wav\\n' >conf; "
                   "ALSOFT_CONF=conf ALSOFT_DRIVERS=wave");
    // Silence is all zeros.
    CHECK(
        desktop
            .run(R"x(timeout 120 sh -c 'until [ $(tr -d "\\000" <heard.wav | wc -c) -gt 50000 ]; do sleep 0.1; done')x")
            .status == 0);
    std::ignore = desktop.escape();

    desktop.launch(flags + " 2>errors", "ALSA_CONFIG_PATH=/dev/null ALSOFT_DRIVERS=alsa");
    desktop.play(0.5);
    std::ignore = desktop.escape();
    CHECK(desktop.run("cat errors").out.empty());
}

TEST_CASE("a mono or a stereo sound device is given sound", "[window]") {
    Desktop desktop;
    const std::string channels = GENERATE("mono", "stereo");
    REQUIRE(desktop
                .run("printf '[general]\\nchannels=" + channels +
                     "\\nsample-type=int16\\nfrequency=48000\\n[wave]\\nfile=heard.wav\\n' >al.conf")
                .status == 0);
    desktop.launch("--seed=5 --preset=classic --at=0,0 --altitude=900" + smallView,
                   "ALSOFT_CONF=$PWD/al.conf ALSOFT_DRIVERS=wave");
    desktop.play(2);
    std::ignore = desktop.escape();
    CHECK(loudness(desktop.run("cat heard.wav").out, 0.5, 0.9) > 30);
}

TEST_CASE("a restart finds the goal of the land that it shows, after other sliders have been played", "[window]") {
    Desktop desktop;
    const auto goalWith = [&](const std::string& flags) {
        desktop.launch(flags + smallView, ownHome);
        desktop.play(3);
        return desktop.escape().text("journal/next_beacon/name");
    };
    const std::string own = goalWith("--seed=42");
    const std::string other = goalWith("--seed=42 --set=ridge=2 --set=warp=2");
    REQUIRE(other != own);
    CHECK(goalWith("--seed=42") == own);
    CHECK(goalWith("--seed=42 --set=ridge=2 --set=warp=2") == other);
}
