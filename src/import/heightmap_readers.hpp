// One reader for each kind of heightmap. They throw InputError with the cause; the caller adds the file's name.
#pragma once

#include <glm/vec2.hpp>
#include <istream>
#include <span>

#include "import/archives.hpp"
#include "import/heightmap.hpp"
#include "ridgeline/error.hpp"
#include "terrain/heightmap/paged_levels.hpp"

namespace ridgeline::importer {

inline constexpr int maxSamplesPerSide = 16385;
inline constexpr int maxColourSamplesPerSide = 8193;
inline constexpr double maxHeightMetres = 1e5;  ///< Up or down.
inline constexpr double minCellMetres = 0.001;
inline constexpr double maxCellMetres = 100'000;

inline constexpr double earthRadiusMetres = 6371008.8;

/// The result of reading a heightmap file: its numbers, and what it says of them.
struct DecodedHeightmap {
    terrain::HeightGrid grid;
    bool inMetres = false;
    double whiteLevel = 0;  ///< The number that stands for white, if black is 0. Otherwise 0.
    double valueStep = 1;   ///< The difference between consecutive values that it can store; 0 for floats.
    std::optional<glm::dvec2> cellMetres;  ///< Eastward and southward.
    std::optional<MapFrame> mapFrame;      ///< Where it lies on a map, if it says.
    std::vector<std::string> notes;
    std::vector<std::filesystem::path> files;  ///< On the disk, that it was read from.
    bool wasColourEncoded = false;
    bool hasVoidFilledAsSea = false;

    /// Set for land too large to hold, which is read in pieces. `grid` then holds only the overview.
    std::shared_ptr<const terrain::GridSource> pagedSource;
    terrain::Overview overview;
    glm::ivec2 size{0};

    /// True of unsigned numbers and of pictures, which run from black at 0 to a fixed top.
    [[nodiscard]] bool hasWhiteLevel() const { return whiteLevel > 0; }
};

/// A stream that can seek, at its start.
struct Input {
    std::istream& stream;
    std::uint64_t size;
    SourceFile file;  ///< Its path is empty if the bytes are in no file.

    /// Throws if the file ends first.
    void read(std::span<std::uint8_t> bytes) const;
    void rewind() const;
};

[[nodiscard]] DecodedHeightmap readPng(const Input& input, std::optional<Encoding> encoding);
[[nodiscard]] DecodedHeightmap readJpeg(const Input& input, std::optional<Encoding> encoding);
[[nodiscard]] DecodedHeightmap readPgm(const Input& input);
[[nodiscard]] DecodedHeightmap readExr(const Input& input);

/// Whether it has one band, and none of GeoTIFF's or GDAL's tags. It throws for any TIFF that is cut off.
[[nodiscard]] bool isPlainTiff(const Input& input);
[[nodiscard]] DecodedHeightmap readTiff(const Input& input);
[[nodiscard]] DecodedHeightmap readRaw(const Input& input, const RawLayout& layout);

/// `ending` is .r16, .r32 or .raw. Where the layout is in doubt, the error asks for it.
[[nodiscard]] DecodedHeightmap readSquareRaw(const Input& input, std::string_view ending);

/// An SRTM tile. Its `name`, such as N44E033.hgt, gives its latitude.
[[nodiscard]] DecodedHeightmap readHgt(const Input& input, std::string_view name);

/// Throws unless there are 1 to `most` samples each way.
void requireSize(std::uint64_t columns, std::uint64_t rows, int most = maxSamplesPerSide);

/// The same for land that can be read in pieces.
void requirePagedSize(glm::dvec2 size);

/// Runs `work`, and puts a file's name before the cause of an InputError.
template <class Work>
auto prefixErrorsWith(const std::string& name, const Work& work) {
    try {
        return work();
    } catch (const InputError& error) {
        throw InputError{name + ": " + error.what()};
    }
}

/// The metres in a cell of so many degrees, on a sphere.
[[nodiscard]] glm::dvec2 cellDegreesToMetres(glm::dvec2 degrees, double latitude, double radius = earthRadiusMetres);

/// A Taylor series that gives cos(x) when passed -x * x, and cosh(x) when passed x * x, for x up to pi. Unlike the
/// standard library's functions, it gives the same bits on every platform.
[[nodiscard]] double cosineSeries(double square);

/// "1025x1025:u16le"
[[nodiscard]] std::string layoutText(const RawLayout& layout);

}  // namespace ridgeline::importer
