#include "io/png_writer.hpp"

#include <zlib.h>

#include <algorithm>
#include <array>
#include <memory>

#include "io/bytes.hpp"

namespace ridgeline::io {
namespace {

using Buffer = std::vector<std::uint8_t>;

void appendBigEndian32(Buffer& to, std::uint64_t number) {
    for (const unsigned shift : {24U, 16U, 8U, 0U}) to.push_back(static_cast<std::uint8_t>(number >> shift));
}

void appendChunk(Buffer& to, std::string_view name, std::span<const std::uint8_t> data) {
    appendBigEndian32(to, data.size());
    const std::size_t start = to.size();
    to.insert(to.end(), name.begin(), name.end());
    to.insert(to.end(), data.begin(), data.end());
    appendBigEndian32(to, crc32_z(0, &to[start], to.size() - start));
}

/// Applies PNG's row filters: Sub to the first row, so that the group does not depend on the one before, and Up to the
/// rest. It also swaps 16-bit samples to PNG's big-endian order.
void filter(std::span<const std::uint8_t> rows, std::size_t rowBytes, Pixel pixel, Buffer& out) {
    constexpr std::uint8_t sub = 1;
    constexpr std::uint8_t up = 2;
    out.resize(rows.size() / rowBytes * (rowBytes + 1));
    std::uint8_t* to = out.data();
    for (std::size_t start = 0; start < rows.size(); start += rowBytes, to += rowBytes) {
        *to++ = start == 0 ? sub : up;
        const std::uint8_t* row = &rows[start];
        const std::size_t unfiltered = start == 0 ? bytesIn(pixel) : 0;
        const std::uint8_t* before = start == 0 ? row : row - rowBytes;
        std::copy_n(row, unfiltered, to);
        std::transform(row + unfiltered, row + rowBytes, before, to + unfiltered,
                       [](std::uint8_t a, std::uint8_t b) { return static_cast<std::uint8_t>(a - b); });
        if (pixel != Pixel::uint16) continue;
        for (std::size_t k = 0; k < rowBytes; k += 2) std::swap(to[k], to[k + 1]);
    }
}

}  // namespace

PngEncoder::PngEncoder(OutputFile& file, int width, int height, Pixel pixel, std::span<const std::uint8_t> palette)
    : file_(&file), pixel_(pixel), rowBytes_(static_cast<std::size_t>(width) * bytesIn(pixel)) {
    begin(width, height, palette);
}

PngEncoder::PngEncoder(std::string& bytes, int width, int height, Pixel pixel)
    : memory_(&bytes), pixel_(pixel), rowBytes_(static_cast<std::size_t>(width) * bytesIn(pixel)) {
    begin(width, height, {});
}

void PngEncoder::put(std::span<const std::uint8_t> bytes) {
    if (file_ != nullptr) {
        file_->write(std::as_bytes(bytes));
    } else {
        memory_->append(bytes.begin(), bytes.end());
    }
}

void PngEncoder::begin(int width, int height, std::span<const std::uint8_t> palette) {
    constexpr std::array<std::uint8_t, 5> colourTypes{0, 0, 0, 2, 6};  // For each Pixel.
    put(Buffer{pngSignature.begin(), pngSignature.end()});
    Buffer header;
    for (const int side : {width, height}) appendBigEndian32(header, static_cast<std::uint64_t>(side));
    const std::uint8_t bits = pixel_ == Pixel::uint16 ? 16 : 8;
    const std::uint8_t direct = colourTypes.at(static_cast<std::size_t>(pixel_));
    constexpr std::uint8_t indexed = 3;
    // The last three fields, for compression, filtering and interlacing, are zero.
    for (const std::uint8_t field : std::array<std::uint8_t, 5>{bits, palette.empty() ? direct : indexed})
        header.push_back(field);
    writeChunk("IHDR", header);
    if (!palette.empty()) writeChunk("PLTE", palette);
}

void PngEncoder::writeChunk(std::string_view name, std::span<const std::uint8_t> data) {
    Buffer chunk;
    appendChunk(chunk, name, data);
    put(chunk);
}

void PngEncoder::addText(std::string_view keyword, std::string_view text) {
    // More programs keep tEXt, but only iTXt can hold UTF-8. Its zeros ask for no compression and no language.
    const bool ascii = std::ranges::all_of(text, [](char letter) { return static_cast<unsigned char>(letter) < 128; });
    const std::string data = std::string{keyword}.append(ascii ? 1 : 5, '\0').append(text);
    writeChunk(ascii ? "tEXt" : "iTXt", {reinterpret_cast<const std::uint8_t*>(data.data()), data.size()});
}

PackedRows PngEncoder::pack(std::span<const std::uint8_t> rows) const {
    constexpr int rawDeflateWindowBits = -MAX_WBITS;  // Negative leaves out zlib's header and checksum.
    constexpr uLong roomForFlush = 64;
    z_stream stream{};
    // Filtered terrain has runs but few other repeats, and run-length matching alone is several times as fast.
    if (deflateInit2(&stream, /*level=*/1, Z_DEFLATED, rawDeflateWindowBits, /*memLevel=*/8, Z_RLE) != Z_OK)
        throw std::bad_alloc{};
    const std::unique_ptr<z_stream, int (*)(z_stream*)> owner{&stream, deflateEnd};
    PackedRows packed;
    Buffer filtered;
    Buffer deflated;
    const std::size_t group = rowBytes_ * groupRows;
    for (std::size_t start = 0; start < rows.size(); start += group) {
        filter(rows.subspan(start, std::min(group, rows.size() - start)), rowBytes_, pixel_, filtered);
        deflateReset(&stream);
        deflated.resize(deflateBound(&stream, static_cast<uLong>(filtered.size())) + roomForFlush);
        stream.next_in = filtered.data();
        stream.avail_in = static_cast<uInt>(filtered.size());
        stream.next_out = deflated.data();
        stream.avail_out = static_cast<uInt>(deflated.size());
        if (deflate(&stream, Z_SYNC_FLUSH) != Z_OK || stream.avail_out == 0)
            throw std::runtime_error{"the picture could not be compressed"};
        appendChunk(packed.bytes, "IDAT", {deflated.data(), stream.next_out});
        packed.checksum = static_cast<std::uint32_t>(adler32_z(packed.checksum, filtered.data(), filtered.size()));
        packed.length += filtered.size();
    }
    return packed;
}

void PngEncoder::write(const PackedRows& rows) {
    if (!begun_) writeChunk("IDAT", Buffer{0x78, 0x01});  // zlib's header.
    begun_ = true;
    put(rows.bytes);
    checksum_ =
        static_cast<std::uint32_t>(adler32_combine(checksum_, rows.checksum, static_cast<z_off_t>(rows.length)));
}

void PngEncoder::finish() {
    Buffer end{0x03, 0x00};  // An empty, final block.
    appendBigEndian32(end, checksum_);
    writeChunk("IDAT", end);
    writeChunk("IEND", {});
    if (file_ != nullptr) file_->close();
}

std::string pngOf(std::span<const std::uint8_t> rows, int width, Pixel pixel) {
    std::string bytes;
    PngEncoder encoder{bytes, width, static_cast<int>(rows.size() / bytesIn(pixel)) / width, pixel};
    encoder.write(encoder.pack(rows));
    encoder.finish();
    return bytes;
}

}  // namespace ridgeline::io
