// All that we ask of stb_image.
#pragma once

#include <istream>
#include <memory>

namespace ridgeline::io {

struct Pixels {
    int columns = 0;
    int rows = 0;
    std::shared_ptr<void> samples;  ///< From the top row down, with the channels of a pixel together.
};

/// A PNG or JPEG as 1, 3 or 4 `channels` of 8 bits, or of 16 if `is16Bit`. Gamma is ignored. Throws InputError.
[[nodiscard]] Pixels decodePicture(std::istream& stream, int channels, bool is16Bit);

}  // namespace ridgeline::io
