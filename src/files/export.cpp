#include "files/export.hpp"

#include <algorithm>
#include <bit>

#include "files/output_file.hpp"
#include "terrain/text.hpp"

namespace ridgeline::files {

using terrain::Channel;

void exportLayer(const Terrain& terrain, const Area& area, Layer layer, const std::filesystem::path& target,
                 const Effort& effort) {
    if (terrain::lowered(target.extension().string()) != ".r32") {
        throw InputError{"--out: " + terrain::quoted(target.string()) +
                         " does not end in .r32, the format that export writes"};
    }
    area.check();
    OutputFile file{target};
    const auto make = [&](Band band) {
        terrain::Raster raster;
        sampleBand(terrain, area, band, 0, 0, {Channel::height, Channel::water}, raster);
        const float* heights = raster.row(Channel::height, 0);
        const float* levels = raster.row(Channel::water, 0);
        Bytes bytes(static_cast<std::size_t>(band.rows * area.pixels) * sizeof(float));
        for (std::size_t i = 0; i < bytes.size() / sizeof(float); ++i) {
            const auto bits = std::bit_cast<std::uint32_t>(
                layer == Layer::height ? heights[i] : std::max(0.0f, levels[i] - heights[i]));
            for (std::size_t byte = 0; byte < sizeof(float); ++byte)
                bytes[i * sizeof(float) + byte] = static_cast<std::uint8_t>(bits >> (8 * byte));
        }
        return bytes;
    };
    forEachBand(area, effort, make, [&](const Bytes& bytes) { file.write(std::as_bytes(std::span{bytes})); });
    file.commit();
}

Exported runExport(const World& /*world*/, const LayerJob& job, const Effort& /*effort*/) {
    throw InputError{job.out.string() + ": there is no writer for this kind of file"};
}

Exported runExport(const World& /*world*/, const EngineJob& job, const Effort& /*effort*/) {
    throw InputError{job.out.string() + ": there is no writer for this engine"};
}

}  // namespace ridgeline::files
