// TIFF of one band that has no place on a map. GDAL reads the rest.
#include <fmt/format.h>
#include <tiffio.h>

#include <cmath>
#include <cstring>

#include "import/heightmap_readers.hpp"
#include "io/tiff_file.hpp"

namespace ridgeline::importer {
namespace {

constexpr const char* readWithoutMapping = "rm";  ///< A mode of TIFFOpen.

[[noreturn]] void refuseTiff() { throw InputError{"the TIFF is cut off or damaged: " + io::firstTiffError()}; }

template <class Value>
Value fieldOf(TIFF* file, std::uint32_t tag, Value otherwise) {
    TIFFGetField(file, tag, &otherwise);
    return otherwise;
}

using Convert = void (*)(const std::uint8_t* from, std::size_t count, float* to);

template <class Stored>
void convertFrom(const std::uint8_t* from, std::size_t count, float* to) {
    for (std::size_t k = 0; k < count; ++k) {
        Stored value{};
        std::memcpy(&value, from + k * sizeof value, sizeof value);
        to[k] = static_cast<float>(value);
    }
}

Convert converterFor(unsigned format, unsigned bits) {
    struct Kind {
        unsigned format;
        unsigned bits;
        Convert convert;
    };
    constexpr std::array kinds{Kind{SAMPLEFORMAT_UINT, 8, convertFrom<std::uint8_t>},
                               Kind{SAMPLEFORMAT_UINT, 16, convertFrom<std::uint16_t>},
                               Kind{SAMPLEFORMAT_UINT, 32, convertFrom<std::uint32_t>},
                               Kind{SAMPLEFORMAT_UINT, 64, convertFrom<std::uint64_t>},
                               Kind{SAMPLEFORMAT_INT, 8, convertFrom<std::int8_t>},
                               Kind{SAMPLEFORMAT_INT, 16, convertFrom<std::int16_t>},
                               Kind{SAMPLEFORMAT_INT, 32, convertFrom<std::int32_t>},
                               Kind{SAMPLEFORMAT_INT, 64, convertFrom<std::int64_t>},
                               Kind{SAMPLEFORMAT_IEEEFP, 32, convertFrom<float>},
                               Kind{SAMPLEFORMAT_IEEEFP, 64, convertFrom<double>}};
    for (const Kind& kind : kinds) {
        if (kind.format == format && kind.bits == bits) return kind.convert;
    }
    throw InputError{fmt::format("its {}-bit samples are not integers of 8 to 64 bits, or floats of 32 or 64", bits)};
}

/// Strips are read as tiles that are as wide as the picture.
terrain::HeightGrid readBlocks(TIFF* file, Convert convert, std::size_t sampleBytes) {
    const auto columns = fieldOf<std::uint32_t>(file, TIFFTAG_IMAGEWIDTH, 0);
    const auto rows = fieldOf<std::uint32_t>(file, TIFFTAG_IMAGELENGTH, 0);
    requireSize(columns, rows);
    const bool tiled = TIFFIsTiled(file) != 0;
    const std::uint32_t width = tiled ? fieldOf<std::uint32_t>(file, TIFFTAG_TILEWIDTH, 0) : columns;
    const std::uint32_t height = tiled ? fieldOf<std::uint32_t>(file, TIFFTAG_TILELENGTH, 0)
                                       : std::min(rows, fieldOf(file, TIFFTAG_ROWSPERSTRIP, rows));
    constexpr std::uint32_t mostTileOverhang = 4096;
    if (width == 0 || height == 0 || width > columns + mostTileOverhang || height > rows + mostTileOverhang)
        throw InputError{fmt::format("the TIFF is damaged: it has tiles of {}x{} samples", width, height)};
    const std::uint32_t blocksAcross = (columns + width - 1) / width;
    const std::uint32_t blocks = blocksAcross * ((rows + height - 1) / height);

    // No memory is touched until a block has been decoded, so a damaged header is refused at once.
    terrain::HeightGrid grid;
    const std::size_t rowBytes = width * sampleBytes;
    const auto blockBytes = static_cast<tmsize_t>(rowBytes * height);
    const std::unique_ptr<void, void (*)(void*)> memory{_TIFFmalloc(blockBytes), _TIFFfree};
    if (!memory) throw std::bad_alloc{};
    const auto* bytes = static_cast<const std::uint8_t*>(memory.get());
    for (std::uint32_t block = 0; block < blocks; ++block) {
        const std::uint32_t left = block % blocksAcross * width;
        const std::uint32_t top = block / blocksAcross * height;
        const std::uint32_t rowsInBlock = std::min(height, rows - top);
        const auto read = tiled ? TIFFReadEncodedTile : TIFFReadEncodedStrip;
        // GDAL leaves out a block that has no data.
        if (TIFFGetStrileByteCount(file, block) == 0) continue;
        if (read(file, block, memory.get(), blockBytes) < static_cast<tmsize_t>(rowsInBlock * rowBytes)) refuseTiff();
        if (grid.values.empty()) grid = {static_cast<int>(columns), static_cast<int>(rows), std::nanf("")};
        for (std::uint32_t j = 0; j < rowsInBlock; ++j) {
            float* to = &grid.values[grid.index(static_cast<int>(left), static_cast<int>(top + j))];
            convert(&bytes[j * rowBytes], std::min(width, columns - left), to);
        }
    }
    if (grid.values.empty()) throw InputError{"it holds no heights: every block is left out"};
    return grid;
}

}  // namespace

bool isPlainTiff(const Input& input) {
    input.rewind();
    const io::TiffFile opened = io::openTiff(*input.stream.rdbuf(), readWithoutMapping);
    if (!opened) refuseTiff();
    TIFF* file = opened.get();
    for (std::uint32_t block = 0; block < (TIFFIsTiled(file) != 0 ? TIFFNumberOfTiles(file) : TIFFNumberOfStrips(file));
         ++block) {
        int failed = 0;
        const std::uint64_t count = TIFFGetStrileByteCountWithErr(file, block, &failed);
        if (failed != 0 || count > input.size || TIFFGetStrileOffset(file, block) > input.size - count)
            throw InputError{"the file is cut off"};
    }
    using namespace io::geo;
    for (int index = 0; index < TIFFGetTagListCount(file); ++index) {
        const std::uint32_t tag = TIFFGetTagListEntry(file, index);
        if (tag == pixelScale || tag == transformation || tag == keys || tag == metadata || tag == noData) return false;
    }
    return fieldOf<std::uint16_t>(file, TIFFTAG_SAMPLESPERPIXEL, 1) == 1;
}

DecodedHeightmap readTiff(const Input& input) {
    input.rewind();
    const io::TiffFile opened = io::openTiff(*input.stream.rdbuf(), readWithoutMapping);
    if (!opened) refuseTiff();
    TIFF* file = opened.get();
    const auto field = [&](std::uint32_t tag, std::uint16_t otherwise) { return fieldOf(file, tag, otherwise); };
    const unsigned photometric = field(TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
    if (photometric > PHOTOMETRIC_MINISBLACK) throw InputError{"it holds colours, and not heights or greys"};
    const unsigned orientation = field(TIFFTAG_ORIENTATION, ORIENTATION_TOPLEFT);
    if (orientation > ORIENTATION_BOTLEFT) throw InputError{"it is stored on its side; save it again, upright"};
    if (const std::uint16_t codec = field(TIFFTAG_COMPRESSION, COMPRESSION_NONE); TIFFIsCODECConfigured(codec) == 0)
        throw InputError{fmt::format("its compression, number {}, cannot be read; save it with Deflate or LZW", codec)};

    const unsigned format = field(TIFFTAG_SAMPLEFORMAT, SAMPLEFORMAT_UINT);
    const unsigned bits = field(TIFFTAG_BITSPERSAMPLE, 1);
    DecodedHeightmap decoded{.grid = readBlocks(file, converterFor(format, bits), bits / 8),
                             .valueStep = format == SAMPLEFORMAT_IEEEFP ? 0.0 : 1.0};
    if (format == SAMPLEFORMAT_UINT) decoded.whiteLevel = static_cast<double>(~std::uint64_t{0} >> (64 - bits));
    decoded.inMetres = !decoded.hasWhiteLevel();
    if (orientation == ORIENTATION_TOPRIGHT || orientation == ORIENTATION_BOTRIGHT) decoded.grid.flipColumns();
    if (orientation >= ORIENTATION_BOTRIGHT) decoded.grid.flipRows();
    // SRTM's mark of a void.
    if (decoded.inMetres) std::ranges::replace(decoded.grid.values, -32768.0f, std::nanf(""));
    if (photometric == PHOTOMETRIC_MINISWHITE && !decoded.inMetres) {
        for (float& value : decoded.grid.values) value = static_cast<float>(decoded.whiteLevel) - value;
    }
    return decoded;
}

}  // namespace ridgeline::importer
