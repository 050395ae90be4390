// The keys, as the keyboard and replay scripts both give them.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <string_view>

#include "game/player.hpp"

namespace ridgeline::game {

/// Named for their places on a US keyboard.
enum class Key : std::uint8_t { w, a, s, d, shift, space, f, g, tab, f1, f11, escape };
inline constexpr std::array<std::string_view, 12> keyNames{"W", "A", "S",   "D",  "Shift", "Space",
                                                           "F", "G", "Tab", "F1", "F11",   "Esc"};

class Keys {
public:
    [[nodiscard]] bool has(Key key) const { return bits_[static_cast<std::size_t>(key)]; }
    void add(Key key) { bits_.set(static_cast<std::size_t>(key)); }
    void remove(Key key) { bits_.reset(static_cast<std::size_t>(key)); }

    friend bool operator==(const Keys&, const Keys&) = default;

private:
    std::bitset<keyNames.size()> bits_;
};

/// What was done with keys and mouse during one frame.
struct Controls {
    Keys held;
    Keys pressed;  ///< Went down during the frame, even if they came up again.
    Look turn;
    double wheel = 0;

    [[nodiscard]] Input input() const {
        const auto down = [&](Key key) { return held.has(key) || pressed.has(key) ? 1.0 : 0.0; };
        return {.move = {down(Key::d) - down(Key::a), down(Key::w) - down(Key::s)},
                .sprint = held.has(Key::shift),
                .jump = pressed.has(Key::space),
                .toggleFlight = pressed.has(Key::f),
                .turn = turn,
                .wheel = wheel};
    }
};

}  // namespace ridgeline::game
