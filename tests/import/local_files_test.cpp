// That no elevation file can make the game reach for the network. The listener is the test's own, on loopback.
#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "import/surveys.hpp"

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
