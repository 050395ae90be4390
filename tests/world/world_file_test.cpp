#include <fstream>
#include <sstream>

#include "io/bytes.hpp"
#include "io/png_writer.hpp"
#include "save/save_file.hpp"
#include "support/catch.hpp"
#include "support/programs.hpp"
#include "terrain/recipe/parameters.hpp"
#include "world/photo.hpp"
#include "world/world_code.hpp"
#include "world/world_opening.hpp"

using namespace ridgeline;
using namespace ridgeline::importer;
using namespace ridgeline::io;
using namespace ridgeline::save;
using namespace ridgeline::world;
using namespace std::string_literals;

namespace {

WorldSnapshot typed(std::string_view text) { return snapshotOf(readWorld(text, "w.toml")); }

/// Every parameter at a value that needs all its digits, and a spot near the world's edge.
WorldSnapshot awkwardSnapshot() {
    WorldSnapshot snapshot{{Recipe::fromSeed(~std::uint64_t{0}, "alpine"), "alpine"},
                           {glm::dvec2{-999999999.125, 0.1}, Look{-33.25, 12.5}, 150.5, 18.75}};
    for (const terrain::Parameter& parameter : terrain::parameters()) {
        const double value = parameter.low + (parameter.high - parameter.low) / 7;
        snapshot.world.recipe.set(parameter.key, parameter.isWhole() ? parameter.high : value);
    }
    return snapshot;
}

void checkSameSnapshot(const WorldSnapshot& read, const WorldSnapshot& written) {
    CHECK(read.world == written.world);
    REQUIRE(read.spot.look);
    CHECK(read.spot.place == written.spot.place);
    CHECK(read.spot.altitude == written.spot.altitude);
    CHECK(read.spot.hours == written.spot.hours);
    CHECK(read.spot.look->yaw == written.spot.look->yaw);
    CHECK(read.spot.look->pitch == written.spot.look->pitch);
}

std::string asUtf16(std::string_view ascii) {
    std::string text = "\xff\xfe";
    for (const char letter : ascii) text += {letter, '\0'};
    return text;
}

}  // namespace

TEST_CASE("a world file gives back every bit of a world and its spot") {
    const test::Scratch folder;
    const std::filesystem::path path = folder.path() / "мой мир %s.toml";
    saveWorld(path, awkwardSnapshot());
    checkSameSnapshot(openWorld(path.string()), awkwardSnapshot());
    checkSameSnapshot(openDropped(path, {}), awkwardSnapshot());
    checkSameSnapshot(openWorld(worldText(awkwardSnapshot())), awkwardSnapshot());
}

TEST_CASE("the seed 2^64 - 1 is read however it is written") {
    const std::string seed =
        GENERATE("-1", "18446744073709551615", "\"18446744073709551615\"", "+18446744073709551615");
    CHECK(typed("seed = " + seed).world.recipe.seed() == ~std::uint64_t{0});
}

TEST_CASE("keys that a file leaves out come from its preset") {
    CHECK(typed("ridge = 0.5").world.recipe == Recipe{}.set("ridge", 0.5));
    CHECK(typed("ridge = 0.5\npreset = 'Classic'\nseed = heather").world ==
          World{Recipe::fromSeed(Recipe::seedFromText("heather"), "classic").set("ridge", 0.5), "classic"});
    CHECK_FALSE(typed("seed = 1").spot.place);
}

TEST_CASE("a world file reads the same however it was typed or saved") {
    const std::string clean = "seed = 42\nridge = 0.5\nnoise = \"value\"\nat = [1, -2.5]\ntime = \"18:30\"\n";
    const std::string text = GENERATE_COPY(
        "\xef\xbb\xbf" + clean, asUtf16(clean), "```toml\n" + clean + "```", clean + "\x1a", "# caf\xe9 = 1\n" + clean,
        "format = \"1\"\n" + clean, "seed=42\r\nridge=0.5\r\nnoise='value'\r\nat=[1,-2.5]\r\ntime='18:30'",
        "seed = 42\rridge = 5e-1\rnoise = \"value\"\rat = [1, -2.5]\rtime = 18:30:00\r",
        "SEED = \"42\"\n\tRidge = \"0.5\" # \xe9\nNoise = \"VALUE\"\n\"At\" = [\"1\", \"-2.5\"]\nTime = \"18:30\"\n",
        "seed = 042\nridge = .5\nnoise = value  # plain\nat = 1,-2.5\ntime = 18:30\n",
        "seed = 0x2a\nridge\u00a0=\u00a00.5\nnoise = \u201cvalue\u201d\nat = [\n  1, # east\n  -2.5,\n]\ntime = "
        "'18:30'\n");
    INFO(text);
    const WorldSnapshot snapshot = typed(text);
    CHECK(snapshot.world.recipe == Recipe::fromSeed(42).set("ridge", 0.5).setText("noise", "value"));
    CHECK(snapshot.spot.place == glm::dvec2{1, -2.5});
    CHECK(snapshot.spot.hours == 18.5);
}

TEST_CASE("a fault in a world file is refused with its line and its cause") {
    const auto [line, cause] = GENERATE(table<std::string, std::string>({
        {"octave = 3", "did you mean 'octaves'"},
        {"peak height = 900", "did you mean 'peak_height'"},
        {"высота = 3", "unknown key 'высота'"},
        {"ridge = 0,5", "with a point"},
        {"ridge = \"0,5\"", "with a point"},
        {"octaves = 40", "40 is outside 1 to 12"},
        {"octaves = 2.5", "whole"},
        {"ridge = nan", "finite"},
        {"ridge = 1e999", "finite"},
        {"ridge = true", "finite"},
        {"ridge =", "no value"},
        {"ridge: 0.5", "KEY = VALUE"},
        {"noise = \"perlin", "closing quote"},
        {"noise = perlim", "'perlin'"},
        {"preset = alps", "preset"},
        {"format = 4\n{ not TOML at all", "newer Ridgeline"},
        {"format = 0", "format"},
        {"seed = 18446744073709551616", "64 bits"},
        {"seed = 1,234", "quotes"},
        {"seed = 1e6", "quotes"},
        {"seed = 4.5", "quotes"},
        {"heightmap_digest = xyz", "leave the key out"},
        {"seed = random", "--seed=random"},
        {"warp = 2", "warp"},
        {"WARP = 2", "twice"},
        {"[land]", "unknown table 'land'"},
        {"land.hills = 3", "unknown table 'land'"},
        {"at = [2e9, 0]", "outside"},
        {"at = [1, 2, 3]", "X,Z"},
        {"at = [1, [2]]", "not a number"},
        {"heightmap_cell = 30", "names the file"},
    }));
    INFO(line);
    CHECK_THROWS_WITH(typed("# Mine\r\nwarp = 1\r\n" + line + "\r\n"), mentions("w.toml, line 3: ") && mentions(cause));
}

TEST_CASE("what is no world file is refused as such") {
    CHECK_THROWS_WITH(typed(" \n"), mentions("empty"));
    CHECK_THROWS_WITH(typed(std::string(largestWorldFile + 1, '#')), mentions("128 KiB"));
    CHECK_THROWS_WITH(typed(std::string{"a\0b", 3}), mentions("not text"));
    CHECK_THROWS_WITH(openWorld("absent.toml"), mentions("cannot read absent.toml"));
    CHECK_THROWS_WITH(openWorld("."), mentions("folder"));
}

TEST_CASE("a code carries a world and a spot through a message") {
    const std::string code = worldCode(awkwardSnapshot());
    CHECK(code.find_first_not_of("abcdefghijklmnopqrstuvwxyz1234567:") == std::string::npos);
    checkSameSnapshot(openWorld(code), awkwardSnapshot());
    checkSameSnapshot(openWorld("Look at `" + code + "`!"), awkwardSnapshot());
    checkSameSnapshot(openWorld(code.substr(0, 70) + "\r\n  " + code.substr(70) + " and tell me"), awkwardSnapshot());
    CHECK(worldCode({{Recipe::fromSeed(42, "island"), "island"}}).size() < 60);
}

TEST_CASE("a code that is cut short or mistyped never opens another world") {
    const std::string code = worldCode({{Recipe::fromSeed(42).set("ridge", 0.5)}, {glm::dvec2{5, 6}}});
    for (std::size_t i = code.find(':') + 1; i < code.size(); ++i) {
        std::string mistyped = code;
        mistyped[i] = mistyped[i] == 'a' ? 'b' : 'a';
        CHECK_THROWS_WITH(readCode(mistyped), mentions("mistyped"));
        CHECK_THROWS_WITH(readCode(code.substr(0, i)), mentions("cut short"));
    }
    CHECK_THROWS_AS(readCode("ridgeline4" + code.substr(code.find(':'))), NewerFormat);
}

TEST_CASE("a photo opens at the very spot where it was taken") {
    const test::Scratch folder;
    const std::vector<std::uint8_t> pixels(12, 128);
    writePhoto(folder.path() / "photo.png", {2, 2}, pixels, awkwardSnapshot());
    checkSameSnapshot(openWorld((folder.path() / "photo.png").string()), awkwardSnapshot());
    checkSameSnapshot(openDropped(folder.path() / "photo.png", {}), awkwardSnapshot());

    std::string bytes = folder.read("photo.png");
    std::istringstream cut{bytes.substr(0, 200)};
    CHECK_THROWS_WITH(readPhoto(cut, "cut.png"), mentions("cut off"));
    bytes[bytes.find("octaves = 12") + 11] = '1';
    std::istringstream altered{bytes};
    CHECK_THROWS_WITH(readPhoto(altered, "altered.png"), mentions("damaged"));

    PngWriter plain{folder.path() / "plain.png", 2, 2};
    plain.write(pixels);
    plain.commit();
    CHECK_THROWS_WITH(openWorld((folder.path() / "plain.png").string()), mentions("--heightmap"));
}

TEST_CASE("a photo still opens after an editor has rewritten its text chunk") {
    const std::string packed = "\x78\x9c\x2b\x4e\x4d\x4d\xb1\x35\x07\x00\x08\x22\x02\x16"s;
    const std::string chunk =
        GENERATE_COPY("tEXtridgeline\0seed=7"s, "zTXtridgeline\0\0"s + packed, "iTXtridgeline\0\1\0en\0\0"s + packed);
    std::string bytes =
        std::string{pngSignature} + "\0\0\0\1IDATx1234\0\0\0"s + static_cast<char>(chunk.size() - 4) + chunk;
    for (const unsigned shift : {24U, 16U, 8U, 0U}) bytes += static_cast<char>(checksumOf(chunk) >> shift);
    std::istringstream png{bytes};
    CHECK(readPhoto(png, "edited.png").value().seed == 7);
}

TEST_CASE("a world file names its heightmap, and the two move together") {
    const test::Scratch folder;
    std::filesystem::create_directories(folder.path() / "old/maps");
    folder.write("old/maps/hill.pgm", "P5 3 2 255\n\x10\x20\x30\x40\x50\x60");
    WorldSnapshot snapshot = openDropped(folder.path() / "old/maps/hill.pgm", {Recipe::fromSeed(7)});
    CHECK(snapshot.world.recipe == Recipe::fromSeed(7).clearEarthworks());
    HeightmapSource source = snapshot.world.heightmap->source;
    source.set("cell", "cell", "12.5");
    source.set("range", "range", "-5,250");
    snapshot.world.heightmap = loadHeightmap(source);
    snapshot.world.recipe.set("arenas", Recipe{}.get("arenas"));
    saveWorld(folder.path() / "old/hill.toml", snapshot);
    const World coded = openWorld(worldCode(snapshot)).world;
    CHECK(coded.recipe == snapshot.world.recipe);
    CHECK(coded.heightmap->source == source);

    std::filesystem::rename(folder.path() / "old", folder.path() / "new");
    const World moved = openWorld((folder.path() / "new/hill.toml").string()).world;
    CHECK(moved.recipe == snapshot.world.recipe);
    CHECK(terrainOf(moved).heightAt(9, 3) == terrainOf(snapshot.world).heightAt(9, 3));

    folder.write("new/maps/sent.toml", R"(heightmap = "C:\Users\me\hill.pgm")");
    CHECK(openWorld((folder.path() / "new/maps/sent.toml").string()).world.recipe.get("arenas") == 0);
}

TEST_CASE("a seed that a program wrote as a fraction keeps every digit") {
    CHECK(typed("seed = 9007199254740993.0").world.recipe.seed() == 9007199254740993U);
}

TEST_CASE("a save of any length opens as a world") {
    game::Journal journal;
    journal.entries.resize(3000, {{PlaceKind::summit, "Tor", 1, 2, 3}});
    const test::Scratch folder;
    folder.write("save.toml", saveText({savedWorldText(awkwardSnapshot()), journal}));
    REQUIRE(folder.read("save.toml").size() > largestWorldFile);
    checkSameSnapshot(openWorld((folder.path() / "save.toml").string()), awkwardSnapshot());
}

TEST_CASE("a code is found among words that hold an equals sign, but not in a world file's comment") {
    const std::string code = worldCode(awkwardSnapshot());
    checkSameSnapshot(openWorld("Try this:\nridgeline --world=" + code + "\n"), awkwardSnapshot());
    CHECK(openWorld("# From " + code + "\nseed = 8\n").world.recipe.seed() == 8);
    CHECK_THROWS_WITH(openWorld("# From " + code + "\nridge = 8\n"), mentions("line 2"));
}

TEST_CASE("pasted text that is no world is not repeated at length") {
    const std::string pasted = GENERATE("and/or\n"s + std::string(300, 'x'), "a/" + std::string(9000, 'x'));
    CHECK_THROWS_WITH(openWorld(pasted), mentions("...' is neither a file nor a world code"));
}

TEST_CASE("an export's JSON opens after a byte-order mark, and a newer one is refused as such") {
    const test::Scratch folder;
    const auto opened = [&](const std::string& formats) {
        folder.write("a.json", "\xef\xbb\xbf{\"generator\": \"Ridgeline\", " + formats + ", \"seed\": 6}}");
        return openWorld((folder.path() / "a.json").string());
    };
    CHECK(opened(R"("format": 1, "recipe": {"format": 1)").world.recipe.seed() == 6);
    CHECK_THROWS_WITH(opened(R"("format": 2, "recipe": {"format": 1)"), mentions("newer Ridgeline"));
    CHECK_THROWS_WITH(opened(R"("format": 1, "recipe": {"format": 4)"), mentions("newer Ridgeline"));
}

TEST_CASE("a world finds its heightmap whatever folder it was named from, and tells if the heights have changed") {
    const test::Scratch folder;
    std::filesystem::create_directory(folder.path() / "gone");
    folder.write("a.pgm", "P2 2 2 9 1 2 3 4 ");
    const HeightmapSource source{.path = folder.path() / "gone" / ".." / "a.pgm", .cell = 5, .range = Range{0, 9}};
    const std::string text = worldText(snapshotOf({.heightmap = source}));
    std::filesystem::remove(folder.path() / "gone");
    CHECK(typed(text).world.heightmap->notes.empty());
    folder.write("a.pgm", "P2 2 2 9 1 2 3 5 ");
    CHECK_THAT(typed(text).world.heightmap->notes.at(0), mentions("a.pgm does not give the heights"));
}
