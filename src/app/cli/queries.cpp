// The commands that only ask the terrain.
#include <fmt/format.h>

#include <iostream>
#include <thread>

#include "app/cli/commands.hpp"
#include "app/cli/progress.hpp"
#include "core/checks.hpp"
#include "io/line_reader.hpp"
#include "io/value_parsing.hpp"

namespace ridgeline::app {
namespace {

constexpr std::size_t largestBatch = 1U << 20U;  ///< Places.

/// Places that have been read, and are answered together so that neighbours share their work.
class HeightQueue {
public:
    explicit HeightQueue(const Options& options)
        : terrain_(world::terrainOf(options.world)),
          onMeshTriangles_(options.heightsOnMesh),
          scheduler_(options.threads) {}

    void add(glm::dvec2 place) {
        requireWithin("x", place.x, -worldReach, worldReach);
        requireWithin("z", place.y, -worldReach, worldReach);
        x_.push_back(place.x);
        z_.push_back(place.y);
    }

    [[nodiscard]] std::size_t size() const { return x_.size(); }

    /// Samples the queued places in spatial order, prints their heights in the order of asking, and empties the queue.
    void answer() {
        constexpr std::size_t placesAJob = 512;
        const std::vector<std::size_t> order = terrain::spatialOrder(x_, z_);
        std::vector<float> heights(size());
        const auto sample = [&](std::size_t job) {
            for (std::size_t k = job * placesAJob; k < std::min(size(), (job + 1) * placesAJob); ++k)
                heights[order[k]] = heightAt(x_[order[k]], z_[order[k]]);
        };
        if (size() <= placesAJob) {
            sample(0);
        } else {
            jobs::inOrder(static_cast<int>((size() - 1) / placesAJob + 1), {&scheduler_, progressOnTerminal("height")},
                          [&](int job, const jobs::CancelToken& /*abandoned*/) -> jobs::Delivery {
                              sample(static_cast<std::size_t>(job));
                              return [] {};
                          });
        }
        for (const float height : heights) std::cout << fmt::format("{:.9g}\n", height);
        std::cout.flush();
        x_.clear();
        z_.clear();
    }

private:
    /// Metres. With --ground it is the height on the finest mesh's triangles, and otherwise the exact one.
    [[nodiscard]] float heightAt(double x, double z) const {
        return onMeshTriangles_ ? terrain_.groundHeight(x, z) : terrain_.heightAt(x, z);
    }

    Terrain terrain_;
    bool onMeshTriangles_;
    jobs::Scheduler scheduler_;
    std::vector<double> x_;
    std::vector<double> z_;
};

/// A program that has sent only a few lines may be waiting for their answers. One that has sent many is given a moment
/// to refill the pipe.
bool moreIsComing(io::LineReader& lines, std::size_t queued) {
    constexpr std::size_t manyLines = 200;
    constexpr int maxWaitMilliseconds = 50;
    for (int waited = 0; !lines.ready(); ++waited) {
        if (queued < manyLines || waited == maxWaitMilliseconds) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds{1});
    }
    return true;
}

void addRow(const std::string& line, const io::LineReader& lines, HeightQueue& queue) {
    try {
        io::requireNoErrorValue(line);
        const std::string row = io::withoutComment(line);
        if (!io::isEmptyRow(row)) queue.add(io::placeOnRow(row));
    } catch (const InputError& error) {
        throw InputError{lines.where() + ": " + error.what()};
    }
}

}  // namespace

void printHeights(const Options& options) {
    HeightQueue queue{options};
    io::LineReader lines{std::cin, "standard input"};
    try {
        while (const std::optional<std::string> line = lines.nextWithComments()) {
            addRow(*line, lines, queue);
            if (queue.size() == largestBatch || !moreIsComing(lines, queue.size())) queue.answer();
        }
    } catch (const InputError&) {
        // The lines before a bad one still get their answers.
        queue.answer();
        throw;
    }
    queue.answer();
}

}  // namespace ridgeline::app
