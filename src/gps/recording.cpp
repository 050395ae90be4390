#include "gps/recording.hpp"

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "gps/geojson.hpp"
#include "gps/xml_events.hpp"
#include "gps/xml_formats.hpp"
#include "import/file_kind.hpp"
#include "io/bytes.hpp"

namespace ridgeline::gps {
namespace {

/// Parses degrees that may have a decimal comma. Returns NaN if the text is not a number.
double degreesIn(std::string_view typed) try {
    std::string text{trimmed(typed)};
    std::ranges::replace(text, ',', '.');
    return text.empty() ? std::nan("") : parseNumber(/*name=*/"", text);
} catch (const InputError&) {
    return std::nan("");
}

}  // namespace

std::optional<LatLon> Recording::validatePoint(double latitude, double longitude) {
    if (latitude == 0 && longitude == 0) {
        ++lostFixes;
    } else if (std::abs(latitude) <= 90 && std::abs(longitude) <= 360) {
        return LatLon{latitude, longitude};
    } else {
        ++unreadablePoints;
    }
    return std::nullopt;
}

std::optional<LatLon> Recording::validatePoint(std::string_view latitude, std::string_view longitude) {
    return validatePoint(degreesIn(latitude), degreesIn(longitude));
}

Recording readRecording(std::string_view bytes, const std::string& fileName) {
    constexpr std::size_t bytesTestedForBinary = 256;
    const std::string converted = utf16AsUtf8(bytes);
    std::string_view text = trimmed(converted.empty() ? bytes : converted);
    while (text.starts_with(io::byteOrderMark)) text = trimmed(text.substr(io::byteOrderMark.size()));
    if (text.empty()) throw InputError{"the file is empty"};
    std::optional<Recording> recording;
    if (text.starts_with('{')) {
        recording = readGeoJson(text);
    } else if (!io::isBinary(text.substr(0, bytesTestedForBinary))) {
        recording = readXmlRecording(text, converted.empty() ? XmlEncoding::asDeclared : XmlEncoding::utf8);
    }
    if (!recording) throw importer::WrongKindOfFile{bytes, fileName, importer::FileUse::track};
    return std::move(*recording);
}

}  // namespace ridgeline::gps
