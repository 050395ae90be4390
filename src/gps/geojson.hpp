// Tracks as GeoJSON (RFC 7946).
#pragma once

#include "gps/recording.hpp"

namespace ridgeline::gps {

/// Nothing, if the text is some other JSON. Throws InputError with the cause.
[[nodiscard]] std::optional<Recording> readGeoJson(std::string_view text);

}  // namespace ridgeline::gps
