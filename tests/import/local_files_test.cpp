// That no elevation file can make the game reach for the network, or read what is not elevation.
// The listener is the test's own, on loopback.
#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "import/surveys.hpp"
#include "world/world_opening.hpp"

using namespace ridgeline;
using namespace ridgeline::test;

TEST_CASE("a VRT that names an address is refused, and nothing connects") {
    const int listener = socket(AF_INET, SOCK_STREAM, 0);
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t length = sizeof address;
    REQUIRE(bind(listener, reinterpret_cast<sockaddr*>(&address), length) == 0);
    REQUIRE(listen(listener, 16) == 0);
    REQUIRE(getsockname(listener, reinterpret_cast<sockaddr*>(&address), &length) == 0);
    const std::string url = "http://127.0.0.1:" + std::to_string(ntohs(address.sin_port)) + "/a.tif";

    const Scratch folder;
    const auto vrtOf = [](const std::string& source) {
        return R"(<VRTDataset rasterXSize="4" rasterYSize="4"><VRTRasterBand dataType="Float32" band="1"><SimpleSource><SourceFilename>)" +
               source + "</SourceFilename></SimpleSource></VRTRasterBand></VRTDataset>";
    };
    folder.write("inner.vrt", vrtOf("/vsicurl/" + url));
    for (const std::string& source : {url, "/vsicurl/" + url, "/vsicurl_streaming/" + url, "/vsicurl?url=" + url,
                                      "/vsizip//vsicurl/" + url + ".zip/a.tif", "NETCDF:\"" + url + "\":z",
                                      (folder.path() / "inner.vrt").string()}) {
        CAPTURE(source);
        folder.write("a.vrt", vrtOf(source));
        CHECK_THROWS_WITH(opened(folder, "a.vrt"), mentions("only local files"));
    }
    pollfd waiting{listener, POLLIN, 0};
    CHECK(poll(&waiting, 1, 0) == 0);
    close(listener);
}

TEST_CASE("a warped VRT is read, but no raster in memory can be named") {
    const Scratch folder;
    std::ignore = survey(folder, usualHill, "-a_srs EPSG:32632");
    folder.write(
        "cut.csv",
        "id,WKT\n1,\"POLYGON((499000 4999000,501000 4999000,501000 5001000,499000 5001000,499000 4999000))\"\n");
    said(folder, "gdalwarp -q -of VRT -cutline cut.csv out.tif a.vrt");
    checkHill(opened(folder, "a.vrt"));
    said(folder, "sed 's/>out.tif</>MEM:::DATAPOINTER=0x10,PIXELS=33,LINES=25</' a.vrt > b.vrt");
    CHECK_THROWS_WITH(opened(folder, "b.vrt"), mentions("only elevation files"));
}

TEST_CASE("a file that someone sends can have only elevation files read") {
    const Scratch folder;
    said(folder, "mkdir sent other && mkfifo sent/pipe.raw other/pipe");
    const std::string sixteenBytes = "my secret words.";
    for (const char* name : {"other/notes.txt", "sent/notes.txt", "other/heights.raw"})
        folder.write(name, sixteenBytes);
    folder.write("other/keys.bin", std::string(16, '\1'));
    folder.write("sent/heights.bin", std::string(16, '\1'));
    said(folder, "ln -s ../other/notes.txt sent/link.raw");
    const auto vrtOf = [](const std::string& band, const std::string& source) {
        const std::string name = R"(<SourceFilename relativeToVRT="1">)" + source + "</SourceFilename>";
        return R"(<VRTDataset rasterXSize="4" rasterYSize="4"><VRTRasterBand dataType="Byte" band="1" )" + band + ">" +
               (band.empty() ? "<SimpleSource>" + name + "</SimpleSource>" : name) + "</VRTRasterBand></VRTDataset>";
    };
    const std::string raw = R"(subClass="VRTRawRasterBand")";
    const auto openSentWorld = [&](const std::string& source) {
        folder.write("sent/w.toml", "heightmap = '" + source + "'\nheightmap_raw = '4x4:u8'\n");
        return world::openWorld((folder.path() / "sent/w.toml").string());
    };
    for (const char* source :
         {"../other/notes.txt", "notes.txt", "../other/keys.bin", "link.raw", "pipe.raw", "../other/pipe"}) {
        CAPTURE(source);
        folder.write("sent/a.vrt", vrtOf(raw, source));
        folder.write("sent/outer.vrt", vrtOf("", "a.vrt"));
        for (const char* name : {"sent/a.vrt", "sent/outer.vrt"})
            CHECK_THROWS_WITH(opened(folder, name), mentions("only elevation files"));
        CHECK_THROWS_AS(openSentWorld(source), InputError);
    }
    for (const char* source : {"heights.bin", "../other/heights.raw"}) {
        folder.write("sent/a.vrt", vrtOf(raw, source));
        CHECK(opened(folder, "sent/a.vrt")->field->grid().columns == 4);
        CHECK(openSentWorld(source).world.heightmap);
    }
    folder.write("sent/a.vrt", vrtOf("", "../other/pipe"));
    CHECK_THROWS_WITH(opened(folder, "sent/a.vrt"), mentions("not a plain file"));

    // A mask beside a file may itself be a VRT, and a planetary label names its data.
    std::ignore = survey(folder, usualHill, "", "sent/land.tif");
    folder.write("sent/land.tif.msk", vrtOf(raw, "../other/notes.txt"));
    CHECK_THROWS_WITH(opened(folder, "sent/land.tif"), mentions("only elevation files"));
    for (const std::string data : {"../other/notes.txt", "notes.txt"}) {
        folder.write("sent/a.lbl", "PDS_VERSION_ID = PDS3\nRECORD_TYPE = FIXED_LENGTH\nRECORD_BYTES = 4\n^IMAGE = \"" +
                                       data +
                                       "\"\nOBJECT = IMAGE\nLINES = 4\nLINE_SAMPLES = 4\nSAMPLE_TYPE = "
                                       "UNSIGNED_INTEGER\nSAMPLE_BITS = 8\nEND_OBJECT = IMAGE\nEND\n");
        CHECK_THROWS_WITH(opened(folder, "sent/a.lbl"), mentions("only elevation files"));
    }

    // The user's own world, whose digest shows that it was made from that very file, still opens.
    const world::World own = worldOf(opened(folder, "other/notes.txt", {"raw=4x4:u8"}));
    world::saveWorld(folder.path() / "sent/own.toml", {own});
    CHECK(world::openWorld((folder.path() / "sent/own.toml").string()).world.heightmap->digest ==
          own.heightmap->digest);
}
