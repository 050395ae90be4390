// Writes a PNG whose bands can be compressed on every core.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "io/output_file.hpp"

namespace ridgeline::io {

/// What one sample of a grid is. Its bytes are little-endian.
enum class Pixel : std::uint8_t { byte, uint16, float32, rgb, rgba };

[[nodiscard]] constexpr std::size_t bytesIn(Pixel pixel) {
    if (pixel == Pixel::float32 || pixel == Pixel::rgba) return 4;
    return pixel == Pixel::rgb ? 3 : static_cast<std::size_t>(pixel) + 1;
}

/// Rows that are ready for their file.
struct PackedRows {
    std::vector<std::uint8_t> bytes;
    std::uint32_t checksum = 1;  ///< Adler-32, of what was compressed.
    std::size_t length = 0;      ///< Of the same.
};

/// A PNG whose rows can be compressed on every core. Each group of rows is deflated by itself, and the pieces are
/// joined into one stream as pigz does it, which libpng cannot do.
class PngEncoder {
public:
    /// Rows that are packed in multiples of this give the same file, however they are shared out.
    static constexpr int groupRows = 16;

    /// With a `palette` of red, green and blue, each byte is an index into it. `pixel` is not `float32`.
    PngEncoder(OutputFile& file, int width, int height, Pixel pixel, std::span<const std::uint8_t> palette = {});

    /// Into memory. `bytes` must outlive it.
    PngEncoder(std::string& bytes, int width, int height, Pixel pixel);

    /// Uncompressed UTF-8. Call it before the first row is written.
    void addText(std::string_view keyword, std::string_view text);

    /// Any number of whole rows. Thread-safe.
    [[nodiscard]] PackedRows pack(std::span<const std::uint8_t> rows) const;

    /// From the top down.
    void write(const PackedRows& rows);
    void finish();

private:
    void begin(int width, int height, std::span<const std::uint8_t> palette);
    void put(std::span<const std::uint8_t> bytes);
    void writeChunk(std::string_view name, std::span<const std::uint8_t> data);

    OutputFile* file_ = nullptr;
    std::string* memory_ = nullptr;
    Pixel pixel_;
    std::size_t rowBytes_;
    bool begun_ = false;
    std::uint32_t checksum_ = 1;
};

/// A whole picture at once.
[[nodiscard]] std::string pngOf(std::span<const std::uint8_t> rows, int width, Pixel pixel);

/// Streams rows of 8-bit red, green and blue into a PNG file.
class PngWriter {
public:
    PngWriter(const std::filesystem::path& target, int width, int height)
        : file_(target), encoder_(file_, width, height, Pixel::rgb) {}

    void addText(std::string_view keyword, std::string_view text) { encoder_.addText(keyword, text); }

    /// Any number of whole rows, from the top down.
    void write(std::span<const std::uint8_t> rows) { encoder_.write(encoder_.pack(rows)); }

    void commit() {
        encoder_.finish();
        file_.commit();
    }

private:
    OutputFile file_;
    PngEncoder encoder_;
};

}  // namespace ridgeline::io
