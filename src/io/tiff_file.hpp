// Opens a TIFF through libtiff, and names GeoTIFF's tags.
#pragma once

#include <cstdint>
#include <memory>
#include <streambuf>
#include <string>

struct tiff;

namespace ridgeline::io {

/// GeoTIFF's tags, and GDAL's.
namespace geo {
inline constexpr std::uint32_t pixelScale = 33550;
inline constexpr std::uint32_t tiePoint = 33922;
inline constexpr std::uint32_t transformation = 34264;
inline constexpr std::uint32_t keys = 34735;
inline constexpr std::uint32_t metadata = 42112;
inline constexpr std::uint32_t noData = 42113;

inline constexpr std::uint16_t modelKey = 1024;
inline constexpr std::uint16_t rasterKey = 1025;
inline constexpr std::uint16_t projectionKey = 3072;
inline constexpr std::uint16_t lengthUnitKey = 3076;
inline constexpr std::uint16_t heightUnitKey = 4099;
inline constexpr std::uint16_t metre = 9001;
}  // namespace geo

using TiffFile = std::unique_ptr<tiff, void (*)(tiff*)>;

/// libtiff over bytes that can seek, and that outlive it. `mode` is as for TIFFOpen. Null on failure.
[[nodiscard]] TiffFile openTiff(std::streambuf& bytes, const char* mode);

/// The first thing that libtiff has complained of on this thread since it opened a file. It prints nothing itself.
[[nodiscard]] const std::string& firstTiffError();

}  // namespace ridgeline::io
