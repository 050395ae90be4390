#include "io/output_file.hpp"

#include "support/catch.hpp"
#include "support/programs.hpp"

using namespace ridgeline;
using namespace ridgeline::test;

TEST_CASE("a file is replaced only once it is whole, and nothing partial is left") {
    const Scratch folder;
    folder.write("report.json", "old");
    const bool finished = GENERATE(false, true);
    {
        io::OutputFile file{folder.path() / "report.json"};
        file.write("new");
        CHECK(folder.read("report.json") == "old");
        if (finished) file.commit();
    }
    CHECK(folder.read("report.json") == (finished ? "new" : "old"));
    CHECK(std::distance(std::filesystem::directory_iterator{folder.path()}, {}) == 1);
}

TEST_CASE("writing through a link keeps the link") {
    const Scratch folder;
    folder.write("real", "old");
    std::filesystem::create_symlink("real", folder.path() / "link");
    io::OutputFile file{folder.path() / "link"};
    file.write("new");
    file.commit();
    CHECK(std::filesystem::is_symlink(folder.path() / "link"));
    CHECK(folder.read("real") == "new");
}

TEST_CASE("a file marked read-only is not replaced, even by the superuser") {
    const Scratch folder;
    folder.write("kept", "old");
    std::filesystem::permissions(folder.path() / "kept", std::filesystem::perms::owner_read);
    CHECK_THROWS_WITH(io::OutputFile{folder.path() / "kept"}, mentions("it is read-only"));
}

TEST_CASE("a file that is only named like a partial one is left alone") {
    const Scratch folder;
    folder.write(".ridgeline-notes.part", "some");
    io::OutputFile{folder.path() / "a"}.commit();
    CHECK(folder.read(".ridgeline-notes.part") == "some");
}
