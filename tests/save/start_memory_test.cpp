#include "save/start_memory.hpp"

#include "support/catch.hpp"
#include "support/saves.hpp"

using namespace ridgeline;

TEST_CASE("a start is recalled exactly, for its own world alone, and a damaged file is a miss") {
    const test::SaveHome home;
    const save::StartMemory memory{home.path() / "starts"};
    const world::World world{Recipe::fromSeed(9, "continent"), "continent"};
    CHECK(!memory.recall(world));
    memory.remember(world, {.x = -1234.1, .z = 1.0 / 3, .yaw = 67.5f});
    const game::Start start = memory.recall(world).value_or(game::Start{});
    CHECK(start.x == -1234.1);
    CHECK(start.z == 1.0 / 3);
    CHECK(start.yaw == 67.5f);

    // Some of these share its file.
    for (std::uint64_t seed = 10; seed < 1000; ++seed)
        REQUIRE(!memory.recall({Recipe::fromSeed(seed, "continent"), "continent"}));
    CHECK(!memory.recall({Recipe{world.recipe}.set("ridge", 0.123), "continent"}));

    const std::filesystem::path file =
        home.path() / "starts" / io::AtomicFileStore{home.path() / "starts"}.namesEnding(".txt").at(0);
    std::filesystem::resize_file(file, std::filesystem::file_size(file) - 3);
    CHECK(!memory.recall(world));
}
