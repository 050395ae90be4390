// A save: a world file, then the journal and the listing in tables, then a checksum of it all in a last comment.
#pragma once

#include <chrono>

#include "game/journal/journal.hpp"
#include "world/world_file.hpp"

namespace ridgeline::save {

inline constexpr std::size_t maxSaveBytes =
    world::largestEditedFile + (std::size_t{8} << 20U);  ///< Bytes. It has room for some 70,000 places.

using Moment = std::chrono::sys_time<std::chrono::microseconds>;

[[nodiscard]] inline Moment presentMoment() {
    return std::chrono::floor<std::chrono::microseconds>(std::chrono::system_clock::now());
}

/// Returns when a file was last modified, or the epoch if that cannot be read.
[[nodiscard]] Moment lastModifiedTime(const std::filesystem::path& file);

/// What the list of worlds shows of a save, beyond its world and its journal.
struct Listing {
    std::string name;   ///< Empty unless the player has given it one.
    std::string label;  ///< As game::Opening's.
    Moment played;

    friend bool operator==(const Listing&, const Listing&) = default;
};

struct Save {
    std::string worldText;  ///< The world file that it begins with. With this, it is rewritten without its heightmap.
    game::Journal journal;
    std::optional<Listing> listing;  ///< The saves of formats 1 and 2 have none.
    world::Description description;  ///< What `worldText` says. Only reading fills it.

    /// Whether it has a journey on the land as its sliders now are.
    [[nodiscard]] bool holdsJourney() const;
};

/// The start of a save of this world.
[[nodiscard]] std::string savedWorldText(const world::WorldSnapshot& snapshot);

[[nodiscard]] std::string saveText(const Save& save);

[[nodiscard]] std::string withChecksum(const std::string& text);

/// Throws NewerFormat for a save that is whole but not understood, and InputError for a damaged one.
[[nodiscard]] Save readSave(std::string_view bytes, const std::string& source);

}  // namespace ridgeline::save
