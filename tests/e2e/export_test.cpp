#include <algorithm>
#include <cmath>
#include <cstring>

#include "ridgeline/places.hpp"
#include "support/catch.hpp"
#include "support/programs.hpp"

using namespace ridgeline;
using namespace ridgeline::test;

namespace {

/// It waits for a numbered partial file: the lock file alone also comes and goes while the flags are checked.
/// ThreadSanitizer loses a signal that comes as a thread is starting, so it is sent until it is obeyed.
Outcome interruptWhileWriting(const Scratch& folder, const std::string& command) {
    return run(folder, "ridgeline " + command +
                           " & until ls -A | grep -q 'ridgeline-.*-.*part'; do sleep 0.02; done; "
                           "while kill $! 2>/dev/null; do sleep 0.2; done; wait $!");
}

}  // namespace

TEST_CASE("on a full disk an export fails, says so, and leaves the earlier file whole") {
    const std::string name = GENERATE("a.png", "a.r32", "a.tif", "a.glb");
    const Scratch folder;
    folder.write(name, "old");
    const Outcome outcome =
        run(folder, "ulimit -f 16; ridgeline export --cell=4 --pixels=257 --range=-100,2000 --out=" + name);
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.errors, mentions("cannot write " + name + ": File too large"));
    CHECK(run(folder, "ls -A").out == name + "\n");
    CHECK(folder.read(name) == "old");
}

TEST_CASE("an interrupted export or map stops, and leaves nothing") {
    const Scratch folder;
    const std::string command =
        GENERATE("export --cell=5000 --pixels=4097 --out=a.r32", "map --cell=10000 --pixels=16385 --out=a.png");
    const Outcome outcome = interruptWhileWriting(folder, command);
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.errors, mentions("interrupted"));
    CHECK(run(folder, "ls -A").out.empty());
}

TEST_CASE("an approximate export differs from the exact one by little, and its sidecar says what it is") {
    const Scratch folder;
    const std::string command = "ridgeline export --seed=5 --size=16000 --pixels=65 --out=";
    REQUIRE(run(folder, command + "exact.r32 && " + command + "quick.r32 --approximate").status == 0);
    const auto heightsIn = [&](const std::string& name) {
        const std::string bytes = folder.read(name);
        std::vector<float> heights(bytes.size() / sizeof(float));
        std::memcpy(heights.data(), bytes.data(), bytes.size());
        return heights;
    };
    const std::vector<float> exact = heightsIn("exact.r32");
    const std::vector<float> quick = heightsIn("quick.r32");
    REQUIRE(quick.size() == exact.size());
    float apart = 0;
    for (std::size_t k = 0; k < exact.size(); ++k) apart += std::abs(exact[k] - quick[k]);
    const auto [lowest, highest] = std::ranges::minmax(exact);
    CHECK(apart > 0);
    CHECK(apart / static_cast<float>(exact.size()) < 0.05f * (highest - lowest));
    CHECK_THAT(folder.read("quick.r32.json"), mentions("\"approximate\": true"));
    CHECK_THAT(folder.read("exact.r32.json"), !mentions("approximate"));
}

TEST_CASE("an export that will take hours says so first, and names the quick way") {
    const Scratch folder;
    const Outcome outcome = interruptWhileWriting(folder, "export --cell=5000 --pixels=4097 --out=a.r32");
    CHECK_THAT(outcome.errors, mentions("may take about") && mentions("--approximate"));
}

TEST_CASE("the flags of export reach the files, and a tile comes back as a heightmap") {
    const Scratch folder;
    const Outcome outcome =
        run(folder,
            "ridgeline export --seed=42 --size 64 --pixels=9 --range -1,1 --tiles=2x1 --tile=1,0 "
            "--out='a b.png' && echo 0 0 | ridgeline height --heightmap='a b_x1_y0.png' --set=detail=0");
    CHECK_THAT(outcome.errors, mentions("clamped"));
    CHECK(outcome.out.ends_with("\n1\n"));
    const Report json{folder.read("a b_x1_y0.png.json")};
    CHECK(json["area/cell"] == 8);
    CHECK(json["columns"] == 5);
    CHECK_THAT(run(folder, "ridgeline export --for=unreal --size=126 --out=island").out, mentions("X 100, Y 100"));
    for (const auto& [flags, cause] : {std::pair{"--for=unreal", "--size"},
                                       {"--for=unity --size=99 --pixels=100", "33, 65"},
                                       {"--for=godot --size=99 --layer=water", "--layer"},
                                       {"--for=godot --size=100001", "100000"},
                                       {"--tile=0,0", "--tiles"},
                                       {"--size=99 --cell=1", "give one"}}) {
        const Outcome refused = run(folder, std::string{"ridgeline export --out=x.png "} + flags);
        CHECK(refused.status == 2);
        CHECK_THAT(refused.errors, mentions(cause));
    }
}

TEST_CASE("places lists what the library finds, as JSON or a table") {
    const Scratch folder;
    const std::vector<Place> places = placesNear(Terrain{Recipe::fromSeed(7)}, -900, 2100, 3000);
    REQUIRE(places.size() > 5);
    const std::string command = "ridgeline places --seed=7 --at=-900,2100 --radius=3000";
    const Report json{run(folder, command + " --json").out};
    const std::string table = run(folder, command).out;
    CHECK(std::ranges::count(table, '\n') == std::ssize(places) + 1);
    for (std::size_t k = 0; k < places.size(); ++k) {
        const std::string item = std::to_string(k) + "/";
        CHECK(json.text(item + "kind") == nameOf(places[k].kind));
        CHECK(json.text(item + "name") == places[k].name);
        CHECK(json[item + "x"] == places[k].x);
        CHECK(json[item + "z"] == places[k].z);
        CHECK(static_cast<float>(json[item + "height"]) == places[k].height);
        CHECK_THAT(table, mentions(places[k].name));
    }
    CHECK(run(folder, "ridgeline places --radius=0 --json").out == "[]\n");
}
