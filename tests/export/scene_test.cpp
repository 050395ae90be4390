#include <fmt/format.h>

#include <numeric>
#include <random>
#include <set>

#include "export/scene/delaunay.hpp"
#include "export/scene/instances.hpp"
#include "export/scene/plant_meshes.hpp"
#include "export/scene/simplifier.hpp"
#include "export/scene/structure_meshes.hpp"
#include "glb.hpp"
#include "ridgeline/contents.hpp"

using namespace ridgeline;
using namespace ridgeline::test;
using exporter::Mesh;
using exporter::MeshSurface;

namespace {

constexpr glm::dvec2 village{6286, 2892};
constexpr double sceneTolerance = 0.4;

const world::World& settledWorld() {
    static const world::World world{Recipe::fromSeed(4).set("sea_level", 2)};
    return world;
}

/// Two tiles of 600 m, about a village by a river.
const Scratch& villageScene() {
    static const Scratch folder;
    static const exporter::Exported done = exporter::runExport(settledWorld(),
                                                               exporter::EngineJob{.out = folder.path(),
                                                                                   .engine = exporter::Engine::blender,
                                                                                   .centre = village,
                                                                                   .size = 1200,
                                                                                   .pixels = 65,
                                                                                   .tiles = {2, 1},
                                                                                   .tolerance = sceneTolerance,
                                                                                   .texture = 301},
                                                               twoWorkers());
    return folder;
}

Mesh meshIn(const std::string& name) { return Glb{villageScene().read(name)}.whole(); }

MeshSurface bothTiles(const std::string& name) {
    Mesh both = meshIn(name + "_x0_y0.glb");
    both.append(meshIn(name + "_x1_y0.glb"));
    return MeshSurface{both};
}

double groundAt(double x, double z) {
    static const Terrain terrain = world::terrainOf(settledWorld());
    return double{terrain.groundHeight(village.x + x, village.y + z)} - 2;
}

}  // namespace

TEST_CASE("a simplified mesh covers its grid once, and keeps within its bounds at every sample") {
    std::mt19937 random{GENERATE(range(1U, 13U))};
    const auto upTo = [&](int most) { return std::uniform_int_distribution{0, most}(random); };
    exporter::BoundedGrid grid{{2 + upTo(60), 2 + upTo(3) * upTo(20)}, 2};
    for (int k = 0; k < grid.size.x * grid.size.y; ++k) {
        const glm::vec2 at{k % grid.size.x, k / grid.size.x};
        const float height = 6 * std::sin(at.x / 7) * std::cos(at.y / 9) + (upTo(80) == 0 ? 5.0f : 0);
        grid.samples.push_back({height, height - 0.5f, height + (upTo(30) == 0 ? 0 : 0.5f)});
    }
    const std::array tolerances{0.5f, 2.0f};
    const std::vector<exporter::GridMesh> levels = exporter::simplified(grid, tolerances);
    CHECK(levels[1].indices.size() <= levels[0].indices.size());
    for (std::size_t level = 0; level < levels.size(); ++level) {
        const auto& [samples, heights, indices] = levels[level];
        Mesh mesh{.indices = indices};
        for (std::size_t k = 0; k < samples.size(); ++k)
            mesh.positions.emplace_back(samples[k].x, heights[k], samples[k].y);
        int area = 0;
        for (std::size_t k = 0; k < indices.size(); k += 3) {
            const int twice =
                exporter::signedArea(samples[indices[k]], samples[indices[k + 1]], samples[indices[k + 2]]);
            REQUIRE(twice > 0);
            area += twice;
        }
        CHECK(area == 2 * (grid.size.x - 1) * (grid.size.y - 1));
        const MeshSurface surface{mesh};
        float excess = 0;
        for (int k = 0; k < grid.size.x * grid.size.y; ++k) {
            const glm::ivec2 at{k % grid.size.x, k / grid.size.x};
            excess =
                std::max({excess, surface.heightAt(at) - grid.at(at).high, grid.at(at).low - surface.heightAt(at)});
        }
        CHECK(excess <= tolerances[level] - 0.5f + 1e-4f);
    }
}

TEST_CASE("each level of a scene's ground is within its tolerance, with few triangles") {
    const auto [name, times] = GENERATE(table<std::string, double>({{"terrain", 1},
                                                                    {"scene/ground", 1},
                                                                    {"scene/collision", 1},
                                                                    {"scene/ground_lod1", 4},
                                                                    {"scene/ground_lod2", 16}}));
    const MeshSurface ground = bothTiles(name);
    CHECK(ground.mesh().indices.size() / 3 < 2 * 1200 * 600 / 50);
    std::mt19937 random{2};
    std::uniform_real_distribution<double> spread{-300, 300};
    double worst = 0;
    for (int k = 0; k < 5000; ++k) {
        const glm::dvec2 place{2 * spread(random), spread(random)};
        worst = std::max(worst, std::abs(double{ground.heightAt(place)} - groundAt(place.x, place.y)));
    }
    CHECK(worst <= times * sceneTolerance);
}

TEST_CASE("patches and tiles meet, whatever their levels") {
    const auto verticesOn = [](const Mesh& mesh, float x) {
        std::set<std::pair<float, float>> vertices;
        for (const glm::vec3 position : mesh.positions) {
            if (position.x == x) vertices.emplace(position.z, position.y);
        }
        return vertices;
    };
    const auto seam = verticesOn(meshIn("scene/ground_x0_y0.glb"), 0);
    CHECK(seam.size() > 10);
    CHECK(seam == verticesOn(meshIn("scene/ground_lod2_x1_y0.glb"), 0));
    CHECK(verticesOn(Glb{villageScene().read("scene/ground_x1_y0.glb")}.mesh(0), 300) ==
          verticesOn(Glb{villageScene().read("scene/ground_lod1_x1_y0.glb")}.mesh(1), 300));
}

TEST_CASE("plants stand on the mesh that is written, and rivers lie above it") {
    const MeshSurface ground = bothTiles("terrain");
    const Terrain terrain = world::terrainOf(settledWorld());
    const Extent west{village.x - 600, village.y - 300, village.x, village.y + 300};
    const std::vector<Plant> plants = plantsIn(terrain, west);
    const auto instances = valuesIn<exporter::Instance>(villageScene().read("scene/instances_x0_y0.bin"));
    REQUIRE(instances.size() == plants.size());
    const std::string table = villageScene().read("trees.csv");
    int listed = 0;
    for (std::size_t k = 0; k < plants.size(); k += 7) {
        const glm::dvec2 place = glm::dvec2{plants[k].x, plants[k].z} - village;
        const double seated = double{ground.heightAt(place)} + double{plants[k].y} - 2 - groundAt(place.x, place.y);
        const auto isIt = [&](const exporter::Instance& it) {
            return it.position.x == static_cast<float>(place.x) && it.yaw == plants[k].yaw;
        };
        REQUIRE(std::ranges::count_if(instances, isIt) == 1);
        REQUIRE(std::ranges::find_if(instances, isIt)->position.y == Approx(seated).margin(0.002));
        const std::string cells = fmt::format(",{:.3f},{:.3f},", place.x, -place.y);
        if (const std::size_t at = table.find(cells); at != std::string::npos) {
            REQUIRE(std::stod(table.substr(at + cells.size(), 12)) == Approx(seated).margin(0.002));
            ++listed;
        }
    }
    CHECK(listed > 5);

    const MeshSurface water{meshIn("water.glb")};
    int points = 0;
    for (const RiverCourse& river : riversIn(terrain, {west.west, west.north, west.east + 600, west.south})) {
        for (const RiverPoint& point : river.points) {
            const glm::dvec2 place = glm::dvec2{point.x, point.z} - village;
            REQUIRE(water.heightAt(place) == Approx(point.level - 2).margin(0.1));
            REQUIRE(water.heightAt(place) > ground.heightAt(place));
            ++points;
        }
    }
    CHECK(points > 20);
}

TEST_CASE("the embedded normal map turns a mesh's normals into the ground's, and splat maps sum to 255") {
    const Glb glb{villageScene().read("terrain_x1_y0.glb")};
    CHECK(glb.image(0) == villageScene().read("scene/textures/colour_x1_y0.png"));
    CHECK(glb.image(2) == villageScene().read("scene/textures/occlusion_x1_y0.png"));
    const std::vector<std::uint8_t> normals = samplesOf(glb.image(1), 3);
    std::vector<Surface> surfaces(std::size_t{301} * 301);
    REQUIRE(normals.size() == 3 * surfaces.size());
    sampleSurfaces(world::terrainOf(settledWorld()), {village.x, village.y - 300, 2, 301, 301}, surfaces);
    const std::vector<std::uint8_t> first = samplesOf(villageScene().read("scene/textures/splat_0_x1_y0.png"), 4);
    const std::vector<std::uint8_t> second = samplesOf(villageScene().read("scene/textures/splat_1_x1_y0.png"), 4);
    const Mesh mesh = glb.whole();
    int onTexels = 0;
    for (std::size_t k = 0; k < mesh.positions.size(); ++k) {
        const glm::vec2 texel = mesh.uvs[k] * 301.0f - 0.5f;
        if (glm::distance(texel, glm::round(texel)) > 0.01f) continue;
        const auto index = static_cast<std::size_t>(std::lround(texel.y) * 301 + std::lround(texel.x));
        const glm::vec3 tangent{mesh.tangents[k]};
        const glm::mat3 frame{tangent, glm::cross(mesh.normals[k], tangent) * mesh.tangents[k].w, mesh.normals[k]};
        const glm::vec3 mapped =
            frame * (glm::vec3{normals[3 * index], normals[3 * index + 1], normals[3 * index + 2]} / 127.5f - 1.0f);
        const auto [x, y, z] = surfaces[index].normal;
        REQUIRE(glm::distance(mapped, {x, y, z}) < 0.01f);
        REQUIRE(std::accumulate(&first[4 * index], &first[4 * index] + 4, 0) +
                    std::accumulate(&second[4 * index], &second[4 * index] + 4, 0) ==
                255);
        ++onTexels;
    }
    CHECK(onTexels > 200);
}

TEST_CASE("a scene names only files that it has, with a mesh for each house and a script to build it") {
    const auto scene = nlohmann::json::parse(villageScene().read("scene/scene.json")).flatten();
    int files = 0;
    for (const auto& value : scene) {
        if (!value.is_string() || !std::filesystem::path{value.get<std::string>()}.has_extension()) continue;
        CHECK(std::filesystem::is_regular_file(villageScene().path() / "scene" / value.get<std::string>()));
        ++files;
    }
    CHECK(files > 60);
    CHECK_THAT(villageScene().read("build_blender_scene.py"), mentions("scene.json"));
    const Glb built{villageScene().read("scene/structures_x0_y0.glb")};
    const auto placed = placedStructuresIn(world::terrainOf(settledWorld()),
                                           {village.x - 600, village.y - 300, village.x, village.y + 300});
    CHECK(std::ranges::count_if(built.json["nodes"], [](const nlohmann::json& node) {
              return node["name"].get<std::string>().starts_with("house_");
          }) == std::ranges::count(placed, "house", &PlacedStructure::kind));
}

TEST_CASE("the backdrop follows the land to the horizon with no gap, and keeps out of the area") {
    const Mesh backdrop = meshIn("scene/backdrop.glb");
    const auto heightAt = [&](glm::vec2 place) {
        std::optional<float> top;
        const auto corner = [&](std::size_t k) { return backdrop.positions[backdrop.indices[k]]; };
        for (std::size_t k = 0; k < backdrop.indices.size(); k += 3) {
            const glm::vec3 first = corner(k);
            if (std::abs(first.x - place.x) > 200 || std::abs(first.z - place.y) > 200) continue;
            const glm::vec3 u = corner(k + 1) - first;
            const glm::vec3 v = corner(k + 2) - first;
            const glm::vec2 at = glm::inverse(glm::mat2{u.x, u.z, v.x, v.z}) * (place - glm::vec2{first.x, first.z});
            if (at.x >= 0 && at.y >= 0 && at.x + at.y <= 1)
                top = std::max(top.value_or(-1e9f), first.y + at.x * u.y + at.y * v.y);
        }
        return top;
    };
    CHECK_FALSE(heightAt({1, 2}));
    CHECK_FALSE(heightAt({541, 242}));
    std::vector<double> errors;
    for (double reach = 1.01; reach < 20; reach *= 1.1) {
        const glm::dvec2 way{std::cos(50 * reach), std::sin(50 * reach)};
        const glm::dvec2 place = way / std::max(std::abs(way.x), std::abs(way.y)) * glm::dvec2{600, 300} * reach;
        const auto height = heightAt(place);
        REQUIRE(height);
        errors.push_back(std::abs(double{height.value_or(0)} - std::max(groundAt(place.x, place.y), 0.0)));
    }
    std::ranges::sort(errors);
    CHECK(errors[errors.size() / 2] < 5);
}

TEST_CASE("a conifer's impostor is green, and narrows toward its top") {
    const std::vector<std::uint8_t> texels = samplesOf(exporter::plantImpostor(terrain::Species::spruce, 0).png, 4);
    std::array<int, 4> opaque{};
    glm::ivec3 sum{0};
    for (std::size_t k = 0; k < texels.size(); k += 4) {
        if (texels[k + 3] < 128) continue;
        ++opaque.at(k * opaque.size() / texels.size());
        sum += glm::ivec3{texels[k], texels[k + 1], texels[k + 2]};
    }
    CHECK(opaque[0] > 0);
    CHECK(opaque[2] > 2 * opaque[0]);
    CHECK(sum.g > std::max(sum.r, sum.b));
}

TEST_CASE("each shape of part is closed, and faces outward") {
    using models::PartShape;
    const auto [shape, volume] = GENERATE(table<PartShape, float>(
        {{PartShape::box, 48}, {PartShape::drum, 39.8f}, {PartShape::ball, 23}, {PartShape::lump, 24}}));
    const Mesh mesh = exporter::meshOf({.middle = {5, 0, 0}, .halfSize = {1, 2, 3}, .shape = shape}, {});
    float enclosed = 0;
    for (std::size_t k = 0; k < mesh.indices.size(); k += 3)
        enclosed +=
            glm::dot(mesh.faceNormal(std::span{mesh.indices}.subspan(k).first<3>()), mesh.positions[mesh.indices[k]]) /
            6;
    CHECK(enclosed == Approx(volume).epsilon(shape == PartShape::lump ? 0.2 : 0.03));
}

TEST_CASE("every species has three levels of detail, and trees and stones get lighter at each") {
    for (std::size_t species = 0; species < terrain::speciesSizes.size(); ++species) {
        const terrain::SpeciesSize& size = terrain::speciesSizes[species];
        INFO(size.name);
        const Glb glb{exporter::plantGlb(static_cast<terrain::Species>(species), 0, "it")};
        REQUIRE(glb.json["nodes"].size() == 3);
        const Mesh finest = glb.mesh(0);
        CHECK(std::ranges::max(finest.positions, {}, [](glm::vec3 at) { return at.y; }).y ==
              Approx(size.height).epsilon(0.5));
        CHECK(glb.mesh(2).indices.size() <= glb.mesh(1).indices.size());
        if (size.height > 10 || size.name == "boulder") CHECK(glb.mesh(2).indices.size() < finest.indices.size() / 2);
    }
}
