// Turns a node's settings into a terrain. Bad settings give a problem, and leave the last good land in place.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "jobs/scheduler.hpp"
#include "stream/retired_terrains.hpp"
#include "world/world_file.hpp"

namespace ridgeline::godot {

struct LandSettings {
    std::string seed = "0";
    std::string preset = "default";
    /// Whatever world::describeWorld takes. If there is one, it stands in for the seed and the preset.
    std::string world;
    std::map<std::string, double> parameters;  ///< These replace the preset's or the world's.
    terrain::Edits edits;                      ///< These follow the world's own.
};

struct Land {
    world::World world;
    Terrain terrain;
};

class LandSource {
public:
    /// `scheduler` must outlive it.
    explicit LandSource(jobs::Scheduler& scheduler) : scheduler_(&scheduler) {}

    [[nodiscard]] const LandSettings& settings() const { return settings_; }
    /// What is changed through this takes effect at the next `poll` or `wait`.
    [[nodiscard]] LandSettings& change();

    /// The last good land, if there has been one. It never waits for a world file to open.
    const std::optional<Land>& poll();
    /// The land of the present settings. Throws InputError if they are bad.
    const Land& wait();

    [[nodiscard]] bool isCurrent() const { return !changed_; }
    /// Why the settings give no land, or "" if they do.
    [[nodiscard]] const std::string& problem() const { return problem_; }
    /// The value that a parameter has when the settings do not replace it.
    [[nodiscard]] double inheritedValue(std::string_view key) const { return inherited_.get(key); }
    /// The world that `LandSettings::world` names, as the text of a world file, or "" if it is not open.
    [[nodiscard]] std::string openedText() const;

private:
    void adopt(world::World world);

    jobs::Scheduler* scheduler_;
    LandSettings settings_;
    bool changed_ = true;
    std::string problem_;
    std::string openedName_;  ///< What `opening_` or `opened_` is of.
    jobs::Job<world::World> opening_;
    std::optional<world::World> opened_;
    Recipe inherited_;
    std::optional<Land> land_;
    stream::RetiredTerrains retired_;
};

}  // namespace ridgeline::godot
