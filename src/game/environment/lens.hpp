// What the photo mode may change of the camera.
#pragma once

namespace ridgeline::game {

struct Lens {
    double fieldOfView = 60;  ///< Degrees from the top of the picture to the bottom.
    double focus = 8;         ///< Metres.
    double blur = 0;          ///< 0 to 1.
    double exposure = 0;      ///< Stops.

    friend bool operator==(const Lens&, const Lens&) = default;
};

}  // namespace ridgeline::game
