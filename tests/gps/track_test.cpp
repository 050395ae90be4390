// One walk, in every format and with every flaw that tracks come in.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "gps/walk.hpp"
#include "import/surveys.hpp"

using namespace ridgeline;
using namespace ridgeline::test;

namespace {

constexpr double walkMetres = 2224;

/// Five points, due north. `pattern` is given the latitude and the longitude of each.
std::string pointsAs(const std::string& pattern, const std::string& between = "\n") {
    std::string text;
    for (int i = 0; i < 5; ++i)
        text += (i > 0 ? between : "") +
                fmt::format(fmt::runtime(pattern), fmt::format("{:.4f}", 46.0025 + 0.005 * i), "7.01");
    return text;
}

std::string trackPoints() { return pointsAs(R"(<trkpt lat="{0}" lon="{1}"><ele>9</ele></trkpt>)"); }

std::string gpxWith(const std::string& name, const std::string& points = trackPoints(),
                    const std::string& encoding = "UTF-8") {
    return fmt::format(
        "<?xml version=\"1.0\" encoding=\"{}\"?>\n<gpx version=\"1.1\"><wpt lat=\"46.01\" "
        "lon=\"7.01\"><name>{}</name></wpt>"
        "<trk><trkseg>{}</trkseg></trk></gpx>\n",
        encoding, name, points);
}

std::string kmlWith(const std::string& geometry) {
    return R"(<kml xmlns="http://www.opengis.net/kml/2.2"><Document><name>All</name><Placemark><Point><coordinates>7.01,46.01,0</coordinates></Point><name>Hut</name></Placemark><Placemark><name>Way</name>)" +
           geometry + "</Placemark></Document></kml>";
}

std::string kmlLine(const std::string& coordinates) {
    return kmlWith("<LineString><coordinates>" + coordinates + "</coordinates></LineString>");
}

std::string geoJsonWith(const std::string& geometry) {
    return R"({"type":"FeatureCollection","features":[{"type":"Feature","properties":{"name":"Hut"},"geometry":{"type":"Point","coordinates":[7.01,46.01]}},{"type":"Feature","properties":null,"geometry":)" +
           geometry + "}]}";
}

std::string tcxWith(const std::string& betweenPoints) {
    const std::string position =
        "<Position><LatitudeDegrees>{0}</LatitudeDegrees><LongitudeDegrees>{1}</LongitudeDegrees></Position>";
    return "<TrainingCenterDatabase><Courses><Course><Name>Way</Name><Track>" +
           pointsAs("<Trackpoint>" + position + "</Trackpoint>", betweenPoints) +
           "</Track><CoursePoint><Name>Hut</Name>" + fmt::format(fmt::runtime(position), 46.01, 7.01) +
           "</CoursePoint></Course></Courses></TrainingCenterDatabase>";
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

std::string asUtf16(const std::string& ascii, bool bigEndian) {
    std::string bytes = bigEndian ? "\xfe\xff" : "\xff\xfe";
    for (const char letter : ascii) bytes += bigEndian ? std::string{'\0', letter} : std::string{letter, '\0'};
    return bytes;
}

/// A valley from west to east, so that the walk goes down 100 m and up again.
const importer::Heightmap& valley() {
    static const auto land = survey(
        Scratch{}, [](int, int j) { return 500 + 10 * std::abs(j - 12); },
        "-a_srs EPSG:4326 -a_ullr 7 46.025 7.033 46");
    return *land;
}

gps::Walk walkFrom(const std::string& bytes) {
    const Scratch folder;
    folder.write("track", bytes);
    return gps::readWalk(folder.path() / "track", &valley());
}

void checkWalk(const gps::Walk& walk, const std::string& name = "Hut", const std::string& note = "") {
    CHECK(walk.lengthMetres == Approx(walkMetres).margin(1));
    CHECK(walk.climbMetres == Approx(100).margin(2));
    CHECK(walk.lines.size() == 1);
    REQUIRE(walk.waypoints.size() == 1);
    CHECK(walk.waypoints[0].name == name);
    if (note.empty()) CHECK(walk.notes.empty());
    if (!note.empty()) CHECK_THAT(fmt::format("{}", fmt::join(walk.notes, "\n")), mentions(note));
}

}  // namespace

TEST_CASE("a walk is the same in every format, however it was saved") {
    const std::string gpx = gpxWith("Hut");
    const std::string json =
        geoJsonWith(R"({"type":"LineString","coordinates":[)" + pointsAs("[{1},{0},9]", ",") + "]}");
    for (const std::string& text :
         {gpx, " \r\n\t" + gpx, "\xef\xbb\xbf\n" + gpx, asUtf16(gpx, false), asUtf16("  " + gpx, true),
          gpxWith("Hut", trackPoints(), "UTF-16"),
          replaced(gpx, "<gpx", "<!-- " + std::string(30'000, 'x') + " --><gpx"),
          replaced(replaced(gpx.substr(gpx.find("<gpx")), "<", "<g:"), "<g:/", "</g:"), replaced(gpx, "46.", "46,"),
          replaced(gpx, "</ele>", "</ele><extensions><ns3:hr>90</ns3:hr></extensions>"),
          replaced(replaced(gpx, "trkseg", "rte"), "trkpt", "rtept"), kmlLine(pointsAs("{1},{0},0")),
          kmlLine(pointsAs("{1}, {0}", " ")),
          kmlWith("<gx:Track>" + pointsAs("<gx:coord>{1} {0} 9</gx:coord>") + "</gx:Track>"), tcxWith(""),
          tcxWith("</Track><Track>"), json, asUtf16(json, false),
          geoJsonWith(R"({"type":"MultiLineString","coordinates":[[)" + pointsAs("[{1},{0}]", ",") + "]]}")}) {
        INFO(text.substr(0, 400));
        checkWalk(walkFrom(text));
    }
}

TEST_CASE("a waypoint's name is kept as it was typed, in any encoding") {
    checkWalk(walkFrom(gpxWith("Hütte %s ##1 &amp; &lt;b&gt; &#x41;")), "Hütte %s ##1 & <b> A");
    checkWalk(walkFrom(gpxWith("Tea & cake &amp; R&D;")), "Tea & cake & R&D;");
    checkWalk(walkFrom(asUtf16(gpxWith("Tea & cake"), false)), "Tea & cake");
    checkWalk(walkFrom(gpxWith("<![CDATA[B&B <3]]>")), "B&B <3");
    checkWalk(walkFrom(gpxWith("\xcf\xe5\xf0\xe5\xe2\xe0\xeb", trackPoints(), "windows-1251")), "Перевал");
    checkWalk(walkFrom(gpxWith("H\xfctte", trackPoints(), "ISO-8859-1")), "Hütte");
}

TEST_CASE("an entity in a track reads no other file") {
    const Scratch folder;
    folder.write("secret", "private");
    const std::string doctype =
        "<!DOCTYPE gpx [<!ENTITY a SYSTEM \"" + (folder.path() / "secret").string() + "\">]><gpx";
    checkWalk(walkFrom(replaced(gpxWith("&a;"), "<gpx", doctype)), "&a;");
}

TEST_CASE("a point that is left out does not break the walk, and has a note") {
    const std::string points = trackPoints();
    const auto withSecond = [&](const std::string& point) {
        return gpxWith("Hut", std::string{points}.insert(points.find('\n'), point));
    };
    checkWalk(walkFrom(withSecond(R"(<trkpt lat="0.0" lon="0"/><trkpt lat="0" lon="0"/>)")), "Hut",
              "2 of the track's points were at 0,0");
    for (const char* point : {R"(<trkpt lat="" lon=""/>)", R"(<trkpt lon="7.01"/>)", R"(<trkpt lat="NaN" lon="7"/>)",
                              R"(<trkpt lat="95" lon="7"/>)"})
        checkWalk(walkFrom(withSecond(point)), "Hut", "1 of the track's points was without a latitude");
    checkWalk(walkFrom(gpxWith("Hut", points + R"(<trkpt lat="47" lon="7.01"/>)")), "Hut", "beyond this land");
    checkWalk(walkFrom(tcxWith("<Trackpoint><Time>0</Time></Trackpoint>")), "Hut", "4 of the track's points");
    checkWalk(walkFrom(replaced(gpxWith("Hut"), "<trk>", R"(<rte><rtept lat="46.01" lon="7.02"/></rte><trk>)")), "Hut",
              "routes");
}

TEST_CASE("a recording that is cut off anywhere gives no point that it does not have, and says so") {
    const std::string whole = GENERATE(gpxWith("Hut"), kmlLine(pointsAs("{1},{0},0")), tcxWith(""));
    const std::vector<glm::dvec2> line = walkFrom(whole).lines.at(0);
    const std::size_t secondPoint = whole.find("46.0125");
    for (std::size_t size = secondPoint; size < whole.rfind('>'); ++size) {
        const gps::Walk walk = gps::walkOf(gps::readRecording(whole.substr(0, size), "a"), valley());
        INFO(whole.substr(0, size));
        REQUIRE(walk.lines.at(0).size() <= line.size());
        REQUIRE(std::equal(walk.lines[0].begin(), walk.lines[0].end(), line.begin()));
        REQUIRE_THAT(walk.notes.at(walk.notes.size() - 1), mentions("cut off"));
    }
}

TEST_CASE("a Garmin route follows the bends in its extension") {
    const gps::Walk walk = walkFrom(
        R"(<gpx><rte><rtept lat="46.0025" lon="7.01"><extensions><gpxx:RoutePointExtension xmlns:gpxx="g"><gpxx:rpt lat="46.0225" lon="7.01"/>)"
        R"(</gpxx:RoutePointExtension></extensions></rtept><rtept lat="46.0125" lon="7.01"/></rte></gpx>)");
    CHECK(walk.lengthMetres == Approx(1.5 * walkMetres).margin(1));
}

TEST_CASE("a track is read from a gzip, a KMZ or a zip, and is known when it is dropped") {
    const Scratch folder;
    folder.write("a.gpx", gpxWith("Hut"));
    folder.write("doc.kml", kmlLine(pointsAs("{1},{0},0")));
    folder.write("icon.png", "x");
    said(folder,
         "gzip -k a.gpx && zip -q a.kmz doc.kml icon.png && zip -q a.zip a.gpx.gz && zip -q two.zip a.gpx doc.kml && "
         "cp a.gpx a.xml");
    for (const char* name : {"a.gpx.gz", "a.kmz", "a.zip", "a.xml"}) {
        CHECK(gps::isTrackFile(folder.path() / name));
        checkWalk(gps::readWalk(folder.path() / name, &valley()));
    }
    CHECK_FALSE(gps::isTrackFile(folder.path() / "icon.png"));
    CHECK_THROWS_WITH(gps::readWalk(folder.path() / "two.zip", &valley()), mentions("2 tracks"));
    said(folder, "truncate -s 40M big.gpx && gzip -1 big.gpx");
    CHECK_THROWS_WITH(gps::readWalk(folder.path() / "big.gpx.gz", &valley()), mentions("32 MB"));
}

TEST_CASE("what is refused is named, with the next step") {
    using namespace std::string_literals;
    CHECK_THROWS_WITH(walkFrom("\x0e\x10\0\0\0\0\0\0.FIT\0\0"s), mentions("FIT recording") && mentions("gpsbabel"));
    CHECK_THROWS_WITH(walkFrom("<!DOCTYPE html><html><body>Log in</body></html>"), mentions("web page"));
    CHECK_THROWS_WITH(walkFrom("lat,lon\n1,2\n"), mentions("tracks are GPX"));
    CHECK_THROWS_WITH(walkFrom("<kml><NetworkLink><Link><href>x</href></Link></NetworkLink></kml>"),
                      mentions("only links"));
    CHECK_THROWS_WITH(walkFrom(kmlLine("7,01,46,01,0 7,01,46,02,0")), mentions("decimal points"));
    CHECK_THROWS_WITH(walkFrom(R"({"type":"LineString","coordinates":[[400000,5000000],[400100,5000000]]})"),
                      mentions("WGS 84"));
    CHECK_THROWS_WITH(walkFrom(R"(<gpx><rte><rtept lat="1" lon="2"/><rtept lat="2" lon="2"/></rte></gpx>)"),
                      mentions("none of it lies on this land"));
    CHECK_THROWS_WITH(walkFrom("{\"type\":" + std::string(5000, '[')), mentions("nested"));

    const Scratch folder;
    folder.write("a.gpx", gpxWith("Hut"));
    CHECK_THROWS_WITH(gps::readWalk(folder.path() / "a.gpx", nullptr), mentions("place on the globe"));
    CHECK_THROWS_WITH(gps::readWalk(folder.path() / "a.gpx", survey(folder, usualHill, "").get()),
                      mentions("--heightmap-crs"));
}
