// PNG and JPEG. stb_image decodes them, once we have checked what it does not: the size, and that the file is whole.
#include <bitset>
#include <cstdlib>
#include <numeric>

#include "import/colour_packing.hpp"
#include "io/bytes.hpp"
#include "io/image_decoder.hpp"
#include "io/png_chunk_reader.hpp"

namespace ridgeline::importer {
namespace {

struct Header {
    std::uint64_t columns = 0;
    std::uint64_t rows = 0;
    unsigned bits = 8;  ///< Of each channel, as stored.
    bool colour = false;

    void check() const { requireSize(columns, rows, colour ? maxColourSamplesPerSide : maxSamplesPerSide); }
};

// `fields` is a PNG's IHDR: width and height in four bytes each, then the bit depth and the colour type.
Header headerFrom(const std::string& fields, std::uint64_t fileSize) {
    const auto bits = static_cast<std::uint8_t>(fields[8]);
    const auto colourType = static_cast<std::uint8_t>(fields[9]);
    const bool paletted = colourType == 3;
    const Header header{io::bigEndian(fields.data(), 4), io::bigEndian(&fields[4], 4), paletted ? 8U : bits,
                        (colourType & 2U) != 0};
    header.check();
    // Deflate packs no more than 1032 bytes into one.
    if (header.columns * header.rows * bits / 8 > fileSize * 1032) throw InputError{"the file is cut off"};
    return header;
}

/// Returns a PNG's header, once it has walked every chunk to check that the file is whole.
Header checkedPng(const Input& input) {
    using Integrity = io::PngChunkReader::Integrity;
    constexpr std::size_t headerBytes = 13;
    input.stream.seekg(std::ssize(io::pngSignature));
    io::PngChunkReader chunks{input.stream};
    if (!chunks.next()) throw InputError{"the file is cut off"};
    if (chunks.type() != "IHDR" || chunks.unread() < headerBytes)
        throw InputError{"the PNG is damaged: it does not start with its header"};
    const std::string fields = chunks.read(headerBytes);
    if (fields.size() < headerBytes) throw InputError{"the file is cut off"};
    const Header header = headerFrom(fields, input.size);
    for (;;) {
        // A chunk whose type starts in lower case is ancillary and holds no pixels, so its checksum is not checked.
        const Integrity integrity = chunks.type()[0] >= 'a' ? Integrity::intact : chunks.verify();
        if (integrity == Integrity::damaged) throw InputError{"the PNG is damaged: a checksum is wrong"};
        if (integrity == Integrity::intact && chunks.type() == "IEND") return header;
        if (integrity == Integrity::cutOff || !chunks.next()) throw InputError{"the file is cut off"};
    }
}

/// The tables that a JPEG has defined so far. stb_image before 2.28 writes past the end of a Huffman table that has
/// more than 256 codes, and decodes with whatever is in its memory when a table is missing. See ITU-T T.81, annex B.
class JpegTables {
public:
    using Segment = std::span<const std::uint8_t>;

    void defineHuffman(Segment segment) {
        constexpr std::size_t head = 17;  // Which table it is, and how many codes it has of each length.
        while (!segment.empty()) {
            const auto counts = segment.first(std::min(head, segment.size())).subspan(1);
            const std::size_t codes = std::accumulate(counts.begin(), counts.end(), std::size_t{0});
            if (codes > 256 || head + codes > segment.size())
                throw InputError{"the JPEG is damaged: a Huffman table is wrong"};
            huffman_.set(segment[0]);
            segment = segment.subspan(head + codes);
        }
    }

    void defineQuantization(Segment segment) {
        while (!segment.empty()) {
            quantization_.set(segment[0] % 16);
            const std::size_t bytesPerValue = segment[0] < 16 ? 1 : 2;
            segment = segment.subspan(std::min(1 + 64 * bytesPerValue, segment.size()));
        }
    }

    /// A frame's header has six bytes, and then three for each component, of which the last names its table.
    void startFrame(Segment segment, bool progressive) {
        progressive_ = progressive;
        for (std::size_t i = 8; i < segment.size(); i += 3) quantizationNeeded_.set(segment[i]);
    }

    /// A scan's header has a count, two bytes for each component, and three that say which coefficients it holds.
    void checkScan(Segment segment) const {
        if (segment.size() < 6) throw InputError{"the JPEG is damaged: a scan's header is wrong"};
        const Segment selection = segment.last(3);
        const bool usesDc = !progressive_ || (selection[0] == 0 && selection[2] / 16 == 0);
        const bool usesAc = !progressive_ || selection[0] > 0;
        for (std::size_t i = 2; i + 3 < segment.size(); i += 2) {
            if ((usesDc && !huffman_[segment[i] / 16]) || (usesAc && !huffman_[firstAcTable + segment[i] % 16]))
                throw InputError{"the JPEG is damaged: a Huffman table is missing"};
        }
    }

    void checkEnd() const {
        if ((quantizationNeeded_ & ~quantization_).any())
            throw InputError{"the JPEG is damaged: a quantization table is missing"};
    }

private:
    static constexpr std::size_t firstAcTable = 16;

    std::bitset<256> huffman_;
    std::bitset<256> quantization_;
    std::bitset<256> quantizationNeeded_;
    bool progressive_ = false;
};

/// Walks a JPEG's markers to its end, checking its tables. stb_image would silently fill in a truncated picture.
Header checkedJpeg(const Input& input) {
    std::streambuf& bytes = *input.stream.rdbuf();
    const auto next = [&] {
        const int byte = bytes.sbumpc();
        if (byte == std::streambuf::traits_type::eof()) throw InputError{"the file is cut off"};
        return byte;
    };
    Header header;
    JpegTables tables;
    std::vector<std::uint8_t> segment;
    // Markers: d9 ends the picture, d0 to d8 have no segment, c4 defines Huffman tables, db quantization tables, da
    // starts a scan, and c0 to c2 start a frame, of which c2 is progressive.
    for (int marker = 0; marker != 0xd9;) {
        if (next() != 0xff) continue;
        marker = next();
        while (marker == 0xff) marker = next();
        if (marker <= 1 || (marker >= 0xd0 && marker <= 0xd9)) continue;
        const int high = next();
        segment.resize(static_cast<std::size_t>(std::max(0, high * 256 + next() - 2)));
        input.read(segment);
        if (marker == 0xc4) tables.defineHuffman(segment);
        if (marker == 0xdb) tables.defineQuantization(segment);
        if (marker == 0xda && header.columns > 0) tables.checkScan(segment);
        if (marker < 0xc0 || marker > 0xc2 || segment.size() < 6) continue;
        header = {io::bigEndian(&segment[3], 2), io::bigEndian(&segment[1], 2), 8, segment[5] > 1};
        header.check();
        tables.startFrame(segment, marker == 0xc2);
    }
    if (header.columns == 0) throw InputError{"only baseline and progressive JPEG can be read"};
    tables.checkEnd();
    // Each block of 64 samples takes at least a bit.
    if (header.columns * header.rows / 512 > input.size) throw InputError{"the file is cut off"};
    return header;
}

/// Fills the grid from decoded pixels, which are RGBA if `colour`, and otherwise one grey channel.
template <class Sample>
void fillGrid(const io::Pixels& pixels, bool colour, std::optional<Encoding> given, DecodedHeightmap& decoded) {
    const std::span samples{static_cast<const Sample*>(pixels.samples.get()),
                            decoded.grid.values.size() * (colour ? 4 : 1)};
    if (!colour) {
        std::ranges::copy(samples, decoded.grid.values.begin());
        return;
    }
    const Encoding encoding = sizeof(Sample) == 1 ? chooseEncoding(given, samples, decoded) : Encoding::grey;
    unpackColours(samples, encoding, decoded.grid.values);
    describeEncoding(encoding, decoded);
}

DecodedHeightmap decodePixels(const Input& input, const Header& header, std::optional<Encoding> encoding) {
    const bool is16Bit = header.bits == 16;
    if (encoding.value_or(Encoding::grey) != Encoding::grey && (is16Bit || !header.colour)) throwEncodingNeedsColour();
    input.rewind();
    const io::Pixels pixels = io::decodePicture(input.stream, header.colour ? 4 : 1, is16Bit);
    DecodedHeightmap decoded{.grid = {pixels.columns, pixels.rows}, .whiteLevel = is16Bit ? 65535.0 : 255.0};
    decoded.valueStep = decoded.whiteLevel / ((1U << header.bits) - 1);
    (is16Bit ? fillGrid<std::uint16_t> : fillGrid<std::uint8_t>)(pixels, header.colour, encoding, decoded);
    return decoded;
}

}  // namespace

DecodedHeightmap readPng(const Input& input, std::optional<Encoding> encoding) {
    return decodePixels(input, checkedPng(input), encoding);
}

DecodedHeightmap readJpeg(const Input& input, std::optional<Encoding> encoding) {
    // JPEG's lossy compression would ruin packed heights, so it is read as grey unless told otherwise.
    return decodePixels(input, checkedJpeg(input), encoding.value_or(Encoding::grey));
}

}  // namespace ridgeline::importer
