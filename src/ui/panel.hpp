#pragma once

#include <array>
#include <optional>

#include "ui/model.hpp"

namespace ridgeline::ui {

/// The seed, the presets, every parameter, and the settings of the view.
class Panel {
public:
    void show(Choices& choices, const Status& status);

private:
    void showSeed(Choices& choices);

    std::array<char, 256> typedSeed_{};
    std::optional<std::uint64_t> shownSeed_;
};

}  // namespace ridgeline::ui
