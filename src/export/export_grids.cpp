#include "export/export_grids.hpp"

#include <cstring>

#include "export/texels.hpp"

namespace ridgeline::exporter {
namespace {

using Values = std::vector<float>;

/// The red, green and blue of each region, for an indexed PNG.
constexpr std::array<std::uint8_t, 3 * terrain::regionNames.size()> regionPalette{153, 179, 107, 62,  112, 66,
                                                                                  224, 189, 128, 242, 245, 250};

Values sampledValues(const Terrain& terrain, const raster::RasterWindow& band, Layer layer,
                     const jobs::CancelToken& cancelled) {
    Values values(band.count() * componentsOf(layer));
    sampleLayer(raster::interruptible(terrain, cancelled), layer, band.grid(), values);
    return values;
}

Values spooledValues(const io::Spool& spool, const raster::RasterWindow& band) {
    Values values(band.count());
    const auto columns = static_cast<std::size_t>(band.size.x);
    for (int j = 0; j < band.size.y; ++j) {
        const std::int64_t first = std::int64_t{band.first.y + j} * band.area.pixels + band.first.x;
        const std::span row{&values[static_cast<std::size_t>(j) * columns], columns};
        spool.read(static_cast<std::uint64_t>(first) * sizeof(float), std::as_writable_bytes(row));
    }
    return values;
}

ValueSpan spanOf(const Values& values) {
    // Four independent accumulators, so that each comparison need not wait for the one before.
    std::array<ValueSpan, 4> spans;
    const std::size_t whole = values.size() / 4 * 4;
    for (std::size_t k = 0; k < whole; k += 4) {
        for (std::size_t lane = 0; lane < 4; ++lane) spans[lane].add(values[k + lane]);
    }
    for (std::size_t k = whole; k < values.size(); ++k) spans[0].add(values[k]);
    for (const ValueSpan& span : spans) spans[0].add(span);
    return spans[0];
}

template <class Stored, class Convert>
raster::Bytes storedAs(const Values& values, const Convert& convert) {
    raster::Bytes bytes(values.size() * sizeof(Stored));
    std::uint8_t* to = bytes.data();
    for (const float value : values) {
        const auto stored = static_cast<Stored>(convert(value));
        std::memcpy(to, &stored, sizeof stored);
        to += sizeof stored;
    }
    return bytes;
}

/// Converts values to a pixel type. Only 16-bit words are scaled, so that `range` spans 0 to 65535.
raster::Bytes storedValues(const Values& values, io::Pixel pixel, importer::Range range) {
    const auto plain = [](float value) { return value; };
    if (pixel == io::Pixel::float32) return storedAs<float>(values, plain);
    if (pixel == io::Pixel::byte) return storedAs<std::uint8_t>(values, plain);
    const double scale = range.high > range.low ? 65535 / (range.high - range.low) : 0;
    return storedAs<std::uint16_t>(values, [low = range.low, scale](float value) {
        return std::min(std::max((double{value} - low) * scale + 0.5, 0.0), 65535.0);
    });
}

/// Samples the normal or the colour layer as 8-bit RGB.
raster::Bytes pictureOf(const Terrain& terrain, const raster::RasterWindow& band, Layer layer,
                        const jobs::CancelToken& cancelled) {
    const Values values = sampledValues(terrain, band, layer, cancelled);
    raster::Bytes bytes(values.size());
    for (std::size_t k = 0; k < values.size(); k += 3) {
        const glm::vec3 value{values[k], values[k + 1], values[k + 2]};
        const glm::u8vec3 pixel = layer == Layer::normal ? normalTexel({value.x, -value.z, value.y}) : srgbOf(value);
        std::memcpy(&bytes[k], &pixel, 3);
    }
    return bytes;
}

void reverseRows(raster::Bytes& bytes, int rows) {
    const std::ptrdiff_t length = std::ssize(bytes) / rows;
    for (std::ptrdiff_t j = 0; j < rows / 2; ++j)
        std::swap_ranges(bytes.begin() + j * length, bytes.begin() + (j + 1) * length, bytes.end() - (j + 1) * length);
}

}  // namespace

io::Pixel pixelFor(Format format, Layer layer) {
    if (layer == Layer::normal || layer == Layer::colour) return io::Pixel::rgb;
    if (format == Format::r32 || format == Format::tiff || format == Format::exr) return io::Pixel::float32;
    return layer == Layer::region && format == Format::png ? io::Pixel::byte : io::Pixel::uint16;
}

ValueSpan scanLayer(const Terrain& terrain, const raster::Area& area, Layer layer, io::Spool* spool,
                    const jobs::JobContext& context) {
    ValueSpan whole;
    raster::inBands({.area = area}, context, /*bytesPerSample=*/2 * sizeof(float),
                    [&](const raster::RasterWindow& band, const jobs::CancelToken& cancelled) -> jobs::Delivery {
                        Values values = sampledValues(terrain, band, layer, cancelled);
                        const ValueSpan span = spanOf(values);
                        return [&, span, values = std::move(values)] {
                            whole.add(span);
                            if (spool != nullptr) spool->append(std::as_bytes(std::span{values}));
                        };
                    });
    return whole;
}

ValueSpan writeGrid(const Terrain& terrain, const GridPlan& plan, io::OutputFile& file,
                    const jobs::JobContext& context) {
    const io::Pixel pixel = pixelFor(plan.format, plan.layer);
    GridWriter writer{file, plan.format, plan.window, pixel,
                      std::span{regionPalette}.first(pixel == io::Pixel::byte ? regionPalette.size() : 0)};
    ValueSpan whole;
    const auto make = [&](const raster::RasterWindow& band, const jobs::CancelToken& cancelled) -> jobs::Delivery {
        ValueSpan span;
        raster::Bytes bytes;
        if (pixel == io::Pixel::rgb) {
            bytes = pictureOf(terrain, band, plan.layer, cancelled);
        } else {
            const Values values = plan.spool != nullptr ? spooledValues(*plan.spool, band)
                                                        : sampledValues(terrain, band, plan.layer, cancelled);
            span = spanOf(values);
            // A layer that is no measure holds indices, which this range leaves as they are.
            bytes = storedValues(values, pixel, isContinuousLayer(plan.layer) ? plan.range : importer::Range{0, 65535});
        }
        if (plan.order == raster::RowOrder::southFirst) reverseRows(bytes, band.size.y);
        return [&, span, rows = writer.pack(std::move(bytes))] {
            whole.add(span);
            writer.write(rows);
        };
    };
    raster::inBands(plan.window, context, (componentsOf(plan.layer) + 1) * sizeof(float), make, plan.order);
    writer.finish();
    return whole;
}

}  // namespace ridgeline::exporter
