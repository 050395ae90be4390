#include <cmath>

#include "core/box.hpp"
#include "game/environment/updrafts.hpp"
#include "support/catch.hpp"
#include "support/programs.hpp"
#include "terrain/places/place_index.hpp"

using namespace ridgeline::test;
using ridgeline::Box;
using ridgeline::Vector;

namespace {

Report replayed(const std::string& script, const std::string& flags) {
    const Scratch folder;
    folder.write("script.txt", script);
    const Outcome outcome = run(folder, "ridgeline replay script.txt --no-draw --report=report.json " + flags);
    INFO(outcome.errors);
    REQUIRE(outcome.status == 0);
    return Report{folder.read("report.json")};
}

}  // namespace

TEST_CASE("ten minutes of sprinting keep 50 to 90 chunks a level, create no buffer, and stay above the ground") {
    std::string script = "settle\n";
    for (int leg = 0; leg < 10; ++leg) {
        script += "look " + std::to_string(leg % 2 == 0 ? 50 : 110) + ",-10\npress Space\nhold W+Shift 60\n";
    }
    const Report report = replayed(script, "--seed=42 --preset=classic --at=0,0 --fps=20");
    CHECK(report["frames"] >= 600 * 20);
    CHECK(std::hypot(report["position/0"], report["position/2"]) > 2000);
    CHECK(report["chunks_max_per_level"] >= 50);
    CHECK(report["chunks_max_per_level"] <= 90);
    CHECK(report["chunks_built"] > report["buffers_created"]);
    CHECK(report["pool_warm"] == 1);
    CHECK(report["buffers_created_after_warm"] == 0);
    CHECK(report["min_clearance"] >= 0);
    CHECK(report["camera_min_clearance"] > 0);
    CHECK(report["frames_with_holes"] == 0);
    CHECK(report["cell_below_m/max"] == 1);
    CHECK(report["triangles_max"] <= 1.5e6);
    CHECK(report["draw_calls_max"] <= 250);
    CHECK(report["upload_bytes_max"] <= 4e6);
}

TEST_CASE("flying at 1,000 m/s, teleporting and retuning show no hole") {
    const Report report = replayed(
        "speed 1000\nhold W 3\nteleport 1e7,-1e7\nlook 200,0\nhold W 1\nset ridge=0.4\nteleport -1e9,1e9\nlook 45,0\n"
        "hold W 1\n",
        "--seed=8 --altitude=300 --quality=low");
    CHECK(report["frames_with_holes"] == 0);
    CHECK(report["camera_min_clearance"] > 0);
    CHECK(report["recipe/ridge"] == 0.4);
    CHECK(report["position/0"] == Approx(-1e9 + 700).epsilon(0).margin(200));
}

TEST_CASE("a slider that is moved in fast flight, with slow frames, shows no hole") {
    const Report report = replayed(
        "speed 1000\npress R\nwait 0.5\nset sea_level=361\npress R\n",
        "--threads=1 --quality=low --seed=2 --preset=alpine --altitude=500 --at=9400,4000 --look=270,0 --fps=2");
    CHECK(report["frames_with_holes"] == 0);
    CHECK(report["position/0"] < 8500);
}

TEST_CASE("a replay ends in the same place on any number of threads, and nearly so at any frame rate") {
    const std::string script = "look 120,0\nhold W+D 2\npress Space\nhold W+Shift 3\nwait 1\n";
    const std::string world = "--seed=3 --preset=classic --quality=low ";
    const Report one = replayed(script, world + "--threads=1");
    const Report many = replayed(script, world + "--threads=6");
    const Report quick = replayed(script, world + "--fps=240");
    CHECK(one["max_clearance"] > 0.5);
    for (const char* axis : {"position/0", "position/1", "position/2"}) {
        CHECK(many[axis] == one[axis]);
        CHECK(quick[axis] == Approx(one[axis]).epsilon(0).margin(0.3));
    }
}

TEST_CASE("the report holds every figure that is promised") {
    const Report report = replayed("set warp=1\n", "--preset=classic --quality=low --realtime");
    for (const char* figure :
         {"frames", "chunks_max", "buffers_created", "triangles_max", "draw_calls_max", "upload_bytes_max",
          "main_ms/max", "frame_ms/max", "first_frame_ms", "retune_first_ms", "retune_done_ms", "peak_rss_mb"}) {
        INFO(figure);
        CHECK(report[figure] > 0);
    }
    CHECK(report["main_ms/p50"] <= report["main_ms/p99"]);
}

TEST_CASE("in still air the glider goes 8 to 12 m for each that it sinks, and a dive wins no height back") {
    // Thermals rise only over land.
    const std::string sea =
        "--seed=1 --preset=classic --set=sea_level=1000 --set=ridge=0 --at=0,0 --altitude=400 "
        "--look=90,0 --quality=low --view-distance=256 --fps=20";
    const std::string opening = "press F\nwait 0.3\npress Space\nwait 6\n";
    const Report before = replayed(opening, sea);
    const Report steady = replayed(opening + "wait 20\n", sea);
    CHECK(steady["gliding"] == 1);
    CHECK((steady["position/0"] - before["position/0"]) / (before["position/1"] - steady["position/1"]) ==
          Approx(10).margin(2));

    const Report diving = replayed(opening + "hold Shift 5\n", sea);
    CHECK(diving["speed"] > 1.5 * steady["speed"]);
    CHECK(diving["field_of_view"] > steady["field_of_view"] + 3);
    const Report pulled = replayed(opening + "hold Shift 5\nhold S 4\n", sea);
    CHECK(pulled["position/1"] > diving["position/1"]);
    CHECK(pulled["position/1"] < before["position/1"]);

    const Report landed = replayed(opening + "wait 10\npress Space\nwait 10\n", sea);
    CHECK(landed["gliding"] == 0);
    CHECK(landed["journal/longest_glide"] == 0);
}

TEST_CASE("circling in a thermal climbs, and a dive at full speed ends on the ground") {
    const ridgeline::Terrain land{ridgeline::Recipe::fromSeed(42, "classic").set("ridge", 0).set("land", 1)};
    std::optional<ridgeline::game::Thermal> thermal;
    for (std::int64_t i = 0; !thermal; ++i) thermal = ridgeline::game::thermalIn(land, {i, 0});
    const std::string flags =
        "--seed=42 --preset=classic --set=ridge=0 --set=land=1 --altitude=60 --look=0,0 --quality=low "
        "--view-distance=256 --fps=20 --at=" +
        std::to_string(thermal->place.x - 15) + "," + std::to_string(thermal->place.z);
    const Report report = replayed("press F\nwait 0.3\npress Space\nhold D 30\nhold Shift 40\n", flags);
    CHECK(report["max_clearance"] > 130);
    CHECK(report["min_clearance"] >= 0);
    CHECK(report["gliding"] == 0);
}

TEST_CASE("neither a long fall nor a glide at a wall ends inside a house") {
    namespace land = ridgeline::terrain;
    const auto built =
        land::structuresIn(ridgeline::Terrain{ridgeline::Recipe::fromSeed(11, "plains")}, Box::around({}, 2500));
    const auto house = std::ranges::find(built, land::StructureKind::house, &land::Structure::kind);
    REQUIRE(house != built.end());
    const auto at = [](Vector place) {
        return "--seed=11 --preset=plains --quality=low --view-distance=256 --fps=20 --at=" + std::to_string(place.x) +
               "," + std::to_string(place.z);
    };
    const Report fallen = replayed("press F\nwait 12\n", at(house->plot.middle) + " --altitude=1200");
    CHECK(fallen["position/1"] > double{house->groundHeight + house->bodyHeight});

    // Square on to a long wall, which it would otherwise be well past.
    const Vector toward = house->plot.axis.perpendicular();
    const std::string look =
        " --altitude=3.2 --look=" + std::to_string(std::atan2(toward.x, -toward.z) * 57.29578) + ",0";
    const Report glided =
        replayed("press F\npress Space\nhold W+Shift 1.5\n", at(house->plot.at(0, -1) - toward * 1.4) + look);
    CHECK((Vector{glided["position/0"], glided["position/2"]} - house->plot.at(0, -1)).dot(toward) ==
          Approx(-0.38).margin(0.05));
}

TEST_CASE("after sliders are moved and moved back, the journal and the goal are as they were") {
    const std::string flags = "--seed=42 --quality=low --view-distance=256 --fps=20";
    const std::string there = "settle\nset ridge=2\nset warp=2\nsettle\n";
    const Report before = replayed("settle\n", flags);
    const Report moved = replayed(there, flags);
    const Report back = replayed(there + "press Undo\nsettle\npress Undo\nsettle\n", flags);
    REQUIRE(moved.text("journal/next_beacon/name") != before.text("journal/next_beacon/name"));
    for (const char* figure :
         {"recipe/ridge", "recipe/warp", "journal/places_known", "journal/next_beacon/x", "journal/next_beacon/height"})
        CHECK(back[figure] == before[figure]);
}

TEST_CASE("walking up to the beacon that is pointed to lights it, and return leads back there") {
    const std::string flags = "--seed=42 --quality=low --view-distance=256 --fps=20";
    const Report start = replayed("settle\n", flags);
    const double x = start["journal/next_beacon/x"];
    const double z = start["journal/next_beacon/z"];
    const Report report = replayed("teleport " + std::to_string(x) + "," + std::to_string(z + 14) +
                                       "\nsettle\nlook 0,0\nhold W 2\nsettle\nteleport 0,0\nreturn\n",
                                   flags);
    CHECK(report["journal/beacons_lit"] == 1);
    CHECK(report.text("journal/last_beacon/name") == start.text("journal/next_beacon/name"));
    CHECK(report.text("journal/next_beacon/name") != start.text("journal/next_beacon/name"));
    CHECK(report["journal/walked"] == Approx(10).margin(6));
    CHECK(std::hypot(report["position/0"] - x, report["position/2"] - z) < 8);
}

TEST_CASE("a replay that is interrupted within one long step stops, and writes nothing") {
    const Scratch folder;
    // The refusal says that the script has begun.
    folder.write("walk.txt", "open missing.toml\nhold W 600\n");
    const Outcome outcome =
        run(folder,
            "ridgeline replay walk.txt --no-draw --quality=low --sound=a.wav --report=r.json 2>log & "
            "until grep -qs missing log; do sleep 0.02; done; "
            "while kill $! 2>/dev/null; do sleep 0.2; done; wait $!");
    CHECK(outcome.status == 1);
    CHECK_THAT(folder.read("log"), mentions("interrupted"));
    CHECK(run(folder, "ls -A").out == "log\nwalk.txt\n");
}

TEST_CASE("with --follow, each step is answered before the next is sent, and a bad one loses nothing") {
    const Scratch folder;
    // Each `read` would wait for ever if the answer came only at the end of the input.
    folder.write("play.sh", R"(
        coproc ridgeline replay - --follow --no-draw --seed=23 --preset=continent --quality=low --fps=20
        game=$COPROC_PID
        n=0
        for step in journey 'hold W 2' 'hlod W 1' 'wait 1' 'press T' 'wait 0.5'; do
            echo "$step" >&"${COPROC[1]}"
            read -r -t 120 line <&"${COPROC[0]}" || exit 9
            printf '%s' "$line" >$((n++)).json
        done
        eval "exec ${COPROC[1]}>&-"
        wait $game)");
    const Outcome outcome = run(folder, "bash play.sh");
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.errors, mentions("line 3") && mentions("'hold'"));
    CHECK_THAT(folder.read("2.json"), mentions("\"error\":\"standard input, line 3"));
    const Report begun{folder.read("0.json")};
    const Report last{folder.read("5.json")};
    CHECK(std::hypot(last["position/0"] - begun["position/0"], last["position/2"] - begun["position/2"]) > 5);
    CHECK(last["journey/seconds_by_move/run"] == Approx(2).margin(0.4));
    CHECK(last["journey/seconds"] == Approx(3.6).margin(0.4));
    CHECK(last["journey/camp/0"] == last["position/0"]);
    CHECK(last["journey/mountain/1"] > last["journey/goals/0/1"]);
    CHECK(last["journey/falls"] + last["journey/beacons_lit"] + last["journey/finished"] == 0);
    CHECK(last["journey/stamina"] == 1);
}

TEST_CASE("the daily journey is the same for everyone, and its ghost can be sent and raced") {
    const Scratch folder;
    const std::string replay = "ridgeline replay - --no-draw --quality=low --fps=10 ";
    REQUIRE(
        run(folder, "printf 'hold W 3\\nghost mine.ghost' | " + replay + "--daily=2031-02-28 --report=a.json").status ==
        0);
    REQUIRE(run(folder, "echo 'wait 1' | " + replay + "--ghost=mine.ghost --report=b.json").status == 0);
    const Report daily{folder.read("a.json")};
    const Report race{folder.read("b.json")};
    for (const char* field : {"journey/mountain/0", "journey/mountain/1", "journey/goals/0/0", "journey/pars/0"})
        CHECK(race[field] == daily[field]);
    CHECK(daily["journey/pars/0"] > 20);

    const std::string ghost = folder.read("mine.ghost");
    folder.write("cut.ghost", ghost.substr(0, ghost.find("[trace]")));
    for (const auto& [flags, cause] : {std::pair{"--daily=2031-02-29", "not a date"},
                                       {"--daily=31-2-1", "not a date"},
                                       {"--daily --seed=4", "names its own world"},
                                       {"--ghost=cut.ghost", "not a whole ghost"},
                                       {"--ghost=none.ghost", "none.ghost"}}) {
        const Outcome refused = run(folder, "echo 'wait 1' | " + replay + flags);
        CHECK(refused.status == 2);
        CHECK_THAT(refused.errors, mentions(cause));
    }
}

TEST_CASE("a bump on a steep hillside does not stop a runner") {
    const Report report =
        replayed("wait 1\nlook 117.9,-5\nhold W 5\n", "--seed=critic --preset=continent --at=19092,27231.7");
    CHECK(std::hypot(report["position/0"] - 19092, report["position/2"] - 27231.7) > 12);
}
