#include <cmath>
#include <numeric>
#include <set>

#include "export/grids.hpp"
#include "game/expedition/start.hpp"
#include "terrain/sampling/sampler.hpp"

using namespace ridgeline;
using namespace ridgeline::test;

namespace {

template <class Height>
auto gridOf(int columns, int rows, const Height& height) {
    std::vector<decltype(height(0, 0))> values;
    for (int j = 0; j < rows; ++j) {
        for (int i = 0; i < columns; ++i) values.push_back(height(i, j));
    }
    return values;
}

Floats readBack(const std::string& name, const std::string& bytes, std::initializer_list<std::string> options = {}) {
    const Scratch folder;
    folder.write(name, bytes);
    return heightsOf(opened(folder, name, options));
}

void checkRefused(const std::string& name, const std::string& bytes, const std::string& cause,
                  std::initializer_list<std::string> options = {}) {
    const Scratch folder;
    folder.write(name, bytes);
    INFO(name << ": " << cause);
    CHECK_THROWS_AS(opened(folder, name, options), InputError);
    CHECK_THROWS_WITH(opened(folder, name, options), mentions(name) && mentions(cause));
}

/// Hills of 100 to 900 m, with `side` samples `cell` apart.
std::shared_ptr<const importer::Heightmap> hills(const Scratch& folder, int side, const std::string& cell) {
    folder.write("hills.r32", bytesOf(gridOf(side, side, [](int i, int j) {
                     return static_cast<float>(500 + 400 * std::sin(i * 0.2) * std::cos(j * 0.13));
                 })));
    return opened(folder, "hills.r32", {"cell=" + cell});
}

}  // namespace

TEST_CASE("a 16-bit picture keeps every level, and black and white are exactly the range's ends") {
    std::vector<long long> levels(65536);
    std::iota(levels.begin(), levels.end(), 0);
    const Floats heights =
        readBack("all.png", pngOf(256, 256, 16, 0, bigEndian(levels, 2)), {"range=454.3,4810.7", "cell=92.88"});
    CHECK(std::set<float>(heights.begin(), heights.end()).size() == 65536);
    CHECK(heights.front() == 454.3f);
    CHECK(heights.back() == 4810.7f);
}

TEST_CASE("a 3x2 map keeps its corners through every kind of file") {
    const std::vector<long long> numbers{10, 20, 30, 40, 50, 250};
    const Floats wanted(numbers.begin(), numbers.end());
    const std::string bytes = bigEndian(numbers, 1);
    const std::string words = bigEndian(numbers, 2);
    const std::string little = bytesOf(std::vector<std::uint16_t>(numbers.begin(), numbers.end()));
    CHECK(readBack("a.png", pngOf(3, 2, 8, 0, bytes), {"range=0,255"}) == wanted);
    CHECK(readBack("a.png", pngOf(3, 2, 16, 0, words), {"range=0,65535"}) == wanted);
    CHECK(readBack("a.pgm", "P5 3 2 255\n" + bytes, {"range=0,255"}) == wanted);
    CHECK(readBack("a.pgm", "P2\r\n3 2\r\n255\r\n10 20 30 # north\r\n40 50 250", {"range=0,255"}) == wanted);
    CHECK(readBack("a.raw", bytes, {"raw=3x2:u8", "range=0,255"}) == wanted);
    CHECK(readBack("a.raw", little, {"raw=3x2:u16le", "range=0,65535"}) == wanted);
    CHECK(readBack("a.raw", words, {"raw=3x2:u16be", "range=0,65535"}) == wanted);
    CHECK(readBack("a.bin", little, {"raw=3x2:i16le"}) == wanted);
    CHECK(readBack("a.hgt", words, {"raw=3X2:I16BE"}) == wanted);
    CHECK(readBack("100%s ## 山.r32", bytesOf(wanted), {"raw=3x2:f32le"}) == wanted);
}

TEST_CASE("a 16-bit PGM is big-endian, may have comments, and is scaled by its maximum") {
    const std::string header = "P5\n# Scale 0.003\n2 # wide\n1\n";
    CHECK(readBack("a.pgm", header + "65535\n" + bigEndian({40366, 256}, 2), {"range=0,65535"}) == Floats{40366, 256});
    CHECK(readBack("a.pgm", header + "1000\n" + bigEndian({1000, 250}, 2), {"range=0,8"}) == Floats{8, 2});
    CHECK(readBack("a.pgm", "P5\r\n2 1\r\n255\r\n\x07\x09", {"range=0,255"}) == Floats{7, 9});
    checkRefused("a.pgm", header + "65535\n" + bigEndian({1, 2, 3}, 1), "cut off");
    checkRefused("a.pgm", "P2 2 2 9 1 2 3       ", "cut off");
    checkRefused("a.pgm", header + "1000\n" + bigEndian({1001, 0}, 2), "more than its maximum");
}

TEST_CASE("heights packed into colours are unpacked, and not blended") {
    const std::string terrarium = pngOf(2, 1, 8, 2, bigEndian({130, 203, 43, 137, 184, 244}, 1));
    CHECK(readBack("a.png", terrarium, {"encoding=terrarium"}) == Floats{715.16796875f, 2488.953125f});
    CHECK(readBack("a.png", terrarium) == Floats{715.16796875f, 2488.953125f});
    const std::string mapbox = pngOf(2, 1, 8, 6, bigEndian({1, 134, 60, 255, 2, 66, 132, 255}, 1));
    CHECK(readBack("a.png", mapbox, {"encoding=terrain-rgb"}) == Floats{-10, 4810});
    CHECK(readBack("a.png", mapbox) == Floats{-10, 4810});

    const std::string sepia = pngOf(3, 1, 8, 2, bigEndian({120, 100, 80, 121, 101, 81, 122, 102, 82}, 1));
    CHECK(greatestGap(readBack("a.png", sepia, {"range=0,255"}), {103.7f, 104.7f, 105.7f}) < 1e-4f);
    checkRefused("a.png", pngOf(1, 1, 8, 0, "a"), "8-bit colour", {"encoding=terrarium"});
}

TEST_CASE("transparency, gamma, palettes and few bits change no height") {
    const std::string extras = pngChunk("gAMA", bigEndian({25000}, 4)) + pngChunk("tRNS", bigEndian({65535}, 2));
    CHECK(readBack("a.png", pngOf(3, 1, 16, 0, bigEndian({7, 65535, 300}, 2), extras), {"range=0,65535"}) ==
          Floats{7, 65535, 300});
    CHECK(readBack("a.png", pngOf(2, 1, 16, 4, bigEndian({7, 0, 300, 9}, 2)), {"range=0,65535"}) == Floats{7, 300});
    CHECK(readBack("a.png", pngOf(1, 1, 16, 2, bigEndian({777, 777, 777}, 2)), {"range=0,65535"}) == Floats{777});
    CHECK(readBack("a.png", pngOf(4, 1, 2, 0, "\x1b"), {"range=0,3"}) == Floats{0, 1, 2, 3});
    const std::string greys = pngChunk("PLTE", bigEndian({200, 200, 200, 5, 5, 5}, 1));
    CHECK(readBack("a.png", pngOf(2, 1, 1, 3, "\x80", greys), {"range=0,255"}) == Floats{5, 200});
}

TEST_CASE("an SRTM tile keeps its negative heights, has its voids filled, and narrows with latitude") {
    const auto plane = [](int i, int j) { return i - j / 2 - 18LL; };
    const Scratch folder;
    folder.write("s61w033.HGT", bigEndian(gridOf(1201, 1201,
                                                 [&](int i, int j) {
                                                     const bool hole = std::abs(i - 900) < 20 && std::abs(j - 300) < 10;
                                                     return hole || i + j == 1 ? -32768 : plane(i, j);
                                                 }),
                                          2));
    const auto map = opened(folder, "s61w033.HGT");
    const std::vector<long long> whole = gridOf(1201, 1201, plane);
    CHECK(greatestGap(map->field->grid().values, {whole.begin(), whole.end()}) < 1.5f);
    CHECK(map->field->range().low == -618);
    CHECK_THAT(map->notes.at(0), mentions("743 voids"));
    CHECK(map->field->cell().south == Approx(92.66).margin(0.01));
    CHECK(map->field->cell().east / map->field->cell().south == Approx(0.49242356));
    checkRefused("N44E033.hgt", std::string(20000, 'a'), "cut off");
    checkRefused("a.raw", bigEndian({-32768}, 2), "every sample is a void", {"raw=1x1:i16be"});
}

TEST_CASE("a RAW file is guessed only where there is no doubt") {
    const auto wave = [](int i, int j) { return std::lround(30000 + 9000 * std::sin(i * 0.1) + 37.0 * j); };
    const auto words = [&](int columns, int rows, long shift) {
        return bytesOf(
            gridOf(columns, rows, [&](int i, int j) { return static_cast<std::uint16_t>(wave(i, j) + shift); }));
    };
    CHECK(readBack("a.raw", words(33, 33, 0), {"range=0,65535"}).at(34) == static_cast<float>(wave(1, 1)));
    CHECK(readBack("a.raw", "123456789", {"range=0,255"}).at(8) == '9');
    checkRefused("a.raw", std::string(64, 'a'), "4x4:f32le or 8x8:u8; give --heightmap-raw");
    checkRefused("a.r16", words(33, 20, 0), "--heightmap-raw");
    checkRefused("a.r16", words(64, 16, 0), "64x16:u16le");
    checkRefused("a.raw", bigEndian(gridOf(33, 33, [&](int i, int j) -> long long { return wave(i, j); }), 2), "u16be");
    checkRefused("a.raw", words(64, 64, -30000), "i16le");
    checkRefused("a.raw", "12345", "takes 6 bytes, but the file has 5", {"raw=3x2:u8"});
}

TEST_CASE("GDAL's TIFFs keep their metres and their cell") {
    const Scratch folder;
    const auto plane = [](int i, int j) { return static_cast<float>(3 * i + 2 * j - 20); };
    std::string text = "ncols 37\nnrows 21\nxllcorner 0\nyllcorner 0\ncellsize 25\nNODATA_value -9999\n";
    for (const float height : gridOf(37, 21, plane))
        text += std::to_string(text.ends_with(" 43 ") ? -9999 : static_cast<int>(height)) + " ";
    folder.write("in.asc", text);
    const auto translated = [&](const std::string& flags) {
        said(folder, "gdal_translate -q " + flags + " in.asc out.tif");
        return opened(folder, "out.tif");
    };
    const Floats wanted = gridOf(37, 21, plane);
    for (const std::string flags :
         {"-ot Int16 -co COMPRESS=LZW -co PREDICTOR=2 -co ENDIANNESS=BIG -co BLOCKYSIZE=4",
          "-ot Float32 -co TILED=YES -co BLOCKXSIZE=16 -co BLOCKYSIZE=16 -co COMPRESS=DEFLATE",
          "-ot Float64 -co BIGTIFF=YES -a_srs EPSG:32632"}) {
        INFO(flags);
        const auto map = translated(flags);
        CHECK(greatestGap(heightsOf(map), wanted) < 2);
        CHECK_THAT(map->notes.at(0), mentions("voids"));
        CHECK(map->field->cell().east == 25);
    }
    const auto degrees = translated("-a_srs EPSG:4326 -a_ullr 7 60.0105 7.037 59.9895");
    CHECK(degrees->field->cell().south == Approx(111.195));
    CHECK(degrees->field->cell().east == Approx(111.195 / 2));
    CHECK(translated("-a_srs EPSG:3857 -a_ullr 0 8400787.89 3700 8398687.89")->field->cell().east == Approx(50));
    CHECK(translated("-a_srs EPSG:2227")->field->cell().east == Approx(7.62));
    CHECK(heightsOf(translated("-a_scale 0.5 -a_offset 100")).front() == 90);
    CHECK(heightsOf(translated("-a_ullr 0 0 925 525")).front() == plane(0, 20));

    const std::string whole = folder.read("out.tif");
    checkRefused("a.tif", whole.substr(0, whole.size() - 100), "cut off");
    checkRefused("a.tif", whole.substr(0, 20), "cut off");
    CHECK_THAT(translated("-b 1 -b 1 -b 1")->notes.at(0), mentions("the first of its 3 bands"));
    said(folder, "gdal_create -q -outsize 16386 16 -co SPARSE_OK=YES wide.tif");
    CHECK_THROWS_WITH(opened(folder, "wide.tif"), mentions("the limit is 16385"));
}

TEST_CASE("a JPEG is read, unless it is cut off or damaged") {
    const Scratch folder;
    const std::vector<long long> ramp = gridOf(40, 24, [](int i, int j) { return 20LL + i * 4LL + j; });
    folder.write("in.png", pngOf(40, 24, 8, 0, bigEndian(ramp, 1)));
    const std::string progressive = GENERATE("OFF", "ON");
    said(folder, "gdal_translate -q -co QUALITY=98 -co PROGRESSIVE=" + progressive + " in.png out.jpg");
    CHECK(greatestGap(heightsOf(opened(folder, "out.jpg", {"range=0,255"})), {ramp.begin(), ramp.end()}) <= 2);
    const std::string whole = folder.read("out.jpg");
    checkRefused("a.jpg", whole.substr(0, whole.size() - 30), "cut off");
    checkRefused("a.jpg", std::string{whole}.replace(whole.find("\xff\xc4") + 5, 16, 16, 'x'), "Huffman");
    const std::size_t frame = whole.find(progressive == "ON" ? "\xff\xc2" : "\xff\xc0");
    const auto withByte = [&](std::size_t at, char byte) { return std::string{whole}.replace(at, 1, 1, byte); };
    checkRefused("a.jpg", withByte(whole.rfind("\xff\xda") + 6, '\x03'), "a Huffman table is missing");
    checkRefused("a.jpg", withByte(whole.find("\xff\xda") + 6, '\x30'), "a Huffman table is missing");
    checkRefused("a.jpg", withByte(frame + 12, '\x03'), "a quantization table is missing");
}

TEST_CASE("a file that is too large, cut off, damaged or unknown is refused with the cause") {
    const std::string png = pngOf(4, 4, 8, 0, "0123456789abcdef");
    checkRefused("a.png", pngOf(16386, 1, 8, 0, "a"), "the limit is 16385");
    checkRefused("a.png", pngOf(1, 8194, 8, 2, "abc"), "8193 a side for a colour picture");
    checkRefused("a.png", pngOf(16385, 16385, 16, 0, "a"), "cut off");
    checkRefused("a.pgm", "P5 99999999999 1 255\n", "too large");
    checkRefused("a.pgm", "P5 16385 16385 65535\n", "cut off");
    for (std::size_t length = 1; length < png.size(); length += 3)
        checkRefused("a.png", png.substr(0, length), "cut off");
    checkRefused("a.png", std::string{png}.replace(46, 1, "?"), "checksum");
    checkRefused("a.png", "", "empty");
    checkRefused("a.png", "<html>Not found</html>", "not supported");
    checkRefused("N44E033.hgt.zip", "PK\3\4 and more", "cut off");
    CHECK_THROWS_WITH(opened(Scratch{}, "none.png"), mentions("cannot read"));
    CHECK_THROWS_WITH(opened(Scratch{}, "."), mentions("holds no elevation file"));
    CHECK_THROWS_WITH(importer::rangeFrom("--range", "5,5"), mentions("less than"));
    CHECK_THROWS_WITH(importer::rangeFrom("--range", "1,5,2,5"), mentions("MIN,MAX"));
}

TEST_CASE("between samples the land is smooth, and a cliff does not ring") {
    const Scratch folder;
    const Terrain rolling = world::terrainOf(worldOf(hills(folder, 33, "50")));
    for (int i = -15; i <= 15; ++i) {
        const auto at = [&](double metres) { return rolling.heightAt(50 * i + metres, 17); };
        // With straight lines between samples, the slope would jump by up to 0.3 here.
        CHECK(std::abs(at(0.5) - 2 * at(0) + at(-0.5)) / 0.5f < 0.04f);
    }
    folder.write("cliff.raw", bytesOf(Floats{10, 10, 10, 90, 91, 92}));
    Floats heights(501);
    world::terrainOf(worldOf(opened(folder, "cliff.raw", {"raw=6x1:f32le", "cell=10"})))
        .sampleHeights({-25, 0, 0.1, 501, 1}, heights);
    CHECK(heights.front() == 10);
    CHECK(heights.back() == 92);
    CHECK(std::ranges::adjacent_find(heights, [](float a, float b) { return b < a - 1e-4f; }) == heights.end());
}

TEST_CASE("an 8-bit slope shows no terraces, and stays within its rounding") {
    const Scratch folder;
    const auto cone = [](double i, double j) { return 100 + std::hypot(i + 40, j - 64) / 12; };
    folder.write(
        "a.png",
        pngOf(129, 129, 8, 0, bigEndian(gridOf(129, 129, [&](int i, int j) { return std::llround(cone(i, j)); }), 1)));
    const auto map = opened(folder, "a.png", {"range=0,1020", "cell=4"});
    const auto slopesWith = [&](double detail) {
        Floats heights(91);
        world::terrainOf(worldOf(map, detail)).sampleHeights({-180, 80, 4, 91, 1}, heights);
        std::set<float> slopes;
        for (std::size_t k = 1; k < heights.size(); ++k) {
            slopes.insert((heights[k] - heights[k - 1]) / 4);
            CHECK(double{heights[k]} == Approx(4 * cone(static_cast<double>(k) + 19, 84)).margin(2.01));
        }
        return std::pair{*slopes.begin(), *slopes.rbegin()};
    };
    CHECK(slopesWith(0) == std::pair{0.0f, 1.0f});
    const auto [gentlest, steepest] = slopesWith(1);
    CHECK(gentlest > 0.04f);
    CHECK(steepest < 0.13f);
}

TEST_CASE("beyond its edge the land falls gently to the sea, which is the only water") {
    const Scratch folder;
    const Terrain terrain = world::terrainOf(worldOf(hills(folder, 33, "200"), 1));
    float before = terrain.heightAt(3200, 700);
    for (int metres = 0; metres < 7000; metres += 5) {
        const float height = terrain.heightAt(3200.001 + metres, 700);
        REQUIRE(std::abs(height - before) < (metres == 0 ? 0.01f : 5 * 0.45f));
        before = height;
    }
    CHECK(before < -10);
    CHECK(terrain.waterAt(1e9, -1e9).depth > 10);
    Floats depths(101UL * 101);
    terrain.sampleWaterDepths({-3200, -3200, 64, 101, 101}, depths);
    CHECK(std::ranges::max(depths) == 0);
}

TEST_CASE("detail is slight, has the same bits in any block, and is left out from afar") {
    const Scratch folder;
    const auto map = hills(folder, 65, "90");
    const Terrain fine = world::terrainOf(worldOf(map, 1));
    const Grid grid{-3000, -3000, 61, 100, 100};
    const auto heightsFrom = [&](const Terrain& terrain, double spacing) {
        terrain::Raster raster;
        raster.sample(*terrain::landOf(terrain).ground, grid, spacing, {terrain::Channel::height});
        return Floats{raster.row(terrain::Channel::height, 0), raster.row(terrain::Channel::height, grid.rows)};
    };
    const Terrain plain = world::terrainOf(worldOf(map));
    const float added = greatestGap(heightsFrom(fine, 0), heightsFrom(plain, 0));
    CHECK(added > 1);
    CHECK(added < 35);
    CHECK(heightsFrom(fine, 0)[4321] == fine.heightAt(-3000 + 21 * 61, -3000 + 43 * 61));
    CHECK(greatestGap(heightsFrom(fine, 128), heightsFrom(plain, 128)) == 0);

    folder.write("checks.r32",
                 bytesOf(gridOf(129, 129, [](int i, int j) { return (i + j) % 2 == 0 ? 100.0f : 200.0f; })));
    const Terrain checks = world::terrainOf(worldOf(opened(folder, "checks.r32", {"cell=60"})));
    CHECK(greatestGap(heightsFrom(checks, 128), Floats(grid.count(), 150)) == 0);
}

TEST_CASE("a sea that is stored as 0 is wet, and the start is on the file's land") {
    const Scratch folder;
    const int cell = GENERATE(3, 90, 6000);
    folder.write(
        "isle.r32", bytesOf(gridOf(65, 65, [&](int i, int j) {
            return static_cast<float>(std::max(0.0, 8 - std::hypot(i - 54, j - 9)) * std::min(0.1 * cell, 200.0));
        })));
    const Terrain terrain = world::terrainOf(worldOf(opened(folder, "isle.r32", {"cell=" + std::to_string(cell)}), 1));
    CHECK(terrain.waterAt(0, 0).depth > 1);
    const game::Start start = game::findStart(terrain);
    CHECK(std::hypot(start.x / cell - 22, start.z / cell + 23) < 8);
    CHECK(terrain.waterAt(start.x, start.z).depth == 0);
}
