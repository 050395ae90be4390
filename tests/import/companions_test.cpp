// Elevation as it is handed out: with files beside it, among other files, inside archives, and as points in any order.
#include <fmt/format.h>

#include <random>

#include "import/surveys.hpp"
#include "world/world_opening.hpp"

using namespace ridgeline;
using namespace ridgeline::test;

namespace {

constexpr const char* inUtm = "-a_srs EPSG:32632";

/// West and east halves of the hill, in `tiles`. Returns the digest of the whole.
std::uint64_t writeHalves(const Scratch& folder, const std::string& flags = inUtm) {
    const std::uint64_t digest = survey(folder, usualHill, flags)->digest;
    said(folder,
         "mkdir tiles && gdal_translate -q -srcwin 0 0 17 25 out.tif tiles/west.tif && gdal_translate -q -srcwin 16 0 "
         "17 25 out.tif tiles/east.tif");
    return digest;
}

bool samePlace(const importer::Heightmap& a, const importer::Heightmap& b, glm::dvec2 place, double margin = 0.01) {
    return glm::distance(b.globe->placeAt(a.globe->latLonAt(place).value()).value(), place) < margin;
}

}  // namespace

TEST_CASE("a picture takes its cell and its place from the files beside it") {
    const Scratch folder;
    const auto tiff = survey(folder, usualHill, inUtm);
    const std::string scaled = "gdal_translate -q -ot UInt16 -scale 500 600 0 65535 out.tif ";
    const std::string withWorldFile =
        "-co WORLDFILE=YES a.png && rm a.png.aux.xml && gdalsrsinfo -o wkt_esri EPSG:32632 > a.prj";
    const auto [command, name] = GENERATE_COPY(
        std::pair<std::string, std::string>{scaled + "a.png", "a.png"},
        std::pair{scaled + withWorldFile, std::string{"a.png"}},
        std::pair{scaled + withWorldFile + " && tr . , < a.wld > a.PGW && rm a.wld", std::string{"a.png"}},
        std::pair{scaled + withWorldFile + " && mv a.wld a.pgw && zip -q a.zip a.p*", std::string{"a.zip"}},
        std::pair{scaled + withWorldFile + " && gdal_translate -q -of PNM a.png b.pgm && mv b.pgm a.pgm",
                  std::string{"a.pgm"}});
    CAPTURE(command);
    said(folder, command);
    const auto picture = opened(folder, name, {"range=500,600"});
    checkHill(picture);
    CHECK(picture->field->cell().east == 10);
    CHECK(picture->field->at(80, -60, 0, 0).height == 600);
    CHECK(samePlace(*tiff, *picture, {80, -60}));
}

TEST_CASE("a georeferenced picture that holds metres, or has a scale beside it, is read as metres") {
    const Scratch folder;
    checkHill(survey(folder, usualHill, "-ot UInt16", "a.png"), 500, 600, 0.51);
    checkHill(survey(folder, usualHill, "-ot UInt16 -scale 500 600 0 50000 -a_scale 0.002 -a_offset 500", "b.png"));
}

TEST_CASE("--heightmap-crs places a file that names no system, and only such a file") {
    const Scratch folder;
    const auto named = survey(folder, usualHill, inUtm);
    CHECK_FALSE(opened(folder, "in.asc")->globe);
    for (const char* code : {"crs=EPSG:32632", "crs=epsg: 32632", "crs=32632"})
        CHECK(samePlace(*named, *opened(folder, "in.asc", {code}), {50, 50}));
    CHECK_THAT(notesOf(opened(folder, "out.tif", {"crs=EPSG:27700"})), mentions("system of its own"));
    CHECK_THROWS_WITH(opened(folder, "in.asc", {"crs=EPSG:1"}), mentions("EPSG:1"));
    CHECK_THROWS_WITH(opened(folder, "in.asc", {"crs=/etc/hosts"}), mentions("not a code"));
    folder.write("a.pgm", "P5 2 2 255\nabcd");
    CHECK_THROWS_WITH(opened(folder, "a.pgm", {"crs=27700"}), mentions("world file"));
    const world::World stored = worldOf(opened(folder, "in.asc", {"crs=32632"}));
    CHECK(world::openWorld(world::worldText({stored})).world.heightmap->globe);
}

TEST_CASE("tiles are found in folders and archives within others, to a limit") {
    const Scratch folder;
    const std::uint64_t whole = writeHalves(folder);
    said(folder,
         "mkdir -p deep/data/ny && zip -qj deep/data/ny/a.zip tiles/west.tif && tar czf deep/data/b.tar.gz -C tiles "
         "east.tif && "
         "ln -s .. deep/data/loop && cd deep && zip -qrDy ../nested.zip data && cd .. && zip -q three.zip nested.zip "
         "&& zip -q five.zip three.zip");
    for (const char* name : {"deep", "nested.zip", "three.zip"}) CHECK(opened(folder, name)->digest == whole);
    CHECK_THROWS_WITH(opened(folder, "five.zip"), mentions("only 4 deep"));
    said(folder, "zip -q -P word locked.zip out.tif");
    CHECK_THROWS_WITH(opened(folder, "locked.zip"), mentions("password"));
}

TEST_CASE("a world that was stored with the top of a folder does not gain the tiles below it") {
    const Scratch folder;
    const std::uint64_t whole = writeHalves(folder);
    said(folder, "mkdir tiles/more && mv tiles/east.tif tiles/more");
    const std::uint64_t west = opened(folder, "tiles/west.tif")->digest;
    CHECK(importer::loadHeightmap({.path = folder.path() / "tiles"}, west)->digest == west);
    CHECK(opened(folder, "tiles")->digest == whole);
}

TEST_CASE("in a folder, what is not elevation is passed over with a note") {
    const Scratch folder;
    const std::uint64_t whole = writeHalves(folder);
    const auto [command, name] = GENERATE(table<std::string, std::string>(
        {{"gdaldem hillshade -q out.tif tiles/a.tif", "a.tif"},
         {"gdaldem slope -q tiles/west.tif tiles/a.tif", "a.tif"},
         {"gdaldem aspect -q out.tif a.tif && gdalwarp -q -tr 4 4 a.tif tiles/a.tif", "a.tif"},
         {"gdaldem slope -q out.tif a.tif && gdalwarp -q -t_srs EPSG:4326 a.tif tiles/dem_slope.tif", "dem_slope.tif"},
         {"gdal_translate -q -ot Byte -scale -b 1 -b 1 -b 1 out.tif tiles/photo.tif", "photo.tif"},
         {"ridgeline export --heightmap=out.tif --layer=wetness --georeference --cell=4 --pixels=33 --out=tiles/a.tif",
          "a.tif"},
         {"echo Thanks > tiles/readme.txt", "readme.txt"},
         {"echo Thanks > terms.pdf && zip -q tiles/papers.zip terms.pdf", "terms.pdf"}}));
    CAPTURE(command);
    said(folder, command);
    const auto land = opened(folder, "tiles");
    CHECK(land->digest == whole);
    CHECK_THAT(notesOf(land), mentions("passed over") && mentions(name));
}

TEST_CASE("land that is only named like a slope map is kept, and a damaged tile is not passed over") {
    const Scratch folder;
    const std::uint64_t whole = writeHalves(folder);
    said(folder, "mv tiles/west.tif tiles/north_slope.tif");
    CHECK(opened(folder, "tiles")->digest == whole);
    folder.write("tiles/east.tif", folder.read("tiles/east.tif").substr(0, 600));
    CHECK_THROWS_WITH(opened(folder, "tiles"), mentions("east.tif") && mentions("cut off"));
}

TEST_CASE("XYZ is read in any order and any spelling, and its missing points are voids") {
    const Scratch folder;
    const auto [header, row, comma] = GENERATE(
        table<std::string, std::string, bool>({{"", "{0} {1} {2:.3f}\n", false},
                                               {"\xef\xbb\xbfMy survey\r\n\r\nX,Y,Z\r\n", "{0},{1},{2:.3f}\r\n", false},
                                               {"id;north;east;height\n", "7;{1};{0};{2:.3f}\n", true},
                                               {"", "\"{0}\",\"{1}\",\"{2:.3f}\"\n", true}}));
    std::vector<std::string> rows;
    for (int i = 0; i < surveyColumns; ++i) {
        for (int j = 0; j < surveyRows; ++j) {
            if (!inCorner(i, j))
                rows.push_back(fmt::format(fmt::runtime(row), 500005 + 10 * i, 5000245 - 10 * j, usualHill(i, j)));
        }
    }
    if (GENERATE(false, true)) std::ranges::shuffle(rows, std::mt19937{5});
    std::string text = header;
    for (const std::string& each : rows) text += each;
    if (comma) std::ranges::replace(text, '.', ',');
    folder.write("a.xyz", text);
    const auto land = opened(folder, "a.xyz");
    checkHill(land);
    CHECK(land->field->cell().east == 10);
    CHECK_THAT(notesOf(land), mentions("16 voids"));
}

TEST_CASE("XYZ that is no grid, or has a bad row, is refused with the cause") {
    const Scratch folder;
    folder.write("a.xyz", "0 0 1\n10.37 0.02 2\n3.11 9.5 3\n7.07 4.41 4\n");
    CHECK_THROWS_WITH(opened(folder, "a.xyz"), mentions("gdal_grid"));
    folder.write("a.xyz", "0 0 1\n1 0 2\n0 1 high\n1 1 4\n");
    CHECK_THROWS_WITH(opened(folder, "a.xyz"), mentions("line 3"));
}

TEST_CASE("a sound file of another kind is named with the next step, and is never called damaged") {
    const Scratch folder;
    std::ignore = survey(folder, usualHill, inUtm);
    const auto [command, name, words] = GENERATE(table<std::string, std::string, std::string>(
        {{"printf 'CDF\\1\\0\\0\\0\\0\\0\\0' > a.nc", "a.nc",
          "netCDF file, which is not supported; convert it with: gdal_translate"},
         {"printf 'SQLite format 3\\0\\0\\0' > a.mbtiles", "a.mbtiles", "MBTiles"},
         {"printf 'LASF\\0\\0\\0\\0\\0\\0' > a.laz", "a.laz", "point cloud"},
         {"echo '<!DOCTYPE html><title>Log in</title>' > N45E006.hgt", "N45E006.hgt", "web page"},
         {"echo '<gpx version=\"1.1\"></gpx>' > a.gpx", "a.gpx", "--track"},
         {"gdal_translate -q -of EHdr out.tif a.bil && rm a.hdr", "a.bil", ".hdr"},
         {"mkdir d && printf 'CDF\\1\\0\\0\\0\\0\\0\\0' > d/a.nc", "d", "netCDF"}}));
    said(folder, command);
    CHECK_THROWS_WITH(opened(folder, name), mentions(words) && !mentions("damaged"));
}

TEST_CASE("once a world has been written, it keeps its place on the globe when tiles are added") {
    const Scratch folder;
    const std::string system = GENERATE(as<std::string>{}, inUtm, "-a_srs EPSG:4326 -a_ullr 7 61 8.65 60");
    std::ignore = survey(folder, usualHill, system);
    said(folder, "mkdir tiles && gdal_translate -q -srcwin 0 12 17 13 out.tif tiles/first.tif");
    const auto before = opened(folder, "tiles");
    world::saveWorld(folder.path() / "w.toml", {worldOf(before)});
    said(folder,
         GENERATE(as<std::string>{}, "cp out.tif tiles/all.tif",
                  "gdalwarp -q -t_srs EPSG:32633 -ts 70 60 -r bilinear -dstnodata -9999 out.tif tiles/finer.tif"));

    const world::WorldSnapshot grown = world::openWorld((folder.path() / "w.toml").string());
    const importer::Heightmap& after = *grown.world.heightmap;
    const Box box = before->field->extent();
    CHECK(after.field->extent().east > 2 * box.east);
    for (const glm::dvec2 place : {glm::dvec2{0, 0}, {box.east, box.north}, {box.west / 2, box.south / 2}}) {
        CHECK(samePlace(*before, after, place, 0.05));
        CHECK(world::terrainOf(grown.world).heightAt(place.x, place.y) ==
              Approx(before->field->at(place.x, place.y, 0, 0).height).margin(2));
    }
    const world::World again = world::openWorld(world::worldText(grown)).world;
    CHECK(again.heightmap->field->extent().east == after.field->extent().east);
    CHECK(again.heightmap->digest == after.digest);
}

TEST_CASE("a trace of strata or glaciers leaves a heightmap's ground where it is") {
    const Scratch folder;
    const auto rugged = [](int i, int j) { return 2000 + 500 * std::sin(i * 0.9) * std::cos(j * 0.7); };
    world::World world = worldOf(survey(folder, rugged, "-a_ullr 0 2250 2970 0"));
    const Terrain plain = world::terrainOf(world);
    world.recipe.set(GENERATE("strata", "glaciers"), 0.001);
    const Terrain changed = world::terrainOf(world);
    for (int step = -10; step <= 10; ++step)
        CHECK(changed.heightAt(31 * step, 17 * step) == Approx(plain.heightAt(31 * step, 17 * step)).margin(0.05));
}
