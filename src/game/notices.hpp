// The short messages that wait to be shown to the player.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace ridgeline::game {

struct Notice {
    enum class Kind : std::uint8_t { news, trouble };

    std::string text;
    Kind kind = Kind::news;
    double secondsLeft = 0;
};

/// Large words over the land, for a place that has been reached.
struct Banner {
    static constexpr double lasts = 6;  ///< Seconds.

    std::string title;
    std::string subtitle;
    double age = 0;
};

struct Speech {
    std::string speaker;
    std::string words;
    double secondsLeft = 0;
};

/// What the player is being told. Each stays for long enough to be read.
class Notices {
public:
    void add(std::string text, Notice::Kind kind = Notice::Kind::news);

    /// Like `add`, but the notice is only shown on the screen, and is never printed.
    void addOnScreen(std::string text, Notice::Kind kind = Notice::Kind::news);

    /// Queues a banner. They are shown one at a time. If the last in the queue has the same title, this replaces it.
    void queueBanner(std::string title, std::string subtitle);

    /// Shows what a character says, replacing any earlier speech.
    void showSpeech(std::string speaker, std::string words);

    void age(double seconds);

    [[nodiscard]] const std::vector<Notice>& shown() const { return shown_; }
    [[nodiscard]] const std::optional<Speech>& speech() const { return speech_; }
    [[nodiscard]] const Banner* banner() const { return banners_.empty() ? nullptr : &banners_.front(); }

    /// Takes all news off the screen. Trouble stays.
    void dismissNews() {
        std::erase_if(shown_, [](const Notice& notice) { return notice.kind == Notice::Kind::news; });
    }

    /// Returns those added since the last call to this or to `print`.
    [[nodiscard]] std::vector<Notice> takeUnprinted() { return std::exchange(unprinted_, {}); }

    /// Writes those added since the last call to the terminal, and trouble to standard error.
    void print();

private:
    std::vector<Notice> shown_;
    std::vector<Notice> unprinted_;
    std::vector<Banner> banners_;
    std::optional<Speech> speech_;
};

}  // namespace ridgeline::game
