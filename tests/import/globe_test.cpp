// Tiles as one land, and its place on the globe.
#include "import/surveys.hpp"
#include "support/saves.hpp"
#include "terrain/places/place_index.hpp"
#include "world/world_code.hpp"
#include "world/world_opening.hpp"

using namespace ridgeline;
using namespace ridgeline::test;

namespace {

std::shared_ptr<const importer::Heightmap> joined(const Scratch& folder, const std::string& first,
                                                  const std::string& second) {
    return importer::loadHeightmap({.path = folder.path() / first, .extraPaths = {folder.path() / second}});
}

/// Waves, with a hole. It counts what is read.
class WavySource final : public terrain::GridSource {
public:
    [[nodiscard]] static float heightAt(int i, int j) {
        const int metres = i % 97 + j % 89 + i / 10;
        return static_cast<float>(metres);
    }
    [[nodiscard]] int columns() const override { return 9001; }
    [[nodiscard]] int rows() const override { return 601; }
    void read(int column, int row, terrain::HeightGrid& window) const override {
        for (int j = 0; j < window.rows; ++j) {
            for (int i = 0; i < window.columns; ++i) window.values[window.index(i, j)] = heightAt(column + i, row + j);
        }
        samplesRead += window.values.size();
    }

    mutable std::size_t samplesRead = 0;
};

constexpr const char* inDegrees = "-a_srs EPSG:4326 -a_ullr 7 46.025 7.033 46";

}  // namespace

TEST_CASE("tiles make one land, in any order, from a folder, and through a world file") {
    const Scratch folder;
    const auto whole = survey(folder, usualHill, "-a_srs EPSG:32632");
    said(folder,
         "mkdir tiles && gdal_translate -q -srcwin 0 0 17 25 out.tif tiles/west.tif && gdal_translate -q -srcwin 16 0 "
         "17 25 out.tif tiles/east.tif");
    folder.write("tiles/preview.png", pngOf(1, 1, 8, 0, "a"));
    const auto both = joined(folder, "tiles/west.tif", "tiles/east.tif");
    CHECK(both->digest == whole->digest);
    CHECK(joined(folder, "tiles/east.tif", "tiles/west.tif")->digest == whole->digest);
    CHECK(opened(folder, "tiles/")->digest == whole->digest);
    const world::WorldSnapshot stored{worldOf(both)};
    CHECK(world::snapshotOf(world::readWorld(world::worldText(stored), "text")).world.heightmap->digest ==
          whole->digest);
    CHECK(world::readCode(world::worldCode(stored)).heightmap.extraPaths ==
          std::vector<std::filesystem::path>{"east.tif"});
    CHECK_THROWS_WITH(joined(folder, "tiles/west.tif", "tiles/preview.png"),
                      mentions("preview.png: it does not say where it lies"));

    SECTION("one in another projection, with a coarser cell, is brought to the finer grid") {
        said(folder,
             "gdalwarp -q -t_srs EPSG:4326 -tr 0.00017 0.00012 -r bilinear -dstnodata -9999 out.tif degrees.tif");
        const auto mixed = joined(folder, "degrees.tif", "tiles/west.tif");
        CHECK(mixed->field->cell().east == 10);
        CHECK_THAT(notesOf(mixed), mentions("resampled to the grid of west.tif"));
        for (const glm::dvec2 place : {glm::dvec2{-100, 50}, {10, 0}, {120, 80}}) {
            const glm::dvec2 there = mixed->globe->placeAt(whole->globe->latLonAt(place).value()).value();
            CHECK(mixed->field->at(there.x, there.y, 0, 0).height ==
                  Approx(whole->field->at(place.x, place.y, 0, 0).height).margin(0.5));
        }
    }
}

TEST_CASE("land that is read in pieces has the heights of the whole, and reads little for one place") {
    const auto source = std::make_shared<const WavySource>();
    terrain::HeightGrid grid{source->columns(), source->rows()};
    source->read(0, 0, grid);
    const terrain::Heightfield whole{grid, {30, 30}, 0};
    const terrain::Heightfield paged{source, terrain::overviewOf(*source), {30, 30}};
    CHECK(paged.range().high == whole.range().high);
    source->samplesRead = 0;
    CHECK(paged.at(0, 0, 0, 0).height == WavySource::heightAt(4500, 300));
    CHECK(source->samplesRead < 100'000);
    for (int level = 0; level < 5; ++level) {
        // Across the edge of a page, at each level.
        for (int step = -9; step < 9; ++step) {
            const double x = 30 * (4096 - 4500 + 0.7 * step * (1 << level));
            const double z = 30 * (256 - 300 + 0.6 * step * (1 << level));
            CHECK(paged.at(x, z, level, 0).height == whole.at(x, z, level, 0).height);
        }
    }
}

TEST_CASE("opening land that is read in pieces reports its progress") {
    const Scratch folder;
    // Two small tiles, so far apart that the land is too wide to hold whole.
    survey(folder, usualHill, "-a_srs EPSG:32632 -a_ullr 400000 5100250 400330 5100000");
    said(folder, "gdal_translate -q -a_ullr 570000 5090250 570330 5090000 out.tif far.tif");
    std::vector<double> shares;
    std::ignore = world::openDropped(folder.path() / "out.tif", {}, {folder.path() / "far.tif"},
                                     [&](double done) { shares.push_back(done); });
    REQUIRE(shares.size() > 1);
    CHECK(std::ranges::is_sorted(shares));
    CHECK(shares.front() < 0.6);
    CHECK(shares.back() == 1);
}

TEST_CASE("positions agree with GDAL's, and so does a georeferenced export") {
    const Scratch folder;
    const std::string flags = GENERATE(
        as<std::string>{}, inDegrees, "-a_srs EPSG:32632", "-a_srs EPSG:32733 -mo AREA_OR_POINT=Point",
        "-a_srs EPSG:3857 -a_ullr 0 8399488 660 8399988", "-a_srs EPSG:2227 -a_ullr 6000000 2000250 6000330 2000000");
    CAPTURE(flags);
    const auto map = survey(folder, usualHill, flags);
    const glm::dvec2 place = glm::dvec2{map->field->cell().east, map->field->cell().south} * glm::dvec2{5, -3};
    const importer::LatLon where = map->globe->latLonAt(place).value();
    CHECK(glm::distance(map->globe->placeAt(where).value(), place) < 0.01);
    std::ostringstream degrees;
    degrees.precision(12);
    degrees << ' ' << where.longitude << ' ' << where.latitude;
    const double unit = flags.find("2227") != std::string::npos ? 1200.0 / 3937 : 1;
    const float height = map->field->at(place.x, place.y, 0, 0).height;
    CHECK(std::stod(said(folder, "gdallocationinfo -valonly -wgs84 out.tif" + degrees.str())) * unit == Approx(height));

    std::ignore = exporter::runExport(
        worldOf(map),
        exporter::LayerJob{.out = folder.path() / "part.tif", .area = {place + 3.0, 0.1, 101}, .georeferenced = true},
        twoWorkers());
    CHECK(std::stod(said(folder, "gdallocationinfo -valonly -wgs84 part.tif" + degrees.str())) ==
          Approx(height).margin(1e-3));
}

TEST_CASE("latitude and longitude are read with signs or letters") {
    const importer::LatLon where = importer::latLonFrom("flag", "33.5° S, 70.25w");
    CHECK(where.text() == "33.50000° S, 70.25000° W");
    CHECK(importer::latLonFrom("flag", "-33.5,-70.25").text() == where.text());
    CHECK_THROWS_WITH(importer::latLonFrom("flag", "95,0"), mentions("flag"));
}

TEST_CASE("land on the globe is shown with nothing invented, and with the snow of its latitude") {
    const Scratch folder;
    const auto mountain = [](int i, int j) { return 900 + 1500 * hillAt(i, j); };
    const world::World alaska = worldOf(survey(folder, mountain, "-a_srs EPSG:4326 -a_ullr -151.2 63.025 -151.13 63"));
    const Terrain released = world::terrainOf(alaska);
    const Terrain shown = world::terrainOf(world::withInventedPlaces(alaska, false));
    CHECK_FALSE(placesNear(released, 0, 0, 3000).empty());
    CHECK(placesNear(shown, 0, 0, 3000).empty());
    CHECK(terrain::wondersIn(shown, Box::around({}, 3000)).empty());
    CHECK(shown.heightAt(850, -660) == released.heightAt(850, -660));
    CHECK(shown.regionAt(850, -660) == Region::snow);
    CHECK(released.regionAt(850, -660) != Region::snow);
    const world::World alps = worldOf(survey(folder, mountain, inDegrees));
    CHECK(world::terrainOf(world::withInventedPlaces(alps, false)).regionAt(600, -660) != Region::snow);
}

TEST_CASE("a world whose file now gives other heights says so, and keeps its journal") {
    const SaveHome home;
    const world::World before = worldOf(survey(home, usualHill, "-a_srs EPSG:6529+5703"));
    home.keep({before, {glm::dvec2{1, 2}}}, {.walked = 1234});
    const world::World changed = worldOf(survey(home, usualHill, "-a_srs EPSG:6529"));
    REQUIRE(changed.heightmap->digest != before.heightmap->digest);

    const auto [resumed, file] = home.open().lastOnHeightmap(changed.heightmap, {}).value();
    CHECK_THAT(notesOf(resumed.world.heightmap), mentions("does not give the heights"));
    CHECK(home.journalOf(resumed.world, file).walked == 1234);
    CHECK(home.journalOf(changed).walked == 1234);
    CHECK(home.journalOf(worldOf(survey(home, usualHill, "-a_srs EPSG:2222", "other.tif"))).walked == 0);

    // Another download under the same name is another land.
    CHECK_FALSE(home.open().lastOnHeightmap(survey(home, usualHill, "-a_srs EPSG:32733"), {}));
}
