#include <algorithm>
#include <array>
#include <cmath>
#include <sstream>

#include "e2e/desktop.hpp"
#include "ridgeline/recipe.hpp"
#include "support/catch.hpp"

using namespace ridgeline;
using namespace ridgeline::test;

namespace {

/// Level, dry land, in a window that has room for the top of the panel and for a strip of land beside it.
constexpr const char* plain =
    "--seed=1 --preset=classic --set=hills=0 --set=ridge_mask=0 --set=valleys=0 --set=land=1 --set=sea_level=-100 "
    "--at=0,0 --look=0,-20 --quality=low --view-distance=256 --window=400x210";

// Places in that window.
constexpr const char* toSeed = "mousemove 200 53 ";
constexpr const char* toPreset = "mousemove 200 79 ";
constexpr const char* toWarp = "mousemove 170 183 ";
constexpr const char* toLand = "mousemove 370 100 ";

int brightness(std::uint32_t colour) {
    return static_cast<int>(((colour >> 16U) + ((colour >> 8U) & 255U) + (colour & 255U)) / 3);
}

/// How far right the dark panel reaches, along a row near its top.
std::ptrdiff_t panelEdge(const Desktop& desktop, int row, int width) {
    std::vector<std::uint32_t> pixels = desktop.pixels(0, row, width, 1);
    std::ranges::reverse(pixels);
    return pixels.end() - std::ranges::find_if(pixels, [](auto pixel) { return brightness(pixel) < 45; });
}

}  // namespace

TEST_CASE("real keys and a real mouse move, jump, turn, tint, retune and exit", "[window]") {
    Desktop desktop;
    desktop.launch(plain);
    desktop.send("key g key space");
    desktop.play(0.8);

    desktop.send(std::string{toLand} + "mousedown 1");
    desktop.send("mousemove_relative 150 0");
    desktop.send("mouseup 1");

    desktop.send(std::string{toWarp} + "mousedown 1");
    desktop.send("mousemove 390 150");
    desktop.send("mouseup 1 keydown w");
    desktop.play(0.6);
    desktop.send("keyup w");
    const Report report = desktop.escape();

    CHECK(report["tint"] == 1);
    CHECK(report["max_clearance"] > 0.5);
    CHECK(report["min_clearance"] >= 0);
    CHECK(report["recipe/warp"] == 2);
    CHECK(report["look/0"] == Approx(30).margin(1));
    CHECK(report["look/1"] == Approx(-20).margin(1));
    CHECK(std::hypot(report["position/0"], report["position/2"]) > 2);
    CHECK(report["position/0"] / -report["position/2"] == Approx(std::tan(0.5236)).margin(0.05));
}

TEST_CASE("typing wasd as a seed moves nothing, however quickly it is typed", "[window]") {
    Desktop desktop;
    desktop.launch(plain);
    desktop.send(std::string{toSeed} + "click 1");
    desktop.send("key --delay 0 w a s d g BackSpace");
    desktop.play(0.4);
    SECTION("Enter goes there") {
        desktop.send("key --delay 0 Return");
        const Report report = desktop.close();
        CHECK(report.text("seed") == std::to_string(static_cast<std::int64_t>(Recipe::seedFromText("wasd"))));
        CHECK(report["tint"] == 0);
    }
    SECTION("Esc only leaves the field, and then only closes a list") {
        desktop.send("key --delay 0 Escape");
        desktop.send(std::string{toPreset} + "click 1");
        desktop.send("key Escape");
        const Report report = desktop.escape();
        CHECK(report.text("seed") == "1");
        CHECK(report["position/0"] == 0);
        CHECK(report["position/2"] == 0);
    }
}

TEST_CASE("a drag that begins and ends within one frame still moves its slider", "[window]") {
    Desktop desktop;
    desktop.launch(plain);
    desktop.send(toWarp);
    desktop.send("mousedown 1 mousemove 20 100 mouseup 1 mousemove 380 20");
    desktop.play(0.2);
    const Report report = desktop.close();
    CHECK(report["recipe/warp"] == 0);
    CHECK(report["look/0"] == 0);
}

TEST_CASE("losing focus, or clicking into a text field, with W held stops the character", "[window]") {
    Desktop desktop;
    desktop.launch(plain);
    desktop.send("keydown w");
    desktop.play(0.2);
    SECTION("focus") { desktop.takeFocusAway(); }
    SECTION("text") { desktop.send(std::string{toSeed} + "click 1"); }
    desktop.play(0.4);
    const Report report = desktop.close();
    CHECK(report["position/2"] < -0.5);
    CHECK(report["speed"] == 0);
}

TEST_CASE("on AZERTY, keys go by their place and help shows their own letters", "[window]") {
    const auto helpOn = [](const std::string& layout) {
        Desktop desktop;
        REQUIRE(desktop.run("setxkbmap " + layout).status == 0);
        desktop.launch(plain + std::string{" --window=400x300"});
        desktop.send("key Tab key F1");
        // The one under the left hand's middle finger, whatever is printed on it.
        desktop.send("keydown 25");
        desktop.play(0.2);
        std::vector<bool> inked;
        for (const std::uint32_t pixel : desktop.pixels(0, 20, 140, 40)) {
            inked.push_back((pixel >> 16U) > 190 && (pixel & 255U) < 110);
        }
        CHECK(desktop.close()["position/2"] < -0.5);
        return inked;
    };
    const bool sameLetters = helpOn("us") == helpOn("fr");
    CHECK_FALSE(sameLetters);
}

TEST_CASE("on a dense display the picture fills the window and the panel grows, and a resize is followed", "[window]") {
    Desktop desktop{192};
    desktop.launch(plain + std::string{" --window=480x300 --time=12:00"});
    // It grows only as far as leaves room for every screen, which in 960 by 600 pixels is by a half.
    CHECK(panelEdge(desktop, 200, 960) == Approx(1.5 * 340).margin(14));
    CHECK(brightness(desktop.pixels(957, 2, 1, 1).front()) > 45);
    desktop.resize(1, 1);
    desktop.resize(900, 120);
    CHECK(brightness(desktop.pixels(897, 2, 1, 1).front()) > 45);
    CHECK(desktop.escape()["frames"] > 0);
}

TEST_CASE("a window on too old an OpenGL exits with 1 and says what to do", "[window]") {
    const Desktop desktop;
    const Outcome outcome = desktop.run("RIDGELINE_HOME=. MESA_GL_VERSION_OVERRIDE=3.3 ridgeline --seed=1");
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.errors, mentions("OpenGL 4.1 is needed; update"));
    CHECK_THAT(outcome.errors, mentions("with OpenGL 3.3"));
    CHECK_THAT(outcome.errors, mentions("send ./log.txt"));
    CHECK_THAT(desktop.run("cat log.txt").out, mentions("OpenGL: 3.3"));
}

TEST_CASE("a shader that the driver refuses is named, and the driver's own words go into the log", "[window]") {
    const Desktop desktop;
    const Outcome outcome = desktop.run(
        "RIDGELINE_HOME=. force_glsl_version=110 "
        "MESA_GL_VERSION_OVERRIDE=4.1 MESA_SHADER_CACHE_DISABLE=true ridgeline --seed=1");
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.errors, mentions("refused the shader"));
    CHECK_THAT(desktop.run("cat log.txt").out, mentions("): error: "));
}

TEST_CASE("a pointer alone moves, jumps, turns, opens and closes the map, and tints", "[window]") {
    Desktop desktop;
    desktop.launch(plain + std::string{" --window=640x400"});
    const auto click = [&](const std::string& place) {
        desktop.send("mousemove " + place);
        desktop.send("click 1");
        desktop.play(0.1);
    };
    click("480 40");   // Any click brings the controls.
    click("595 125");  // Hide the panel.
    desktop.send("mousemove 70 230 mousedown 1");
    desktop.play(0.6);
    desktop.send("mouseup 1");
    click("560 320");  // Jump.
    desktop.play(0.6);
    desktop.send("mousemove 250 150 mousedown 1");
    desktop.send("mousemove 400 150");
    desktop.send("mouseup 1");
    click("595 80");   // Menu.
    click("170 115");  // Map.
    click("600 370");  // Close.
    click("595 80");
    click("170 285");  // Tint.
    const Report report = desktop.close();
    CHECK(report["position/2"] < -2);
    CHECK(report["speed"] == 0);
    CHECK(report["max_clearance"] > 0.5);
    CHECK(report["look/0"] == Approx(30).margin(1));
    CHECK(report["tint"] == 1);
}

TEST_CASE("on no more OpenGL than macOS has, the game plays, picks a quality, and keeps the distance given",
          "[window]") {
    Desktop desktop;
    desktop.launch("--seed=1 --preset=classic --view-distance=32000 --window=160x90 --ui=off",
                   "LIBGL_ALWAYS_SOFTWARE=1 MESA_GL_VERSION_OVERRIDE=4.1FC MESA_GLSL_VERSION_OVERRIDE=410 "
                   "MESA_EXTENSION_OVERRIDE='-GL_ARB_clip_control -GL_ARB_buffer_storage -GL_KHR_debug'");
    desktop.send("key g");
    const Report report = desktop.escape();
    CHECK(report["tint"] == 1);
    CHECK(report["view_distance"] == 32000);
    CHECK_THAT(desktop.printed(), mentions("Quality low"));
}

TEST_CASE("the mouse zooms, drags and marks the map, and a click travels", "[window]") {
    Desktop desktop;
    desktop.launch(plain + std::string{" --window=640x400"});
    desktop.send("key Tab key m");
    desktop.send("mousemove 320 200 click 4 click 4");
    desktop.send("mousedown 1");
    desktop.send("mousemove 220 200");
    desktop.send("mouseup 1");
    desktop.send("mousemove 320 150 click 3");
    desktop.send("mousemove 120 200");
    desktop.send("click 1");
    const Report report = desktop.close();
    CHECK(report["map/scale"] == Approx(4));
    CHECK(report["waypoint/0"] == Approx(400).margin(1));
    CHECK(report["waypoint/1"] == Approx(-200).margin(1));
    CHECK(report["position/0"] == Approx(-400).margin(1));
    CHECK(report.text("screen") == "none");
}

TEST_CASE("a value is typed by keys alone, Ctrl+Z takes it back, and the clipboard carries a world", "[window]") {
    Desktop desktop;
    desktop.launch(plain);
    for (int half = 0; half < 2; ++half) desktop.send("key Down Down Down");
    desktop.send("key Return");
    desktop.send("key 4 Return");
    desktop.send("key ctrl+c");
    desktop.send("key Left");
    desktop.send("key Left");
    const bool pasted = GENERATE(false, true);
    desktop.send(pasted ? "key ctrl+v" : "key ctrl+z");
    desktop.play(0.2);
    CHECK(desktop.close()["recipe/octaves"] == (pasted ? 4 : 3));
}

TEST_CASE("a dropped photo opens its spot, and a bad file is told while the world carries on", "[window]") {
    Desktop desktop;
    REQUIRE(desktop.run("echo 'octaves = 40' > bad.toml").status == 0);
    desktop.launch(plain);
    desktop.send("key p");
    desktop.awaitPrinted("Photo saved as ");
    const std::string printed = desktop.printed();
    const std::size_t start = printed.find("saved as ") + 9;
    const std::string photo = printed.substr(start, printed.find('\n', start) - start);
    static_cast<void>(desktop.close());

    desktop.launch(plain + std::string{" --seed=2 --at=500,500 --look=90,0"});
    desktop.drop("bad.toml");
    desktop.awaitPrinted("bad.toml");
    desktop.drop(photo);
    desktop.awaitPrinted("Opened");
    const Report report = desktop.close();
    CHECK(report.text("seed") == "1");
    CHECK(report["position/0"] == 0);
    CHECK(report["look/1"] == -20);
}

TEST_CASE("a moved key, mouse look and the place are all there in the next run", "[window]") {
    Desktop desktop;
    desktop.launch(plain);
    desktop.send("key o");
    // Round the end of the list to its last heading, and then to the first key under it.
    desktop.send("key Up Return Down Return");
    desktop.send("key i");
    desktop.send("key Escape key c keydown i");
    desktop.play(0.4);
    desktop.send("keyup i");
    const double north = desktop.close()["position/2"];
    CHECK(north < -1);

    desktop.launch("--quality=low --view-distance=256 --window=400x210");
    desktop.send("mousemove_relative 150 0");
    desktop.send("keydown i");
    desktop.play(0.4);
    desktop.send("keyup i key Escape");
    const Report report = desktop.escape();
    CHECK(report.text("seed") == "1");
    CHECK(report["position/0"] / (north - report["position/2"]) == Approx(std::tan(0.5236)).margin(0.05));
    CHECK(report["position/0"] > 1);
}

TEST_CASE("a brush stroke and a dragged feature are there in the next run, and outlive the plain seed", "[window]") {
    Desktop desktop;
    const std::string small = " --quality=low --view-distance=256 --window=640x400";
    desktop.launch(plain + small);
    desktop.send("key Tab key b mousemove 320 250");
    desktop.send("mousedown 1");
    desktop.play(0.5);
    desktop.send("mouseup 1");
    desktop.send("key m");
    desktop.send("key b key b mousemove 200 200");
    desktop.send("click 1");
    desktop.send("mousedown 1");
    desktop.send("mousemove 120 200");
    desktop.send("mouseup 1");
    const double lifted = desktop.close()["position/1"];

    desktop.launch(small);
    CHECK(desktop.close()["position/1"] == lifted);
    const std::string save = "home/saves/classic_1.toml";
    const std::string edits = desktop.run("ridgeline params --world=" + save).out;
    CHECK_THAT(edits, mentions("kind = \"peak\"\nat = [-1600, 0]"));
    CHECK_THAT(edits, mentions("brush = \"raise\""));

    desktop.launch(plain);
    CHECK(desktop.close()["position/1"] < lifted - 0.1);
    CHECK(desktop.run("ridgeline params --world=$(grep -l stroke home/saves/*.toml)").out == edits);
}

TEST_CASE("a drag on the map paints mountains, and they are there in the next run", "[window]") {
    Desktop desktop;
    desktop.launch(std::string{plain} + " --quality=low --view-distance=256 --window=640x400");
    // The mountain brush is the last of the seven.
    desktop.send("key Tab key b key b key b key b key b key b key b");
    desktop.send("key m");
    desktop.send("key b mousemove 200 200");
    desktop.send("mousedown 1");
    desktop.play(0.5);
    desktop.send("mousemove 120 200");
    desktop.play(0.5);
    desktop.send("mouseup 1");
    std::ignore = desktop.close();

    const std::string edits = desktop.run("ridgeline params --world=home/saves/classic_1.toml").out;
    CHECK_THAT(edits, mentions("brush = \"mountain\""));
    CHECK_THAT(edits, mentions("[-1600, 0]"));
}

TEST_CASE("a decimal comma is typed into a slider, and a value that it cannot take is told", "[window]") {
    Desktop desktop;
    REQUIRE(desktop.run("setxkbmap de").status == 0);
    desktop.launch(plain);
    const auto typeWarp = [&](const std::string& keys) {
        desktop.send(std::string{toWarp} + "keydown ctrl");
        desktop.send("click 1");
        desktop.send("keyup ctrl");
        desktop.send("key " + keys + " Return");
    };
    typeWarp("0 comma 5");
    typeWarp("7");
    desktop.awaitPrinted("warp: 7 is outside 0 to 2");
    CHECK(desktop.close()["recipe/warp"] == 0.5);
}

TEST_CASE("where the desktop swaps Esc and Caps Lock, the game does too", "[window]") {
    Desktop desktop;
    REQUIRE(desktop.run("setxkbmap us -option caps:swapescape").status == 0);
    desktop.launch(plain);
    // These are the places of Esc and of Caps Lock.
    desktop.send("key j key 09");
    CHECK(desktop.close().text("screen") == "journal");
    desktop.launch(plain);
    desktop.send("key j key 66");
    CHECK(desktop.close().text("screen") == "none");
}

TEST_CASE("a window that the desktop's scaling would make larger than the screen fits it", "[window]") {
    Desktop desktop{192};
    desktop.launch("--seed=1 --preset=classic --quality=low --view-distance=256 --ui=off");
    std::istringstream sizes{desktop
                                 .run("xdotool getdisplaygeometry; xdotool search --name Ridgeline getwindowgeometry "
                                      "--shell | sed -n 's/WIDTH=//p; s/HEIGHT=//p'")
                                 .out};
    std::array<int, 4> size{};
    for (int& each : size) sizes >> each;
    const auto [screenWidth, screenHeight, width, height] = size;
    CHECK(width <= screenWidth);
    CHECK(height <= screenHeight);
    CHECK(width == Approx(height * 16.0 / 9).margin(3));
    CHECK(2 * width > screenWidth);
}

TEST_CASE("the list of worlds renames, copies, deletes after a question, and continues, by keys alone", "[window]") {
    Desktop desktop;
    const std::string home = "RIDGELINE_HOME=home";
    const auto count = [&](const std::string& words) {
        return desktop.run("cat home/saves/*.toml | grep -c '" + words + "'").out;
    };
    desktop.launch(plain + std::string{" --set=ridge=1.7"}, home);
    std::ignore = desktop.escape();
    CHECK(desktop.run("file -b home/saves/classic_1.png").out.starts_with("PNG image data, 256 x 144"));
    desktop.launch(plain, home);
    const auto press = [&](std::initializer_list<const char*> keys) {
        for (const char* key : keys) {
            desktop.send(std::string{"key "} + key);
            desktop.play(0.15);
        }
    };
    // The second world; Rename; a name.
    press({"F2", "Down", "Return", "Right", "Return", "a", "b", "Return"});
    CHECK(count("name = \"ab\"") == "1\n");
    // Copy; then Delete, and the answer that keeps it.
    press({"Right", "Right", "Return", "Right", "Return", "Return"});
    CHECK(count("ridge = 1.7") == "2\n");
    press({"Right", "Right", "Right", "Return", "Right", "Return"});
    CHECK(count("ridge = 1.7") == "1\n");
    press({"F2", "F2", "Down", "Return", "Return"});
    desktop.play(0.5);
    CHECK(desktop.close()["recipe/ridge"] == 1.7);
}
