// The three track formats that are XML: GPX, Garmin's TCX and Google Earth's KML.
#pragma once

#include "gps/recording.hpp"
#include "gps/xml_events.hpp"

namespace ridgeline::gps {

/// Its root element says which it is. Nothing, if it is none of them. Throws InputError with the cause.
[[nodiscard]] std::optional<Recording> readXmlRecording(std::string_view text, XmlEncoding encoding);

}  // namespace ridgeline::gps
