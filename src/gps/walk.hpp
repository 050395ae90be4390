// A recorded walk, from a track file, laid on the land.
#pragma once

#include <filesystem>
#include <vector>

#include "gps/recording.hpp"
#include "import/heightmap.hpp"

namespace ridgeline::gps {

inline constexpr std::size_t largestTrackFile = std::size_t{32} << 20U;  ///< Bytes, once it is unpacked.
inline constexpr std::size_t mostWaypoints = 2000;

/// The part of it that lies on one land, in the world's metres.
struct Walk {
    struct Waypoint {
        std::string name;  ///< As the file has it.
        glm::dvec2 place;
    };

    std::filesystem::path file;
    std::vector<std::vector<glm::dvec2>> lines;  ///< Each has two points or more.
    std::vector<Waypoint> waypoints;
    double lengthMetres = 0;  ///< Over the globe.
    double climbMetres = 0;   ///< On the land's own heights. A rise of under 5 m does not count.
    std::vector<std::string> notes;

    /// "walk.gpx: 12.4 km, with 830 m of climb"
    [[nodiscard]] std::string summary() const;
};

/// Its tracks, or else its routes. `land` has a globe. Throws InputError if none of it lies there.
[[nodiscard]] Walk walkOf(const Recording& recording, const importer::Heightmap& land);

/// From a file in any track format, loose or packed. `land` may be null. Throws InputError, which names the file.
[[nodiscard]] Walk readWalk(const std::filesystem::path& file, const importer::Heightmap* land);

/// Whether a dropped file is a track, and not land or a world.
[[nodiscard]] bool isTrackFile(const std::filesystem::path& file);

}  // namespace ridgeline::gps
