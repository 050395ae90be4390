#include <algorithm>

#include "save/save_file.hpp"
#include "support/catch.hpp"
#include "support/programs.hpp"
#include "world/photo.hpp"
#include "world/world_code.hpp"
#include "world/world_opening.hpp"

using namespace ridgeline;
using namespace ridgeline::world;

namespace {

World editedWorld(std::size_t dabs) {
    World world{Recipe::fromSeed(5)};
    world.recipe.setFeatures({{FeatureKind::peak, {{0.1, -1e9}}, 800.0 / 7, 700.0 / 3},
                              {FeatureKind::river, {{0, 0}, {150, 700}, {1.0 / 3, 1500}}}});
    std::vector<Dab> all;
    for (std::size_t i = 0; i < dabs; ++i) {
        const auto n = static_cast<double>(i);
        all.push_back({static_cast<Brush>(i / 3 % 6), n / 7, -n, 12.5, 0.25, 100.0 / 3, 0.125, -0.5});
    }
    world.recipe.addDabs(all);
    return world;
}

}  // namespace

TEST_CASE("edits travel whole in world files, saves and photos") {
    const World world = editedWorld(GENERATE(20U, 20'000U));
    const test::Scratch folder;
    saveWorld(folder.path() / "w.toml", {world});
    folder.write("save.toml", save::saveText({save::savedWorldText({world})}));
    writePhoto(folder.path() / "p.png", {1, 1}, std::array<std::uint8_t, 3>{}, {world});
    for (const char* name : {"w.toml", "save.toml", "p.png"})
        CHECK(openWorld((folder.path() / name).string()).world == world);
    CHECK(save::readSave(folder.read("save.toml"), "save").description.recipe() == world.recipe);
    CHECK(folder.read("w.toml").find("format = 2\n") != std::string::npos);
}

TEST_CASE("a code carries a few edits, and for many says to send the file") {
    const std::string code = worldCode({editedWorld(60)});
    CHECK(code.starts_with("ridgeline2:"));
    CHECK(snapshotOf(readCode("look: " + code + " !")).world == editedWorld(60));
    CHECK_THROWS_WITH(worldCode({editedWorld(2000)}), mentions("send the file"));
    CHECK(worldCode({}).starts_with("ridgeline1:"));
}

TEST_CASE("what format 3 added travels whole, and is marked so that an older release says that it is too old") {
    const std::string added =
        GENERATE("reshape = 0.5", "[[feature]]\nkind = range\npoints = [[0, 0], [900, 0], [0, 900.5]]\nheight = 1200",
                 "[[feature]]\nkind = valley\npoints = [[0, 0], [900, 0]]\nprofile = canyon\nheights = [90, 62.5]",
                 "[[feature]]\nkind = lake\npoints = [[0, 0], [900, 0], [0, 900]]",
                 "[[feature]]\nkind = road\npoints = [[0, 0], [900, 0]]\nroute = true",
                 "[[feature]]\nkind = peak\nat = [0, 0]\nname = 'Tête \"Noire\" # {0} %s'",
                 "[[stroke]]\nbrush = mountain\nradius = 900\ndabs = [[0, 0], [100, 0]]");
    CAPTURE(added);
    const World world{readWorld(added, "w").recipe()};
    const test::Scratch folder;
    saveWorld(folder.path() / "w.toml", {world});
    CHECK(openWorld((folder.path() / "w.toml").string()).world == world);
    CHECK(folder.read("w.toml").find("format = 3\n") != std::string::npos);
    CHECK(worldCode({world}).starts_with("ridgeline3:"));
    CHECK(snapshotOf(readCode(worldCode({world}))).world == world);
}

TEST_CASE("features are read as people type them") {
    const std::string typed =
        "format = 1\r\n[[Feature]] # mine\r\nKind = Peak\r\nat = 0, -1200\r\nheight = \"700\"\r\n"
        "[[feature]]\r\nkind = 'river'\r\npoints = [\r\n [0, 0], # source\r\n [150, 700.5]\r\n]\r\n";
    CHECK(readWorld(typed, "w").recipe().features() ==
          std::vector<Feature>{{FeatureKind::peak, {{0, -1200}}, std::nullopt, 700},
                               {FeatureKind::river, {{0, 0}, {150, 700.5}}}});
}

TEST_CASE("a bad edit is refused with its line and the cause") {
    const auto [text, cause] = GENERATE(table<std::string, std::string>({
        {"[[feature]]\nat = [0, 0]", "line 1: this [[feature]] needs a line such as kind"},
        {"[[feature]]\nkind = peek", "line 2: unknown kind 'peek'"},
        {"[[feature]]\nkind = peak", "line 1: this [[feature]] needs a line such as at"},
        {"[[feature]]\nkind = river\nat = [0, 0]", "line 3: a river takes points"},
        {"[[feature]]\nkind = river\npoints = [[0, 0]]", "line 3: points: a river takes 2 to 200"},
        {"[[feature]]\nkind = peak\nat = [0, 0]\nradius = -5", "line 4: radius"},
        {"[[feature]]\nkind = bay\nat = [0, 0]\nheight = 5", "line 4: height: a bay has none"},
        {"[[feature]]\nkind = peak\nat = [0, 0]\nraduis = 50", "line 4: unknown key 'raduis'"},
        {"[[feature]]\nkind = peak\nat = [0, 0]\nridge = 1", "line 4: ridge must stand above"},
        {"[[stroke]]\nbrush = flatten\ndabs = [[0, 0]]", "line 3: dabs: each dab of flatten is [x, z, height]"},
        {"[[stroke]]\nbrush = raise\nradius = 900\ndabs = [[0, 0]]", "line 3: radius"},
    }));
    CHECK_THROWS_WITH(readWorld(text, "w"), mentions(cause));
}

TEST_CASE("one feature too many is refused at its line") {
    std::string text;
    for (std::size_t i = 0; i <= mostFeatures; ++i) text += "[[feature]]\nkind = peak\nat = [0, 0]\n";
    CHECK_THROWS_WITH(readWorld(text, "w"), mentions("line 6001: a world holds at most 2000 features"));
}

TEST_CASE("the sample island meets its brief on any seed") {
    Description description = describeWorld(RIDGELINE_SOURCE_DIR "/assets/worlds/island.toml");
    description.seed = GENERATE(range(1U, 11U));
    CAPTURE(description.seed);
    const World world = snapshotOf(description).world;
    CHECK(impossibleFeatures(description, world).empty());
    const Terrain terrain = terrainOf(world);
    const auto isSea = [&](double x, double z) { return terrain.heightAt(x, z) < 0; };
    const auto wetAlong = [&](double z) {
        bool wet = false;
        for (int x = -200; x <= 250; x += 2) wet = wet || terrain.waterAt(x, z).depth > 0;
        return wet;
    };
    for (int step = 0; step < 24; ++step) CHECK(isSea(3100 * std::cos(step / 3.82), 3100 * std::sin(step / 3.82)));
    CHECK(terrain.heightAt(0, -1050) == Approx(520).margin(1));
    CHECK(terrain.waterAt(0, 0).level == 45);
    for (int z = 0; z <= 1600; z += 100) CHECK(wetAlong(z));
    CHECK((isSea(0, 1600) && !isSea(-950, 1600) && !isSea(950, 1600)));
    for (const double offset : {-100.0, 0.0, 100.0}) CHECK(terrain.heightAt(450 + offset, 800 + offset) == 14);
}
