// One opening of a world: from when the player enters it until they open another.
#pragma once

#include <memory>

#include "world/world.hpp"

namespace ridgeline::game {

/// The label of a guest's copy of a host's world.
inline constexpr std::string_view visitLabel = "A friend's world";

/// Sliders and edits change a world within its opening, and so change its save. Another seed, preset, file or code
/// begins another opening, which is saved apart. Two are the same one only if they are one object.
struct Opening {
    Recipe recipe;      ///< As it was when it was opened.
    std::string save;   ///< The file that it carries on, or empty if it was opened by its seed, a file or a code.
    std::string label;  ///< The seed's word or the file's name that it was opened by, if any.
    world::SpawnPoint leftAt;  ///< Where the player was when they opened another, for undo to return to.

    enum class Purpose : std::uint8_t {
        play,
        fresh,  ///< A new journey or server. It takes nothing from the saves of the same world.
        visit   ///< To a host's world. It takes only from the copies that earlier visits left.
    };
    Purpose purpose = Purpose::play;
};

struct OpenWorld {
    world::World world;
    std::shared_ptr<Opening> opening;

    friend bool operator==(const OpenWorld&, const OpenWorld&) = default;
};

}  // namespace ridgeline::game
