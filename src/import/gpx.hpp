// A recorded walk, from a GPX file.
#pragma once

#include <filesystem>
#include <vector>

#include "import/heightmap.hpp"

namespace ridgeline::importer {

inline constexpr std::size_t largestGpx = std::size_t{32} << 20U;  ///< Bytes.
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
    double metres = 0;  ///< Over the globe.
    double climb = 0;   ///< Metres, on the land's own heights. A rise of under 5 m does not count.
    std::vector<std::string> notes;

    /// "walk.gpx: 12.4 km, with 830 m of climb"
    [[nodiscard]] std::string summary() const;
};

/// Its tracks, or else its routes. `land` may be null. Throws InputError, which names the file and the cause.
[[nodiscard]] Walk readGpx(const std::filesystem::path& file, const Heightmap* land);

}  // namespace ridgeline::importer
