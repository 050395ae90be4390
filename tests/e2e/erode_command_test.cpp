#include <cstring>

#include "ridgeline/erode.hpp"
#include "support/catch.hpp"
#include "support/programs.hpp"
#include "support/sketches.hpp"

using namespace ridgeline;
using namespace ridgeline::test;

namespace {

std::string_view bytesOfFloats(const std::vector<float>& values) {
    return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(float)};
}

const std::string erodeCommand = "ridgeline erode --heightmap=sketch.r32 --heightmap-cell=40 ";

}  // namespace

TEST_CASE("the erode command gives the library's bits, on any number of threads") {
    const Scratch folder;
    const std::vector<float> sketch = lumpySketch(1, 140);
    folder.write("sketch.r32", bytesOfFloats(sketch));
    std::vector<float> mask(sketch.size(), 0.75f);
    std::fill_n(mask.begin(), mask.size() / 3, 0.0f);
    folder.write("mask.r32", bytesOfFloats(mask));
    const auto written = [&](const std::string& flags) {
        const Outcome outcome = run(folder, erodeCommand + flags + " --out=out.r32");
        CAPTURE(outcome.errors);
        REQUIRE(outcome.status == 0);
        return folder.read("out.r32");
    };
    const ErodedHeights usual = erode(sketch, 140, 140, 40);
    CHECK((written("--threads=1") == bytesOfFloats(usual.height)));
    CHECK((written("--threads=5 --layer=deposit") == bytesOfFloats(usual.deposit)));
    const ErodedHeights chosen =
        erode(sketch, 140, 140, 40, {.amount = 0.7, .scale = 500, .mask = mask, .seed = 9, .pixels = 300});
    CHECK((written("--amount=0.7 --scale=500 --mask=mask.r32 --seed=9 --pixels=300") == bytesOfFloats(chosen.height)));
    CHECK(written("--layer=water").find_first_not_of('\0') != std::string::npos);

    // Its JSON gives the cell and the range back to the next command.
    CHECK(run(folder, erodeCommand + "--out=out.png").status == 0);
    const Outcome height = run(folder, "echo -2780 -2780 | ridgeline height --set=detail=0 --heightmap=out.png");
    CHECK(std::stod(height.out) == Approx(usual.height[0]).margin(0.1));
}

TEST_CASE("the erode command refuses what it cannot do, and harms no input") {
    const auto [flags, cause] =
        GENERATE(table<std::string, std::string>({{"--out=sketch.r32", "sketch.r32"},
                                                  {"--out=a.txt", "format"},
                                                  {"--amount=2 --out=a.png", "--amount"},
                                                  {"--scale=3 --out=a.png", "scale"},
                                                  {"--mask=none.png --out=a.png", "none.png"}}));
    const Scratch folder;
    folder.write("sketch.r32", bytesOfFloats(lumpySketch(1, 40)));
    const Outcome outcome = run(folder, erodeCommand + flags);
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.errors, mentions(cause));
    CHECK(run(folder, "ls -A").out == "sketch.r32\n");
    CHECK_THAT(run(folder, "ridgeline erode --out=a.png").errors, mentions("--heightmap"));
}

TEST_CASE("weathering a sketch says that reshape is what erodes it") {
    const Scratch folder;
    folder.write("sketch.r32", bytesOfFloats(lumpySketch(1, 40)));
    const std::string height =
        "echo 0 0 | ridgeline height --heightmap=sketch.r32 --heightmap-cell=3 --set=weathering=2";
    CHECK_THAT(run(folder, height).errors, mentions("set reshape to 1"));
    CHECK(run(folder, height + " --set=reshape=1").errors.empty());
}
