// Finds the places near a point on every core, and lists them as text, CSV or JSON.
#pragma once

#include <glm/vec2.hpp>

#include "core/vector.hpp"
#include "jobs/ordered_jobs.hpp"
#include "ridgeline/places.hpp"

namespace ridgeline::exporter {

/// A place or a wonder, as it is listed.
struct Listed {
    std::string_view kind;
    std::string name;
    Vector place;
    float height = 0;
};

enum class Listing : std::uint8_t { places, wonders };

/// Nearest first.
[[nodiscard]] std::vector<Listed> findListed(const Terrain& terrain, Listing listing, glm::dvec2 centre, double radius,
                                             const jobs::JobContext& context);

/// With each one's distance and direction from `centre`.
[[nodiscard]] std::string placesTable(const std::vector<Listed>& places, glm::dvec2 centre);

/// A list of {"kind", "name", "x", "z", "height"}, with enough digits to round-trip.
[[nodiscard]] std::string placesJson(const std::vector<Listed>& places);

}  // namespace ridgeline::exporter
