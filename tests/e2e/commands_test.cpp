#include <algorithm>
#include <array>
#include <cstring>
#include <iterator>
#include <sstream>

#include "ridgeline/terrain.hpp"
#include "support/catch.hpp"
#include "support/programs.hpp"

using ridgeline::Recipe;
using ridgeline::Terrain;
using namespace ridgeline::test;

namespace {

std::vector<float> numbersIn(const std::string& text) {
    std::istringstream in{text};
    return {std::istream_iterator<float>{in}, {}};
}

std::string outputOf(const Scratch& folder, const std::string& command) {
    const Outcome outcome = run(folder, command);
    INFO(command << "\n" << outcome.errors);
    REQUIRE(outcome.status == 0);
    return outcome.out;
}

void checkRefusal(const std::string& command, int status, const std::string& cause) {
    const Scratch folder;
    const Outcome outcome = run(folder, command);
    INFO(command);
    CHECK(outcome.status == status);
    CHECK_THAT(outcome.errors, mentions(cause));
    CHECK(std::ranges::count(outcome.errors, '\n') == 1);
    CHECK(std::filesystem::is_empty(folder.path()));
}

}  // namespace

TEST_CASE("bad input exits with 2 and one line that names the cause") {
    const auto [command, cause] = GENERATE(table<std::string, std::string>({
        {"ridgeline --sede=1", "'--seed'"},
        {"ridgeline --veiw-distance 900", "'--view-distance'"},
        {"ridgeline shoot --out=a.png", "'shot'"},
        {"ridgeline --preset=clasic", "'classic'"},
        {"ridgeline --set=octave=3", "'octaves'"},
        {"ridgeline --set=octaves=40", "40 is outside 1 to 12"},
        {"ridgeline --set=octaves=2.5", "whole"},
        {"ridgeline --set=ridge=nan", "ridge"},
        {"ridgeline --set=ridge", "KEY=VALUE"},
        {"ridgeline --set=noise=perlim", "'perlin'"},
        {"ridgeline --seed=", "--seed needs a value"},
        {"ridgeline --seed --tint", "--seed needs a value"},
        {"ridgeline params --world=absent.toml", "absent.toml"},
        {"ridgeline params --world=/dev/zero", "--heightmap"},
        {"yes '#' 2>&- | ridgeline params --world=/dev/stdin", "128 KiB"},
        {"ridgeline params --world=ridgeline1:abcdefghij", "cut short"},
        {"printf 'seed = 1\\nridge = 0,5' | ridgeline params --world=/dev/stdin", "line 2"},
        {"ridgeline params | ridgeline params --world=/dev/stdin --preset=alpine", "--preset"},
        {"ridgeline params --heightmap-cell=30", "needs --heightmap"},
        {"ridgeline --tint=no", "takes no value"},
        {"ridgeline --quality=ultra", "--quality"},
        {"ridgeline --view-distance=100", "256 to 128000"},
        {"ridgeline --view-distance=inf", "--view-distance"},
        {"ridgeline --at=2e9,0", "--at"},
        {"ridgeline --at=nan,0", "--at"},
        {"ridgeline --window=0x0", "--window"},
        {"ridgeline --time=25:00", "--time"},
        {"ridgeline --threads=0", "--threads"},
        {"ridgeline --seed=1 shot", "a command comes first"},
        {"ridgeline height --window=9x9", "does not apply to height"},
        {"ridgeline shot", "--out"},
        {"ridgeline shot --out=a.jpg", ".png"},
        {"ridgeline shot --out=missing/a.png", "no folder missing"},
        {"ridgeline replay", "needs a script"},
        {"ridgeline replay absent.txt", "absent.txt"},
        {"ridgeline replay .", "folder"},
        {"printf 'wait 1\\njump\\n' | ridgeline replay - --report=r.json", "line 2"},
        {"echo shot a.png | ridgeline replay - --no-draw", "--no-draw"},
        {"printf '1 2\\n3\\n' | ridgeline height", "line 2"},
        {"echo 1,5 2,5 | ridgeline height", "1,5"},
        {"echo 1,,5 | ridgeline height", "1,,5"},
        {"echo nan 0 | ridgeline height", "nan"},
        {"echo 0 1e10 | ridgeline height", "z"},
        {"RIDGELINE_SIMD=mmx ridgeline params", "RIDGELINE_SIMD"},
    }));
    checkRefusal(command, 2, cause);
}

TEST_CASE("no display, or too old an OpenGL, exits with 1 and says what to do") {
    checkRefusal("ridgeline --seed=1", 1, "ridgeline shot");
    checkRefusal(
        "MESA_GL_VERSION_OVERRIDE=3.3 __EGL_VENDOR_LIBRARY_FILENAMES=$(ls /usr/share/glvnd/*/*mesa.json) "
        "ridgeline shot --out=a.png",
        1, "OpenGL 4.1 is needed; update");
}

TEST_CASE("height prints the library's heights, with enough digits to read them back") {
    const Scratch folder;
    const Terrain terrain{Recipe::fromSeed(Recipe::seedFromText("-7"), "classic").set("ridge", 0.5)};
    folder.write("in", "0.25 -3.5\r\n# far away\r\n1e9\t-1e9\r\n12.5, 8.25");
    const std::string command = "ridgeline height --set ridge=0.5 --seed -7 --preset=classic <in";
    CHECK(numbersIn(outputOf(folder, command)) ==
          std::vector{terrain.heightAt(0.25, -3.5), terrain.heightAt(1e9, -1e9), terrain.heightAt(12.5, 8.25)});
    CHECK(numbersIn(outputOf(folder, command + " --ground")).at(0) == terrain.groundHeight(0.25, -3.5));
    CHECK(outputOf(folder, "RIDGELINE_SIMD=scalar " + command) == outputOf(folder, command));
}

TEST_CASE("height answers many scattered places in the order of asking, up to a bad line") {
    const Scratch folder;
    const Terrain terrain{Recipe::fromSeed(9)};
    std::string lines;
    std::vector<float> expected;
    for (int n = 0; n < 3000; ++n) {
        const int x = n * 7919 % 5003 - 2500;
        const int z = n * 104'729 % 4999;
        lines += std::to_string(x) + " " + std::to_string(z) + "\n";
        expected.push_back(terrain.heightAt(x, z));
    }
    folder.write("in", lines);
    CHECK(numbersIn(outputOf(folder, "cat in | ridgeline height --seed=9")) == expected);

    folder.write("in", lines + "0 2e9\n1 1\n");
    const Outcome stopped = run(folder, "ridgeline height --seed=9 <in");
    CHECK(stopped.status == 2);
    CHECK_THAT(stopped.errors, mentions("line 3001"));
    CHECK(numbersIn(stopped.out) == expected);
}

TEST_CASE("height answers a program that waits for each answer before it asks again") {
    const Scratch folder;
    folder.write("ask", R"(coproc ridgeline height --seed=9
for x in 1 2 3; do echo "$x 0" >&"${COPROC[1]}"; read -r -t 60 height <&"${COPROC[0]}" && echo "$height"; done)");
    const Terrain terrain{Recipe::fromSeed(9)};
    CHECK(numbersIn(outputOf(folder, "bash ask")) ==
          std::vector{terrain.heightAt(1, 0), terrain.heightAt(2, 0), terrain.heightAt(3, 0)});
}

TEST_CASE("a random seed is printed, and finds the same world again") {
    const Scratch folder;
    const Outcome rolled = run(folder, "echo 5 5 | ridgeline height --seed=random");
    REQUIRE(rolled.errors.starts_with("seed "));
    CHECK(outputOf(folder, "echo 5 5 | ridgeline height --" + rolled.errors) == rolled.out);
}

TEST_CASE("params prints every key, with --set applied last") {
    const Scratch folder;
    const std::string text = outputOf(folder, "ridgeline params --set=octaves=3 --preset=classic --seed=42");
    for (const std::string& key : Recipe::keys()) CHECK_THAT(text, mentions("\n" + key + " = "));
    CHECK_THAT(text, mentions("(1 to 12)\noctaves = 3\n") && mentions("seed = 42\n") && mentions("rivers = 0\n"));
}

TEST_CASE("--set of a key that can do nothing says why, and still succeeds") {
    const Scratch folder;
    const Outcome idle = run(folder, "ridgeline params --preset=classic --set=lakes=1");
    CHECK(idle.status == 0);
    CHECK(idle.errors == "ridgeline: note: lakes does nothing here, since rivers is 0\n");
    CHECK(run(folder, "ridgeline params --preset=classic --set=lakes=1 --set=rivers=1").errors.empty());
}

TEST_CASE("--world takes a file, a code or a photo, and other flags change what it says") {
    const Scratch folder;
    const auto params = [&](const std::string& flags) { return outputOf(folder, "ridgeline params " + flags); };
    const std::string land = "--preset=classic --set=ridge=0.3 ";
    const std::string flags = land + "--seed=18446744073709551615 --at=5.5,-7 --look=90,-10 --time=17:45 ";
    const std::string file = params(flags);
    folder.write("w.toml", file);
    CHECK(params("--world=w.toml") == file);
    CHECK(params("--world=" + params(flags + "--code")) == file);
    CHECK(params("--set=warp=2 --world=w.toml --at=1,2") == params(flags + "--set=warp=2 --at=1,2"));
    CHECK(params("--seed=7 --world=w.toml") == params(land + "--seed=7 --time=17:45"));
    folder.write("few.toml", "ridge = 0.3");
    CHECK(params("--world=few.toml --preset=classic") == params(land));

    outputOf(folder, "ridgeline export --world=w.toml --pixels=2 --cell=1 --out=h.r32");
    CHECK(params("--world=h.r32.json") == params(land + "--seed=-1"));

    const std::string shot = "ridgeline shot --quality=low --view-distance=500 --window=48x27 ";
    outputOf(folder, shot + flags + "--out=a.png && " + shot + "--world=a.png --out=b.png");
    CHECK(params("--world=a.png") == params(flags + "--day=0 --weather=clear --season=summer"));
    CHECK((folder.read("a.png") == folder.read("b.png")));
}

TEST_CASE("a heightmap that is brought into a world is not levelled, and stays in its file") {
    const Scratch folder;
    folder.write("hill.pgm", "P5 2 2 255\n\x10\x20\x30\x40");
    const std::string flags = "--heightmap=hill.pgm --heightmap-cell=50 --heightmap-range=10,265 --set=detail=0";
    outputOf(folder, "ridgeline params >plain.toml && ridgeline params --world=plain.toml " + flags + " >hill.toml");
    CHECK_THAT(folder.read("hill.toml"), mentions("\narenas = 0\n") && mentions("\nroads = 0\n"));
    CHECK(numbersIn(outputOf(folder, "echo -25 -25 | ridgeline height --world=hill.toml")).at(0) == Approx(26));
}

TEST_CASE("help and the version need no display") {
    const Scratch folder;
    CHECK_THAT(outputOf(folder, "ridgeline --help"), mentions("--seed") && mentions("replay"));
    CHECK_THAT(outputOf(folder, "ridgeline replay --help"), mentions("--no-draw"));
    CHECK_THAT(outputOf(folder, "RIDGELINE_SIMD=scalar ridgeline --version"), mentions("scalar"));
}

TEST_CASE("export writes the library's heights, north row first") {
    const Scratch folder;
    outputOf(folder, "ridgeline export --seed=3 --at=100,-50 --cell=8 --pixels=3 --out=h.r32");
    const std::string bytes = folder.read("h.r32");
    std::array<float, 9> heights{};
    REQUIRE(bytes.size() == sizeof heights);
    std::memcpy(heights.data(), bytes.data(), sizeof heights);
    CHECK(heights[2] == Terrain{Recipe::fromSeed(3)}.heightAt(108, -58));
}

TEST_CASE("shot draws the same picture each time, with no display, and --tint changes it") {
    const Scratch folder;
    const std::string shot = "ridgeline shot --seed=42 --preset=classic --quality=low --window=96x54 ";
    outputOf(folder, shot + "--out=a.png && " + shot + "--threads=5 --out=b.png && " + shot + "--tint --out=c.png");
    CHECK(folder.read("a.png").starts_with("\x89PNG"));
    CHECK((folder.read("a.png") == folder.read("b.png")));
    CHECK((folder.read("a.png") != folder.read("c.png")));
}

TEST_CASE("input far past each limit is refused without the memory that it asks for") {
    // A sanitizer reserves more address space than any cap allows.
    const std::string cap =
        run(Scratch{}, "ulimit -v 1000000; ridgeline --version").status == 0 ? "ulimit -v 1000000; " : "";
    const auto [command, cause] = GENERATE(table<std::string, std::string>({
        {"ridgeline export --pixels=1000000 --out=a.png", "16385"},
        {"ridgeline export --pixels=16385 --out=a.glb", "8193"},
        {"ridgeline export --for=unity --size=1e6 --out=a", "--size"},
        {"ridgeline map --pixels=1000000 --out=a.png", "--pixels"},
        {"ridgeline shot --window=99999x99999 --out=a.png", "8192"},
        {"ridgeline places --radius=1e9", "50000"},
        {"ridgeline params --world=/dev/zero", "neither a world file"},
        {"yes | ridgeline params --world=/dev/stdin", "128 KiB"},
        {"yes | tr -d '\\n' | ridgeline height", "4096 bytes"},
        {"yes settle | ridgeline replay - --no-draw", "1000000 steps"},
        {"echo wait 86400 | ridgeline replay - --no-draw --sound=a.wav", "6 hours"},
    }));
    checkRefusal(cap + command, 2, cause);
}

TEST_CASE("edits reach every command, and come back from an export's JSON") {
    const Scratch folder;
    folder.write("w.toml", "[[feature]]\nkind = \"flat\"\nat = [0, 0]\nheight = 321\n");
    outputOf(folder, "ridgeline export --world=w.toml --pixels=9 --cell=1 --out=a.r32");
    CHECK(outputOf(folder, "echo 5 5 | ridgeline height --world=a.r32.json") == "321\n");
    CHECK(outputOf(folder, "echo 5 5 | ridgeline height --world=$(ridgeline params --world=w.toml --code)") == "321\n");

    folder.write("climb.toml", folder.read("w.toml") + "[[feature]]\nkind = \"peak\"\nat = [0, 900]\nheight = 3000\n" +
                                   "[[feature]]\nkind = \"river\"\npoints = [[0, 0], [0, 880]]\n");
    const Outcome refused = run(folder, "ridgeline params --world=climb.toml");
    CHECK(refused.status == 2);
    CHECK_THAT(refused.errors, mentions("climb.toml, line 9: the river cannot be made, since it would have to climb"));
}

TEST_CASE("find prints its seeds, draws them, and refuses what it cannot search") {
    const Scratch folder;
    const std::string found =
        outputOf(folder, "ridgeline find --want='land>=0' --from=7 --count=2 --json --sheet=s.png");
    CHECK_THAT(found, mentions("{\"seed\": 7, \"land\": "));
    CHECK_THAT(found, mentions("{\"seed\": 8, \"land\": "));
    CHECK(folder.read("s.png").size() > 10000);
    CHECK(outputOf(folder, "ridgeline find --want='peak>90000' --seeds=3 --json") == "[]\n");
    checkRefusal("ridgeline find", 2, "--want");
    checkRefusal("ridgeline find --want=lake --at=1e9,0", 2, "world");
}

TEST_CASE("a photo and a code keep the weather and the season, and flags change them") {
    const Scratch folder;
    outputOf(folder, "ridgeline shot --weather=Snow --season=fall --window=32x18 --quality=low --out=a.png");
    const std::string kept = outputOf(folder, "ridgeline params --world=$(ridgeline params --world=a.png --code)");
    CHECK_THAT(kept, mentions("weather = \"snow\"\nseason = \"autumn\""));
    CHECK_THAT(outputOf(folder, "ridgeline params --world=a.png --seed=9 --weather=fog"),
               mentions("weather = \"fog\"\nseason = \"autumn\""));
    checkRefusal("ridgeline params --weather=hail", 2, "hail");
}
