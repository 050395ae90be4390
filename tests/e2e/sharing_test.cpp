// What photos, codes and exports give away, and what reaches the terminal.
#include "support/catch.hpp"
#include "support/programs.hpp"

using namespace ridgeline::test;

namespace {

const std::string tinyView = " --window=16x9 --quality=low --view-distance=256 ";

/// Land at 46 degrees north in a folder with a private name, and a walk on it.
void writePrivateLand(const Scratch& folder) {
    std::filesystem::create_directories(folder.path() / "anna/secret-plans");
    std::string text = "ncols 33\nnrows 25\nxllcorner 7\nyllcorner 46\ncellsize 0.001\n";
    for (int k = 0; k < 33 * 25; ++k) text += std::to_string(500 + k % 33) + (k % 33 == 32 ? "\n" : " ");
    folder.write("anna/secret-plans/land.asc", text);
    folder.write(
        "walk.gpx",
        R"(<gpx><trk><trkseg><trkpt lat="46.0125" lon="7.0065"/><trkpt lat="46.0125" lon="7.0265"/></trkseg></trk></gpx>)");
}

}  // namespace

TEST_CASE("what is shared names no folder, and opens where it was made and beside its heightmap") {
    const Scratch folder;
    writePrivateLand(folder);
    const std::string land = " --heightmap=anna/secret-plans/land.asc --set=detail=0 ";
    const auto [command, file] = GENERATE_COPY(
        table<std::string, std::string>({{"ridgeline shot" + land + tinyView + "--out=sent/a.png", "a.png"},
                                         {"ridgeline export" + land + "--pixels=9 --out=sent/a.png", "a.png.json"},
                                         {"ridgeline params" + land + "--code > sent/code.txt", "code.txt"}}));
    REQUIRE(run(folder, "mkdir sent && RIDGELINE_HOME=mine " + command).status == 0);
    const std::string decoded =
        "cut -d: -f2 sent/code.txt | tr a-z A-Z | base32 -d; cat sent/*; RIDGELINE_HOME=mine ridgeline params "
        "--world=sent/" +
        file;
    CHECK_THAT(run(folder, decoded).out,
               mentions("land.asc") && !mentions("secret-plans") && !mentions(folder.path().filename().string()));

    const auto heightAt = [&, file = file](const std::string& home) {
        return run(folder, "echo 0 0 | RIDGELINE_HOME=" + home + " ridgeline height --world=sent/" + file);
    };
    CHECK(heightAt("mine").out == "516\n");
    CHECK_THAT(heightAt("theirs").errors, mentions("land.asc") && mentions("--heightmap"));
    folder.write("sent/land.asc", "ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 9\n1 2\n3 4\n");
    CHECK(heightAt("mine").out == "516\n");
    folder.write("sent/land.asc", folder.read("anna/secret-plans/land.asc"));
    CHECK(heightAt("theirs").out == "516\n");
}

TEST_CASE("a photo does not hold where a track begins, unless the player chose that place or has left it") {
    const Scratch folder;
    writePrivateLand(folder);
    const auto worldOfPhoto = [&](const std::string& script, const std::string& flags) {
        folder.write("script", script + "shot a.png\n");
        REQUIRE(
            run(folder, "RIDGELINE_HOME=mine ridgeline replay script --fps=10 --heightmap=anna/secret-plans/land.asc " +
                            flags + tinyView)
                .status == 0);
        const Outcome params = run(folder, "RIDGELINE_HOME=mine ridgeline params --world=a.png");
        REQUIRE(params.status == 0);
        return params.out;
    };
    CHECK_THAT(worldOfPhoto("", "--track=walk.gpx"), !mentions("\nat = ") && !mentions("\nlook = "));
    CHECK_THAT(worldOfPhoto("open walk.gpx\nsettle\nhold W 2\n", ""), !mentions("\nat = ") && !mentions("\nlook = "));
    CHECK_THAT(worldOfPhoto("teleport 300,0\n", "--track=walk.gpx"), mentions("\nat = [300, 0]"));
    CHECK_THAT(worldOfPhoto("", "--track=walk.gpx --at=-770,3"), mentions("\nat = [-770, 3]"));
}

TEST_CASE("a file's name reaches the terminal as text") {
    const Scratch folder;
    const std::string name =
        "a\x1b]0;x\x07\xc2\x9b"
        "2J";
    std::filesystem::create_directory(folder.path() / "tiles");
    folder.write("tiles/" + name + ".txt", "");
    folder.write("tiles/a.pgm", "P5 2 2 255\nabcd");
    folder.write(name + ".pgm", "P5 2 2 255\nabcd");
    folder.write("script", "open " + name + ".pgm\n");
    for (const std::string& command :
         {"ridgeline height --heightmap='" + name + "'", "ridgeline params --heightmap='" + name + ".pgm'",
          std::string{"ridgeline height --heightmap=tiles </dev/null"},
          "ridgeline replay script --no-draw --preset=classic" + tinyView}) {
        const Outcome outcome = run(folder, command);
        CAPTURE(command);
        CHECK_THAT(outcome.out + outcome.errors,
                   mentions("]0;x") && !mentions("\x1b") && !mentions("\x07") && !mentions("\xc2\x9b"));
    }
}

TEST_CASE("a key that can do nothing says so, from a flag or from a file") {
    const Scratch folder;
    folder.write("a.toml", "preset = 'classic'\nranges = 1\n");
    for (const char* world : {"--preset=classic --set=ranges=1", "--world=a.toml"})
        CHECK_THAT(run(folder, std::string{"ridgeline height </dev/null "} + world).errors,
                   mentions("ranges does nothing to the land's shape here, since rivers is 0"));
    CHECK(run(folder, "ridgeline params --preset=classic > b.toml; ridgeline height --world=b.toml </dev/null")
              .errors.empty());
}
