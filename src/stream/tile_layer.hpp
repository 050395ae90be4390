// Keeps square tiles of one kind loaded around a viewpoint: a layer of plants, or of buildings.
#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "jobs/job_set.hpp"
#include "stream/scene.hpp"

namespace ridgeline::stream {

/// `Tile` has `bytes()`: what it will cost to upload.
template <class Tile>
class TileLayer {
public:
    using Tiles = std::unordered_map<Cell, std::shared_ptr<const Tile>, CellHash>;

    struct Settings {
        double size;         ///< Metres along a tile's side.
        double loadLead;     ///< Metres by which loading runs ahead of drawing.
        double unloadSlack;  ///< Metres. Too little, and pacing to and fro rebuilds tiles.
        /// Metres within which a tile is built at gameplay priority, since the player can already collide with it.
        double urgentReach;
        std::size_t maxJobs;
        std::function<Tile(const Terrain&, Cell)> build;
    };

    /// What one frame asks of the layer, in metres from the focus.
    struct Demand {
        glm::dvec2 focus;
        double reach;        ///< Tiles are loaded this far.
        double maxShown;     ///< And drawn no further than this.
        double growth;       ///< The most that the drawn reach may grow in this frame.
        bool loads = true;   ///< If not, nothing counts as missing.
        bool builds = true;  ///< If not, what is missing waits.
    };

    TileLayer(jobs::Scheduler& scheduler, Settings settings)
        : settings_(std::move(settings)), jobs_(scheduler, settings_.maxJobs) {}

    /// Follows the scene's land, and takes in finished tiles while they fit in `room` bytes. Returns the bytes taken.
    std::size_t receive(const Scene& scene, std::size_t room) {
        follow(scene);
        std::size_t taken = 0;
        for (;;) {
            if (!awaitingUpload_.second) {
                const Key* key = jobs_.nextFinished();
                if (key == nullptr) return taken;
                const Key finished = *key;
                std::shared_ptr<const Tile> tile = jobs_.take(finished);
                if (finished.version != version_) continue;
                awaitingUpload_ = {finished.cell, std::move(tile)};
            }
            if (taken + awaitingUpload_.second->bytes() > room) return taken;
            taken += awaitingUpload_.second->bytes();
            stale_.erase(awaitingUpload_.first);
            tiles_[awaitingUpload_.first] = std::move(awaitingUpload_.second);
        }
    }

    void update(const Scene& scene, const Demand& demand) {
        const auto distanceTo = [&](Cell cell) {
            return Square{glm::dvec2{cell.i, cell.j} * settings_.size, settings_.size}.distanceTo(demand.focus);
        };
        std::erase_if(tiles_,
                      [&](const auto& tile) { return distanceTo(tile.first) > demand.reach + settings_.unloadSlack; });
        std::erase_if(stale_, [&](Cell cell) { return !tiles_.contains(cell); });

        double goal = std::min(demand.reach, demand.maxShown);
        std::vector<typename Jobs::Request> requests;
        const double loaded = demand.loads ? demand.reach + settings_.loadLead : 0;
        forEachCell(Box::around({demand.focus.x, demand.focus.y}, loaded), settings_.size, [&](Cell cell) {
            const double distance = distanceTo(cell);
            const bool held = tiles_.contains(cell);
            if (distance >= loaded || (held && !stale_.contains(cell))) return;
            // Drawing stops short of the nearest missing tile.
            if (!held) goal = std::min(goal, distance);
            const jobs::Urgency urgency =
                distance < settings_.urgentReach ? jobs::Urgency::gameplay : jobs::Urgency::props;
            requests.push_back({{version_, cell}, {urgency, distance / settings_.size}});
        });
        reach_ = std::min(goal, reach_ + demand.growth);
        settled_ = reach_ == goal && requests.empty();

        std::erase_if(requests, [&](const auto& request) {
            return !demand.builds || (awaitingUpload_.second && awaitingUpload_.first == request.key.cell);
        });
        std::ranges::stable_sort(requests, {}, &Jobs::Request::priority);
        jobs_.assign(requests, [&](std::size_t index) {
            return [build = settings_.build, terrain = scene.terrain(), cell = requests[index].key.cell] {
                return std::make_shared<const Tile>(build(terrain, cell));
            };
        });
    }

    [[nodiscard]] const Tiles& tiles() const { return tiles_; }

    /// Metres from the focus within which no tile is missing. It grows smoothly, so that nothing pops in.
    [[nodiscard]] double reach() const { return reach_; }

    [[nodiscard]] bool settled() const { return settled_; }

private:
    struct Key {
        LandVersion version;
        Cell cell;

        friend bool operator==(const Key&, const Key&) = default;
    };
    using Jobs = jobs::JobSet<Key, std::shared_ptr<const Tile>>;

    /// Catches up with the scene's version. New land drops every tile. An edit marks the tiles that it touches as
    /// stale, and they are drawn until their replacements arrive.
    void follow(const Scene& scene) {
        if (scene.version() == version_) return;
        const std::optional<Box> changed = scene.changedSince(std::exchange(version_, scene.version()));
        awaitingUpload_ = {};
        if (!changed) {
            tiles_.clear();
            stale_.clear();
            reach_ = 0;
            return;
        }
        for (const auto& [cell, tile] : tiles_) {
            if (squareOf(cell, settings_.size).overlaps(*changed)) stale_.insert(cell);
        }
    }

    Settings settings_;
    Jobs jobs_;
    LandVersion version_;
    Tiles tiles_;
    std::unordered_set<Cell, CellHash> stale_;
    std::pair<Cell, std::shared_ptr<const Tile>> awaitingUpload_;  ///< Built, and waiting for room in a frame's budget.
    double reach_ = 0;
    bool settled_ = false;
};

}  // namespace ridgeline::stream
