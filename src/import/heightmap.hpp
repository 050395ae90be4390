// Real land, from a file.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/progress.hpp"
#include "import/globe.hpp"
#include "ridgeline/terrain.hpp"

namespace ridgeline::terrain {
class Heightfield;
}

namespace ridgeline::importer {

/// What the least and the greatest stored number stand for.
struct Range {
    double low = 0;
    double high = 0;

    friend bool operator==(const Range&, const Range&) = default;
};

/// "MIN,MAX". Throws InputError, starting with `name`.
[[nodiscard]] Range rangeFrom(std::string_view name, std::string_view text);

enum class Encoding : std::uint8_t { grey, terrarium, terrainRgb, gsi };
inline constexpr std::array<std::string_view, 4> encodingNames{"grey", "terrarium", "terrain-rgb", "gsi"};
enum class SampleType : std::uint8_t { u8, u16le, u16be, i16le, i16be, f32le };

struct RawLayout {
    int columns = 0;
    int rows = 0;
    SampleType type = SampleType::u16le;

    friend bool operator==(const RawLayout&, const RawLayout&) = default;
};

/// A file, and what the user has said about it. What is left out comes from the file, or the JSON beside it.
struct HeightmapSource {
    /// Each is a flag, after "--heightmap-".
    static constexpr std::array<std::string_view, 5> keys{"cell", "range", "encoding", "raw", "crs"};

    std::filesystem::path path;  ///< A file, an archive or a folder.
    std::optional<double> cell;  ///< Metres between samples, both ways.
    std::optional<Range> range;  ///< Metres at black and at white.
    std::optional<Encoding> encoding;
    std::optional<RawLayout> raw;
    std::vector<std::filesystem::path> extraPaths;  ///< Further tiles of the same land.
    std::string crs;                                ///< The code of the coordinate system of a file that names none.
    std::optional<MapOrigin> origin;  ///< Where a stored world has it. Otherwise it is at the land's middle.
    bool isMask = false;  ///< If so, floats are taken as they are, and only pictures are stretched to `range`.

    [[nodiscard]] std::vector<std::filesystem::path> paths() const;

    /// Reads the value of one of `keys`, as its flag takes it. Throws InputError, starting with `name`.
    void set(std::string_view key, std::string_view name, std::string_view text);

    /// Each key that has a value, with the text that `set` reads back to the same.
    [[nodiscard]] std::vector<std::pair<std::string_view, std::string>> settings() const;

    friend bool operator==(const HeightmapSource&, const HeightmapSource&) = default;
};

struct Heightmap {
    HeightmapSource source;  ///< With absolute paths, and with its origin if it is on a map.
    std::shared_ptr<const terrain::Heightfield> field;
    std::optional<double> seaLevel;            ///< That of the world it was exported from, if it is one of ours.
    std::optional<double> exportedPeakHeight;  ///< That world's `peak_height`, which placed its snow line.
    std::uint64_t digest = 0;                  ///< Of the heights and the cell.
    std::string summary;                       ///< "647x647 samples, 60 by 60 km, 454 to 4810 m"
    std::vector<std::string> notes;            ///< What had to be assumed or mended, a line each.
    std::vector<std::filesystem::path> files;  ///< Those that were found in its folders.
    std::shared_ptr<const Globe> globe;        ///< Null if it has no place on one.

    /// Whether it is shown as a real map: with no invented names, beacons or wonders, and with the snow line of its
    /// latitude. It needs a globe, and does not change any height.
    bool isRealMap = false;

    [[nodiscard]] bool covers(glm::dvec2 place) const;

    /// Throws InputError, which says how to give it one, unless `land` has a place on the globe. It may be null.
    static void requireGlobe(const Heightmap* land, std::string_view neededBy);

    /// "from 45.00000° N, 6.00000° E to ...". It needs a globe.
    [[nodiscard]] std::string boundsText() const;

    /// Adjusts a recipe's defaults for this heightmap: sets its peak and its sea level, and then sets `drain` if the
    /// recipe erodes, or else turns off earthworks.
    void adaptRecipe(Recipe& recipe) const;

    /// Builds the terrain at once, since the samples are shared and not copied. The land's `extent` is the file's.
    [[nodiscard]] Terrain terrain(const Recipe& recipe) const;
};

/// It may take seconds, on any thread. Throws InputError, which names the file and the cause.
/// If it has another digest than the one given, a note says so. Only land that is read in pieces reports progress.
[[nodiscard]] std::shared_ptr<const Heightmap> loadHeightmap(const HeightmapSource& source,
                                                             std::optional<std::uint64_t> digest = {},
                                                             const Progress& progress = {});

/// The same from a stream that can seek, and the text of the JSON beside it, if any. `source.path` is only a name,
/// so nothing is read through GDAL.
[[nodiscard]] Heightmap readHeightmap(const HeightmapSource& source, std::istream& bytes, std::string_view json = {});

}  // namespace ridgeline::importer
