// Which places a map names, with what signs, and where the names go.
#pragma once

#include <functional>
#include <glm/glm.hpp>
#include <optional>
#include <span>

#include "ridgeline/places.hpp"

namespace ridgeline::map {

/// Which kinds of places a map names. A coarser map has less room for names, and more land to search.
enum class Naming : std::uint8_t { nothing, villagesAndWaters, everything };

/// `scale` is the metres in a pixel.
[[nodiscard]] Naming namingAt(double scale);

/// Metres along the side of the squares that are searched one at a time.
[[nodiscard]] double searchSize(Naming naming);

/// Returns the places to name in one of those squares. It takes tens of milliseconds.
[[nodiscard]] std::vector<Place> placesToName(const Terrain& terrain, Naming naming, std::int64_t column,
                                              std::int64_t row);

using Colour = glm::u8vec3;

/// The symbol that marks one kind of place.
struct Sign {
    std::span<const glm::vec2> corners;  ///< A convex, clockwise polygon, in ems. Lakes and rivers have none.
    Colour fill;
    Colour ink;  ///< The colour of the name.
};

[[nodiscard]] const Sign& signOf(PlaceKind kind);

/// The colour of the outline around every name and sign.
inline constexpr Colour haloColour{20, 26, 26};

/// Whether `a` is labelled before `b`: by the rank of its kind, and then the higher first.
[[nodiscard]] bool outranks(const Place& a, const Place& b);

struct Label {
    const Place* place;  ///< Null for words alone.
    glm::vec2 point;     ///< Where the sign is drawn, in pixels.
    std::string words;
    glm::vec2 corner;  ///< The top left of the words.
    glm::vec2 size;
};

struct Page {
    glm::vec2 from;  ///< No label leaves the box between these.
    glm::vec2 to;
    float em;  ///< The font's size, in pixels.
    std::function<glm::vec2(const Place&)> pointOf;
    std::function<float(std::string_view)> widthOf;
    std::size_t favoured = 0;       ///< How many of the first places need no more room than a village.
    bool keepsBeaconSigns = false;  ///< Whether a beacon with no room for its name still has its sign.
};

/// Takes places in their order, and tries each one's name on its four sides. A place is left out if there is no room
/// clear of those before it.
[[nodiscard]] std::vector<Label> layOutLabels(std::span<const Place> places, const Page& page);

}  // namespace ridgeline::map
