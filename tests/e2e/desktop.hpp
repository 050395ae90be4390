// The game in a real window, on a display of its own.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "support/programs.hpp"

namespace ridgeline::test {

/// Xvfb, with one game at a time in its top left corner. Tests wait for the game's frames and never for a set time, so
/// that a busy machine only makes them slower.
class Desktop {
public:
    explicit Desktop(int dotsAnInch = 96);
    Desktop(const Desktop&) = delete;
    Desktop(Desktop&&) = delete;
    Desktop& operator=(const Desktop&) = delete;
    Desktop& operator=(Desktop&&) = delete;
    ~Desktop();

    /// Runs a shell command on this display.
    [[nodiscard]] Outcome run(const std::string& command) const;

    /// Returns once the game is drawing and has the keyboard.
    void launch(const std::string& flags, const std::string& environment = "");

    /// Runs xdotool, and returns once the game has drawn what came of it.
    void send(const std::string& xdotool);

    /// Returns once at least this much time has passed in the game.
    void play(double seconds);

    /// As a file manager does, by the XDND protocol. A bare name is in the game's working folder.
    void drop(const std::filesystem::path& file);

    /// On standard output or standard error.
    void awaitPrinted(const std::string& words);

    void takeFocusAway();
    void resize(int width, int height);

    /// 0xRRGGBB for each pixel of a part of the screen.
    [[nodiscard]] std::vector<std::uint32_t> pixels(int left, int top, int width, int height) const;

    /// By the Esc key, and by the window's close button. They throw unless the game exits with 0.
    [[nodiscard]] Report escape();
    [[nodiscard]] Report close();

    /// The game's standard output.
    [[nodiscard]] std::string printed() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace ridgeline::test
