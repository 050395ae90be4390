// The public Preparation class, which fills a land's caches in the background.
#include "ridgeline/preparation.hpp"

#include <atomic>
#include <future>

#include "core/cache.hpp"
#include "core/checks.hpp"
#include "terrain/places/place_index.hpp"
#include "terrain/sampling/sampler.hpp"

namespace ridgeline {
namespace {

constexpr double preparedSquare = 128;  ///< Metres.

/// A few samples in full detail touch every cached tile, since no tile is smaller than the distance between them.
void fillCachesOf(const Terrain& terrain, const Box& square) {
    constexpr int samples = 9;
    terrain::Raster raster;
    const terrain::Land& land = terrain::landOf(terrain);
    raster.sample(*land.ground, Grid{square.west, square.north, preparedSquare / (samples - 1), samples, samples},
                  /*spacing=*/0, {terrain::Channel::forest});
    // These are called only for the caches that they fill.
    std::ignore = terrain::structuresIn(terrain, square);
    std::ignore = terrain::wondersReaching(terrain, square);
    std::ignore = land.isClearing({square.west, square.north});
}

}  // namespace

/// The background task. Destroying it stops the task once the current square is done, and waits for that.
struct Preparation::Work {
    std::atomic<bool> stopped = false;
    std::shared_future<void> done;

    Work(const Terrain& terrain, const Box& box)
        : done(std::async(std::launch::async, [this, terrain, box] {
              // The margin is for normals, and for plants, which are scattered a whole square at a time.
              forEachCell(box.grown(preparedSquare / 2), preparedSquare, [&](Cell cell) {
                  if (!stopped) fillCachesOf(terrain, squareOf(cell, preparedSquare));
              });
          })) {}
    Work(const Work&) = delete;
    Work(Work&&) = delete;
    Work& operator=(const Work&) = delete;
    Work& operator=(Work&&) = delete;

    ~Work() {
        stopped = true;
        done.wait();
    }
};

Preparation::Preparation(const Terrain& terrain, const Extent& extent)
    : work_(std::make_unique<Work>(terrain, checkedBox(extent, widestPreparation))) {}
Preparation::Preparation(Preparation&& other) noexcept = default;
Preparation& Preparation::operator=(Preparation&& other) noexcept = default;
Preparation::~Preparation() = default;

bool Preparation::isReady() const { return work_->done.wait_for(std::chrono::seconds{0}) == std::future_status::ready; }

void Preparation::wait() const { work_->done.get(); }

}  // namespace ridgeline
