#include "export/export_meshes.hpp"

#include "export/texels.hpp"
#include "terrain/contents/lake_outlines.hpp"

namespace ridgeline::exporter {
namespace {

constexpr std::uint32_t noVertex = ~0U;

/// Its texture coordinates are the middle of its pixel, in a picture of the whole area.
MeshVertex vertexOf(const raster::RasterWindow& window, glm::dvec3 origin, glm::ivec2 sample, float height) {
    const raster::Area& area = window.area;
    const glm::ivec2 pixel = window.first + sample;
    const glm::dvec2 offset = area.offsetOf(pixel);
    return {.position = glm::dvec3{area.centre.x - origin.x + offset.x, double{height} - origin.y,
                                   area.centre.y - origin.z + offset.y},
            .normal = {0, 1, 0},
            .uv = (glm::dvec2{pixel} + 0.5) / glm::dvec2{area.size()}};
}

}  // namespace

ValueSpan writeGroundMesh(const Terrain& terrain, const raster::RasterWindow& window, glm::dvec3 origin,
                          MeshWriter& out, const jobs::JobContext& context) {
    constexpr std::size_t bytesPerSample = 160 + sizeof(Surface);  // Between those of a .glb and an .obj.
    const auto columns = static_cast<std::uint32_t>(window.size.x);
    ValueSpan heights;
    raster::inBands(window, context, bytesPerSample,
                    [&](const raster::RasterWindow& band, const jobs::CancelToken& cancelled) -> jobs::Delivery {
                        MeshPart part{.vertices = std::vector<MeshVertex>(band.count())};
                        ValueSpan span;
                        std::vector<Surface> surfaces(band.count());
                        sampleSurfaces(raster::interruptible(terrain, cancelled), band.grid(), surfaces);
                        for (std::size_t index = 0; index < surfaces.size(); ++index) {
                            const Surface& ground = surfaces[index];
                            MeshVertex& vertex = part.vertices[index];
                            vertex = vertexOf(band, origin, {index % columns, index / columns}, ground.height);
                            vertex.normal = vectorOf(ground.normal);
                            vertex.colour = {vectorOf(ground.colour) * 255.0f + 0.5f, 255};
                            span.add(ground.height);
                        }
                        // A row at a time, so that an .obj is the same however the rows were shared out.
                        std::vector<MeshPart> rows;
                        for (int j = 0; j < band.size.y; ++j) {
                            const auto start = part.vertices.begin() + std::ptrdiff_t{j} * columns;
                            MeshPart& row = rows.emplace_back(MeshPart{.vertices = {start, start + columns}});
                            const std::uint32_t first =
                                static_cast<std::uint32_t>(band.first.y - window.first.y + j) * columns;
                            // Join each row but the first to the row north of it.
                            for (std::uint32_t k = first; first > 0 && k + 1 < first + columns; ++k)
                                row.addCell(k - columns, k - columns + 1, k, k + 1);
                            out.pack(row);
                        }
                        return [&, span, rows = std::move(rows)] {
                            for (const MeshPart& row : rows) out.write(row);
                            heights.add(span);
                        };
                    });
    out.finish();
    return heights;
}

WaterMesher::WaterMesher(const raster::RasterWindow& window, glm::dvec3 origin, MeshWriter& out)
    : window_(window), origin_(origin), out_(out) {}

std::uint32_t WaterMesher::vertexAt(Row& row, std::size_t column) {
    if (row.vertices[column] == noVertex) {
        row.vertices[column] = vertexCount_++;
        part_.vertices.push_back(vertexOf(window_, origin_, {column, row.index}, row.samples[column].level));
        const glm::u8vec4 translucentDarkBlue{6, 30, 52, 200};
        part_.vertices.back().colour = translucentDarkBlue;
    }
    return row.vertices[column];
}

void WaterMesher::addQuad(std::size_t west, std::size_t east) {
    const std::array corners{vertexAt(north_, west), vertexAt(north_, east), vertexAt(south_, west),
                             vertexAt(south_, east)};
    part_.addCell(corners[0], corners[1], corners[2], corners[3]);
}

void WaterMesher::joinRows() {
    const std::vector<Water>& north = north_.samples;
    const std::vector<Water>& south = south_.samples;
    const auto isWet = [&](std::size_t i) {
        return north[i].depth + north[i + 1].depth + south[i].depth + south[i + 1].depth > 0;
    };
    for (std::size_t west = 0, east = 1; east < north.size(); west = east++) {
        if (!isWet(west)) continue;
        const auto isLevel = [&](std::size_t i) {
            return north[i].level == north[west].level && south[i].level == north[west].level;
        };
        if (isLevel(west) && isLevel(east)) {
            while (east + 1 < north.size() && isWet(east) && isLevel(east + 1)) ++east;
        }
        addQuad(west, east);
    }
}

void WaterMesher::flush() {
    if (part_.indices.empty()) return;
    out_.pack(part_);
    out_.write(part_);
    part_ = {};
}

void WaterMesher::add(std::span<const Water> rows) {
    const auto columns = static_cast<std::size_t>(window_.size.x);
    for (; !rows.empty(); rows = rows.subspan(columns)) {
        std::swap(north_, south_);
        south_.index = north_.index + 1;
        south_.samples.assign(rows.begin(), rows.begin() + window_.size.x);
        south_.vertices.assign(columns, noVertex);
        if (south_.index > 0) joinRows();
        flush();
    }
}

void WaterMesher::finish() {
    if (vertexCount_ == 0) addQuad(0, 1);
    flush();
    out_.finish();
}

ValueSpan writeWaterMesh(const Terrain& terrain, const raster::RasterWindow& window, glm::dvec3 origin, MeshWriter& out,
                         const jobs::JobContext& context) {
    WaterMesher mesher{window, origin, out};
    ValueSpan depths;
    raster::inBands(window, context, sizeof(Water),
                    [&](const raster::RasterWindow& band, const jobs::CancelToken& cancelled) -> jobs::Delivery {
                        return [&, water = terrain::watersOf(raster::interruptible(terrain, cancelled), band.grid())] {
                            mesher.add(water);
                            for (const Water& sample : water) depths.add(sample.depth);
                        };
                    });
    mesher.finish();
    return depths;
}

}  // namespace ridgeline::exporter
