// What the interface shows, and what it may change.
#pragma once

#include <string>
#include <vector>

#include "game/keys.hpp"
#include "render/frame.hpp"
#include "stream/streamer.hpp"

namespace ridgeline::ui {

/// The game reads these every frame, and follows whatever has changed.
struct Choices {
    Recipe recipe;
    std::string preset = "default";  ///< What resetting a slider goes back to.
    bool goToStart = false;          ///< Asks to be taken to the world's start. The game clears it.
    stream::Layout layout;
    stream::Budget budget;
    render::Style style;
    bool automaticQuality = false;
    bool frozenCulling = false;
    double hours = 0;
    bool clockRuns = true;
    bool showPanel = true;
    bool showHelp = false;

    /// Sets the quality, and the chunks and view distance that go with it, but for those that the user has changed.
    void useQuality(render::Quality quality);
};

struct Status {
    const stream::Streamer* streamer = nullptr;
    const game::Player* player = nullptr;
    render::Cost cost;
    std::optional<double> frameSeconds;  ///< Measured. A single shot has none.
    double secondsPlayed = 0;
    std::string notice;                                        ///< Shown for a while at the top.
    std::array<std::string, game::keyNames.size()> keyLabels;  ///< What this keyboard has printed on each key.
};

}  // namespace ridgeline::ui
