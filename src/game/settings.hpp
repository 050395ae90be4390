// The player's own tastes, whatever the world.
#pragma once

#include <map>
#include <string>

namespace ridgeline::game {

struct Settings {
    double sensitivity = 1;
    bool invertLook = false;
    bool captureMouse = false;
    bool cameraFollows = true;
    double fieldOfView = 58;       ///< Degrees.
    std::string quality = "auto";  ///< Or low, medium or high.
    double interfaceScale = 1;
    double volume = 0.7;
    bool muted = false;
    bool cornerMap = true;
    std::map<std::string, std::string> keys;  ///< For an action, in lower case, the name of its key.
    bool fixedFieldOfView = false;            ///< Otherwise the view widens with speed.
    bool gentle = false;                      ///< Whether a journey has no falls.
    bool cameraSways = true;                  ///< Whether the camera tilts and draws back by itself.
    bool flashes = true;
    bool toggleSprint = false;              ///< Otherwise its key is held.
    std::string onScreenControls = "auto";  ///< Or on or off. With auto, a click brings them until a key is pressed.
    bool verticalSync = true;
    double frameLimit = 0;  ///< Frames a second, or 0 for none.
    std::string name;       ///< What other players call this one. If it is empty, the host gives one.

    friend bool operator==(const Settings&, const Settings&) = default;
};

}  // namespace ridgeline::game
