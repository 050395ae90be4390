// Making small heightmaps, and reading exports back.
#pragma once

#include <zlib.h>

#include <cstring>
#include <initializer_list>
#include <sstream>

#include "export/export_job.hpp"
#include "io/image_decoder.hpp"
#include "support/catch.hpp"
#include "support/programs.hpp"
#include "terrain/heightmap/heightfield.hpp"
#include "world/world.hpp"

namespace ridgeline::test {

inline jobs::JobContext twoWorkers() {
    static jobs::Scheduler scheduler{2};
    return {&scheduler};
}

using Floats = std::vector<float>;

template <class Value>
std::string bytesOf(const std::vector<Value>& values) {
    return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(Value)};
}

template <class Value>
std::vector<Value> valuesIn(const std::string& bytes) {
    std::vector<Value> values(bytes.size() / sizeof(Value));
    std::memcpy(values.data(), bytes.data(), values.size() * sizeof(Value));
    return values;
}

/// Each in `size` bytes, the greatest first.
inline std::string bigEndian(const std::vector<long long>& numbers, int size) {
    std::string bytes;
    for (const long long number : numbers) {
        for (int byte = size - 1; byte >= 0; --byte) bytes += static_cast<char>(number >> (8 * byte));
    }
    return bytes;
}

inline std::string pngChunk(const std::string& name, const std::string& data) {
    const std::string body = name + data;
    const uLong sum = crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size());
    return bigEndian({std::ssize(data)}, 4) + body + bigEndian({static_cast<long long>(sum)}, 4);
}

/// `pixels` holds the rows as PNG packs them, and `chunks` go before them.
inline std::string pngOf(int width, int height, int bits, int colourType, const std::string& pixels,
                         const std::string& chunks = "") {
    std::string rows;
    const std::size_t length = std::max<std::size_t>(1, pixels.size() / static_cast<std::size_t>(height));
    for (std::size_t at = 0; at < pixels.size(); at += length) rows += '\0' + pixels.substr(at, length);
    uLongf size = compressBound(rows.size());
    std::string packed(size, '\0');
    compress(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(rows.data()), rows.size());
    return "\x89PNG\r\n\x1a\n" +
           pngChunk("IHDR", bigEndian({width, height}, 4) + bigEndian({bits, colourType, 0, 0, 0}, 1)) + chunks +
           pngChunk("IDAT", packed.substr(0, size)) + pngChunk("IEND", "");
}

/// Options are written as "range=0,100".
inline std::shared_ptr<const importer::Heightmap> opened(const Scratch& folder, const std::string& name,
                                                         std::initializer_list<std::string> options = {}) {
    importer::HeightmapSource source{folder.path() / name};
    for (const std::string& option : options) {
        const std::string key = option.substr(0, option.find('='));
        source.set(key, key, option.substr(key.size() + 1));
    }
    return importer::loadHeightmap(source);
}

inline world::World worldOf(const std::shared_ptr<const importer::Heightmap>& map, double detail = 0) {
    world::World world{.heightmap = map};
    map->adaptRecipe(world.recipe);
    world.recipe.set("detail", detail);
    return world;
}

/// The world's heights where the file's samples lie, with no detail.
inline Floats heightsOf(const std::shared_ptr<const importer::Heightmap>& map) {
    const Terrain terrain = world::terrainOf(worldOf(map));
    const terrain::HeightGrid& grid = map->field->grid();
    std::vector<double> x;
    std::vector<double> z;
    for (int j = 0; j < grid.rows; ++j) {
        for (int i = 0; i < grid.columns; ++i) {
            x.push_back((i - (grid.columns - 1) / 2.0) * map->field->cell().east);
            z.push_back((j - (grid.rows - 1) / 2.0) * map->field->cell().south);
        }
    }
    Floats heights(x.size());
    terrain.sampleHeights(x, z, heights);
    return heights;
}

inline std::string said(const Scratch& folder, const std::string& command) {
    const Outcome outcome = run(folder, command);
    INFO(command << "\n" << outcome.out << outcome.errors);
    REQUIRE(outcome.status == 0);
    return outcome.out;
}

/// An 8-bit picture's samples.
inline std::vector<std::uint8_t> samplesOf(const std::string& png, int channels) {
    std::istringstream stream{png};
    const io::Pixels pixels = io::decodePicture(stream, channels, false);
    const auto* first = static_cast<const std::uint8_t*>(pixels.samples.get());
    return {first, first + std::ptrdiff_t{pixels.columns} * pixels.rows * channels};
}

inline float greatestGap(const Floats& a, const Floats& b) {
    REQUIRE(a.size() == b.size());
    float gap = 0;
    for (std::size_t k = 0; k < a.size(); ++k) gap = std::max(gap, std::abs(a[k] - b[k]));
    return gap;
}

inline std::ptrdiff_t filesIn(const Scratch& folder) {
    return std::distance(std::filesystem::recursive_directory_iterator{folder.path()}, {});
}

}  // namespace ridgeline::test
