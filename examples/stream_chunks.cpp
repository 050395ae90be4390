// Streams chunks about a camera that flies east, as a game would: example_stream_chunks [WORLD_FILE_OR_CODE]
#include <cmath>
#include <future>
#include <iostream>
#include <map>
#include <ridgeline/contents.hpp>
#include <ridgeline/geometry.hpp>
#include <ridgeline/preparation.hpp>
#include <ridgeline/world.hpp>
#include <thread>

namespace {

constexpr int chunkSide = 64;  ///< Metres, at level 0.
constexpr int reach = 1;       ///< Chunks on each side of the camera's.

struct LoadedChunk {
    ridgeline::ChunkGeometry mesh;
    std::vector<ridgeline::Plant> plants;
};

LoadedChunk load(const ridgeline::Terrain& terrain, int column, int row) {
    LoadedChunk chunk{ridgeline::chunkGeometry(terrain, {column, row, 0, chunkSide}), {}};
    const double x = chunk.mesh.x;
    const double z = chunk.mesh.z;
    chunk.plants = ridgeline::plantsIn(terrain, {x, z, x + chunkSide, z + chunkSide});
    return chunk;
}

void fly(const ridgeline::Terrain& terrain) {
    // Behind a loading screen. After this, a frame may ask for heights and rays anywhere along the way.
    const ridgeline::Preparation route{terrain, {-128, -128, 640, 128}};
    route.wait();

    std::map<std::pair<int, int>, std::future<LoadedChunk>> chunks;
    for (int x = 0; x < 512; x += 2) {
        const int here = x / chunkSide;
        std::erase_if(chunks,
                      [&](const auto& entry) { return entry.first.first < here - reach && !entry.second.valid(); });
        for (int column = here - reach; column <= here + reach; ++column) {
            for (int row = -reach; row <= reach; ++row) {
                if (!chunks.contains({column, row}))
                    chunks[{column, row}] = std::async(std::launch::async, load, terrain, column, row);
            }
        }
        for (auto& [address, job] : chunks) {
            if (!job.valid() || job.wait_for(std::chrono::seconds{0}) != std::future_status::ready) continue;
            const LoadedChunk chunk = job.get();  // A game would upload it here.
            std::cout << "chunk " << address.first << ',' << address.second << ": " << chunk.mesh.indices.size() / 3
                      << " triangles, " << chunk.plants.size() << " plants\n";
        }
        const double eye = double{terrain.groundHeight(x, 0)} + 30;
        const auto hit = ridgeline::castRay(terrain, {static_cast<double>(x), eye, 0}, {1, -1, 0}, 120);
        if (hit && x % 128 == 0)
            std::cout << "at " << x << " the ground is " << std::round(hit->distance) << " m ahead\n";
        std::this_thread::sleep_for(std::chrono::milliseconds{2});  // The rest of the frame.
    }
}

}  // namespace

int main(int argc, char** argv) try {
    fly(argc > 1 ? ridgeline::loadWorld(argv[1]).terrain
                 : ridgeline::Terrain{ridgeline::Recipe::fromSeed(42, "continent")});
    return 0;
} catch (const ridgeline::InputError& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
