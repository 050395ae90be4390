// Ordinary downloads, each with a trait that is easy to misread.
#include <ImfRgbaFile.h>

#include "import/surveys.hpp"

using namespace ridgeline;
using namespace ridgeline::test;

namespace {

/// `colourOf` gives red, green and blue as one number. Pixels of which `hidden` is true are transparent black.
std::string packedPng(const std::function<long long(int, int)>& colourOf,
                      const std::function<bool(int, int)>& hidden = {}) {
    std::vector<long long> pixels;
    for (int k = 0; k < surveyColumns * surveyRows; ++k)
        pixels.push_back(hidden && hidden(k % surveyColumns, k / surveyColumns)
                             ? 0
                             : colourOf(k % surveyColumns, k / surveyColumns) * 256 + 255);
    return pngOf(surveyColumns, surveyRows, 8, 6, bigEndian(pixels, 4));
}

long long terrainRgbAt(int i, int j) { return std::llround((usualHill(i, j) + 10'000) * 10); }

}  // namespace

TEST_CASE("feet are feet, whether the system names them for heights or only for the map") {
    const Scratch folder;
    const auto [system, assumed] =
        GENERATE(std::pair{"EPSG:6529+6360", false}, std::pair{"EPSG:6529", true}, std::pair{"EPSG:2222", true});
    const auto map =
        survey(folder, [](int i, int j) { return 7000 + 100 * hillAt(i, j); }, std::string{"-a_srs "} + system);
    checkHill(map, 2133.6, 2164.08);
    CHECK(map->field->cell().east == Approx(3.048));
    CHECK((notesOf(map).find("taken to be in feet") != std::string::npos) == assumed);
}

TEST_CASE("metres of height stay metres on a map in feet, and feet stay feet on a map in metres") {
    const Scratch folder;
    checkHill(survey(folder, usualHill, "-a_srs EPSG:6529+5703"));
    checkHill(survey(folder, usualHill, "-a_srs EPSG:26913+6360"), 152.4, 182.88);
}

TEST_CASE("a cell is metres on the ground, in any projection and on any planet") {
    const Scratch folder;
    const auto cellWith = [&](const std::string& system, const std::string& corners) {
        const auto cell = survey(folder, usualHill, "-a_srs '" + system + "' -a_ullr " + corners)->field->cell();
        return glm::dvec2{cell.east, cell.south};
    };
    const auto near = [](glm::dvec2 cell, glm::dvec2 wanted) { return glm::length(cell / wanted - 1.0) < 0.006; };
    CHECK(near(cellWith("ESRI:102100", "0 8399988 660 8399488"), {10, 10}));
    CHECK(near(cellWith("+proj=merc +R=6378137", "0 8399988 660 8399488"), {10, 10}));
    CHECK(near(cellWith("EPSG:3395", "0 8362948 660 8362448"), {10, 10}));
    CHECK(near(cellWith("+proj=longlat +R=1737400", "0 0.0125 0.033 -0.0125"), {30.32, 30.32}));
    CHECK(near(cellWith("+proj=eqc +R=3396190", "0 3556731 660 3556231"), {10, 20}));
    CHECK(cellWith("EPSG:32632", "700000 5000250 700330 5000000") == glm::dvec2{10, 10});
}

TEST_CASE("a large void at the edge is sea beside low land, and a void beside high land") {
    const Scratch folder;
    const double lift = GENERATE(0, 900);
    const auto map = survey(
        folder, [&](int i, int j) { return i < 16 ? -9999 : lift + 200 * hillAt(i, j) - 60; },
        "-a_nodata -9999 -a_srs EPSG:32632");
    const Terrain terrain = world::terrainOf(worldOf(map, GENERATE(0, 1)));
    CHECK((terrain.waterAt(-100, 0).depth > 1) == (lift == 0));
    CHECK(terrain.waterAt(80, 0).depth == 0);
    CHECK_THAT(notesOf(map), mentions(lift == 0 ? "taken for sea" : "400 voids"));
}

TEST_CASE("land below 0 has a note whose sea level is accepted, and dries it") {
    const Scratch folder;
    const auto [low, high] = GENERATE(std::pair{-2600.0, -2500.0}, std::pair{-6.0, -1.0}, std::pair{-8200.0, -430.0});
    const auto map = survey(
        folder, [low = low, high = high](int i, int j) { return low + (high - low) * hillAt(i, j); },
        "-a_srs EPSG:28992");
    const std::string notes = notesOf(map);
    world::World world = worldOf(map, 1);
    world.recipe.set("sea_level", std::stod(notes.substr(notes.rfind('=') + 1)));
    CHECK(world::terrainOf(world).waterAt(-160, 120).depth == 0);
}

TEST_CASE("a customary number that nothing declares is a void, unless the land comes near it") {
    const Scratch folder;
    const auto [number, type] =
        GENERATE(std::pair{-32767, "Int16"}, std::pair{-9999, "Float32"}, std::pair{-9999, "Int32"},
                 std::pair{-99999, "Float64"}, std::pair{65535, "UInt16"}, std::pair{-999, "Int16"});
    const auto map = survey(
        folder, [number = number](int i, int j) { return inCorner(i, j) ? number : usualHill(i, j); },
        std::string{"-a_srs EPSG:32632 -ot "} + type);
    checkHill(map, 500, 600, 0.51);
    CHECK_THAT(notesOf(map), mentions(std::to_string(number) + " was taken to mean no data"));
    CHECK(survey(folder, [](int i, int) { return -9999 + 5 * i; }, "")->field->range().low == -9999);
}

TEST_CASE("a web tile's transparent and impossible pixels are voids, and do not change how it is read") {
    const Scratch folder;
    folder.write("a.png", packedPng(terrainRgbAt, inCorner));
    checkHill(opened(folder, "a.png"));
    const auto terrariumAt = [](int i, int j) {
        return i + j == 0 ? 0xfefefe : std::llround((usualHill(i, j) + 32768) * 256);
    };
    folder.write("b.png", packedPng(terrariumAt));
    checkHill(opened(folder, "b.png"));
    CHECK_THAT(notesOf(opened(folder, "b.png")), mentions("terrarium") && mentions("1 void"));
    folder.write("c.png", packedPng([](int i, int j) {
                     return inCorner(i, j) ? 1 << 23 : (std::llround(-500 + 80'000 * hillAt(i, j)) & 0xffffff);
                 }));
    checkHill(opened(folder, "c.png", {"encoding=gsi"}), -5, 795);
}

TEST_CASE("numbers that were stretched to 16 bits have a note that names the flag") {
    const Scratch folder;
    CHECK_THAT(notesOf(survey(folder, usualHill, "-ot UInt16 -scale 500 600 0 65535")), mentions("--heightmap-range"));
    checkHill(opened(folder, "out.tif", {"range=500,600"}));
    CHECK(survey(folder, usualHill, "-ot UInt16")->notes.empty());
}

TEST_CASE("several bands are a mask, packed heights or greys") {
    const Scratch folder;
    writeAsciiGrid(
        folder, "holed.asc", [](int i, int j) { return inCorner(i, j) ? -1 : usualHill(i, j); }, "NODATA_value -1\n");
    said(folder, "gdalwarp -q -dstalpha -dstnodata None holed.asc alpha.tif");
    said(folder,
         "gdal_translate -q -mask mask,1 -a_nodata none --config GDAL_TIFF_INTERNAL_MASK YES holed.asc mask.tif");
    for (const char* name : {"alpha.tif", "mask.tif"}) checkHill(opened(folder, name));
    folder.write("a.png", packedPng(terrainRgbAt, inCorner));
    said(folder,
         "gdal_translate -q -a_srs EPSG:32632 -a_ullr 0 250 330 0 a.png rgb.tif && gdal_translate -q -co LOSSLESS=YES "
         "a.png rgb.webp");
    for (const char* name : {"rgb.tif", "rgb.webp"}) checkHill(opened(folder, name));
    CHECK(opened(folder, "rgb.tif")->field->cell().east == 10);
    checkHill(survey(folder, usualHill, "-b 1 -b 1 -b 1 -ot UInt16 -scale 500 600 0 65535 -co PHOTOMETRIC=RGB"), 0,
              1000);
}

TEST_CASE("the formats of surveys are read, loose or packed") {
    const Scratch folder;
    const auto [flags, name] =
        GENERATE(std::pair{"-of AAIGrid", "a.asc"}, std::pair{"-of EHdr", "a.flt"}, std::pair{"-of XYZ", "a.xyz"},
                 std::pair{"-of VRT", "a.vrt"}, std::pair{"-of USGSDEM -a_srs EPSG:32632", "a.dem"},
                 std::pair{"-of HFA", "a.img"});
    const bool isUsgs = std::string_view{name} == "a.dem";
    if (isUsgs && said(folder, "gdal_translate --format USGSDEM").find("CreateCopy") == std::string::npos) {
        WARN("This GDAL cannot write a USGS DEM, so none was read");
        return;
    }
    const auto map = survey(folder, usualHill, flags, name);
    // GDAL writes a USGS DEM in whole metres, on a lattice of its own.
    if (!isUsgs) checkHill(map);
    said(folder, std::string{"gdal_translate -q "} + name + " same.tif");
    CHECK(heightsOf(opened(folder, "same.tif")) == heightsOf(map));
    CHECK(map->field->cell().south == Approx(10));
    said(folder, std::string{"cmake -E tar cf b.zip --format=zip a.* "} +
                     (std::string_view{name} == "a.vrt" ? "&& gzip -c in.asc > b.zip" : ""));
    CHECK(opened(folder, "b.zip")->digest == map->digest);
}

TEST_CASE("an EXR from 0 to 1 is black to white, and any other is metres") {
    const Scratch folder;
    const float most = GENERATE(1.0f, 1000.0f);
    std::vector<Imf::Rgba> pixels;
    pixels.reserve(std::size_t{surveyColumns} * surveyRows);
    for (int k = 0; k < surveyColumns * surveyRows; ++k)
        pixels.emplace_back(most * static_cast<float>(hillAt(k % surveyColumns, k / surveyColumns)), 0.0f, 0.0f);
    {
        Imf::RgbaOutputFile file{(folder.path() / "a.exr").c_str(), surveyColumns, surveyRows};
        file.setFrameBuffer(pixels.data(), 1, surveyColumns);
        file.writePixels(surveyRows);
    }
    checkHill(opened(folder, "a.exr"), 0, 1000, 0.3);
    folder.write("b.exr", folder.read("a.exr").substr(0, 500));
    CHECK_THROWS_WITH(opened(folder, "b.exr"), mentions("cut off"));
}

TEST_CASE("a far northern SRTM tile has half the columns, and may be packed") {
    const Scratch folder;
    std::string north;
    for (int k = 0; k < 1801 * 1800; ++k) north += {'\0', '\310'};
    folder.write("N55E010.hgt", north + std::string(std::size_t{2} * 1801 * 1801, '\1'));
    said(folder, "gzip -1 N55E010.hgt");
    const auto map = opened(folder, "N55E010.hgt.gz");
    CHECK(map->field->at(0, -1000, 0, 0).height == 200);
    CHECK(map->field->at(0, 1000, 0, 0).height == 257);
    CHECK(map->field->cell().east == Approx(2 * 30.888 * std::cos(glm::radians(55.5))).epsilon(1e-4));
    folder.write("cut.hgt.gz", folder.read("N55E010.hgt.gz").substr(0, 9000));
    CHECK_THROWS_WITH(opened(folder, "cut.hgt.gz"), mentions("cut off"));
}

TEST_CASE("what is cut off, too large or unpacks to too much is refused") {
    const Scratch folder;
    for (const auto& [flags, name] : {std::pair{"-of AAIGrid", "a.asc"}, {"-of EHdr", "a.flt"}, {"", "a.tif"}}) {
        std::ignore = survey(folder, usualHill, flags, name);
        folder.write(name, folder.read(name).substr(0, 600));
        CHECK_THROWS_WITH(opened(folder, name), mentions("cut off"));
    }
    said(folder, "gdal_create -q -outsize 90000 90000 -a_ullr 0 9 9 0 -co SPARSE_OK=YES -co TILED=YES wide.tif");
    CHECK_THROWS_WITH(opened(folder, "wide.tif"), mentions("too large"));
    said(folder, "truncate -s 270M b.asc && gzip -1k b.asc && cmake -E tar cf b.zip --format=zip b.asc");
    for (const char* name : {"b.asc.gz", "b.zip"})
        CHECK_THROWS_WITH(opened(folder, name), mentions("unpacks to more than 256 MB"));
}
