// Photos: PNG pictures that carry their world and spot, as a world file in a text chunk.
#pragma once

#include <glm/vec2.hpp>
#include <iosfwd>
#include <span>

#include "world/world_file.hpp"

namespace ridgeline::world {

/// `rgb` holds three bytes a pixel, from the top row down.
void writePhoto(const std::filesystem::path& target, glm::ivec2 size, std::span<const std::uint8_t> rgb,
                const WorldSnapshot& snapshot);

/// A name that is not yet taken, by the date and time, in the folder for photos. It makes that folder.
[[nodiscard]] std::filesystem::path newPhotoPath(std::string_view ending = ".png");

/// Reads the world stored in a PNG, if there is one. The stream must be seekable. Throws InputError.
[[nodiscard]] std::optional<Description> readPhoto(std::istream& png, const std::string& source);

}  // namespace ridgeline::world
