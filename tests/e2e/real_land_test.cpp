// The flags for land that has a place on the globe.
#include "support/catch.hpp"
#include "support/programs.hpp"

using namespace ridgeline::test;

namespace {

/// 2.5 by 2.8 km at 46 degrees north, rising to the east.
void writeSlope(const Scratch& folder) {
    std::string text = "ncols 33\nnrows 25\nxllcorner 7\nyllcorner 46\ncellsize 0.001\n";
    for (int k = 0; k < 33 * 25; ++k) text += std::to_string(500 + 10 * (k % 33)) + (k % 33 == 32 ? "\n" : " ");
    folder.write("a.asc", text);
}

void writeTrack(const Scratch& folder, const std::string& points) {
    folder.write("a.gpx", R"(<gpx version="1.1"><trk><trkseg>)" + points + "</trkseg></trk></gpx>");
}

}  // namespace

TEST_CASE("--lat-lon goes to a place, and says why when it cannot") {
    const Scratch folder;
    writeSlope(folder);
    const std::string replay =
        "echo wait 0 | ridgeline replay - --no-draw --view-distance=256 --report=r.json --set=detail=0 ";
    REQUIRE(run(folder, replay + "--heightmap=a.asc --lat-lon=46.0125,7.0205").status == 0);
    CHECK(Report{folder.read("r.json")}["position/1"] == Approx(700).margin(0.1));
    CHECK_THAT(run(folder, replay + "--heightmap=a.asc --lat-lon=7.02,46.01").errors,
               mentions("is not on this land, which is from 46.0"));
    CHECK_THAT(run(folder, replay + "--heightmap=a.asc --lat-lon=46.01,7.02 --at=0,0").errors,
               mentions("give one of them"));
    CHECK_THAT(run(folder, replay + "--seed=1 --lat-lon=46,7").errors, mentions("place on the globe"));
}

TEST_CASE("the camera flies along a track to its end") {
    const Scratch folder;
    writeSlope(folder);
    writeTrack(folder, R"(<trkpt lat="46.0125" lon="7.0065"/><trkpt lat="46.0125" lon="7.0265"/>)");
    folder.write("s.txt", "settle\npress F\npress T\nwait 30\n");
    const Outcome outcome = run(folder,
                                "ridgeline replay s.txt --no-draw --fps=10 --view-distance=256 --report=r.json "
                                "--heightmap=a.asc --track=a.gpx");
    CHECK_THAT(outcome.errors, mentions("a.gpx: 1.5 km, with 200 m of climb"));
    const Report report{folder.read("r.json")};
    CHECK(report["position/0"] == Approx(600).margin(40));
    CHECK(report["journal/places_known"] == 0);
}

TEST_CASE("a map is centred on its track, unless a flag gives the centre") {
    const Scratch folder;
    writeSlope(folder);
    writeTrack(folder, R"(<trkpt lat="46.02" lon="7.025"/><trkpt lat="46.022" lon="7.027"/>)");
    const auto showsTrack = [&](const std::string& flags) {
        const std::string command = "ridgeline map --heightmap=a.asc --size=400 --pixels=65 --style=grey --out=a.png ";
        REQUIRE(run(folder, command + "--track=a.gpx " + flags).status == 0);
        const std::string with = folder.read("a.png");
        REQUIRE(run(folder, command + (flags.empty() ? "--lat-lon=46.021,7.026" : flags)).status == 0);
        return std::pair{with != folder.read("a.png"), with};
    };
    const auto [centred, picture] = showsTrack("");
    const auto [elsewhere, other] = showsTrack("--at=0,0");
    CHECK(centred);
    CHECK_FALSE(elsewhere);
    CHECK(picture != other);
}

TEST_CASE("an export with no area says when it takes only part of a file") {
    const Scratch folder;
    writeSlope(folder);
    const std::string command = "ridgeline export --heightmap=a.asc --heightmap-cell=1000 --pixels=9 --out=a.png";
    CHECK_THAT(run(folder, command).errors, mentions("--size=32000 --pixels=33 takes it all"));
    CHECK_THAT(run(folder, command + " --size=100").errors, !mentions("takes it all"));
}
