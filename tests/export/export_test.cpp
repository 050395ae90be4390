#include <cmath>
#include <locale>
#include <numbers>

#include "export/sidecar_writer.hpp"
#include "grids.hpp"

using namespace ridgeline;
using namespace ridgeline::test;
using exporter::Layer;
using exporter::LayerJob;

namespace {

const world::World island{Recipe::fromSeed(42, "island"), "island"};
constexpr raster::Area coast{{1500.25, -700}, 31.7, 97};

/// `out` is a name in the folder.
exporter::Exported exported(const Scratch& folder, LayerJob job, const world::World& world = island, int threads = 2) {
    job.out = folder.path() / job.out;
    jobs::Scheduler scheduler{threads};
    return exporter::runExport(world, job, {&scheduler});
}

template <class Measure>
Floats measured(const raster::Area& area, const Measure& measure) {
    Floats values;
    for (int j = 0; j < area.pixels; ++j) {
        for (int i = 0; i < area.pixels; ++i)
            values.push_back(measure(area.centre.x + area.offsetOf(i), area.centre.y + area.offsetOf(j)));
    }
    return values;
}

const Floats& coastHeights() {
    static const Terrain terrain = world::terrainOf(island);
    static const Floats heights = measured(coast, [](double x, double z) { return terrain.heightAt(x, z); });
    return heights;
}

Floats readByGdal(const Scratch& folder, const std::string& name) {
    said(folder, "gdal_translate -q -of ENVI -ot Float32 " + name + " gdal.bin");
    return valuesIn<float>(folder.read("gdal.bin"));
}

/// A 3x2 map of distinct heights, 10 m apart.
world::World corners(const Scratch& folder) {
    folder.write("in.bin", bytesOf(Floats{10, 20, 30, 40, 50, 65}));
    return worldOf(opened(folder, "in.bin", {"raw=3x2:f32le", "cell=10"}));
}

}  // namespace

TEST_CASE("GDAL reads our TIFF to the library's heights, and our PNG to within half a level") {
    const Scratch folder;
    for (const char* name : {"a.tif", "a.png", "a.r32", "a.r16", "a.RAW"}) exported(folder, {name, coast});
    CHECK(valuesIn<float>(folder.read("a.r32")) == coastHeights());
    CHECK(readByGdal(folder, "a.tif") == coastHeights());
    CHECK(std::stof(said(folder, "gdallocationinfo -valonly -geoloc a.tif 1500.25 700")) ==
          Approx(coastHeights()[48UL * 98]));

    const Report json{folder.read("a.png.json")};
    const auto [low, high] = std::ranges::minmax(coastHeights());
    CHECK(json["range/min"] == double{low});
    CHECK(json["range/max"] == double{high});
    CHECK(json["area/cell"] == coast.cell);
    CHECK(json["recipe/seed"] == 42);
    CHECK(json["recipe/island"] == island.recipe.get("island"));
    Floats levels = readByGdal(folder, "a.png");
    CHECK(std::ranges::min(levels) == 0);
    CHECK(std::ranges::max(levels) == 65535);
    CHECK(bytesOf(std::vector<std::uint16_t>(levels.begin(), levels.end())) == folder.read("a.r16"));
    CHECK(folder.read("a.RAW") == folder.read("a.r16"));
    for (float& level : levels) level = low + level / 65535 * (high - low);
    CHECK(greatestGap(levels, coastHeights()) < 0.52f * (high - low) / 65535);
}

TEST_CASE("our own exports come back with no flags") {
    const Scratch folder;
    const std::string name = GENERATE("a.png", "a.r16", "a.raw", "a.r32", "a.tiff");
    world::World world = island;
    world.recipe.set("sea_level", 12).setSeed(~0ULL);
    exported(folder, {"true.r32", coast}, world);
    exported(folder, {name, coast}, world);
    const Floats wanted = valuesIn<float>(folder.read("true.r32"));
    const auto map = opened(folder, name);
    CHECK(map->notes.empty());
    CHECK(map->field->cell().south == coast.cell);
    CHECK(worldOf(map).recipe.get("sea_level") == 12);
    CHECK(greatestGap(heightsOf(map), wanted) < 0.01f);
    CHECK(map->field->range().low == std::ranges::min(wanted));
    CHECK(map->field->range().high == std::ranges::max(wanted));
    CHECK(importer::recipePairs(folder.read(name + ".json")).at(1).second == "18446744073709551615");
}

TEST_CASE("JSON that does not fit its file is not trusted") {
    const Scratch folder;
    exported(folder, {"a.png", {.pixels = 4}});
    const std::string json = folder.read("a.png.json");
    folder.write("a.png.json", "\xef\xbb\xbf" + json);
    CHECK(opened(folder, "a.png")->field->cell().east == 16);
    folder.write("a.png", pngOf(1, 1, 8, 0, "a"));
    CHECK_THROWS_WITH(opened(folder, "a.png"), mentions("the JSON beside it says 4x4"));
    CHECK(heightsOf(opened(folder, "a.png", {"cell=1", "range=0,255"})) == Floats{'a'});
    folder.write("a.png.json", json.substr(0, 100));
    CHECK_THROWS_WITH(opened(folder, "a.png"), mentions("the JSON beside it: parse error at line"));
    folder.write("a.png.json", R"({"from": "another program"})");
    CHECK_NOTHROW(opened(folder, "a.png"));
    exported(folder, {"s.png", {.pixels = 4}, Layer::slope});
    CHECK_THROWS_WITH(opened(folder, "s.png"), mentions("--layer=slope"));
}

TEST_CASE("a 3x2 map keeps its corners through every format that we write") {
    const Scratch folder;
    const world::World world = corners(folder);
    constexpr raster::Area area{{0, 0}, 5, 5};
    for (const std::string name : {"a.png", "a.r16", "a.raw", "a.r32", "a.tif"}) {
        exported(folder, {name, area}, world);
        const Floats heights = heightsOf(opened(folder, name));
        CHECK(greatestGap({heights[5], heights[9], heights[15], heights[19]}, {10, 30, 40, 65}) < 0.001f);
    }
    for (const std::string name : {"a.glb", "a.obj"}) {
        exported(folder, {name, area}, world);
        CHECK_THAT(said(folder, "assimp info " + name), mentions("/ 32 | triangle]"));
        said(folder, "assimp export " + name + " b.obj");
        const std::string mesh = folder.read("b.obj");
        for (const char* corner : {"v -10 10 -5 0.", "v 10 30 -5 0.", "v -10 40 5 0.", "v 10 65 5 0."})
            CHECK_THAT(mesh, mentions(corner));
    }
}

TEST_CASE("slopes, normals and a mesh's triangles agree with a tilted plane") {
    const Scratch folder;
    Floats plane;
    for (int j = 0; j < 16; ++j) {
        for (int i = 0; i < 16; ++i) plane.push_back(static_cast<float>(100 + 3 * i + 4 * j));
    }
    folder.write("in.r32", bytesOf(plane));
    const world::World world = worldOf(opened(folder, "in.r32", {"cell=5"}));
    constexpr raster::Area area{{0, 0}, 2, 3};
    exported(folder, {"slope.r32", area, Layer::slope}, world);
    CHECK(greatestGap(valuesIn<float>(folder.read("slope.r32")), Floats(9, 45)) < 0.001f);
    // It rises to the east and the south, so it faces west and north.
    exported(folder, {"normal.png", area, Layer::normal}, world);
    const std::vector<std::uint8_t> pixels = samplesOf(folder.read("normal.png"), 3);
    CHECK(Floats{pixels.begin(), pixels.begin() + 3} == Floats{73, 200, 218});
    exported(folder, {"normal.tif", area, Layer::normal}, world);
    CHECK(said(folder, "gdallocationinfo -valonly normal.tif 1 1") == "73\n200\n218\n");
    exported(folder, {"a.obj", area}, world);
    CHECK_THAT(folder.read("a.obj"), mentions("vn -0.4243 0.7071 -0.5657\n") && mentions("f 1/1/1 4/4/4 5/5/5\n"));
}

TEST_CASE("the water, region and colour layers follow the library") {
    const Scratch folder;
    const world::World world{Recipe::fromSeed(42)};
    const Terrain terrain = world::terrainOf(world);
    constexpr raster::Area area{{0, 0}, 150, 41};
    exported(folder, {"water.r32", area, Layer::water}, world);
    exported(folder, {"region.png", area, Layer::region}, world);
    exported(folder, {"colour.png", area, Layer::colour}, world);
    const Floats depths = measured(area, [&](double x, double z) { return terrain.waterAt(x, z).depth; });
    const Floats regions =
        measured(area, [&](double x, double z) { return static_cast<float>(terrain.regionAt(x, z)); });
    CHECK(valuesIn<float>(folder.read("water.r32")) == depths);
    CHECK(readByGdal(folder, "region.png") == regions);
    CHECK(std::ranges::max(regions) > std::ranges::min(regions));
    REQUIRE(std::ranges::max(depths) > 2);
    const std::vector<std::uint8_t> colours = samplesOf(folder.read("colour.png"), 3);
    const auto deepest = static_cast<std::size_t>(std::ranges::max_element(depths) - depths.begin());
    CHECK(colours[3 * deepest + 2] > colours[3 * deepest] + 20);
}

TEST_CASE("heights past the range clamp, with a warning") {
    const Scratch folder;
    const world::World world = corners(folder);
    LayerJob job{.out = "a.r16", .area = {{0, 0}, 5, 5}, .range = {{20, 50}}};
    CHECK_THAT(exported(folder, job, world).warnings.at(0), mentions("clamped"));
    const auto levels = valuesIn<std::uint16_t>(folder.read("a.r16"));
    CHECK(std::vector{levels[5], levels[9], levels[19]} == std::vector<std::uint16_t>{0, 21845, 65535});
    job.range = {0, 65};
    CHECK(exported(folder, job, world).warnings.empty());
}

TEST_CASE("tiles share their edges and equal one large export, and one alone is the same bytes") {
    const Scratch folder;
    exported(folder, {"whole.r16", coast});
    const std::string whole = folder.read("whole.r16");
    exported(folder, {.out = "t.r16", .area = coast, .tiles = {3, 2}});
    for (std::size_t j = 0; j < 2; ++j) {
        for (std::size_t i = 0; i < 3; ++i) {
            std::string part;
            for (std::size_t row = 0; row <= 48; ++row) part += whole.substr(2 * ((48 * j + row) * 97 + 32 * i), 66);
            CHECK((folder.read("t_x" + std::to_string(i) + "_y" + std::to_string(j) + ".r16") == part));
        }
    }
    for (const std::string ending : {".png", ".tif", ".glb"}) {
        const Scratch alone;
        exported(folder, {.out = "t" + ending, .area = coast, .tiles = {3, 2}});
        exported(alone, {.out = "t" + ending, .area = coast, .tiles = {3, 2}, .tile = {{2, 1}}}, island, 1);
        CHECK(filesIn(alone) == 2);
        for (const std::string& name : {"t_x2_y1" + ending, "t_x2_y1" + ending + ".json"})
            CHECK((alone.read(name) == folder.read(name)));
    }
    CHECK(heightsOf(opened(folder, "t_x2_y1.tif")).back() == coastHeights().back());
}

TEST_CASE("the bytes depend on neither the threads nor the locale") {
    struct Commas : std::numpunct<char> {
        [[nodiscard]] char do_decimal_point() const override { return ','; }
        [[nodiscard]] char do_thousands_sep() const override { return '.'; }
        [[nodiscard]] std::string do_grouping() const override { return "\1"; }
    };
    const std::string name = GENERATE("a.png", "a.obj", "a.glb");
    constexpr raster::Area area{{0.5, 0}, 1.5, 259};
    const Scratch plain;
    const Scratch german;
    exported(plain, {name, area}, island, 1);
    const std::locale before = std::locale::global({std::locale::classic(), new Commas});
    exported(german, {name, area}, island, 5);
    std::locale::global(before);
    CHECK((plain.read(name) == german.read(name)));
    CHECK(plain.read(name + ".json") == german.read(name + ".json"));
}

TEST_CASE("a cancelled export leaves no file, and harms no earlier one") {
    const double when = GENERATE(0.0, 0.85, 1.0);
    const Scratch folder;
    folder.write("a_x0_y0.png", "old");
    double reached = 0;
    const jobs::JobContext context{twoWorkers().scheduler, [&](double done) {
                                       CHECK(done >= reached - 1e-9);
                                       reached = done;
                                       if (done >= when) throw std::runtime_error{"cancelled"};
                                   }};
    const LayerJob tiles{.out = folder.path() / "a.png", .area = coast, .tiles = {2, 2}};
    CHECK_THROWS_WITH(exporter::runExport(island, tiles, context), "cancelled");
    reached = 0;
    const exporter::EngineJob engine{.out = folder.path() / "engine", .size = 100};
    CHECK_THROWS_WITH(exporter::runExport(island, engine, context), "cancelled");
    CHECK(filesIn(folder) == 1);
    CHECK(folder.read("a_x0_y0.png") == "old");
}

TEST_CASE("a job that cannot be done is refused with the cause") {
    const Scratch folder;
    const auto refusal = [&](const LayerJob& job, const std::string& cause) {
        CHECK_THROWS_AS(exported(folder, job), InputError);
        CHECK_THROWS_WITH(exported(folder, job), mentions(cause));
    };
    refusal({"a.jpg"}, ".png, .r16");
    refusal({.out = "a.r16", .layer = Layer::colour}, "colour layer: .png, .tif");
    refusal({"a.png", {.pixels = 16386}}, "up to 16385");
    refusal({"a.glb", {.pixels = 8194}}, "up to 8193");
    refusal({"a.obj", {.pixels = 1}}, "at least 2");
    refusal({"a.png", {.centre = {1e9, 0}}}, "the world ends");
    refusal({.out = "a.png", .tiles = {2, 2}, .tile = {{2, 0}}}, "0,0 to 1,1");
    refusal({.out = "a.png", .area = {.pixels = 3}, .tiles = {3, 1}}, "at most 2");
    refusal({.out = "a.png", .layer = Layer::region, .range = {{0, 1}}}, "--range");
    refusal({"none/a.png"}, "no folder");
    CHECK(filesIn(folder) == 0);
}

TEST_CASE("an oblong EXR holds the floats of an .r32, and opens as a heightmap with no flags") {
    const Scratch folder;
    const world::World world{Recipe::fromSeed(9)};
    for (const char* name : {"a.exr", "a.r32"})
        exporter::runExport(world, exporter::LayerJob{folder.path() / name, {{50, 60}, 3, 21, 150}}, twoWorkers());
    const auto expected = valuesIn<float>(folder.read("a.r32"));
    REQUIRE(expected.size() == std::size_t{21} * 150);
    CHECK(expected.back() == world::terrainOf(world).heightAt(50 + 30, 60 + 74.5 * 3));
    CHECK(heightsOf(opened(folder, "a.exr")) == expected);
}

TEST_CASE("a mask has a fixed range, and one that needs erosion says so") {
    const Scratch folder;
    const auto exported = [&](exporter::Layer layer, double weathering) {
        return exporter::runExport(world::World{Recipe::fromSeed(9).set("weathering", weathering)},
                                   exporter::LayerJob{folder.path() / "a.png", {{0, 0}, 8, 65}, layer}, twoWorkers());
    };
    CHECK_THAT(exported(exporter::Layer::wear, 0).warnings.at(0), mentions("weathering"));
    CHECK(exported(exporter::Layer::wear, 1).warnings.empty());
    CHECK(exported(exporter::Layer::curvature, 0).warnings.empty());
    CHECK(Report{folder.read("a.png.json")}["range/min"] == -1);
}
