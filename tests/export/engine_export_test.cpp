#include <cmath>
#include <map>
#include <numeric>

#include "export/engines/engine_features.hpp"
#include "export/texels.hpp"
#include "grids.hpp"
#include "io/line_reader.hpp"
#include "ridgeline/places.hpp"
#include "terrain/contents/lake_outlines.hpp"

using namespace ridgeline;
using namespace ridgeline::test;
using exporter::Engine;

namespace {

using Row = std::map<std::string, std::string>;

std::vector<Row> rowsOf(const std::string& csv) {
    const std::vector<std::string_view> lines = io::splitAndTrim(csv, "\n");
    const std::vector<std::string_view> names = io::splitAndTrim(lines.at(0), ",");
    std::vector<Row> rows(lines.size() - 1);
    for (std::size_t j = 0; j < rows.size(); ++j) {
        const std::vector<std::string_view> cells = io::splitAndTrim(lines[j + 1], ",");
        for (std::size_t i = 0; i < names.size(); ++i) rows[j][std::string{names[i]}] = cells.at(i);
    }
    return rows;
}

double cellOf(const Row& row, const std::string& name) { return std::stod(row.at(name)); }

const world::World& raisedSea() {
    static const world::World world{Recipe::fromSeed(42).set("sea_level", 3)};
    return world;
}

glm::dvec2 nearest(PlaceKind kind) {
    static const std::vector<Place> places = placesNear(world::terrainOf(raisedSea()), 0, 0, 7000);
    const auto found = std::ranges::find(places, kind, &Place::kind);
    REQUIRE(found != places.end());
    return {found->x, found->z};
}

/// Each vertex of an .obj.
std::vector<glm::dvec3> verticesOf(const std::string& mesh) {
    std::vector<glm::dvec3> vertices;
    for (const std::string_view line : io::splitAndTrim(mesh, "\n")) {
        if (!line.starts_with("v ")) continue;
        glm::dvec3& vertex = vertices.emplace_back();
        std::istringstream{std::string{line.substr(2)}} >> vertex.x >> vertex.y >> vertex.z;
    }
    return vertices;
}

/// The ground that an engine would make of the files and the printed numbers, by its own rules, in its own axes.
std::function<double(glm::dvec3)> clearanceIn(Engine engine, const Scratch& folder) {
    const std::string name = std::array{"height.raw", "height.png", "height.r16"}.at(static_cast<std::size_t>(engine));
    const Report json{folder.read(name + ".json")};
    if (engine == Engine::unreal) said(folder, "gdal_translate -q -of ENVI height.png height.bin");
    const auto levels = valuesIn<std::uint16_t>(folder.read(engine == Engine::unreal ? "height.bin" : name));
    return [=](glm::dvec3 at) {
        const double side = std::sqrt(levels.size());
        const auto field = [&](const std::string& path) { return json["engine/settings/" + path]; };
        const auto level = [&](double i, double j) {
            const auto v = [&](double u, double w) { return levels.at(static_cast<std::size_t>(w * side + u)); };
            const double u = std::clamp(std::floor(i), 0.0, side - 2);
            const double w = std::clamp(std::floor(j), 0.0, side - 2);
            return std::lerp(std::lerp(v(u, w), v(u + 1, w), i - u), std::lerp(v(u, w + 1), v(u + 1, w + 1), i - u),
                             j - w);
        };
        if (engine == Engine::unity) {
            const double cell = field("Terrain Size/0") / (field("Resolution") - 1);
            const double v = level((at.x - field("Position/0")) / cell, (at.z - field("Position/2")) / cell);
            return at.y - (field("Position/1") + v / 65536 * field("Terrain Size/1"));
        }
        if (engine == Engine::unreal) {
            const double v =
                level((at.x - field("Location/0")) / field("Scale/0"), (at.y - field("Location/1")) / field("Scale/1"));
            return (at.z - (field("Location/2") + (v - 32768) / 128 * field("Scale/2"))) / 100;
        }
        const double cell = field("Vertex Spacing");
        const double v = level((at.x - field("Import Position/0")) / cell, (at.z - field("Import Position/1")) / cell);
        return at.y - (std::lerp(field("R16 Range/0"), field("R16 Range/1"), v / 65535) + field("Height Offset"));
    };
}

}  // namespace

TEST_CASE("in each engine's own terms, trees stand on the ground and the sea is at zero") {
    const Engine engine = GENERATE(Engine::unity, Engine::unreal, Engine::godot);
    const Scratch folder;
    const exporter::Exported done = exporter::runExport(
        raisedSea(), exporter::EngineJob{folder.path(), engine, {700, -300}, 250}, test::twoWorkers());
    const int pixels = std::array{257, 253, 512}.at(static_cast<std::size_t>(engine));
    CHECK_THAT(folder.read("README.txt"), mentions(std::to_string(pixels)) && mentions(done.advice.back()));

    const auto clearance = clearanceIn(engine, folder);
    const Terrain terrain = world::terrainOf(raisedSea());
    const std::vector<Row> trees = rowsOf(folder.read("trees.csv"));
    REQUIRE(trees.size() > 10);
    for (const Row& tree : trees) {
        const glm::dvec3 at{cellOf(tree, "x"), cellOf(tree, "y"), cellOf(tree, "z")};
        const double ground = double{terrain.heightAt(cellOf(tree, "world_x"), cellOf(tree, "world_z"))};
        const double height = engine == Engine::unreal ? at.z / 100 : at.y;
        REQUIRE(height == Approx(ground - 3).margin(0.3));
        REQUIRE(clearance(at) == Approx(height - (ground - 3)).margin(0.06));
    }
    CHECK(rowsOf(folder.read("rocks.csv")).at(0).at("species") == "boulder");

    std::vector<int> sums(static_cast<std::size_t>(pixels) * static_cast<std::size_t>(pixels));
    for (const std::string_view material : exporter::materialNames()) {
        const auto weights = samplesOf(folder.read("weight_" + std::string{material} + ".png"), 1);
        REQUIRE(weights.size() == sums.size());
        std::ranges::transform(sums, weights, sums.begin(), std::plus{});
    }
    CHECK(std::ranges::count(sums, 255) == std::ssize(sums));
    CHECK(samplesOf(folder.read("colour.png"), 3).size() == 3 * sums.size());
    if (engine == Engine::godot) CHECK(folder.read("terrain.glb").starts_with("glTF"));
    if (engine != Engine::unity) return;
    // Its rows run from the south, and come back the right way up.
    CHECK(heightsOf(opened(folder, "height.raw")).front() == Approx(terrain.heightAt(575, -425)).margin(0.01));
}

TEST_CASE("a lake's outline and the water's mesh lie at its level, and GDAL and Assimp open them") {
    const Scratch folder;
    const glm::dvec2 centre = nearest(PlaceKind::lake);
    const Terrain terrain = world::terrainOf(raisedSea());
    exporter::runExport(raisedSea(), exporter::EngineJob{folder.path(), Engine::blender, centre, 1600, 129},
                        test::twoWorkers());
    const float level = terrain.waterAt(centre.x, centre.y).level - 3;
    const std::string lake =
        said(folder,
             "ogrinfo -q -dialect sqlite -sql 'select level, st_isvalid(geometry) as valid from lakes "
             "where st_contains(geometry, makepoint(0, 0))' lakes.geojson");
    CHECK_THAT(lake, mentions("valid (Integer) = 1"));
    CHECK(std::stof(lake.substr(lake.find("= ") + 2)) == Approx(level).margin(0.02));
    CHECK_THAT(said(folder, "ogrinfo -so -al rivers.geojson"), mentions("3D Line String") && mentions("depth: Real"));

    CHECK_THAT(said(folder, "assimp info terrain.glb"), mentions("[16641 / 0 / 32768 | triangle]"));
    said(folder, "assimp export water.glb water.obj");
    const std::vector<glm::dvec3> vertices = verticesOf(folder.read("water.obj"));
    REQUIRE(vertices.size() > 50);
    for (const glm::dvec3 vertex : vertices)
        REQUIRE(vertex.y + 3 == Approx(terrain.waterAt(centre.x + vertex.x, centre.y + vertex.z).level).margin(0.001));
}

TEST_CASE("river lines run downhill through running water, and end where another begins") {
    const Terrain terrain = world::terrainOf(raisedSea());
    const std::vector<RiverCourse> rivers =
        exporter::riverCoursesIn(terrain, {-2000, -2000, 2000, 2000}, test::twoWorkers());
    std::size_t points = 0;
    int meetings = 0;
    for (const RiverCourse& course : rivers) {
        const auto& river = course.points;
        points += river.size();
        for (std::size_t k = 1; k < river.size(); ++k) {
            const Water water = terrain.waterAt(river[k].x, river[k].z);
            REQUIRE(river[k].level <= river[k - 1].level + 0.05f);
            REQUIRE(river[k].depth == water.depth);
            REQUIRE(water.depth > 0);
            REQUIRE(river[k].width > 0.9f);
        }
        const auto follows = [end = river.back()](const RiverCourse& next) {
            return next.points.front().x == end.x && next.points.front().z == end.z;
        };
        meetings += std::ranges::any_of(rivers, follows) ? 1 : 0;
    }
    CHECK(points > 20 * rivers.size());
    CHECK(meetings >= 2);
}

TEST_CASE("a lake's outline has its island as a hole, and leaves out the sea and a river that falls from it") {
    constexpr std::string_view map =
        "..........."
        ".LLLLLL...."
        ".LLLLLL...."
        ".LL..LLrrr."
        ".LL..LL...."
        ".LLLLLL...."
        "..........."
        "sssssssssss";
    std::vector<Water> samples;
    for (const char kind : map)
        samples.push_back(
            {kind == 'L' ? 20.0f : (kind == 'r' ? 19.0f : 0), kind == '.' ? 0 : 2.0f, kind == 'r' ? 1.0f : 0});
    terrain::LakeTracer tracer{{0, 0, 10, 11, 8}, 0};
    tracer.add(samples);
    const std::vector<LakeOutline> lakes = tracer.trace();
    REQUIRE(lakes.size() == 1);
    CHECK(lakes[0].area == 2600);
    std::vector<double> areas;
    for (const std::vector<ShorePoint>& ring : lakes[0].rings) {
        CHECK(ring.front() == ring.back());
        double& area = areas.emplace_back();
        for (std::size_t k = 1; k < ring.size(); ++k)
            area += (ring[k].x * ring[k - 1].z - ring[k].z * ring[k - 1].x) / 2;
    }
    REQUIRE(areas.size() == 2);
    CHECK(areas[0] == Approx(3000).epsilon(0.12));
    CHECK(areas[1] == Approx(-350).epsilon(0.3));
}

TEST_CASE("roads are exported as lines, and houses and bridges as a list") {
    const Terrain terrain = world::terrainOf(raisedSea());
    const std::vector<Road> roads = roadsNear(terrain, 0, 0, 7000);
    const auto road =
        std::ranges::find_if(roads, [](const Road& it) { return std::ranges::any_of(it.points, &RoadPoint::bridge); });
    REQUIRE(road != roads.end());
    const RoadPoint bridge = *std::ranges::find_if(road->points, &RoadPoint::bridge);
    const glm::dvec2 centre{(bridge.x + road->from.x) / 2, (bridge.z + road->from.z) / 2};
    const double size = std::hypot(bridge.x - road->from.x, bridge.z - road->from.z) + 700;
    const Scratch folder;
    exporter::runExport(raisedSea(), exporter::EngineJob{folder.path(), Engine::blender, centre, size, 33},
                        test::twoWorkers());

    CHECK_THAT(said(folder, "ogrinfo -al -geom=no roads.geojson"),
               mentions("to (String) = " + road->to.name) && mentions("village (String) = " + road->from.name));
    const Report lines{folder.read("roads.geojson")};
    const auto first = [&](int axis) { return lines["features/0/geometry/coordinates/0/" + std::to_string(axis)]; };
    CHECK(first(2) + 3 == Approx(terrain.heightAt(centre.x + first(0), centre.y - first(1))).margin(0.3));
    int houses = 0;
    int bridges = 0;
    for (const Row& row : rowsOf(folder.read("structures.csv"))) {
        const glm::dvec2 place{centre.x + cellOf(row, "x"), centre.y - cellOf(row, "y")};
        if (row.at("kind") == "house") {
            ++houses;
            CHECK(cellOf(row, "z") + 3 == Approx(terrain.heightAt(place.x, place.y)).margin(0.05));
        }
        const double gap = std::hypot(place.x - bridge.x, place.y - bridge.z);
        if (row.at("kind") == "bridge" && std::abs(gap - cellOf(row, "length") / 2) < 0.01) ++bridges;
    }
    CHECK(houses >= 5);
    CHECK(bridges == 1);
}

TEST_CASE("Terrain3D is given only numbers that its importer keeps") {
    const double size = GENERATE(33.0, 777.7, 5000.0, 16000.0);
    const exporter::EngineLayout layout{{.engine = Engine::godot, .size = size}, 0};
    const std::vector<exporter::EngineField> fields = layout.fields({0, 1}, {0, 0});
    const double spacing = fields.at(0).values.front();
    CHECK(std::fmod(spacing, 0.25) == 0);
    CHECK(spacing * layout.tilePixels >= size);
    CHECK((spacing - 0.25) * layout.tilePixels < size);
    CHECK(std::fmod(fields.at(1).values.front(), 256 * spacing) == 0);
}

TEST_CASE("an engine's tiles together equal one export, and each says where it lies") {
    const Scratch whole;
    const Scratch tiled;
    exporter::EngineJob job{
        .out = whole.path(), .engine = Engine::unity, .centre = {700, -300}, .size = 256, .pixels = 65};
    exporter::runExport(raisedSea(), job, test::twoWorkers());
    job = {.out = tiled.path(),
           .engine = job.engine,
           .centre = job.centre,
           .size = job.size,
           .pixels = 33,
           .tiles = {2, 2}};
    exporter::runExport(raisedSea(), job, test::twoWorkers());
    // Its rows run from the south, so the north-east tile is the last part of the last rows.
    for (std::size_t row = 0; row < 33; ++row)
        REQUIRE(tiled.read("height_x1_y0.raw").substr(66 * row, 66) ==
                whole.read("height.raw").substr(130 * (32 + row) + 64, 66));
    const Report json{tiled.read("height_x0_y1.raw.json")};
    CHECK(json["engine/settings/Position/0"] == -128);
    CHECK(json["engine/settings/Position/2"] == -128);
    CHECK(json["engine/settings/Terrain Size/0"] == 128);
    for (const char* name : {"trees.csv", "water.obj", "lakes.geojson"}) CHECK(tiled.read(name) == whole.read(name));
    CHECK(samplesOf(tiled.read("scene/textures/splat_0_x1_y1.png"), 4).size() == std::size_t{4} * 128 * 128);
}

TEST_CASE("land on the globe also gets GeoJSON in degrees") {
    const Scratch folder;
    said(folder,
         "gdal_create -q -outsize 40 40 -ot Float32 -burn 300 -a_srs EPSG:32632 -a_ullr 499400 5100600 500600 5099400 "
         "a.tif");
    const world::World world = worldOf(opened(folder, "a.tif"));
    const std::vector<exporter::MapFeature> line{{R"("kind":"river")", {{{0, 300, 0}, {0, 290, -111}}}}};
    const Report json{exporter::globalGeoJson(line, *world::globeOf(world))};
    CHECK(json["features/0/geometry/coordinates/0/0"] == Approx(9).margin(1e-6));
    CHECK(json["features/0/geometry/coordinates/0/1"] == Approx(46.0535).margin(1e-4));
    CHECK(json["features/0/geometry/coordinates/1/1"] == Approx(46.0545).margin(1e-4));
    CHECK(json["features/0/geometry/coordinates/1/2"] == 290);
    exporter::runExport(world, exporter::EngineJob{folder.path() / "out", Engine::unreal, {0, 0}, 100},
                        test::twoWorkers());
    CHECK_THAT(folder.read("out/rivers.wgs84.geojson"), mentions("FeatureCollection"));
}
