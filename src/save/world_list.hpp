// The list of the player's worlds and journeys, as it is shown.
#pragma once

#include <map>

#include "save/save_folder.hpp"

namespace ridgeline::save {

struct ListedWorld {
    std::string file;
    std::string title;    ///< The player's name for it, or else one that says what it is.
    std::string origin;   ///< "Seed 42, alpine"
    std::string state;    ///< "Journey, 2 of 6 beacons", or "Tuned and edited"
    std::string problem;  ///< Why it cannot be played, if it cannot.
    Moment played;
    bool isOpen = false;  ///< It is the one being played.

    std::filesystem::path picture;  ///< A PNG, which may not be there.
    std::optional<Recipe> recipe;   ///< For drawing a map in its place. There is none on a heightmap.
    glm::dvec2 place{0};
};

/// It reads again only the saves that have changed.
class WorldList {
public:
    /// The latest played first. A save that cannot be read is listed with its problem.
    [[nodiscard]] std::vector<ListedWorld> read(const SaveFolder& folder);

private:
    struct Known {
        std::filesystem::file_time_type written;
        std::uintmax_t size = 0;
        ListedWorld world;
    };

    std::map<std::string, Known> known_;
};

/// "just now", "5 minutes ago", "3 days ago"
[[nodiscard]] std::string ageText(Moment then, Moment now);

}  // namespace ridgeline::save
